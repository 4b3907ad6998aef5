//! Plays the hunt's draws with its own dice, keeping nothing but counts.

use super::ladder::{OUTCOMES, ladder};
use super::roller::Roller;
use super::timetable::Timetable;
use crate::error::{Result, check_range};
use crate::hunt::{PerRank, Ruleset};
use serde::Serialize;

/// The most days that a simulation plays.
pub const MAX_DAYS: u32 = 10_000_000;
/// Six totals share one register, a lane each: the five results, then the S by pity.
const LANE_BITS: usize = 10;
const BY_PITY: usize = 5;
const ROLLS_AT_ONCE: usize = (1 << LANE_BITS) - 1;
const WIDTH: usize = OUTCOMES.len();

/// What became of every attempt of a simulation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// The Nukenins of each rank.
    pub spawns: PerRank<u32>,
    /// Attempts that brought nothing though no Nukenin was alive.
    pub misses: u32,
    /// Attempts that a living Nukenin blocked.
    pub blocked: u32,
    /// The S that pity brought, which `spawns` counts too.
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
struct Entry {
    /// A 1 in the lane of each total that this adds to.
    marks: u64,
    /// Where the next count's entries start.
    next: u16,
    result: u8,
}

/// One result in one slot.
#[derive(Debug, Clone, Copy)]
struct Hop {
    stride: u16,
    /// Where the next unblocked slot's hops start.
    next: u8,
}

/// The rules are laid out as two tables, so that an attempt takes no branch on its roll: a
/// processor would guess such a branch wrong half the time.
#[derive(Debug, Clone)]
pub(super) struct Player {
    roller: Roller,
    entries: Vec<Entry>,
    /// As long as a byte can index, which spares a bounds check.
    hops: [Hop; 256],
    slots: u32,
    longest_stride: u32,
    entry_row: usize,
    hop_row: u8,
    /// The number of the next unblocked attempt.
    attempt: u32,
    /// How many attempts the days played so far hold.
    scheduled: u32,
    totals: [u32; 6],
}

impl Player {
    pub fn new(seed: u32, timetable: &Timetable, rules: &Ruleset) -> Self {
        let mut entries = Vec::new();
        for step in ladder(rules).as_flattened() {
            let (next, result) = ((step.next * WIDTH) as u16, step.result as u8);
            let marks =
                1 << (step.result * LANE_BITS) | u64::from(step.by_pity) << (BY_PITY * LANE_BITS);
            entries.push(Entry { marks, next, result });
        }
        let mut hops = [Hop { stride: 0, next: 0 }; 256];
        for (index, &stride) in timetable.strides.as_flattened().iter().enumerate() {
            let next = (index / WIDTH + stride) % timetable.slots() * WIDTH;
            hops[index] = Hop { stride: stride as u16, next: next as u8 };
        }
        Self {
            roller: Roller::new(seed, rules),
            entries,
            hops,
            slots: timetable.slots() as u32,
            longest_stride: timetable.longest_stride() as u32,
            entry_row: 0,
            hop_row: 0,
            attempt: 0,
            scheduled: 0,
            totals: [0; 6],
        }
    }

    /// Plays on until 00:00 of `day`.
    pub fn play_until(&mut self, day: u32) {
        self.scheduled = day * self.slots;
        let mut outcomes = [0; ROLLS_AT_ONCE];
        while self.attempt < self.scheduled {
            // No more rolls than are sure to be used, so that none is lost between calls.
            let sure = (self.scheduled - self.attempt).div_ceil(self.longest_stride) as usize;
            let outcomes = &mut outcomes[..sure.min(ROLLS_AT_ONCE)];
            self.roller.roll(outcomes);
            self.play(outcomes);
        }
    }

    /// Apart from the rolling, so that each loop fits in the processor's registers.
    #[inline(never)]
    fn play(&mut self, outcomes: &[u8]) {
        let (entries, hops) = (&self.entries[..], &self.hops);
        let mut marks = 0;
        let (mut entry_row, mut hop_row, mut attempt) =
            (self.entry_row, self.hop_row, self.attempt);
        for &outcome in outcomes {
            let entry = entries[entry_row + outcome as usize];
            marks += entry.marks;
            entry_row = entry.next as usize;
            let hop = hops[(hop_row + entry.result) as usize];
            hop_row = hop.next;
            attempt += hop.stride as u32;
        }
        (self.entry_row, self.hop_row, self.attempt) = (entry_row, hop_row, attempt);
        for total in &mut self.totals {
            *total += (marks % (1 << LANE_BITS)) as u32;
            marks >>= LANE_BITS;
        }
    }

    pub fn tally(&self) -> Tally {
        let [c, b, a, s, misses, by_pity] = self.totals;
        let blocked = self.scheduled - (c + b + a + s + misses);
        Tally { spawns: PerRank { c, b, a, s }, misses, blocked, by_pity }
    }
}
