//! The schedule as numbered attempts, and how many of them a living Nukenin blocks.

use super::ladder::OUTCOMES;
use crate::Result;
use crate::hunt::{DAY, PerRank, Schedule};

pub const MAX_SLOTS: usize = 24;

/// Attempts are numbered from 0, the first one after 00:00 of day 0. A slot is an attempt's
/// place in its day.
#[derive(Debug, Clone)]
pub struct Timetable {
    times: Vec<u32>,
    /// For each slot and outcome, how many attempts later the next unblocked one comes.
    pub strides: Vec<[usize; 5]>,
}

impl Timetable {
    pub fn new(schedule: &Schedule, kill_minutes: &PerRank<u32>) -> Result<Self> {
        kill_minutes.check_kill_minutes("killMinutes")?;
        Ok(Self::with_checked(schedule, kill_minutes))
    }

    /// With each Nukenin killed at once.
    pub fn unblocked(schedule: &Schedule) -> Self {
        Self::with_checked(schedule, &PerRank::default())
    }

    fn with_checked(schedule: &Schedule, kill_minutes: &PerRank<u32>) -> Self {
        let mut table = Self { times: Vec::new(), strides: Vec::new() };
        let mut time = 0;
        for _ in 0..schedule.attempts_a_day() {
            time = schedule.next_after(time);
            table.times.push(time);
        }
        for slot in 0..table.slots() {
            let life = |outcome: Option<_>| outcome.map_or(0, |rank| kill_minutes[rank]);
            let stride = |outcome| table.first_free(table.times[slot], life(outcome)) - slot;
            table.strides.push(OUTCOMES.map(stride));
        }
        table
    }

    pub fn slots(&self) -> usize {
        self.times.len()
    }

    pub fn longest_stride(&self) -> usize {
        self.strides.as_flattened().iter().fold(1, |longest, &stride| longest.max(stride))
    }

    pub fn time_of(&self, attempt: usize) -> u32 {
        (attempt / self.slots()) as u32 * DAY + self.times[attempt % self.slots()]
    }

    /// The first attempt strictly after `time`.
    pub fn first_after(&self, time: u32) -> usize {
        let today = self.times.iter().filter(|&&at| at <= time % DAY).count();
        (time / DAY) as usize * self.slots() + today
    }

    /// The first attempt not blocked by a Nukenin that spawns at `time` and lives `life` minutes.
    pub fn first_free(&self, time: u32, life: u32) -> usize {
        // A kill in the very minute of an attempt comes first.
        self.first_after(time + life.saturating_sub(1))
    }
}
