//! The ground as a small graph: a node for each patch of it, and the walks between neighbours.

use super::Cell;
use super::ground::walk_of;
use super::patches::Patches;
use super::sample::{Part, Sample};
use super::walker::Walker;

pub type Node = u32;
/// No node, or no edge.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Node,
    pub walk: u32,
    /// What is seen on the way, as a range of `Lattice::parts`.
    first_part: u32,
    end_part: u32,
}

pub struct Lattice {
    /// Where each node stands.
    pub cells: Vec<Cell>,
    /// Node `n` has the edges from `first_edges[n]` up to `first_edges[n + 1]`.
    first_edges: Vec<u32>,
    pub edges: Vec<Edge>,
    parts: Vec<Part>,
    /// Each cell's node.
    nodes: Vec<Node>,
    /// For each edge, the one that goes back.
    returns: Vec<u32>,
}

impl Lattice {
    pub fn of(patches: Patches, walker: &mut Walker, sample: &Sample) -> Self {
        let Patches { cells, nodes, neighbours } = patches;
        let mut lattice = Self {
            first_edges: vec![0],
            edges: Vec::new(),
            parts: Vec::new(),
            returns: Vec::new(),
            cells,
            nodes,
        };
        for (from, around) in neighbours.iter().enumerate() {
            around.iter().for_each(|&to| lattice.add_edge(walker, sample, from as Node, to));
            lattice.first_edges.push(lattice.edges.len() as u32);
        }
        lattice
    }

    fn add_edge(&mut self, walker: &mut Walker, sample: &Sample, from: Node, to: Node) {
        let back = (to < from).then(|| self.edges_of(to).find(|&edge| self.edges[edge].to == from));
        if let Some(back) = back.flatten() {
            self.returns[back] = self.edges.len() as u32;
            self.returns.push(back as u32);
            self.edges.push(Edge { to, ..self.edges[back] });
            return;
        }
        let path = walker.path(self.cells[from as usize], self.cells[to as usize]);
        let first_part = self.parts.len() as u32;
        sample.seen_along(&path, &mut self.parts);
        self.returns.push(NONE);
        let end_part = self.parts.len() as u32;
        self.edges.push(Edge { to, walk: walk_of(&path), first_part, end_part });
    }

    /// Takes what is seen along `edge` out of the sample's `unseen`, and counts it.
    #[inline(always)]
    pub fn look(&self, edge: &Edge, unseen: &mut [u64]) -> u32 {
        let mut seen = 0;
        for part in &self.parts[edge.first_part as usize..edge.end_part as usize] {
            let word = &mut unseen[part.word as usize];
            seen += (*word & part.bits).count_ones();
            *word &= !part.bits;
        }
        seen
    }

    /// The node of the reachable cell that has this index.
    pub fn node_at(&self, index: usize) -> Option<Node> {
        self.nodes.get(index).copied().filter(|&node| node != NONE)
    }

    #[inline(always)]
    pub fn edges_of(&self, node: Node) -> std::ops::Range<usize> {
        self.first_edges[node as usize] as usize..self.first_edges[node as usize + 1] as usize
    }

    /// For each node, the edge that leads to `goal` soonest, or `NONE` if none does.
    pub fn ways_to(&self, goal: Node, queues: &mut Vec<Vec<Node>>) -> Vec<u32> {
        // Queues as wide as a short edge are in nearly the right order; a node that is reached
        // sooner after its turn just takes another.
        const WIDTH: u32 = 32;
        let mut walks = vec![u32::MAX; self.cells.len()];
        let mut ways = vec![NONE; self.cells.len()];
        let mut waiting = vec![false; self.cells.len()];
        walks[goal as usize] = 0;
        waiting[goal as usize] = true;
        queues.resize_with(queues.len().max(1), Vec::new);
        queues[0].push(goal);
        let mut level = 0;
        while level < queues.len() {
            let Some(node) = queues[level].pop() else {
                level += 1;
                continue;
            };
            if !std::mem::take(&mut waiting[node as usize]) {
                continue;
            }
            let here = walks[node as usize];
            for index in self.edges_of(node) {
                let Edge { to, walk, .. } = self.edges[index];
                if here + walk < walks[to as usize] {
                    walks[to as usize] = here + walk;
                    ways[to as usize] = self.returns[index];
                    waiting[to as usize] = true;
                    let queue = ((here + walk) / WIDTH) as usize;
                    if queue >= queues.len() {
                        queues.resize_with(queue + 1, Vec::new);
                    }
                    queues[queue].push(to);
                }
            }
        }
        ways
    }
}
