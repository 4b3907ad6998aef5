//! When attempts happen. Time is in whole minutes since 00:00 of day 0, on the server's clock.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The minutes in a day.
pub const DAY: u32 = 24 * 60;

/// One attempt an hour, from `first_hour` to `last_hour`, which may lie past midnight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    /// The hour of the day's first attempt, 0 to 23.
    pub first_hour: u32,
    /// The hour of its last.
    pub last_hour: u32,
    /// The minute of each attempt, 0 to 59.
    pub minute: u32,
}

impl Schedule {
    /// From 1 to 24.
    pub fn attempts_a_day(&self) -> u32 {
        (self.last_hour % 24 + 24 - self.first_hour % 24) % 24 + 1
    }

    /// Whether `hour`, counted from any midnight, holds an attempt.
    pub fn has_hour(&self, hour: u32) -> bool {
        (hour % 24 + 24 - self.first_hour % 24) % 24 < self.attempts_a_day()
    }

    /// Whether an attempt falls in the minute `time`. The clock's very first minute holds none.
    pub fn is_attempt(&self, time: u32) -> bool {
        time > 0 && time % 60 == self.minute && self.has_hour(time / 60)
    }

    /// The last attempt at or before `time`, if the clock reaches back that far.
    pub fn last_by(&self, time: u32) -> Option<u32> {
        let latest_hour = time.checked_sub(self.minute)? / 60;
        let hour = (0..=latest_hour).rev().find(|&hour| self.has_hour(hour))?;
        Some(hour * 60 + self.minute).filter(|&at| at > 0)
    }

    /// The first attempt strictly after `time`, or `u32::MAX` if the clock cannot count that far.
    pub fn next_after(&self, time: u32) -> u32 {
        let mut hour = time / 60 + u32::from(time % 60 >= self.minute);
        while !self.has_hour(hour) {
            hour += 1;
        }
        hour.saturating_mul(60).saturating_add(self.minute)
    }
}

/// The first and the last attempt: `09:57–23:57`.
impl fmt::Display for Schedule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { first_hour, last_hour, minute } = self;
        write!(out, "{first_hour:02}:{minute:02}–{last_hour:02}:{minute:02}")
    }
}
