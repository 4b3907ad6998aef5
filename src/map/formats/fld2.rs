//! OpenKore's `NAME.fld2`, plain or gzipped: u16 width and height, then one byte of flags a cell.
//! Its older `NAME.fld` has a type of OpenKore's own in place of the flags.

use super::bytes::Bytes;
use super::packed::{PackedMap, checked_size, corrupt, read_up_to};
use crate::map::figures::{WINDOW_CENTRE, WINDOW_SPREAD, figures};
use crate::map::{Grid, MAX_SIDE};
use crate::{Result, error::MapFileProblem};
use flate2::bufread::GzDecoder;
use std::io::ErrorKind;

const WALKABLE: u8 = 1;
const SHOOTABLE: u8 = 2;
const WATER: u8 = 4;
const CLIFF: u8 = 8;
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b, 8];

/// Gives the emulators' cell type for one of a file's bytes.
type Reading = fn(u8) -> u8;

/// The map in a `.fld2`, under `name`.
pub fn read(file: &[u8], name: &str) -> Result<PackedMap> {
    read_as(file, name, [type_of_flags, type_of_fld])
}

/// The map in a `.fld`, under `name`.
pub fn read_fld(file: &[u8], name: &str) -> Result<PackedMap> {
    read_as(file, name, [type_of_fld, type_of_flags])
}

/// Nothing in the bytes tells the two formats apart, and one read as the other is inside out. So
/// the first reading holds, unless the map was measured and only the second gives those figures.
fn read_as(file: &[u8], name: &str, readings: [Reading; 2]) -> Result<PackedMap> {
    // By content: a browser may have unzipped a download and kept its name.
    let unzipped = file.starts_with(GZIP_MAGIC).then(|| gunzip(file, name)).transpose()?;
    let file = unzipped.as_deref().unwrap_or(file);
    let mut bytes = Bytes(file);
    let size = checked_size(name, bytes.u16()?.into(), bytes.u16()?.into())?;
    let expected = 4 + usize::from(size.0) * usize::from(size.1);
    if file.len() != expected {
        let (map, got) = (name.to_owned(), file.len());
        return Err(MapFileProblem::Fld2Length { map, got, expected }.into());
    }
    let [named, other] = readings.map(|read| bytes.0.iter().copied().map(read).collect::<Vec<_>>());
    let fits = |types| is_as_measured(name, &Grid::of_cell_types(size.0, size.1, types));
    Ok(PackedMap::of_cell_types(
        name,
        size,
        if !fits(&named) && fits(&other) { &other } else { &named },
    ))
}

/// Within 2%, since releases of a map differ by a few cells.
fn is_as_measured(name: &str, grid: &Grid) -> bool {
    let Some(measured) = figures(name) else { return false };
    let near = |at: i32, centre: u16| at.abs_diff(centre.into()) <= WINDOW_SPREAD.into();
    let cells = (0..grid.cells().len()).map(|index| grid.position(index));
    let walkable = cells.filter(|&(x, y)| grid.walkable(x, y));
    let in_window =
        walkable.clone().filter(|&(x, y)| near(x, WINDOW_CENTRE.0) && near(y, WINDOW_CENTRE.1));
    let agrees = |count: usize, expected: u32| (count as u32).abs_diff(expected) <= expected / 50;
    agrees(walkable.count(), measured.walkable_cells)
        && agrees(in_window.count(), measured.spawn_cells)
}

/// 2 and 4 are deep water, and 4 and 5 can be shot over.
fn type_of_fld(own_type: u8) -> u8 {
    match own_type {
        0 | 3 => own_type,
        4..=6 => 5,
        _ => 1,
    }
}

fn type_of_flags(flags: u8) -> u8 {
    match flags & WALKABLE != 0 {
        true if flags & WATER != 0 => 3,
        true => 0,
        false if flags & (SHOOTABLE | CLIFF) != 0 => 5,
        false => 1,
    }
}

fn gunzip(file: &[u8], name: &str) -> Result<Vec<u8>> {
    let limit = 5 + usize::from(MAX_SIDE).pow(2);
    read_up_to(GzDecoder::new(file), limit).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => MapFileProblem::Truncated.into(),
        _ => corrupt(name).into(),
    })
}
