//! What can be wrong with a question about the odds.

use super::declare::problems;

problems! {
    /// A forecast that has no answer.
    pub enum OddsProblem in Odds {
        SOverdue = "s-overdue", "under these rules another S would have spawned since then";
        LastSAhead = "last-s-ahead", "the last S cannot be later than the forecast's start";
        LastSTooOld { max: u32 } = "last-s-too-old", "the last S can be at most {max} days back";
        PityAndLastS = "pity-and-last-s", "give the pity count or the time of the last S, not both";
    }
}
