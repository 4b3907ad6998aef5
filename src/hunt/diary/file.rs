//! The diary's file. Version 1 holds sightings; version 2 adds who won, and what was removed.

use super::book::{DIARY_TIMES, Diary, DiaryEntries};
use super::sighting::{MAX_DIARY_SIGHTINGS, Sighting};
use super::win::Win;
use super::words::{pack, read_word};
use crate::error::{InputProblem, OddsProblem, Result, Shape, field, item};
use crate::input::{Value, read_into, take_version, to_json, wrong_shape};
use serde::Serialize;

const FORMAT: &str = "bingo-book-diary";
const NEWEST_VERSION: u32 = 2;
/// The longest file that is read.
pub const MAX_DIARY_BYTES: usize = 16 << 20;

/// A diary that was read, less the entries that could not be.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OpenedDiary {
    /// All that could be read.
    pub diary: Diary,
    /// The paths of the entries from outside the years 2000 to 2199, which a wrong clock writes.
    pub mistimed: Vec<String>,
    /// The paths of the entries that make no sense.
    pub damaged: Vec<String>,
}

#[derive(Serialize)]
struct Packed<'a> {
    sightings: String,
    #[serde(skip_serializing_if = "<[Win]>::is_empty")]
    wins: &'a [Win],
}

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    entries: Packed<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<Packed<'a>>,
}

fn packed(entries: &DiaryEntries) -> Packed<'_> {
    Packed { sightings: pack(&entries.sightings), wins: &entries.wins }
}

/// The diary's file, in the oldest version that holds all of it.
pub fn write_diary(diary: &Diary) -> String {
    let removed = (!diary.removed().is_empty()).then(|| packed(diary.removed()));
    let version = if removed.is_some() || !diary.entries().wins.is_empty() { 2 } else { 1 };
    to_json(&File { format: FORMAT, version, entries: packed(diary.entries()), removed })
}

/// Reads a file of any version so far. An entry that can't be read is left out, and named.
pub fn parse_diary(text: &str) -> Result<OpenedDiary> {
    if text.len() > MAX_DIARY_BYTES {
        return Err(OddsProblem::DiaryTooLong { max: MAX_DIARY_BYTES >> 20 }.into());
    }
    let mut file: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| OddsProblem::DamagedDiary)?;
    if file.take("format") != Value::Text(FORMAT.to_owned()) {
        return Err(InputProblem::NotASave { format: FORMAT.to_owned() }.into());
    }
    take_version(&mut file, NEWEST_VERSION)?;
    let mut opened =
        OpenedDiary { diary: Diary::default(), mistimed: Vec::new(), damaged: Vec::new() };
    let entries = opened.entries_of(&file, "")?;
    let removed = match file.get("removed") {
        Value::Missing => DiaryEntries::default(),
        removed => opened.entries_of(removed, "removed")?,
    };
    Ok(OpenedDiary { diary: Diary::new(&entries, &removed)?, ..opened })
}

impl OpenedDiary {
    fn entries_of(&mut self, lists: &Value, path: &str) -> Result<DiaryEntries> {
        let (words_path, wins_path) = (field(path, "sightings"), field(path, "wins"));
        let words = match lists.get("sightings") {
            Value::Text(words) => words.split_whitespace(),
            other => return Err(wrong_shape(other, Shape::Text).at(&words_path).into()),
        };
        let wins = match lists.get("wins") {
            Value::List(wins) => wins.as_slice(),
            Value::Missing => &[],
            other => return Err(wrong_shape(other, Shape::List).at(&wins_path).into()),
        };
        if words.clone().count().max(wins.len()) > MAX_DIARY_SIGHTINGS {
            let problem = OddsProblem::TooManySightings { max: MAX_DIARY_SIGHTINGS };
            return Err(problem.at(&words_path).into());
        }
        let (mut entries, mut time) = (DiaryEntries::default(), 0_i64);
        for (index, word) in words.enumerate() {
            let path = || item(&words_path, index);
            // Without its minutes, no later word has a time.
            let (minutes, seen) =
                read_word(word).ok_or_else(|| OddsProblem::DamagedDiary.at(&path()))?;
            time = time.saturating_add(minutes);
            match (u32::try_from(time).ok().filter(|at| DIARY_TIMES.contains(at)), seen) {
                (Some(at), Some(seen)) => entries.sightings.push(Sighting { at, seen }),
                (_, None) => self.damaged.push(path()),
                (None, _) => self.mistimed.push(path()),
            }
        }
        for (index, value) in wins.iter().enumerate() {
            let path = item(&wins_path, index);
            match read_into(value, &path, |win: Win, problems| win.checked(&path, problems)) {
                Ok(win) if DIARY_TIMES.contains(&win.at) => entries.wins.push(win),
                Ok(_) => self.mistimed.push(path),
                Err(_) => self.damaged.push(path),
            }
        }
        Ok(entries)
    }
}
