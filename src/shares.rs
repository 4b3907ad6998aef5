//! Equal division of whole units.

/// The share of `total` for the taker at `place` (from 0) among `takers`.
/// The remainder goes one unit each to the first takers.
pub fn equal_share(total: u64, takers: usize, place: usize) -> u64 {
    let (takers, place) = (takers as u64, place as u64);
    if place >= takers {
        return 0;
    }
    total / takers + u64::from(place < total % takers)
}
