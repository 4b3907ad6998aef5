//! A greedy draft for the annealing to start from.

use super::ground::worth;
use super::lattice::Node;
use super::scorer::{Draft, Scorer};
use crate::dice::Dice;

/// How many goals are tried for each leg.
const TRIES: usize = 200;

/// Sends whoever has walked least along the way that shows most for its length, until 2% of the
/// sample is left. Gives the draft and its longest walk.
pub fn first_draft(
    scorer: &mut Scorer,
    starts: &[Node],
    goals: &[Node],
    dice: &mut Dice,
) -> (Draft, u32) {
    let lattice = scorer.lattice;
    let mut draft: Draft = starts.iter().map(|&start| vec![start]).collect();
    let mut walks = vec![0; starts.len()];
    let mut able: Vec<usize> = (0..starts.len()).collect();
    let (mut unseen, mut left) = (scorer.whole.clone(), scorer.count);
    let mut trial = unseen.clone();
    while left > scorer.count / 50 {
        let Some(&index) = able.iter().min_by_key(|&&index| walks[index]) else { break };
        let from = draft[index][draft[index].len() - 1];
        let mut walk_to = |goal: Node, unseen: &mut [u64]| {
            let (mut seen, mut walk) = (0, 0);
            // Walked backwards, the ways to `from` serve every goal.
            scorer.follow(goal, from, |edge| {
                seen += lattice.look(edge, unseen);
                walk += edge.walk;
            });
            (seen, walk)
        };
        let tried = (0..TRIES).filter_map(|_| goals.get(dice.below(goals.len() as u32) as usize));
        let merits = tried.map(|&goal| {
            trial.copy_from_slice(&unseen);
            let (seen, walk) = walk_to(goal, &mut trial);
            (worth(seen, walk), goal)
        });
        let Some((1.., goal)) = merits.max() else {
            able.retain(|&other| other != index);
            continue;
        };
        let (seen, walk) = walk_to(goal, &mut unseen);
        draft[index].push(goal);
        walks[index] += walk;
        left -= seen;
    }
    (draft, walks.into_iter().max().unwrap_or(0))
}
