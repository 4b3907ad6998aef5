//! What the searchers see when all walk at once.

use super::ground::open_walk;
use super::route::Route;
use super::sight::CellSet;

pub struct Finds {
    /// For each route, the cells that it sees first. Those who set out together share the first look.
    pub counts: Vec<f64>,
    /// For each route, the last place in its path that shows something new.
    pub last_useful: Vec<usize>,
    /// The sum over the cells seen of the walk until then.
    pub walks: u64,
    pub unseen: CellSet,
}

impl Finds {
    /// Stops when only `allowed` cells are unseen.
    pub fn of(routes: &[Route], mut unseen: CellSet, allowed: u32) -> Self {
        let all = 0..routes.len();
        let (mut counts, mut last_useful) = (vec![0.0; routes.len()], vec![0; routes.len()]);
        for start in routes.iter().map(|route| route.path[0]) {
            let together = || all.clone().filter(|&index| routes[index].path[0] == start);
            let each = f64::from(unseen.look(start)) / together().count() as f64;
            together().for_each(|index| counts[index] += each);
        }
        // Each searcher's next place in their path, and the walk to the one before it.
        let (mut next, mut walked, mut walks) = (vec![1; routes.len()], vec![0; routes.len()], 0);
        while unseen.count() > allowed {
            let arrival = |index: usize| {
                let (path, at) = (&routes[index].path, next[index]);
                Some((walked[index] + open_walk(path[at - 1], *path.get(at)?), index))
            };
            let Some((walk, index)) = all.clone().filter_map(arrival).min() else { break };
            let seen = unseen.look(routes[index].path[next[index]]);
            if seen > 0 {
                counts[index] += f64::from(seen);
                last_useful[index] = next[index];
                walks += u64::from(seen) * u64::from(walk);
            }
            next[index] += 1;
            walked[index] = walk;
        }
        Self { counts, last_useful, walks, unseen }
    }
}
