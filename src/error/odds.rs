//! What can be wrong with a question about the odds.

use super::declare::problems;

problems! {
    /// A forecast that has no answer.
    pub enum OddsProblem in Odds {
        SOverdue = "s-overdue", "under these rules another S would have spawned since then";
        LastSAhead = "last-s-ahead", "the last S cannot be later than the forecast's start";
        LastSTooOld { max: u32 } = "last-s-too-old", "the last S can be at most {max} days back";
        PityAndLastS = "pity-and-last-s", "give the pity count or the time of the last S, not both";
        SightingsAndCounter = "sightings-and-counter",
            "give sightings, the pity count or the time of the last S, but only one of them";
        TooManySightings { max: usize } = "too-many-sightings", "a diary holds at most {max} sightings";
        SightingAhead = "sighting-ahead", "a sighting cannot be later than the forecast's start";
        SightingTooOld { max: u32 } = "sighting-too-old", "a sighting can be at most {max} days back";
        NotAnAttempt { schedule: String } = "not-an-attempt",
            "no attempt falls in this minute (they are hourly, {schedule}); a spawn at any other time is forced";
        NotADiaryTime = "not-a-diary-time", "a diary holds times from the years 2000 to 2199";
        DamagedDiary = "damaged-diary", "the diary is cut short or damaged";
        DiaryTooLong { max: usize } = "diary-too-long", "a diary's file has at most {max} MB";
        UnknownZone { got: String } = "unknown-zone",
            "\"{got}\" is not a time zone; write one such as America/Sao_Paulo";
    }
}
