//! The cell and the map in a message's body.

use super::frames::{Message, messages};
use super::stamp::without_times;
use super::vocabulary::{List, PARTICLES, TITLES, is_ordinary};
use crate::error::Result;
use crate::hunt::TypedPlace;
use crate::hunt::spelling::misspelt;
use crate::hunt::typed::cells::{self, Cell};
use crate::hunt::typed::words::{Word, has_map_shape, has_region, is_town, words};
use crate::hunt::typed::{bad_place, run_together};
use crate::input::trim_typed;
use crate::map::{find_map_name, map_name};
use std::ops::Range;

const AT: List = List("em no na in at mapa map");

/// A [`TypedPlace`], and whether its map can be trusted.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlaceReading {
    /// The cell, and the word taken for its map.
    pub place: TypedPlace,
    /// That word may be something else, such as the name in `Ana: 153,150`.
    pub doubtful: bool,
}

/// The place of [`read_place`], which also says whether the map is only a guess. Use that one for
/// text from a chat.
pub fn parse_place(text: &str) -> Result<TypedPlace> {
    read_place(text).map(|reading| reading.place)
}

/// Reads `Prontera Field(prt_fild02) : 153, 150`, `/navi prt_fild02 153/150`,
/// `prt_fild02 (153,150) vem logo`, a bare `153 150` and the like, in any chat's frame. Refuses
/// several cells.
///
/// A word is surely the map if it stands in a map's slot (in brackets, or after `/navi` or `@warp`),
/// is a stock town or has a map's shape. Any other word just before the cell is a doubtful map.
pub fn read_place(text: &str) -> Result<PlaceReading> {
    let typed = trim_typed(text);
    let said = |each: &Message| {
        let is_map =
            words(&each.label).iter().any(|word| is_town(word.text) || has_map_shape(word.text));
        let label = if each.moment.is_none() || is_map { each.label.as_str() } else { "" };
        without_times(&format!("{label}{}", each.body))
    };
    // With nothing beside it, `20:15` is a cell.
    let is_bare = typed.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
    let bodies = || messages(text).iter().map(said).collect::<Vec<_>>().join("\n");
    let body = if is_bare { typed.to_owned() } else { bodies() };
    let cell = match &cells::find(&body, false)?[..] {
        [cell] => cell.clone(),
        [] => return Err(bad_place(typed).into()),
        _ => return Err(run_together(typed).into()),
    };
    let around = Around::new(&body, Some(&cell));
    let sure = around.map(0, &[]).map(|found| found.map);
    let nearest = around.words[..around.before].last().filter(|word| word.may_be_a_map());
    let guess = nearest.and_then(|word| map_name(word.text, "").ok()).filter(|_| sure.is_none());
    let doubtful = guess.is_some();
    Ok(PlaceReading { place: TypedPlace { map: sure.or(guess), x: cell.x, y: cell.y }, doubtful })
}

/// The words of a text, without its cell.
pub struct Around<'a> {
    pub text: &'a str,
    pub words: Vec<Word<'a>>,
    /// How many stand before the cell; all, if there is none.
    pub before: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// A name could look the same: `Payon`, `dark_lord2`, `(priest)`.
    Likely,
    /// A slip of the finger away from one of the hunt's.
    Misspelt,
    Sure,
}

pub struct FoundMap {
    pub map: String,
    pub trust: Trust,
    pub words: Range<usize>,
}

impl<'a> Around<'a> {
    pub fn new(text: &'a str, cell: Option<&Cell>) -> Self {
        let span = cell.map_or(text.len()..text.len(), |cell| cell.span.clone());
        let mut all = words(&text[..span.start]);
        let before = all.len();
        let after = words(&text[span.end..]).into_iter();
        all.extend(after.map(|word| Word { start: word.start + span.end, ..word }));
        Self { text, words: all, before }
    }

    /// The best map among the words from `from` on: the last before the cell, or the first after it.
    pub fn map(&self, from: usize, hunts: &[&str]) -> Option<FoundMap> {
        let order = (self.before.max(from)..self.words.len()).rev().chain(from..self.before);
        order.filter_map(|index| self.map_at(index, hunts)).max_by_key(|found| found.trust)
    }

    fn map_at(&self, index: usize, hunts: &[&str]) -> Option<FoundMap> {
        let word = self.words[index];
        let bare = word.text.trim_matches(|c: char| !c.is_alphanumeric());
        let name = map_name(bare, "").ok().filter(|_| bare.contains(char::is_alphabetic))?;
        let found = |map: &str, trust, count| {
            Some(FoundMap { map: map.to_ascii_lowercase(), trust, words: index..index + count })
        };
        if word.text.starts_with('/') {
            return None;
        }
        if name.contains(['_', '-'])
            || name.ends_with(|c: char| c.is_ascii_digit())
            || hunts.contains(&name.as_str())
        {
            if let Some(map) = find_map_name(&name, hunts) {
                return found(map, Trust::Sure, 1);
            }
        } else if let Some(next) = self.words.get(index + 1).filter(|_| index + 1 != self.before)
            && next.text.parse::<u8>().is_ok()
            && let Some(map) = find_map_name(&format!("{name} {}", next.text), hunts)
        {
            return found(map, Trust::Sure, 2);
        }
        match misspelt(&name, hunts).filter(|_| !self.is_where_slot(index)) {
            Some(meant) => found(meant, Trust::Misspelt, 1),
            None => found(&name, self.trust(index, &name)?, 1),
        }
    }

    /// As in `Title(map) : 153, 150`, which the game itself writes.
    fn is_where_slot(&self, index: usize) -> bool {
        let word = self.words[index];
        if !word.in_brackets || index + 1 != self.before {
            return false;
        }
        let (before, after) = (&self.text[..word.start - 1], &self.text[word.end()..]);
        after.starts_with(") :") || (after.starts_with("):") && !before.ends_with(' '))
    }

    /// Of a word that is none of the hunt's maps.
    fn trust(&self, index: usize, name: &str) -> Option<Trust> {
        let word = self.words[index];
        let previous = index.checked_sub(1).map_or("", |before| self.words[before].text);
        let is_last = index + 1 == self.before;
        let is_lower = !word.text.starts_with(char::is_uppercase);
        let is_commanded = is_last
            && ["/navi", "/navi2", "@warp"].iter().any(|each| each.eq_ignore_ascii_case(previous));
        let is_enclosed = is_last && word.in_brackets && !is_ordinary(name);
        if has_region(name)
            || is_commanded
            || (is_enclosed && is_lower && self.is_where_slot(index))
        {
            return Some(Trust::Sure);
        }
        // `Campo de Prontera` and `Prontera Field` are titles, not the town.
        let is_title = PARTICLES.has(previous)
            || self.words.get(index + 1).is_some_and(|next| TITLES.has(next.text));
        if is_town(name) && !is_title && (is_last || index == self.before || AT.has(previous)) {
            let is_sure = is_lower || word.in_brackets || index >= self.before || AT.has(previous);
            return Some(if is_sure { Trust::Sure } else { Trust::Likely });
        }
        let is_slotted = is_enclosed && (is_lower || self.is_where_slot(index));
        (has_map_shape(name) || is_slotted).then_some(Trust::Likely)
    }
}
