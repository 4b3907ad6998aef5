//! From the cells to search to a route for each searcher.

use super::Cell;
use super::anneal::anneal;
use super::changes::Changer;
use super::finish::finish;
use super::first_draft::first_draft;
use super::ground::Ground;
use super::lattice::{Lattice, Node};
use super::patches::Patches;
use super::route::Route;
use super::sample::Sample;
use super::scorer::Scorer;
use super::sight::{CellSet, InSight};
use super::walker::Walker;
use crate::dice::Dice;

/// The annealing's work on a map of the hunt. More gives shorter walks and a longer wait.
const WORK: u64 = 1_600_000;
/// How many times less a draft gets.
const DRAFT_SAVING: u64 = 16;

/// A route from each of `starts`. Together they see 99% of the `targets` that can be seen on foot.
pub fn plan(ground: &Ground, starts: &[Cell], targets: &CellSet, is_draft: bool) -> Vec<Route> {
    let reachable = ground.marked(&ground.reachable(starts));
    let on_foot = InSight::of(&reachable);
    let mut unseen = targets.clone();
    starts.iter().for_each(|&start| _ = unseen.look(start));
    let mut cells = unseen.cells();
    cells.retain(|&cell| on_foot.from(cell) > 0);
    let hidden = unseen.count() - cells.len() as u32;
    let allowed = hidden + (targets.count() - hidden) / 100;

    let mut walker = Walker::new(ground);
    // Less when little is left, and more for a window wider than the published one.
    let work = WORK.clamp(40 * cells.len() as u64, 400 * cells.len() as u64);
    let work = if is_draft { work / DRAFT_SAVING } else { work };
    let trails = trails(&mut walker, &reachable, starts, &cells, work);
    let mut routes: Vec<_> = trails.iter().map(|trail| Route::along(trail, &mut walker)).collect();
    finish(&mut routes, targets, allowed, &mut walker);
    routes
}

/// Each searcher's way, roughly: a cell every few steps.
fn trails(
    walker: &mut Walker,
    reachable: &[Cell],
    starts: &[Cell],
    cells: &[Cell],
    work: u64,
) -> Vec<Vec<Cell>> {
    let ground = walker.ground;
    let mut dice = Dice::new(1, 0);
    let sample = Sample::of(cells, ground.width, ground.height, &mut dice);
    let in_sight = InSight::of(cells);
    let shows_any = |cell: Cell| in_sight.from(cell) > 0;
    let lattice =
        Lattice::of(Patches::of(ground, reachable, starts[0], &shows_any), walker, &sample);

    let mut goals: Vec<Node> = (0..lattice.cells.len() as Node).collect();
    goals.retain(|&node| shows_any(lattice.cells[node as usize]));
    let nodes = starts.iter().filter_map(|&start| lattice.node_at(ground.index(start)));
    let mut scorer = Scorer::new(&lattice, &sample);
    let (draft, longest) = first_draft(&mut scorer, &nodes.collect::<Vec<_>>(), &goals, &mut dice);

    let mut changer = Changer { scorer, sample: &sample, ground, dice };
    // The greedy draft ends on a long hunt for leftovers, which a good plan has no need of.
    let draft = anneal(&mut changer, draft, longest * 7 / 10, work);

    let trail = |(stops, &start): (&Vec<Node>, &Cell)| {
        let mut trail = vec![start];
        for leg in stops.windows(2) {
            changer
                .scorer
                .follow(leg[0], leg[1], |edge| trail.push(lattice.cells[edge.to as usize]));
        }
        trail
    };
    draft.iter().zip(starts).map(trail).collect()
}
