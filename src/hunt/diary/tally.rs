//! A diary's counts of each outcome, for weighing the readings.

use super::notes::{Fact, Note};
use crate::hunt::odds::Likelihood;
use crate::hunt::{PerRank, Rank};
use serde::Serialize;

/// What the scheduled attempts in a diary brought. Disputed ones are left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiaryTally {
    /// The spawns of each rank, the `unsure` ones included.
    pub spawns: PerRank<u32>,
    /// The spawns whose rank neither their map nor their defeat tells. They are shared out in the
    /// proportions of the others, since dropping them would skew the ranks that share a map.
    pub unsure: u32,
    /// Attempts that brought nothing.
    pub misses: u32,
}

pub fn tally_of(notes: &[Note]) -> DiaryTally {
    let mut tally = DiaryTally::default();
    let mut unsure: Vec<Likelihood> = Vec::new();
    for (index, note) in notes.iter().enumerate().filter(|(_, note)| !note.is_disputed) {
        let Fact::Attempt { outcomes, blocked: false } = note.fact else { continue };
        let fits = |rank: &Rank| outcomes[*rank as usize] > 0.0;
        let mut ranks = Rank::ALL.into_iter().filter(fits);
        let defeated = notes.get(index + 1).and_then(|next| match next.fact {
            Fact::Defeat(rank) if next.at - note.at < 60 => Some(rank).filter(fits),
            _ => None,
        });
        match (ranks.next(), ranks.next(), defeated) {
            (None, ..) => tally.misses += u32::from(outcomes[4] > 0.0),
            (Some(rank), None, _) | (_, _, Some(rank)) => tally.spawns[rank] += 1,
            _ => unsure.push(outcomes),
        }
    }
    let mut shared = PerRank::<f64>::default();
    for outcomes in &unsure {
        let weights = Rank::ALL.map(|rank| f64::from(tally.spawns[rank]) * outcomes[rank as usize]);
        let sum: f64 = weights.iter().sum();
        for rank in Rank::ALL.into_iter().filter(|_| sum > 0.0) {
            shared[rank] += weights[rank as usize] / sum;
        }
    }
    let spawns = PerRank::from_fn(|rank| tally.spawns[rank] + shared[rank].round() as u32);
    DiaryTally { spawns, unsure: unsure.len() as u32, ..tally }
}
