//! Grows one connected area of an exact size, always into the most open cell at its edge.

const LEVELS: usize = 1024;

/// The first `quota` cells reached from `start`. `openness` is about -4 to 4, or `None` for a
/// cell that must stay blocked, as the whole rim must.
pub fn flood(
    size: (i32, i32),
    start: (i32, i32),
    quota: usize,
    openness: &dyn Fn(i32, i32) -> Option<f32>,
) -> Vec<(i32, i32)> {
    let mut seen = vec![false; (size.0 * size.1) as usize];
    let mut edge = vec![Vec::new(); LEVELS];
    let mut level = LEVELS - 1;
    edge[level].push(start);
    seen[(start.0 + start.1 * size.0) as usize] = true;
    let mut area = Vec::with_capacity(quota);
    while area.len() < quota {
        let Some((x, y)) = edge[level].pop() else {
            if level == 0 {
                break;
            }
            level -= 1;
            continue;
        };
        area.push((x, y));
        let mut reach = |x: i32, y: i32| {
            if std::mem::replace(&mut seen[(x + y * size.0) as usize], true) {
                return;
            }
            if let Some(open) = openness(x, y) {
                let rank = (((open + 4.0) * 128.0) as usize).min(LEVELS - 1);
                edge[rank].push((x, y));
                level = level.max(rank);
            }
        };
        reach(x + 1, y);
        reach(x - 1, y);
        reach(x, y + 1);
        reach(x, y - 1);
    }
    area
}
