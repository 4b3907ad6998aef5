//! The grids asked for most lately, shared by every atlas of a thread so that none has to keep any.

use super::Grid;
use crate::Result;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Room for the hunt's maps three times over; one byte a cell.
const MAX_CELLS: usize = 16 << 20;
const MAX_GRIDS: usize = 128;

/// Tells apart the grids that share a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin(u64);

impl Origin {
    /// A stand-in depends on its name alone.
    pub const STAND_IN: Self = Self(0);

    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

thread_local! {
    static GRIDS: RefCell<VecDeque<(Origin, String, Arc<Grid>)>> = RefCell::default();
}

pub fn find(origin: Origin, name: &str) -> Option<Arc<Grid>> {
    GRIDS.with_borrow(|grids| {
        grids.iter().find(|kept| kept.0 == origin && kept.1 == name).map(|kept| kept.2.clone())
    })
}

pub fn keep(origin: Origin, name: &str, grid: Grid) -> Arc<Grid> {
    let grid = Arc::new(grid);
    GRIDS.with_borrow_mut(|grids| {
        grids.push_back((origin, name.to_owned(), grid.clone()));
        while grids.len() > MAX_GRIDS
            || grids.iter().map(|kept| kept.2.cells().len()).sum::<usize>() > MAX_CELLS
        {
            grids.pop_front();
        }
    });
    grid
}

pub fn find_or_make(
    origin: Origin,
    name: &str,
    make: impl FnOnce() -> Result<Grid>,
) -> Result<Arc<Grid>> {
    match find(origin, name) {
        Some(grid) => Ok(grid),
        None => Ok(keep(origin, name, make()?)),
    }
}
