//! Measurements of the hunt's 33 maps, taken from rAthena's `db/map_cache.dat` at commit 51ba7e84.

/// The middle of the window that `spawn_cells` counts: the published spawn cell.
pub const WINDOW_CENTRE: (u16, u16) = (153, 150);
/// How far that window reaches each way.
pub const WINDOW_SPREAD: u16 = 100;

/// What was measured on a real map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figures {
    /// In cells.
    pub width: u16,
    /// In cells.
    pub height: u16,
    /// On the whole map.
    pub walkable_cells: u32,
    /// Walkable cells within [`WINDOW_SPREAD`] of [`WINDOW_CENTRE`].
    pub spawn_cells: u32,
    /// Whether [`WINDOW_CENTRE`] itself is walkable.
    pub base_walkable: bool,
}

const fn row(
    width: u16,
    height: u16,
    walkable_cells: u32,
    spawn_cells: u32,
    base_walkable: bool,
) -> Figures {
    Figures { width, height, walkable_cells, spawn_cells, base_walkable }
}

/// The maps of the published rules, in alphabetical order.
pub const HUNT_MAPS: [(&str, Figures); 33] = [
    ("gef_fild00", row(400, 400, 51669, 15565, false)),
    ("gef_fild02", row(400, 400, 60519, 24959, true)),
    ("gef_fild07", row(380, 380, 40256, 17771, false)),
    ("gef_fild09", row(400, 400, 32024, 15339, false)),
    ("gef_fild10", row(400, 400, 72656, 30608, true)),
    ("gef_fild11", row(400, 400, 53976, 21986, false)),
    ("gef_fild14", row(400, 400, 69882, 30013, true)),
    ("mjolnir_09", row(400, 400, 53353, 21295, true)),
    ("moc_fild03", row(320, 360, 49037, 27102, true)),
    ("moc_fild04", row(400, 400, 92951, 30213, true)),
    ("moc_fild05", row(400, 400, 97152, 33516, true)),
    ("moc_fild06", row(400, 400, 81531, 28183, true)),
    ("moc_fild08", row(400, 400, 90477, 34242, false)),
    ("moc_fild09", row(400, 400, 90297, 34784, true)),
    ("moc_fild11", row(400, 400, 86189, 34996, true)),
    ("moc_fild14", row(400, 400, 72400, 31838, true)),
    ("moc_fild15", row(400, 400, 79319, 26846, true)),
    ("pay_arche", row(200, 200, 9960, 8036, false)),
    ("pay_fild01", row(400, 400, 66964, 24368, true)),
    ("pay_fild02", row(300, 404, 41480, 26747, true)),
    ("pay_fild05", row(300, 400, 30154, 16566, false)),
    ("pay_fild06", row(400, 400, 41143, 17084, true)),
    ("pay_fild07", row(400, 400, 72069, 32114, true)),
    ("pay_fild09", row(400, 400, 64319, 31572, false)),
    ("pay_fild11", row(320, 360, 25470, 14182, false)),
    ("pay_gld", row(400, 400, 33918, 9241, false)),
    ("prt_fild00", row(400, 400, 67807, 27975, true)),
    ("prt_fild01", row(400, 400, 79452, 30236, false)),
    ("prt_fild02", row(400, 400, 72336, 24592, false)),
    ("prt_fild04", row(400, 400, 38402, 12091, false)),
    ("prt_fild07", row(400, 400, 73917, 21630, true)),
    ("prt_fild09", row(400, 400, 93407, 32945, true)),
    ("prt_fild11", row(380, 320, 38840, 18656, false)),
];

/// The measurements of a map, if it is one of [`HUNT_MAPS`].
pub fn figures(map: &str) -> Option<Figures> {
    HUNT_MAPS.iter().find(|(name, _)| *name == map).map(|(_, figures)| *figures)
}
