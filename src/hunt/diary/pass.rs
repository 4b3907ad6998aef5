//! The forward pass over a diary's notes, and the conflicts that it meets.

use super::notes::{Fact, Note};
use crate::hunt::odds::{Belief, Model};
use crate::hunt::{PerRank, Schedule};
use serde::Serialize;

/// Why sightings do not fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// They tell different things of one attempt. The pass allows each of them.
    Disagreement,
    /// The counter, as the earlier sightings leave it, rules this outcome out.
    Pity,
    /// A block or a defeat, though none can have been alive.
    NoneAlive,
    /// A defeat of another rank than the living one's.
    OtherRank,
    /// A value that the counter cannot have had.
    OtherCount,
    /// The rules allow it after no past at all, as with a rank on another rank's map.
    AgainstRules,
    /// It tells of an attempt, in a minute that has none. It is left out.
    OffSchedule,
}

/// Sightings of one event that do not fit the rest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Conflict {
    /// Their minute.
    pub at: u32,
    /// Why they do not fit.
    pub cause: Cause,
    /// Indexes into the diary.
    pub sightings: Vec<usize>,
}

#[derive(Clone)]
struct Position<'a> {
    belief: Belief<'a>,
    /// The note that led here.
    last: Option<Fact>,
}

pub struct Pass<'a> {
    model: &'a Model,
    schedule: Schedule,
    kill_minutes: PerRank<u32>,
    position: Position<'a>,
    pub conflicts: Vec<Conflict>,
}

/// A note, with the number of the first attempt that is still to come when it happens.
type Step<'n> = (&'n Note, usize);

impl<'a> Pass<'a> {
    /// Takes in all `notes`, none of which is later than `now`.
    pub fn over(
        notes: &[Note],
        now: u32,
        model: &'a Model,
        schedule: Schedule,
        kill_minutes: PerRank<u32>,
    ) -> Self {
        let start = notes.first().map_or(now, |note| note.at.saturating_sub(1));
        let position = Position { belief: model.long_run(model.first_after(start)), last: None };
        let mut pass = Self { model, schedule, kill_minutes, position, conflicts: Vec::new() };
        for minute in notes.chunk_by(|first, second| first.at == second.at) {
            pass.take_minute(minute);
        }
        pass
    }

    /// The state at `time`, which is not before the last note.
    pub fn belief_at(&self, time: u32) -> Belief<'a> {
        let mut belief = self.position.belief.clone();
        belief.pass_unseen(self.model.first_after(time));
        belief
    }

    fn take_minute(&mut self, minute: &[Note]) {
        for note in minute.iter().filter(|note| note.is_disputed) {
            self.report(note, Cause::Disagreement);
        }
        // A defeat in a spawn's minute ended the Nukenin before it, or the new one at once.
        let defeats = minute.iter().filter(|note| matches!(note.fact, Fact::Defeat(_))).count();
        for swapped in 0..1 << defeats {
            let mut steps = self.ordered(minute, swapped).into_iter();
            if let Some(position) = steps.try_fold(self.position.clone(), Position::after) {
                self.position = position;
                return;
            }
        }
        for step in self.ordered(minute, 0) {
            self.position = self.position.clone().after(step).unwrap_or_else(|| self.restart(step));
        }
    }

    /// Each bit of `swapped` puts one defeat on the less likely side of the minute's spawn.
    fn ordered<'n>(&self, minute: &'n [Note], mut swapped: u32) -> Vec<Step<'n>> {
        let after = self.model.first_after(minute[0].at);
        let before = after - usize::from(self.schedule.is_attempt(minute[0].at));
        let belief = &self.position.belief;
        let mut steps = Vec::new();
        for note in minute {
            match note.fact {
                Fact::Defeat(rank) => {
                    let was_seen_alive = belief.next == before && belief.surely_has(rank);
                    let is_first = was_seen_alive || self.kill_minutes[rank] > 0;
                    if is_first == (swapped & 1 == 0) {
                        steps.insert(0, (note, before));
                    } else {
                        steps.push((note, after));
                    }
                    swapped >>= 1;
                }
                Fact::Attempt { .. } => steps.push((note, before)),
                _ => steps.push((note, after)),
            }
        }
        steps
    }

    /// Servers restart and people mistype, so an impossible note only makes the pass forget.
    fn restart(&mut self, step @ (note, next): Step) -> Position<'a> {
        let fresh = Position { belief: self.model.long_run(next), last: None };
        let mut before = self.position.belief.clone();
        before.pass_unseen(next);
        let restarted = fresh.clone().after(step);
        let cause = match note.fact {
            _ if restarted.is_none() => Cause::AgainstRules,
            Fact::Defeat(_) if before.may_have_a_nukenin() => Cause::OtherRank,
            Fact::Defeat(_) | Fact::Attempt { blocked: true, .. } => Cause::NoneAlive,
            Fact::Count(_) => Cause::OtherCount,
            Fact::Attempt { .. } | Fact::Forced(_) => Cause::Pity,
        };
        if !note.is_disputed {
            self.report(note, cause);
        }
        restarted.unwrap_or(fresh)
    }

    fn report(&mut self, note: &Note, cause: Cause) {
        self.conflicts.push(Conflict { at: note.at, cause, sightings: note.sightings.clone() });
    }
}

impl Position<'_> {
    fn after(self, (&Note { at, fact, .. }, next): Step) -> Option<Self> {
        let is_defeat = matches!(fact, Fact::Defeat(_));
        // Two players wrote one defeat down a few minutes apart.
        if is_defeat && self.last == Some(fact) && self.belief.next == next {
            return Some(self);
        }
        let mut played = self.belief.clone();
        played.pass_unseen(next);
        let mut belief = fact.applied(at, &played);
        // If no later spawn explains it, the Nukenin last seen lived through the gap.
        let needs_one_alive = is_defeat || matches!(fact, Fact::Attempt { blocked: true, .. });
        if belief.is_none() && needs_one_alive {
            let mut held = self.belief;
            held.next = next;
            belief = fact.applied(at, &held);
        }
        Some(Self { belief: belief?, last: Some(fact) })
    }
}

impl Fact {
    fn applied<'a>(self, at: u32, belief: &Belief<'a>) -> Option<Belief<'a>> {
        match self {
            Self::Attempt { outcomes, blocked } => belief.attempt(&outcomes, blocked),
            Self::Forced(outcomes) => belief.forced(at, &outcomes),
            Self::Defeat(rank) => belief.defeat(rank),
            Self::Count(pity) => belief.count(pity),
        }
    }
}
