//! rAthena's `map_cache.dat`: u32 file size, u16 map count, 2 bytes of padding, then the maps.

use super::bytes::Bytes;
use super::{Contents, PackedMap, not_format};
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
    Ok(contents(file)?.maps)
}

/// [`read`], with a count of the entries skipped for an odd name or size. The emulators never look
/// at a map that they don't use, so real caches have some. A file of nothing else is refused.
pub fn contents(file: &[u8]) -> Result<Contents> {
    let mut bytes = Bytes(file);
    let stated_size = bytes.u32()?;
    let count = bytes.u16()?;
    bytes.take(2)?;
    if u64::from(stated_size) > super::MAX_FILE_BYTES {
        return Err(not_format(FORMAT).into());
    }
    let (mut found, mut seen) = (Contents::default(), BTreeSet::new());
    let (mut odd, mut first_odd) = (0, None);
    for _ in 0..count {
        let entry = next_entry(&mut bytes);
        let is_foreign = found.maps.is_empty() && first_odd.is_some();
        let (name, mut body) =
            entry.map_err(|cut| if is_foreign { not_format(FORMAT).into() } else { cut })?;
        let map = map_name(&name, "").map_err(|_| not_format(FORMAT).into());
        match map.and_then(|map| PackedMap::read(&map, &mut body)) {
            Ok(map) => found.maps.extend(seen.insert(map.name.clone()).then(|| Arc::new(map))),
            Err(error) => {
                odd += 1;
                first_odd.get_or_insert((name, error));
            }
        }
    }
    match first_odd {
        Some((_, error)) if found.maps.is_empty() => return Err(error),
        Some((first, _)) => {
            found.skipped.push(MapFileProblem::OddEntries { count: odd, first }.into())
        }
        None => {}
    }
    // rAthena ignores the stated size and some tools leave it stale, so it only judges a file
    // that has no maps to vouch for it.
    match count {
        0 if !bytes.0.is_empty() => Err(not_format(FORMAT).into()),
        0 if stated_size as usize > file.len() => Err(MapFileProblem::Truncated.into()),
        _ => Ok(found),
    }
}

/// An entry's name, and its bytes from the width on.
fn next_entry<'a>(bytes: &mut Bytes<'a>) -> Result<(String, Bytes<'a>)> {
    let padded = bytes.take(NAME_BYTES)?;
    let name = padded.split(|&byte| byte == 0).next().unwrap_or(padded);
    let body = Bytes(bytes.0);
    bytes.take(4)?;
    let length = bytes.u32()?;
    bytes.take(length as usize)?;
    Ok((String::from_utf8_lossy(name).into_owned(), body))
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
