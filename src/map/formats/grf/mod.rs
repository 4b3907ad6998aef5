//! The client's `.grf` archives, which run to gigabytes and so are read by ranges.

mod des;
mod entry;
mod header;
mod index;
mod table;

pub use header::is_archive;

use super::packed::corrupt;
use super::{Contents, PackedMap, gat};
use crate::error::{MapFileProblem, check_range, item};
use crate::map::{figures::HUNT_MAPS, map_name};
use crate::{Error, ProblemKind, Result};
use entry::Entry;
use header::{HEADER_BYTES, Header};
use index::Index;
use std::collections::BTreeSet;
use std::io::{Read, Seek, SeekFrom};
use std::{ops::Range, sync::Arc};
use table::Table;

/// The most maps that may be asked of one archive.
pub const MAX_WANTED: usize = 4096;
/// The table's share of the progress.
const TABLE_SHARE: f64 = 0.2;

#[derive(Debug)]
enum Stage {
    Header,
    Table(Box<Table>),
    Aliases(Entry, Range<u64>),
    Map(String, Entry, Range<u64>),
    Done,
}

/// Takes maps out of an archive, and does no reading itself: give [`feed`](Self::feed) the bytes of
/// each range that is [`wanted`](Self::wanted), then [`finish`](Self::finish).
/// [`read`] does that for a file on disk.
#[derive(Debug)]
pub struct ArchiveReader {
    size: u64,
    /// In the order asked for.
    maps: Vec<String>,
    maps_begun: usize,
    index: Index,
    stage: Stage,
    found: Contents,
}

impl ArchiveReader {
    /// For an archive of `size` bytes. `maps` are the hunt's if left out.
    pub fn new(size: u64, maps: Option<&[String]>) -> Result<Self> {
        let hunts = HUNT_MAPS.map(|(name, _)| name.to_owned());
        let asked = maps.unwrap_or(&hunts);
        check_range("maps.length", asked.len() as i64, 0, MAX_WANTED as i64)?;
        let (mut maps, mut seen) = (Vec::new(), BTreeSet::new());
        for (place, map) in asked.iter().enumerate() {
            let map = map_name(map, &item("maps", place))?;
            maps.extend(seen.insert(map.clone()).then_some(map));
        }
        if size == 0 {
            return Err(MapFileProblem::Empty.into());
        }
        let index = Index { wanted: seen.into_iter().collect(), ..Index::default() };
        let (stage, found) = (Stage::Header, Contents::default());
        Ok(Self { size, maps, maps_begun: 0, index, stage, found })
    }

    /// The bytes that it needs next, or `None` when it has read all it needs.
    pub fn wanted(&self) -> Option<Range<u64>> {
        match &self.stage {
            Stage::Header => Some(0..HEADER_BYTES.min(self.size)),
            Stage::Table(table) => table.wanted(),
            Stage::Aliases(_, range) | Stage::Map(_, _, range) => Some(range.clone()),
            Stage::Done => None,
        }
    }

    /// From 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Header => 0.0,
            Stage::Table(table) => TABLE_SHARE * table.progress(),
            Stage::Aliases(..) => TABLE_SHARE,
            Stage::Map(..) => {
                let done = (self.maps_begun - 1) as f64 / self.maps.len() as f64;
                TABLE_SHARE + (1.0 - TABLE_SHARE) * done
            }
            Stage::Done => 1.0,
        }
    }

    /// Takes the bytes of [`ArchiveReader::wanted`]. It fails if the header or the table is unsound,
    /// and then wants no more. A map that can't be read is only noted.
    pub fn feed(&mut self, bytes: Vec<u8>) -> Result<()> {
        let Some(range) = self.wanted() else { return Ok(()) };
        let stage = std::mem::replace(&mut self.stage, Stage::Done);
        if bytes.len() as u64 != range.end - range.start {
            return Err(MapFileProblem::Truncated.into());
        }
        self.stage = match stage {
            Stage::Header => self.go_on_with(Table::new(Header::read(&bytes)?, self.size)?.into()),
            Stage::Table(mut table) => {
                table.feed(&bytes, &mut self.index)?;
                self.go_on_with(table)
            }
            Stage::Aliases(entry, _) => {
                // Aliases are rare, so a list that can't be read costs no map.
                self.index.follow_aliases(&entry.unpack("", bytes, false).unwrap_or_default());
                self.next_map()
            }
            Stage::Map(map, entry, _) => {
                let file = entry.unpack(&map, bytes, self.index.has_key);
                match file.and_then(|file| read_gat(&file, &map)) {
                    Ok(map) => self.found.maps.push(Arc::new(map)),
                    Err(error) => self.skip(&map, &error),
                }
                self.next_map()
            }
            Stage::Done => Stage::Done,
        };
        Ok(())
    }

    /// The maps read so far. Fails, naming each, if the only ones that it met could not be read.
    pub fn finish(mut self) -> Result<Contents> {
        if self.found.maps.is_empty() {
            let mut problems = crate::error::Problems::default();
            self.found.skipped.iter().for_each(|problem| problems.add(problem.clone()));
            problems.finish()?;
        }
        // A patch may hold nothing but aliases, which is no reason to fail.
        for (map, stored) in std::mem::take(&mut self.index.elsewhere) {
            self.skip(&map.clone(), &MapFileProblem::AliasElsewhere { map, stored }.into());
        }
        Ok(self.found)
    }

    fn go_on_with(&mut self, table: Box<Table>) -> Stage {
        if table.wanted().is_some() {
            return Stage::Table(table);
        }
        match self.index.aliases.map(|entry| (entry, entry.range("", self.size))) {
            Some((entry, Ok(range))) => Stage::Aliases(entry, range),
            _ => self.next_map(),
        }
    }

    fn next_map(&mut self) -> Stage {
        while let Some(map) = self.maps.get(self.maps_begun).cloned() {
            self.maps_begun += 1;
            let Some(&entry) = self.index.maps.get(&map) else { continue };
            match entry.range(&map, self.size) {
                Ok(range) => return Stage::Map(map, entry, range),
                Err(error) => self.skip(&map, &error),
            }
        }
        Stage::Done
    }

    fn skip(&mut self, map: &str, error: &Error) {
        let path = format!("data/{map}.gat");
        self.found.skipped.extend(error.problems().iter().map(|problem| problem.clone().at(&path)));
    }
}

/// Every failure names the map, since there is no file name to go by.
fn read_gat(file: &[u8], map: &str) -> Result<PackedMap> {
    gat::read(file, map).map_err(|error| match error.kind() {
        ProblemKind::MapFile(MapFileProblem::BadMapSize { .. }) => error,
        _ => corrupt(map).into(),
    })
}

/// Those of `maps` that an archive holds; the hunt's if `maps` is left out.
pub fn read(mut file: impl Read + Seek, maps: Option<&[String]>) -> Result<Contents> {
    let failed = |error: std::io::Error| MapFileProblem::Unreadable { cause: error.to_string() };
    let mut reader = ArchiveReader::new(file.seek(SeekFrom::End(0)).map_err(failed)?, maps)?;
    while let Some(range) = reader.wanted() {
        let mut bytes = vec![0; (range.end - range.start) as usize];
        file.seek(SeekFrom::Start(range.start)).map_err(failed)?;
        file.read_exact(&mut bytes).map_err(failed)?;
        reader.feed(bytes)?;
    }
    reader.finish()
}
