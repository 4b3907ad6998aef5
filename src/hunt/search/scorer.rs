//! Scores drafts of a plan on the lattice and the sample.

use super::MAX_SEARCHERS;
use super::lattice::{Edge, Lattice, NONE, Node};
use super::sample::Sample;

/// For each searcher, the nodes to go to in turn. The first is where they start.
pub type Draft = Vec<Vec<Node>>;

pub struct Scorer<'a> {
    pub lattice: &'a Lattice,
    /// `Lattice::ways_to` for each node, one after another, from when it is first a goal.
    ways: Vec<u32>,
    ways_at: Vec<u32>,
    queues: Vec<Vec<Node>>,
    /// The bits of all the sample's cells, and how many they are.
    pub whole: Vec<u64>,
    pub count: u32,
    /// The sample's cells that the last draft had not seen when its scoring ended.
    pub unseen: Vec<u64>,
    /// Edges scored and nodes mapped so far. It measures time in the same way on every machine.
    pub work: u64,
}

#[derive(Clone, Copy, Default)]
struct Walking {
    at: Node,
    stop: usize,
    goal: Node,
    ways: u32,
}

impl<'a> Scorer<'a> {
    pub fn new(lattice: &'a Lattice, sample: &Sample) -> Self {
        let whole = sample.whole();
        Self {
            lattice,
            ways: Vec::new(),
            ways_at: vec![NONE; lattice.cells.len()],
            queues: Vec::new(),
            count: whole.iter().map(|word| word.count_ones()).sum(),
            unseen: whole.clone(),
            whole,
            work: 0,
        }
    }

    #[inline(always)]
    fn ways_to(&mut self, goal: Node) -> u32 {
        if self.ways_at[goal as usize] == NONE {
            self.find_ways(goal);
        }
        self.ways_at[goal as usize]
    }

    #[cold]
    fn find_ways(&mut self, goal: Node) {
        self.ways_at[goal as usize] = self.ways.len() as u32;
        self.ways.extend(self.lattice.ways_to(goal, &mut self.queues));
        self.work += self.lattice.cells.len() as u64;
    }

    /// Calls `step` with each edge from one node to another, if there is a way.
    #[inline(always)]
    pub fn follow(&mut self, mut from: Node, to: Node, mut step: impl FnMut(&Edge)) {
        let ways = self.ways_to(to);
        while let Some(edge) = self.lattice.edges.get(self.ways[(ways + from) as usize] as usize) {
            step(edge);
            from = edge.to;
        }
    }

    /// The sum over the sample of the walk until a cell is seen, where a cell not seen by `horizon`
    /// counts as that. It gives up with `None` on a sum over `limit`, or a stop out of reach.
    pub fn score(&mut self, draft: &Draft, horizon: u32, limit: u64) -> Option<u64> {
        self.unseen.copy_from_slice(&self.whole);
        let lattice = self.lattice;
        let mut walkers = [Walking::default(); MAX_SEARCHERS];
        // A searcher's walk so far, above their number, so that the least is the next to move.
        let mut turns = [u32::MAX; MAX_SEARCHERS];
        for (index, stops) in draft.iter().enumerate() {
            walkers[index] = Walking { at: stops[0], goal: stops[0], ..Walking::default() };
            turns[index] = index as u32;
        }
        let turns = &mut turns[..draft.len()];
        let (mut sum, mut left) = (0, self.count);
        loop {
            let turn = turns.iter().fold(u32::MAX, |least, &turn| least.min(turn));
            let (walked, index) = (turn >> 4, (turn & 15) as usize);
            if walked >= horizon {
                break;
            }
            let walker = &mut walkers[index];
            if walker.at == walker.goal {
                walker.stop += 1;
                match draft[index].get(walker.stop) {
                    Some(&goal) => (walker.goal, walker.ways) = (goal, self.ways_to(goal)),
                    None => turns[index] = u32::MAX,
                }
                if sum + u64::from(left) * u64::from(walked) > limit {
                    return None;
                }
                continue;
            }
            let edge = lattice.edges.get(self.ways[(walker.ways + walker.at) as usize] as usize)?;
            let seen = lattice.look(edge, &mut self.unseen);
            sum += u64::from(seen) * u64::from(walked + edge.walk / 2);
            left -= seen;
            walker.at = edge.to;
            turns[index] += edge.walk << 4;
            self.work += 1;
        }
        Some(sum + u64::from(left) * u64::from(horizon)).filter(|&sum| sum <= limit)
    }
}
