//! The words around a typed cell, and which of them name a map.

use crate::input::trim_typed;
use crate::map::map_name;

const TOWNS: &str = "prontera izlude geffen payon morocc alberta aldebaran comodo yuno amatsu \
    gonryun umbala niflheim louyang ayothaya jawaii einbroch einbech lighthalzen hugel rachel veins \
    xmas moscovia brasilis dewata malangdo malaya eclage mora dicastes01 splendide manuk academia";
/// What comes before the `_` in the names of the hunt's maps, and of their neighbours.
const REGIONS: &str = "prt pay gef moc mjolnir iz cmd yuno gl";

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Where it starts in the text that it came from.
    pub start: usize,
    /// Alone between round brackets.
    pub in_brackets: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// `list` has a space between its words. Case is ignored.
    pub fn is_one_of(&self, list: &str) -> bool {
        is_listed(self.text, list)
    }

    pub fn is_command(&self) -> bool {
        self.text.starts_with(['/', '@'])
    }

    pub fn may_be_a_map(&self) -> bool {
        !self.is_command()
            && self.text.contains(|c: char| c.is_ascii_alphabetic())
            && map_name(self.text, "").is_ok()
    }
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|each| each.eq_ignore_ascii_case(word))
}

pub fn is_mark(c: char) -> bool {
    c.is_whitespace() || "():,=[]".contains(c)
}

/// The words of `text`, without the marks between them or a dash that stands alone.
pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut found = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(is_mark) {
        let word =
            trim_typed(piece.trim_end_matches(is_mark)).trim_end_matches(['.', '!', '?', ';']);
        if !word.trim_matches(['-', '–', '—', '>', '→', '|']).is_empty() {
            let in_brackets = text[..start].ends_with('(') && piece.ends_with(')');
            found.push(Word { text: word, start, in_brackets });
        }
        start += piece.len();
    }
    found
}

/// `prt_fild9`, `pay_gld` and `guild_vs1` have it; `Dark_Lord` and `naruto_99` don't.
pub fn has_map_shape(word: &str) -> bool {
    let Ok(name) = map_name(word, "") else { return false };
    let Some((region, rest)) = name.split_once(['_', '@']) else { return false };
    let is_numbered = rest.starts_with(|c: char| c.is_ascii_alphabetic())
        && rest.ends_with(|c: char| c.is_ascii_digit());
    let is_instance = name.contains('@') && region.starts_with(|c: char| c.is_ascii_digit());
    !region.is_empty() && (is_listed(region, REGIONS) || is_numbered || is_instance)
}

/// Whether it is named as the hunt's maps and their neighbours are.
pub fn has_region(word: &str) -> bool {
    word.split_once('_').is_some_and(|(region, _)| is_listed(region, REGIONS))
        && has_map_shape(word)
}

pub fn is_town(word: &str) -> bool {
    map_name(word, "").is_ok_and(|name| is_listed(&name, TOWNS))
}

pub fn is_surely_a_map(word: &str) -> bool {
    has_map_shape(word) || is_town(word)
}
