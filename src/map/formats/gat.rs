//! The client's `NAME.gat`: `GRAT`, a version, u32 width and height, then 20 bytes a cell.

use super::{PackedMap, bytes::Bytes, not_format, packed::checked_size};
use crate::{Result, error::MapFileProblem};

/// The first bytes of every `.gat`.
pub const MAGIC: &[u8] = b"GRAT";
const CELL_BYTES: usize = 20;
/// After four f32 heights. Only the low byte is the type: 1.3 keeps a flag in the top bit.
const TYPE_OFFSET: usize = 16;

/// The map in `file`, under `name`.
pub fn read(file: &[u8], name: &str) -> Result<PackedMap> {
    let mut bytes = Bytes(file);
    if bytes.take(4)? != MAGIC {
        return Err(not_format(".gat").into());
    }
    let version = bytes.take(2)?;
    if !matches!(version, [1, 2 | 3]) {
        let got = format!("{}.{}", version[0], version[1]);
        return Err(MapFileProblem::GatVersion { got }.into());
    }
    let size = checked_size(name, bytes.u32()?, bytes.u32()?)?;
    let cells = bytes.take(usize::from(size.0) * usize::from(size.1) * CELL_BYTES)?;
    let types: Vec<u8> = cells.chunks_exact(CELL_BYTES).map(|cell| cell[TYPE_OFFSET]).collect();
    Ok(PackedMap::of_cell_types(name, size, &types))
}
