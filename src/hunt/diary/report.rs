//! The questions that a diary answers.

use super::notes::notes_of;
use super::pass::{Cause, Conflict, Pass};
use super::sighting::{MAX_DIARY_DAYS, MAX_DIARY_SIGHTINGS, Seen, Sighting};
use super::tally::{DiaryTally, tally_of};
use crate::error::{OddsProblem, Problems, Result, field, item};
use crate::hunt::odds::{Forecast, Model};
use crate::hunt::{DAY, MAX_CLOCK, PerRank, Ruleset, Schedule};
use serde::{Deserialize, Serialize};

/// A forecast from sightings.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiaryForecast {
    /// When the next S will come.
    #[serde(flatten)]
    pub forecast: Forecast,
    /// The indexes of the sightings that do not fit the others, in rising order.
    pub conflicts: Vec<usize>,
}

/// The hours of the server's clock in which a player hunts. Equal ones mean all day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Hours {
    /// The first hour, 0 to 23.
    pub from: u32,
    /// The hour at which they stop, which may lie past midnight.
    pub until: u32,
}

/// What is left of a player's hours, or their next ones if they are over.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Evening {
    /// The times of its attempts; none if the schedule has none in those hours.
    pub attempts: Vec<u32>,
    /// That at least one of them brings an S, whatever happens before.
    pub chance: f64,
}

/// All that a diary tells.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiaryReport {
    /// When the next S will come.
    pub forecast: Forecast,
    /// The chance of an S in the player's hours.
    pub evening: Evening,
    /// What does not fit, and why.
    pub conflicts: Vec<Conflict>,
    /// The counts of each outcome.
    pub tally: DiaryTally,
}

/// The chance of an S by each attempt after `now`, from `sightings` in any order. Refuses a
/// sighting that is later than `now`, too old, off the schedule or a count past pity.
pub fn forecast(
    sightings: &[Sighting],
    now: u32,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<DiaryForecast> {
    let mut problems = Problems::default();
    for (index, Sighting { at, seen }) in sightings.iter().enumerate() {
        let path = |key| field(&item("sightings", index), key);
        if *at > now {
            problems.add(OddsProblem::SightingAhead.at(&path("at")));
        } else if is_too_old(*at, now) {
            problems.add(OddsProblem::SightingTooOld { max: MAX_DIARY_DAYS }.at(&path("at")));
        } else if seen.is_of_attempt() && !rules.schedule.is_attempt(*at) {
            let schedule = rules.schedule.to_string();
            problems.add(OddsProblem::NotAnAttempt { schedule }.at(&path("at")));
        } else if let Seen::Count { pity } = *seen {
            problems.range(&path("pity"), pity, 0, rules.pity.after.into());
        }
    }
    problems.finish()?;
    let report = read_diary(sightings, now, Hours::default(), kill_minutes, rules)?;
    let mut conflicts: Vec<usize> =
        report.conflicts.into_iter().flat_map(|conflict| conflict.sightings).collect();
    conflicts.sort_unstable();
    Ok(DiaryForecast { forecast: report.forecast, conflicts })
}

/// Like [`forecast`], for a diary that is kept while clocks and rules change: what that refuses is
/// left out here, and a count past pity is taken as pity being due.
pub fn read_diary(
    sightings: &[Sighting],
    now: u32,
    hours: Hours,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<DiaryReport> {
    let mut problems = Problems::default();
    problems.range("now", now, 0, MAX_CLOCK.into());
    problems.range("hours.from", hours.from, 0, 23);
    problems.range("hours.until", hours.until, 0, 23);
    if sightings.len() > MAX_DIARY_SIGHTINGS {
        problems.add(OddsProblem::TooManySightings { max: MAX_DIARY_SIGHTINGS }.at("sightings"));
    }
    problems.finish()?;

    let (mut chosen, mut conflicts) = (Vec::new(), Vec::new());
    for (index, &Sighting { at, ref seen }) in sightings.iter().enumerate() {
        if seen.is_of_attempt() && !rules.schedule.is_attempt(at) {
            conflicts.push(Conflict { at, cause: Cause::OffSchedule, sightings: vec![index] });
        } else if at <= now && !is_too_old(at, now) {
            chosen.push(index);
        }
    }
    let notes = notes_of(sightings, chosen, rules);
    let model = Model::new(kill_minutes, rules)?;
    let mut pass = Pass::over(&notes, now, &model, rules.schedule, *kill_minutes);
    conflicts.append(&mut pass.conflicts);

    let mut belief = pass.belief_at(now);
    let forecast = belief.forecast();
    let attempts = hours.attempts_after(now, &rules.schedule);
    let chance = attempts.first().map_or(0.0, |first| {
        belief.pass_unseen(model.first_after(first - 1));
        let points = belief.forecast().attempts;
        points[attempts.len().min(points.len()) - 1].within
    });
    Ok(DiaryReport {
        forecast,
        evening: Evening { attempts, chance },
        conflicts,
        tally: tally_of(&notes),
    })
}

fn is_too_old(at: u32, now: u32) -> bool {
    now - at > MAX_DIARY_DAYS * DAY
}

impl Hours {
    /// The attempts after `now` of the first stretch of these hours that has any.
    fn attempts_after(self, now: u32, schedule: &Schedule) -> Vec<u32> {
        let length = (self.until + 23 - self.from) % 24 + 1;
        let since_start = |at: u32| (at / 60 + 24 - self.from) % 24;
        let mut attempts: Vec<u32> = Vec::new();
        let mut at = now;
        for _ in 0..schedule.attempts_a_day() {
            at = schedule.next_after(at);
            let has_ended =
                attempts.last().is_some_and(|&last| since_start(at) <= since_start(last));
            if has_ended {
                break;
            } else if since_start(at) < length {
                attempts.push(at);
            }
        }
        attempts
    }
}
