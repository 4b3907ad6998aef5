//! Grows one connected area of an exact size, always into the most open cell at its edge.
//!
//! This runs for every cell of a map between two frames, in a build made for size that inlines
//! little. Hence plain indexes, and lists threaded through one array.

const LEVELS: usize = 1024;
/// The level of a cell that must stay blocked, as the whole rim must.
pub const CLOSED: u16 = u16::MAX;
const END: u32 = u32::MAX;

/// `openness` is about -4 to 4.
#[inline(always)]
pub fn level_of(openness: f32) -> u16 {
    let level = ((openness + 4.0) * 128.0) as u16;
    if level < LEVELS as u16 { level } else { LEVELS as u16 - 1 }
}

/// The indexes of the first `quota` cells reached from `start`.
pub fn flood(mut levels: Vec<u16>, width: usize, start: usize, quota: usize) -> Vec<u32> {
    let (mut area, mut links) = (vec![0; quota], vec![END; levels.len()]);
    let (levels, next, reached) = (&mut levels[..], &mut links[..], &mut area[..]);
    let mut first = [END; LEVELS];
    let (mut level, mut count) = (LEVELS - 1, 0);
    first[level] = start as u32;
    levels[start] = CLOSED;
    while count < quota && (level > 0 || first[0] != END) {
        if first[level] == END {
            level -= 1;
            continue;
        }
        let cell = first[level] as usize;
        first[level] = next[cell];
        reached[count] = cell as u32;
        count += 1;
        let (neighbours, mut side) = ([cell + 1, cell - 1, cell + width, cell - width], 0);
        while side < 4 {
            let neighbour = neighbours[side];
            side += 1;
            if levels[neighbour] != CLOSED {
                let own = levels[neighbour] as usize;
                (levels[neighbour], next[neighbour], first[own]) =
                    (CLOSED, first[own], neighbour as u32);
                level = if own > level { own } else { level };
            }
        }
    }
    area.truncate(count);
    area
}
