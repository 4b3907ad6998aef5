//! When attempts happen. Time is in whole minutes since 00:00 of day 0, on the server's clock.

use serde::{Deserialize, Serialize};

pub const DAY: u32 = 24 * 60;

/// One attempt an hour, from `first_hour` to `last_hour`, which may lie past midnight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    pub first_hour: u32,
    pub last_hour: u32,
    pub minute: u32,
}

impl Schedule {
    pub fn attempts_a_day(&self) -> u32 {
        (self.last_hour + 24 - self.first_hour) % 24 + 1
    }

    pub fn has_hour(&self, hour: u32) -> bool {
        (hour % 24 + 24 - self.first_hour) % 24 < self.attempts_a_day()
    }

    /// The first attempt strictly after `time`.
    pub fn next_after(&self, time: u32) -> u32 {
        let mut hour = time / 60 + u32::from(time % 60 >= self.minute);
        while !self.has_hour(hour) {
            hour += 1;
        }
        hour * 60 + self.minute
    }
}
