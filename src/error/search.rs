//! What can be wrong with a search of a map.

use super::declare::problems;

problems! {
    /// A search that cannot be planned or followed.
    pub enum SearchProblem in Search {
        MapTooBig { map: String, width: u16, height: u16, max: usize } = "map-too-big-to-search",
            "{map} has {width}×{height} cells; a search takes a map of up to {max}";
        NoGround { map: String } = "no-ground", "{map} has no cell that one can stand on";
        RoutesTooLong { max: usize } = "routes-too-long", "the routes have over {max} steps in all";
    }
}
