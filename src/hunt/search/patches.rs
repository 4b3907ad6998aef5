//! Cuts the ground into squares, and each square into its connected pieces.

use super::Cell;
use super::ground::{DIRECTIONS, Ground};
use super::lattice::{NONE, Node};

/// A square's side. Four make a straight lane and eight a diagonal one, with a cell to spare.
pub const PATCH: i32 = 7;
/// Away from the cells to search, where a searcher only passes through.
const FAR_PATCH: i32 = 3 * PATCH;

pub struct Patches {
    /// For each piece, its cell nearest to the middle of its square.
    pub cells: Vec<Cell>,
    /// Each cell's piece.
    pub nodes: Vec<Node>,
    /// For each piece, those that it touches at a side or a corner.
    pub neighbours: Vec<Vec<Node>>,
}

impl Patches {
    /// `origin` is the middle of a square. `shows_any` tells where there is something to see.
    pub fn of(
        ground: &Ground,
        reachable: &[Cell],
        origin: Cell,
        shows_any: &dyn Fn(Cell) -> bool,
    ) -> Self {
        let middle = |cell: Cell, side: i32| {
            let snap = |at: i32, from: i32| from + (at - from + side / 2).div_euclid(side) * side;
            Cell { x: snap(cell.x, origin.x), y: snap(cell.y, origin.y) }
        };
        let nodes = vec![NONE; ground.open.len()];
        let mut patches = Self { cells: Vec::new(), nodes, neighbours: Vec::new() };
        for &first in reachable {
            if patches.nodes[ground.index(first)] == NONE {
                let side = if shows_any(middle(first, FAR_PATCH)) { PATCH } else { FAR_PATCH };
                patches.fill(ground, first, middle(first, side), side / 2);
            }
        }
        patches.join_corners();
        patches
    }

    /// Adds the piece that holds `first`, of the square that goes `reach` each way from `middle`.
    fn fill(&mut self, ground: &Ground, first: Cell, middle: Cell, reach: i32) {
        let (node, mut nearest, mut pending) = (self.cells.len() as Node, first, vec![first]);
        self.nodes[ground.index(first)] = node;
        self.neighbours.push(Vec::new());
        while let Some(cell) = pending.pop() {
            if cell.squared(middle) < nearest.squared(middle) {
                nearest = cell;
            }
            for &(across, up) in &DIRECTIONS[..4] {
                let next = Cell { x: cell.x + across, y: cell.y + up };
                if !ground.can_step(cell, next) {
                    continue;
                }
                let owner = self.nodes[ground.index(next)];
                if owner == NONE && next.apart(middle) <= reach {
                    self.nodes[ground.index(next)] = node;
                    pending.push(next);
                } else if owner < node {
                    self.join(node, owner);
                }
            }
        }
        self.cells.push(nearest);
    }

    /// Two pieces meet at a corner if one lies beside a third, and the other above or below it.
    fn join_corners(&mut self) {
        for (third, around) in self.neighbours.clone().iter().enumerate() {
            let from = self.cells[third];
            let (beside, above): (Vec<Node>, Vec<Node>) = around.iter().partition(|&&node| {
                let cell = self.cells[node as usize];
                (cell.x - from.x).abs() > (cell.y - from.y).abs()
            });
            beside.iter().for_each(|&one| above.iter().for_each(|&other| self.join(one, other)));
        }
    }

    fn join(&mut self, one: Node, other: Node) {
        if !self.neighbours[one as usize].contains(&other) {
            self.neighbours[one as usize].push(other);
            self.neighbours[other as usize].push(one);
        }
    }
}
