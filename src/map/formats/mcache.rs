//! Hercules's `NAME.mcache`: i16 version, the MD5 of the compressed data, then one map.

use super::{PackedMap, bytes::Bytes, not_format, packed::corrupt};
use crate::Result;

/// The map in `file`, under `name`, checked against its MD5.
pub fn read(file: &[u8], name: &str) -> Result<PackedMap> {
    let mut bytes = Bytes(file);
    if bytes.u16()? != 1 {
        return Err(not_format(".mcache").into());
    }
    let checksum = bytes.take(16)?;
    let map = PackedMap::read(name, &mut bytes)?;
    if md5::compute(&map.zlib).0 != checksum {
        return Err(corrupt(name).into());
    }
    map.inflate()?;
    Ok(map)
}
