//! Who a text names: a member of the party, or somebody new.

use super::text::{key, narrow};
use super::vocabulary::{PARTICLES, is_ordinary};
use crate::hunt::MAX_NAME_CHARS;
use crate::hunt::typed::words::Word;
use std::collections::BTreeMap;

const MOST_WORDS: usize = 8;

/// How much a text that nobody in the party answers to looks like a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// `estou em`
    Talk,
    /// `Eu Sou Goku`, `dark lord`
    Shaky,
    /// `zeca`
    LowerCase,
    /// `Zé do Caixão`, `ninja_99`
    Clear,
}

pub fn look(text: &str) -> Look {
    if text.chars().nth(MAX_NAME_CHARS).is_some() {
        return Look::Talk;
    }
    let words: Vec<_> = text.split(' ').filter(|word| !key(word).is_empty()).collect();
    let is_link =
        |index: usize| index > 0 && index + 1 < words.len() && PARTICLES.has(words[index]);
    let own = || (0..words.len()).filter(|&index| !is_link(index)).map(|index| words[index]);
    let is_plain =
        |word: &str| word.trim_end_matches(['.', ',', '!', '?']).chars().all(char::is_lowercase);
    let is_odd = |word: &str| {
        word.contains(['/', ':', '(', ','])
            || (word.len() > 2 && !word.contains(char::is_alphabetic))
    };
    let has_ordinary = own().any(is_ordinary);
    if own().all(is_ordinary) || (has_ordinary && own().any(is_plain)) {
        Look::Talk
    } else if has_ordinary || own().any(is_odd) || !text.contains(char::is_alphabetic) {
        Look::Shaky
    } else if !own().any(is_plain) {
        Look::Clear
    } else if words.len() == 1 {
        Look::LowerCase
    } else {
        Look::Shaky
    }
}

/// A new name as it was meant, without a mention's `@` and with its own marks back.
pub fn spelled(text: &str) -> String {
    text.strip_prefix('@').unwrap_or(text).chars().map(narrow).collect()
}

/// What two spellings of a name share. One such as `^_^` is all marks.
pub fn name_key(name: &str) -> String {
    let marks = || name.chars().map(narrow).filter(|c| !c.is_whitespace()).collect();
    Some(key(name)).filter(|key| !key.is_empty()).unwrap_or_else(marks)
}

/// The party's names, by their keys.
pub struct Roster<'a>(BTreeMap<String, Vec<&'a str>>);

pub struct Named<'a> {
    pub name: &'a str,
    /// False if the text fits two members alike.
    pub is_sure: bool,
}

impl<'a> Roster<'a> {
    pub fn new(names: &[&'a str]) -> Self {
        let mut roster = BTreeMap::<_, Vec<_>>::new();
        for name in names.iter().filter(|name| !name.trim().is_empty()) {
            let alike = roster.entry(name_key(name)).or_default();
            if alike.len() < crate::hunt::MAX_MEMBERS {
                alike.push(*name);
            }
        }
        Self(roster)
    }

    pub fn find(&self, text: &str) -> Option<Named<'a>> {
        let alike = self.0.get(&name_key(text))?;
        let written: String = text.chars().map(narrow).collect();
        let exact =
            alike.iter().filter(|name| written.contains(**name)).max_by_key(|name| name.len());
        Some(Named {
            name: exact.unwrap_or(&alike[0]),
            is_sure: exact.is_some() || alike.len() == 1,
        })
    }

    /// The longest name that `words` of `text` begin with, and how many words it takes.
    pub fn leading(&self, text: &str, words: &[Word]) -> Option<(Named<'a>, usize)> {
        (1..=words.len().min(MOST_WORDS)).rev().find_map(|count| {
            Some((self.find(&text[words[0].start..words[count - 1].end()])?, count))
        })
    }
}
