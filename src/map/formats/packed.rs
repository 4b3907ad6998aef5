//! A map as the emulators keep it: zlib data of one type byte a cell.

use super::bytes::Bytes;
use crate::map::{Grid, MAX_SIDE};
use crate::{Problem, Result};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedMap {
    pub name: String,
    pub width: u16,
    pub height: u16,
    pub zlib: Vec<u8>,
}

/// The size, if both sides are within the limit.
pub fn checked_size(name: &str, width: u32, height: u32) -> Result<(u16, u16)> {
    if [width, height].iter().all(|side| (1..=MAX_SIDE.into()).contains(side)) {
        return Ok((width as u16, height as u16));
    }
    let template = "{map} claims {width}×{height} cells; a side has 1 to {max}";
    let problem = Problem::new("bad-map-size", template).with("map", &name).with("max", &MAX_SIDE);
    Err(problem.with("width", &width).with("height", &height).into())
}

pub fn corrupt(name: &str) -> Problem {
    Problem::new(
        "corrupt-map",
        "the data of {map} is damaged: it fails its checksum or does not fill width × height cells",
    )
    .with("map", &name)
}

impl PackedMap {
    pub fn of_cell_types(name: &str, (width, height): (u16, u16), cell_types: &[u8]) -> Self {
        Self { name: name.to_owned(), width, height, zlib: compress_to_vec_zlib(cell_types, 6) }
    }

    /// Reads width, height, length and data, which both emulators lay out alike.
    pub(super) fn read(name: &str, bytes: &mut Bytes) -> Result<Self> {
        let (width, height) = checked_size(name, bytes.u16()?.into(), bytes.u16()?.into())?;
        let length = bytes.u32()? as usize;
        Ok(Self { name: name.to_owned(), width, height, zlib: bytes.take(length)?.to_vec() })
    }

    pub fn inflate(&self) -> Result<Grid> {
        let cells = usize::from(self.width) * usize::from(self.height);
        match decompress_to_vec_zlib_with_limit(&self.zlib, cells + 1) {
            Ok(types) if types.len() == cells => {
                Ok(Grid::of_cell_types(self.width, self.height, &types))
            }
            _ => Err(corrupt(&self.name).into()),
        }
    }
}
