//! The few entries of a table that matter to an atlas.

use super::entry::{DELETED, Entry};
use crate::map::map_name;
use std::collections::{BTreeMap, HashMap};

/// No longer name can be a map's: `data\`, 32 characters, `.gat`, and a NUL in the last block.
pub const LONGEST_NAME: usize = 48;
/// An official client has some 1,500 maps. Past this, a map that isn't wanted is not noted.
const MAX_MAPS: usize = 20_000;

#[derive(Debug, Default)]
pub struct Index {
    /// Sorted.
    pub wanted: Vec<String>,
    /// Others too, since an alias may lead to any of them.
    pub maps: HashMap<String, Entry>,
    pub aliases: Option<Entry>,
    /// The wanted maps whose alias leads out of this archive, and where to.
    pub elsewhere: BTreeMap<String, String>,
    /// Whether the archive's owner encrypted it with a key of their own.
    pub has_key: bool,
}

impl Index {
    /// Of two entries with one name the later counts, as a patch appends.
    pub fn note(&mut self, name: &[u8], entry: Entry) {
        self.has_key |= name.eq_ignore_ascii_case(b"__encryption.info");
        let Some((folder, file)) = name.split_at_checked(5) else { return };
        if !folder[..4].eq_ignore_ascii_case(b"data") || !matches!(folder[4], b'\\' | b'/') {
            return;
        }
        let present = (entry.flags & DELETED == 0).then_some(entry);
        if file.eq_ignore_ascii_case(b"resnametable.txt") {
            self.aliases = present;
        } else if let Some(map) = map_of(file) {
            let has_room = self.maps.len() < MAX_MAPS || self.wanted.binary_search(&map).is_ok();
            match present.filter(|_| has_room) {
                Some(entry) => self.maps.insert(map, entry),
                None => self.maps.remove(&map),
            };
        }
    }

    /// Follows the lines `wanted.gat#stored.gat#` whose stored map is in this archive, and notes the rest.
    pub fn follow_aliases(&mut self, table: &[u8]) {
        let mut followed = HashMap::new();
        for line in table.split(|&byte| byte == b'\n') {
            let mut names = line.trim_ascii().split(|&byte| byte == b'#').map(map_of);
            if let (Some(Some(map)), Some(Some(stored))) = (names.next(), names.next())
                && self.wanted.binary_search(&map).is_ok()
                && map != stored
            {
                match self.maps.get(&stored) {
                    Some(&entry) => _ = followed.insert(map, entry),
                    None => _ = self.elsewhere.insert(map, stored),
                }
            }
        }
        self.elsewhere.retain(|map, _| !followed.contains_key(map));
        self.maps.extend(followed);
    }
}

fn map_of(file: &[u8]) -> Option<String> {
    let (stem, extension) = file.split_at_checked(file.len().checked_sub(4)?)?;
    let stem = extension.eq_ignore_ascii_case(b".gat").then(|| str::from_utf8(stem).ok())??;
    // `map_name` forgives what a person types, and the client forgives only the letter case.
    map_name(stem, "").ok().filter(|map| map.len() == stem.len())
}
