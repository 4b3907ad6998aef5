//! OpenKore's `NAME.fld2`, plain or gzipped: u16 width and height, then one byte of flags a cell.

use super::bytes::{Bytes, truncated};
use super::packed::{PackedMap, checked_size, corrupt};
use crate::map::MAX_SIDE;
use crate::{Problem, Result};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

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
        let template = "{map} has {got} bytes where its width and height call for {expected}";
        let problem = Problem::new("fld2-length", template).with("map", &name);
        return Err(problem.with("got", &file.len()).with("expected", &expected).into());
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

/// RFC 1952's wrapper. The crates that do this bring 16 KB of CRC tables into the wasm.
fn gunzip(file: &[u8], name: &str) -> Result<Vec<u8>> {
    let mut bytes = Bytes(file);
    let flags = bytes.take(10)?[3];
    if flags & 4 != 0 {
        let extra = bytes.u16()?;
        bytes.take(extra.into())?;
    }
    for text_field in [8, 16] {
        while flags & text_field != 0 && bytes.take(1)? != [0] {}
    }
    if flags & 2 != 0 {
        bytes.take(2)?;
    }
    let deflated = bytes.take(bytes.0.len().saturating_sub(8))?;
    let limit = 5 + usize::from(MAX_SIDE).pow(2);
    let plain =
        decompress_to_vec_with_limit(deflated, limit).map_err(|error| match error.status {
            TINFLStatus::FailedCannotMakeProgress => truncated(),
            _ => corrupt(name),
        })?;
    if bytes.u32()? != crc32(&plain) {
        return Err(corrupt(name).into());
    }
    Ok(plain)
}

fn crc32(data: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !data.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
