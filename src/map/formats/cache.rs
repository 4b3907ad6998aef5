//! rAthena's `map_cache.dat`: u32 file size, u16 map count, 2 bytes of padding, then the maps.

use super::bytes::Bytes;
use super::{PackedMap, not_format};
use crate::map::map_name;
use crate::{Result, error::MapFileProblem};
use std::{collections::BTreeSet, sync::Arc};

/// The longest map name that the format holds.
pub const NAME_BYTES: usize = 12;
const FORMAT: &str = "map_cache.dat";

/// The format has no magic number; this is the nearest thing.
pub fn states_own_size(file: &[u8]) -> bool {
    Bytes(file).u32().is_ok_and(|size| size as usize == file.len())
}

/// Checks the index and inflates nothing. The first map of a name wins, as in rAthena.
pub fn read(file: &[u8]) -> Result<Vec<Arc<PackedMap>>> {
    let mut bytes = Bytes(file);
    let stated_size = bytes.u32()?;
    let count = bytes.u16()?;
    bytes.take(2)?;
    if u64::from(stated_size) > super::MAX_FILE_BYTES {
        return Err(not_format(FORMAT).into());
    }
    let (mut maps, mut seen) = (Vec::new(), BTreeSet::new());
    for _ in 0..count {
        let padded = bytes.take(NAME_BYTES)?;
        let name = str::from_utf8(padded.split(|&byte| byte == 0).next().unwrap_or(padded)).ok();
        let name =
            name.and_then(|name| map_name(name, "").ok()).ok_or_else(|| not_format(FORMAT))?;
        let map = Arc::new(PackedMap::read(&name, &mut bytes)?);
        if seen.insert(name) {
            maps.push(map);
        }
    }
    // rAthena ignores the stated size and some tools leave it stale, so it only judges a file
    // that has no maps to vouch for it.
    match count {
        0 if !bytes.0.is_empty() => Err(not_format(FORMAT).into()),
        0 if stated_size as usize > file.len() => Err(MapFileProblem::Truncated.into()),
        _ => Ok(maps),
    }
}

/// A cache of `maps`, in their order.
pub fn write(maps: &[&PackedMap]) -> Result<Vec<u8>> {
    crate::error::check_range("maps", maps.len() as i64, 0, u16::MAX.into())?;
    let mut file = vec![0; 8];
    file[4..6].copy_from_slice(&(maps.len() as u16).to_le_bytes());
    for map in maps {
        if map.name.len() > NAME_BYTES {
            return Err(MapFileProblem::LongMapName { map: map.name.clone() }.into());
        }
        file.extend(map.name.bytes().chain(std::iter::repeat(0)).take(NAME_BYTES));
        file.extend(map.width.to_le_bytes());
        file.extend(map.height.to_le_bytes());
        file.extend((map.zlib.len() as u32).to_le_bytes());
        file.extend(&map.zlib);
    }
    let size = file.len() as u32;
    file[..4].copy_from_slice(&size.to_le_bytes());
    Ok(file)
}
