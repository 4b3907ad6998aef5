//! OpenKore's `NAME.fld2`, plain or gzipped: u16 width and height, then one byte of flags a cell.

use super::bytes::Bytes;
use super::packed::{PackedMap, checked_size, corrupt, read_up_to};
use crate::map::MAX_SIDE;
use crate::{Result, error::MapFileProblem};
use flate2::bufread::GzDecoder;
use std::io::ErrorKind;

const WALKABLE: u8 = 1;
const SHOOTABLE: u8 = 2;
const WATER: u8 = 4;
const CLIFF: u8 = 8;
const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b, 8];

/// Goes by content: a browser may have unzipped a download and kept its name.
pub fn read(file: &[u8], name: &str) -> Result<PackedMap> {
    if file.starts_with(GZIP_MAGIC) {
        read_plain(&gunzip(file, name)?, name)
    } else {
        read_plain(file, name)
    }
}

fn read_plain(file: &[u8], name: &str) -> Result<PackedMap> {
    let mut bytes = Bytes(file);
    let size = checked_size(name, bytes.u16()?.into(), bytes.u16()?.into())?;
    let expected = 4 + usize::from(size.0) * usize::from(size.1);
    if file.len() != expected {
        let (map, got) = (name.to_owned(), file.len());
        return Err(MapFileProblem::Fld2Length { map, got, expected }.into());
    }
    let types: Vec<u8> = bytes.0.iter().map(|&flags| cell_type(flags)).collect();
    Ok(PackedMap::of_cell_types(name, size, &types))
}

fn cell_type(flags: u8) -> u8 {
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
