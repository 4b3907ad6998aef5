//! Grows one connected area of an exact size, always into the most open cell at its edge.
//!
//! This runs for every cell of a map between two frames, so the cells that wait at each level are
//! lists threaded through one array.

const LEVELS: usize = 1024;
/// The level of a cell that must stay blocked, as the whole rim must.
pub const CLOSED: u16 = u16::MAX;
const END: u32 = u32::MAX;

/// `openness` is about -4 to 4.
#[inline(always)]
pub fn level_of(openness: f32) -> u16 {
    (((openness + 4.0) * 128.0) as u16).min(LEVELS as u16 - 1)
}

/// The indexes of the first `quota` cells reached from `start`.
pub fn flood(mut levels: Vec<u16>, width: usize, start: usize, quota: usize) -> Vec<u32> {
    let (mut area, mut next) = (Vec::with_capacity(quota), vec![END; levels.len()]);
    let mut first = [END; LEVELS];
    let mut level = LEVELS - 1;
    first[level] = start as u32;
    levels[start] = CLOSED;
    while area.len() < quota && (level > 0 || first[0] != END) {
        if first[level] == END {
            level -= 1;
            continue;
        }
        let cell = first[level] as usize;
        first[level] = next[cell];
        area.push(cell as u32);
        for neighbour in [cell + 1, cell - 1, cell + width, cell - width] {
            if levels[neighbour] != CLOSED {
                let own = levels[neighbour] as usize;
                (levels[neighbour], next[neighbour], first[own]) =
                    (CLOSED, first[own], neighbour as u32);
                level = level.max(own);
            }
        }
    }
    area
}
