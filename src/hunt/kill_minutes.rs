//! How long a Nukenin of each rank lives.

use super::{PerRank, Rank};
use crate::error::{Problems, Result, field};
use crate::input::{Value, read, whole_number};

/// Thirty days.
pub const MAX_KILL_MINUTES: u32 = 30 * super::DAY;

impl PerRank<u32> {
    /// Checks these as kill times.
    pub fn check_kill_minutes(&self, path: &str) -> Result<()> {
        let mut problems = Problems::default();
        for rank in Rank::ALL {
            problems.range(&field(path, rank.letter()), self[rank], 0, MAX_KILL_MINUTES.into());
        }
        problems.finish()
    }
}

/// From one number for all ranks, or an object by rank. What is left out is 0.
pub fn kill_minutes_of(value: &Value, path: &str) -> Result<PerRank<u32>> {
    if let Value::Object(_) = value {
        let given: PerRank<Option<u32>> = read(value, path)?;
        let minutes = PerRank::from_fn(|rank| given[rank].unwrap_or(0));
        return minutes.check_kill_minutes(path).map(|()| minutes);
    }
    let minutes =
        if value.is_absent() { 0 } else { whole_number(value, path, 0, MAX_KILL_MINUTES.into())? };
    Ok(PerRank::from_fn(|_| minutes as u32))
}
