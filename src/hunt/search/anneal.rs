//! Improves a draft by simulated annealing: small random changes, of which the bad are kept less
//! and less often. It counts work and not time, in whole numbers, so all machines make one plan.

use super::changes::Changer;
use super::scorer::Draft;

// In ten-thousandths of the first draft's score.
/// What a change may lose and still be kept as often as not, at the start and at the end.
const HOT: u64 = 20;
const COLD: u64 = 1;
/// Each stop is a line for a player to type, so it has to gain this much.
const STOP: u64 = 15;

/// What making a change costs, in the scorer's units of work.
const CHANGE_WORK: u64 = 10;

/// The best draft met within `work`. A cell not seen by `horizon` counts as seen then.
pub fn anneal(changer: &mut Changer, mut draft: Draft, horizon: u32, work: u64) -> Draft {
    let Some(first) = changer.scorer.score(&draft, horizon, u64::MAX) else { return draft };
    let [hot, cold, stop] = [HOT, COLD, STOP].map(|part| first * part / 10_000 + 1);
    let for_stops = |draft: &Draft| stop * draft.iter().map(Vec::len).sum::<usize>() as u64;
    let mut cost = first + for_stops(&draft);
    let mut missed = changer.scorer.unseen.clone();
    let (mut best, mut trial) = ((cost, draft.clone()), draft.clone());
    let end = changer.scorer.work + work;
    while changer.scorer.work < end {
        let left = (end - changer.scorer.work) * 1024 / work;
        changer.scorer.work += CHANGE_WORK;
        trial.clone_from(&draft);
        if changer.change(&mut trial, &missed).is_none() {
            continue;
        }
        let heat = cold + (hot - cold) * left * left / (1024 * 1024);
        // Leading zeros are as good as a logarithm here, and the same everywhere.
        let roll = changer.dice.raw();
        let allowance = heat * (u64::from(roll.leading_zeros()) * 256 + (roll & 255)) / 384;
        let limit = (cost + allowance).saturating_sub(for_stops(&trial));
        let Some(score) = changer.scorer.score(&trial, horizon, limit) else { continue };
        cost = score + for_stops(&trial);
        std::mem::swap(&mut draft, &mut trial);
        missed.copy_from_slice(&changer.scorer.unseen);
        if cost < best.0 {
            best.0 = cost;
            best.1.clone_from(&draft);
        }
    }
    best.1
}
