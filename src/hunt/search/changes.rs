//! The random changes that the annealing tries on a draft.

use super::Cell;
use super::ground::{DIRECTIONS, Ground, open_walk};
use super::lattice::Node;
use super::patches::PATCH;
use super::sample::Sample;
use super::scorer::{Draft, Scorer};
use crate::dice::Dice;

/// A route's number, and a place among its stops.
type Place = (usize, usize);

pub struct Changer<'a> {
    pub scorer: Scorer<'a>,
    pub sample: &'a Sample,
    pub ground: &'a Ground,
    pub dice: Dice,
}

impl Changer<'_> {
    /// Changes `draft`, which leaves `missed` of the sample unseen. With `None` the change did not
    /// fit, and the draft is spoilt.
    pub fn change(&mut self, draft: &mut Draft, missed: &[u64]) -> Option<()> {
        let route = self.pick(draft.len());
        let stops = &mut draft[route];
        let at = 1 + self.pick(stops.len() - 1);
        // Each kind's share follows what it gains on the real maps.
        match self.pick(128) {
            0..18 => stops[at] = self.nudged(*stops.get(at)?, 3)?,
            18..28 => self.shift_lane(&mut stops[at..])?,
            28..38 => stops.insert(at, self.beside_leg(stops[at - 1], *stops.get(at)?)?),
            38..46 => _ = (at < stops.len()).then(|| stops.remove(at))?,
            46..49 => stops.push(self.nudged(*stops.last()?, 8)?),
            49..51 => stops[at..].reverse(),
            51..53 => self.merge_two(stops, at)?,
            53..69 => self.visit_missed(draft, missed)?,
            69..85 => self.move_stops(draft, (route, at))?,
            _ => self.reconnect(draft, route)?,
        }
        Some(())
    }

    /// Moves two or three stops the same way.
    fn shift_lane(&mut self, stops: &mut [Node]) -> Option<()> {
        let way = DIRECTIONS[self.pick(8)];
        for stop in stops.iter_mut().take(2 + self.pick(2)) {
            *stop = self.node_beside(self.cell(*stop), way)?;
        }
        Some(())
    }

    fn beside_leg(&mut self, from: Node, to: Node) -> Option<Node> {
        let mut on_the_way = Vec::new();
        self.scorer.follow(from, to, |edge| on_the_way.push(edge.to));
        let node = *on_the_way.get(self.pick(on_the_way.len()))?;
        self.nudged(node, 4)
    }

    fn merge_two(&mut self, stops: &mut Vec<Node>, at: usize) -> Option<()> {
        let (first, second) = (self.cell(*stops.get(at)?), self.cell(*stops.get(at + 1)?));
        let middle = Cell { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
        stops.remove(at);
        stops[at] = self.node_beside(middle, (0, 0))?;
        Some(())
    }

    fn visit_missed(&mut self, draft: &mut Draft, missed: &[u64]) -> Option<()> {
        let cell = self.sample.any_of(missed, &mut self.dice)?;
        let way = (self.dice.between(-2, 2), self.dice.between(-2, 2));
        let node = self.node_beside(cell, way)?;
        let (route, at) = self.gap_for(draft, node, (0, 0));
        draft[route].insert(at, node);
        Some(())
    }

    /// Moves up to three stops to another place, in any route.
    fn move_stops(&mut self, draft: &mut Draft, (route, at): Place) -> Option<()> {
        let end = draft[route].len().min(at + 1 + self.pick(3));
        let mut moved: Vec<Node> = draft[route].drain(at..end).collect();
        if self.pick(2) == 0 {
            moved.reverse();
        }
        let (other, there) = self.gap_for(draft, *moved.first()?, (route, at));
        draft[other].splice(there..there, moved);
        Some(())
    }

    /// Joins two stops that lie near: one route turns a stretch round, or two swap their ends.
    fn reconnect(&mut self, draft: &mut Draft, route: usize) -> Option<()> {
        let at = self.pick(draft[route].len());
        let (other, there) = self.stop_near(draft, (route, at));
        let shift = self.pick(2);
        if other == route {
            let (low, high) = (at.min(there) + shift, at.max(there) + shift);
            draft[route].get_mut(low.max(1)..high)?.reverse();
        } else {
            let theirs = draft[other].split_off((there + shift).max(1));
            let mine = draft[route].split_off(at + 1);
            draft[route].extend(theirs);
            draft[other].extend(mine);
        }
        Some(())
    }

    /// Where a visit to `node` is the least detour, give or take 40 cells.
    fn gap_for(&mut self, draft: &Draft, node: Node, except: Place) -> Place {
        let cell = self.cell(node);
        let mut best = (u32::MAX, (0, 1));
        for (route, stops) in draft.iter().enumerate() {
            for at in 1..=stops.len() {
                let before = self.cell(stops[at - 1]);
                let there = open_walk(before, cell);
                let detour = match stops.get(at).map(|&next| self.cell(next)) {
                    Some(next) => there + open_walk(cell, next) - open_walk(before, next),
                    None => there / 2,
                };
                if detour < best.0 && (route, at) != except {
                    best = best.min((detour + self.dice.below(200), (route, at)));
                }
            }
        }
        best.1
    }

    /// The stop nearest to another, give or take 30 cells, that does not come next to it already.
    fn stop_near(&mut self, draft: &Draft, to: Place) -> Place {
        let cell = self.cell(draft[to.0][to.1]);
        let mut best = (u32::MAX, to);
        for (route, stops) in draft.iter().enumerate() {
            for (at, &stop) in stops.iter().enumerate() {
                let walk = open_walk(cell, self.cell(stop));
                if walk < best.0 && (route != to.0 || at.abs_diff(to.1) > 1) {
                    best = best.min((walk + self.dice.below(150), (route, at)));
                }
            }
        }
        best.1
    }

    fn node_beside(&self, from: Cell, (across, up): (i32, i32)) -> Option<Node> {
        let cell = Cell { x: from.x + across * PATCH, y: from.y + up * PATCH };
        self.ground.has(cell).then(|| self.scorer.lattice.node_at(self.ground.index(cell)))?
    }

    /// The end of a random walk of up to `most` edges.
    fn nudged(&mut self, mut node: Node, most: usize) -> Option<Node> {
        let lattice = self.scorer.lattice;
        for _ in 0..=self.pick(most) {
            let edges = &lattice.edges[lattice.edges_of(node)];
            node = edges.get(self.pick(edges.len()))?.to;
        }
        Some(node)
    }

    fn pick(&mut self, count: usize) -> usize {
        self.dice.below(count as u32) as usize
    }

    #[inline(always)]
    fn cell(&self, node: Node) -> Cell {
        self.scorer.lattice.cells[node as usize]
    }
}
