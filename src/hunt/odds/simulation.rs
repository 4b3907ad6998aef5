//! Plays the hunt's draws with its own dice, keeping nothing but counts.

use super::ladder::{MISS, OUTCOMES, index_of, ladder};
use super::timetable::Timetable;
use crate::dice::Dice;
use crate::error::{Result, check_range};
use crate::hunt::{Draw, Hunt, PerRank, Ruleset};
use serde::Serialize;

pub const MAX_DAYS: u32 = 10_000_000;
const WIDTH: u32 = OUTCOMES.len() as u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub spawns: PerRank<u32>,
    pub misses: u32,
    pub blocked: u32,
    pub by_pity: u32,
}

/// Counts what a [`Hunt`] with this seed does in `days` days from 00:00 of day 0, with pity 0.
pub fn simulate(
    days: u32,
    seed: u32,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<Tally> {
    check_range("days", days, 0, MAX_DAYS.into())?;
    let mut player = Player::new(seed, &Timetable::new(&rules.schedule, kill_minutes)?, rules);
    player.play_until(days);
    Ok(player.tally())
}

/// One plain outcome at one count.
#[derive(Debug, Clone, Copy)]
struct Cell {
    /// Where the next count's cells start.
    next: u32,
    result: u32,
    by_pity: bool,
    visits: u32,
}

/// One result in one slot.
#[derive(Debug, Clone, Copy)]
struct Hop {
    /// Where the next unblocked slot's hops start.
    next: u32,
    stride: u32,
}

/// The rules are laid out as two tables, so that an attempt takes no branch on its roll: a
/// processor would guess such a branch wrong half the time.
#[derive(Debug, Clone)]
pub(super) struct Player {
    dice: Dice,
    draw: Draw,
    cells: Vec<Cell>,
    hops: Vec<Hop>,
    cell_row: u32,
    hop_row: u32,
    /// The number of the next unblocked attempt.
    attempt: u32,
    /// How many attempts the days played so far hold.
    scheduled: u32,
}

impl Player {
    pub fn new(seed: u32, timetable: &Timetable, rules: &Ruleset) -> Self {
        let mut cells = Vec::new();
        for step in ladder(rules).as_flattened() {
            let (next, result) = (step.next as u32 * WIDTH, step.result as u32);
            cells.push(Cell { next, result, by_pity: step.by_pity, visits: 0 });
        }
        let mut hops = Vec::new();
        for (slot, strides) in timetable.strides.iter().enumerate() {
            for &stride in strides {
                let next = ((slot + stride) % timetable.slots()) as u32 * WIDTH;
                hops.push(Hop { next, stride: stride as u32 });
            }
        }
        let (dice, draw) = (Hunt::draw_dice(seed), Draw::new(rules));
        Self { dice, draw, cells, hops, cell_row: 0, hop_row: 0, attempt: 0, scheduled: 0 }
    }

    /// Plays on until 00:00 of `day`.
    pub fn play_until(&mut self, day: u32) {
        let end = day * (self.hops.len() as u32 / WIDTH);
        // Locals stay in registers.
        let (mut dice, draw) = (self.dice.clone(), self.draw.clone());
        let (cells, hops) = (&mut self.cells[..], &self.hops[..]);
        let (mut cell_row, mut hop_row, mut attempt) = (self.cell_row, self.hop_row, self.attempt);
        while attempt < end {
            let cell = &mut cells[cell_row as usize + index_of(draw.outcome(dice.raw()))];
            cell.visits += 1;
            cell_row = cell.next;
            let hop = hops[(hop_row + cell.result) as usize];
            hop_row = hop.next;
            attempt += hop.stride;
        }
        (self.dice, self.scheduled) = (dice, end);
        (self.cell_row, self.hop_row, self.attempt) = (cell_row, hop_row, attempt);
    }

    pub fn tally(&self) -> Tally {
        let (mut results, mut by_pity) = ([0; OUTCOMES.len()], 0);
        for cell in &self.cells {
            results[cell.result as usize] += cell.visits;
            by_pity += cell.visits * u32::from(cell.by_pity);
        }
        Tally {
            spawns: PerRank::from_fn(|rank| results[rank as usize]),
            misses: results[MISS],
            blocked: self.scheduled - results.iter().sum::<u32>(),
            by_pity,
        }
    }
}
