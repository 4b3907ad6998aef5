//! A map as the emulators keep it: zlib data of one type byte a cell.

use super::bytes::Bytes;
use crate::Result;
use crate::error::{MapFileProblem, MapProblem};
use crate::map::{Grid, MAX_SIDE};
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use std::io::{self, Read};

/// A map as the emulators keep it: zlib data of one type byte a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedMap {
    /// In lower case, without `.gat`.
    pub name: String,
    /// In cells.
    pub width: u16,
    /// In cells.
    pub height: u16,
    /// Inflates to one cell type a cell, row by row from the bottom.
    pub zlib: Vec<u8>,
}

/// The size, if both sides are within the limit.
pub fn checked_size(name: &str, width: u32, height: u32) -> Result<(u16, u16)> {
    if [width, height].iter().all(|side| (1..=MAX_SIDE.into()).contains(side)) {
        return Ok((width as u16, height as u16));
    }
    let (map, width, height) = (name.to_owned(), width.into(), height.into());
    Err(MapFileProblem::BadMapSize { map, max: MAX_SIDE.into(), width, height }.into())
}

pub fn corrupt(name: &str) -> MapProblem {
    MapProblem::Corrupt { map: name.to_owned() }
}

/// The limit keeps a small file from inflating to fill memory.
pub fn read_up_to(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

impl PackedMap {
    /// Packs cell types as [`Terrain::of_cell_type`](crate::map::Terrain::of_cell_type) reads them.
    pub fn of_cell_types(name: &str, (width, height): (u16, u16), cell_types: &[u8]) -> Self {
        // Reading from memory cannot fail.
        let zlib = read_up_to(ZlibEncoder::new(cell_types, Default::default()), usize::MAX);
        Self { name: name.to_owned(), width, height, zlib: zlib.unwrap_or_default() }
    }

    /// Reads width, height, length and data, which both emulators lay out alike.
    pub(super) fn read(name: &str, bytes: &mut Bytes) -> Result<Self> {
        let (width, height) = checked_size(name, bytes.u16()?.into(), bytes.u16()?.into())?;
        let length = bytes.u32()? as usize;
        Ok(Self { name: name.to_owned(), width, height, zlib: bytes.take(length)?.to_vec() })
    }

    /// The cells. Fails with `corrupt-map` unless the data fills the map exactly.
    pub fn inflate(&self) -> Result<Grid> {
        checked_size(&self.name, self.width.into(), self.height.into())?;
        let cells = usize::from(self.width) * usize::from(self.height);
        match read_up_to(ZlibDecoder::new(&self.zlib[..]), cells + 1) {
            Ok(types) if types.len() == cells => {
                Ok(Grid::of_cell_types(self.width, self.height, &types))
            }
            _ => Err(corrupt(&self.name).into()),
        }
    }
}
