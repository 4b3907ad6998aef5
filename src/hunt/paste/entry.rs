//! What one entry of a list or a chat says: whom it is about, where they are, and how sure that is.

use super::Doubt;
use super::names::{Look, Roster, look, spelled};
use super::party::{PartyLine, Subject};
use super::place::{Around, FoundMap, Trust};
use super::text::key;
use super::vocabulary::{
    FILLERS, FIRST_PERSON, FOUND, LEAD_INS, OF_THE_TARGET, OFFLINE, ONLINE, TARGET, TITLES, TOTALS,
    is_harmless, is_laughter,
};
use crate::hunt::MAX_NAME_CHARS;
use crate::hunt::typed::cells::Cell;
use crate::hunt::typed::words::{is_town, words};
use std::ops::Range;

/// What bodies are read against.
pub struct Known<'a> {
    pub roster: Roster<'a>,
    pub maps: Vec<&'a str>,
}

/// What would make a new name sure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// Other names beside it, since it may be the first word of a sentence.
    List,
    /// Nothing but names beside it, since it has no cell.
    ListOfNames,
}

pub struct Entry {
    pub read: PartyLine,
    pub needs: Option<Proof>,
}

struct Reader<'a> {
    around: Around<'a>,
    known: &'a Known<'a>,
    speaker: Option<&'a str>,
    has_cell: bool,
    is_understood: Vec<bool>,
    read: PartyLine,
    needs: Option<Proof>,
}

/// None if it says nothing of anybody's place or state.
pub fn entry(
    text: &str,
    cell: Option<&Cell>,
    speaker: Option<&str>,
    known: &Known,
) -> Option<Entry> {
    let around = Around::new(text, cell);
    let is_understood = around.words.iter().map(|word| key(word.text).is_empty()).collect();
    let read = PartyLine { x: cell.map(|c| c.x), y: cell.map(|c| c.y), ..PartyLine::unread(0) };
    let has_cell = cell.is_some();
    let mut reader = Reader { around, known, speaker, has_cell, is_understood, read, needs: None };
    let is_own = reader.read_subject()?;
    reader.read_state();
    let Reader { mut read, needs, is_understood, .. } = reader;
    let is_figure = read.map.is_none() && cell.is_some_and(|cell| is_other_figure(text, cell));
    let is_struck = text.starts_with('~') && text.ends_with('~');
    let has_leftovers =
        is_understood.contains(&false) || text.contains('?') || is_struck || is_figure;
    if has_leftovers {
        read.doubt.get_or_insert(Doubt::Words);
    }
    let is_plain = !has_leftovers && (is_own || read.map.is_some());
    let tells =
        has_cell || (read.subject == Subject::Member && (is_plain || read.online.is_some()));
    tells.then_some(Entry { read, needs })
}

/// An amount such as `100,000`, `1,50` or `99,9%`, a date such as `26/12`, or a score such as `3 x 2`.
fn is_other_figure(text: &str, cell: &Cell) -> bool {
    const UNITS: [char; 5] = ['%', '$', '€', '°', 'º'];
    let written = &text[cell.span.clone()];
    let has_unit = text[..cell.span.start].trim_end().ends_with(UNITS)
        || text[cell.span.end..].trim_start().starts_with(UNITS);
    let is_decimal = matches!(written.as_bytes(), [_, b',', _, b'0'..=b'9'] | [.., b',', b'0', _])
        && !written.contains(' ');
    let is_small = cell.x <= 31 && cell.y <= 31;
    let is_date_or_score = is_small && (written.contains('/') || written.contains(" x "));
    written.ends_with("000") || has_unit || is_decimal || is_date_or_score
}

impl Reader<'_> {
    fn word(&self, index: usize) -> &str {
        self.around.words.get(index).map_or("", |word| word.text)
    }

    fn span(&self, words: Range<usize>) -> &str {
        let all = &self.around.words;
        &self.around.text[all[words.start].start..all[words.end - 1].end()]
    }

    fn understand(&mut self, words: Range<usize>) {
        self.is_understood[words].fill(true);
    }

    fn doubt(&mut self, doubt: Doubt) {
        self.read.doubt.get_or_insert(doubt);
    }

    fn name(&mut self, name: String, is_sure: bool) {
        (self.read.subject, self.read.name) = (Subject::Member, Some(name));
        if !is_sure {
            self.doubt(Doubt::Name);
        }
    }

    /// Whether the text itself names whom it is about. None for a table's total.
    fn read_subject(&mut self) -> Option<bool> {
        let before = self.around.before;
        let is_lead_in = |word: &str| {
            key(word).is_empty()
                || [LEAD_INS, FOUND, OFFLINE, ONLINE].iter().any(|list| list.has(word))
        };
        for start in 0..before.min(4) {
            if self.read_member(start..before) {
                return Some(true);
            }
            if TARGET.has(self.word(start)) {
                self.read_target(start);
                return Some(true);
            }
            if !is_lead_in(self.word(start)) {
                break;
            }
        }
        if TOTALS.has(self.word(0)) {
            return None;
        }
        let end = self.read_map(0);
        if self.read_newcomer(end) || self.read_member(before..self.around.words.len()) {
            return Some(true);
        }
        self.read_speaker();
        Some(false)
    }

    fn read_member(&mut self, among: Range<usize>) -> bool {
        let words = &self.around.words[among.clone()];
        let Some((named, count)) = self.known.roster.leading(self.around.text, words) else {
            return false;
        };
        let end = among.start + count;
        self.understand(among.start..end);
        let is_before_cell = among.start < self.around.before;
        let lead_end = if is_before_cell { self.read_map(end) } else { end };
        // `Ana Paula` may be Ana, or somebody else.
        let longer = self.name_end(lead_end).max(end);
        let is_a_pair =
            (end..longer).any(|index| self.known.roster.find(self.word(index)).is_some());
        if among.start == 0
            && !is_a_pair
            && self.is_understood[end..longer].contains(&false)
            && look(self.span(0..longer)) == Look::Clear
        {
            self.name(spelled(self.span(0..longer)), false);
            self.understand(0..longer);
            return true;
        }
        // In `Ana: Beto, tô em 150,150`, Beto is only spoken to.
        let speaker = self.speaker.map(|name| self.known.roster.find(name).map(|found| found.name));
        let is_other = speaker.is_some_and(|name| name != Some(named.name));
        let is_spoken_to = !is_before_cell
            || (end..self.around.words.len()).any(|index| FIRST_PERSON.has(self.word(index)));
        if is_other && is_spoken_to {
            self.read_speaker();
            self.doubt(Doubt::Name);
        } else {
            self.name(named.name.to_owned(), named.is_sure);
        }
        true
    }

    fn read_target(&mut self, at: usize) {
        self.read.subject = Subject::Target;
        self.understand(0..at + 1);
        self.read_map(at + 1);
        for index in at + 1..self.around.words.len() {
            let word = self.word(index);
            self.is_understood[index] |=
                [OF_THE_TARGET, FILLERS, LEAD_INS].iter().any(|list| list.has(word));
        }
    }

    /// Returns where the words before the map, its title and the cell end.
    fn read_map(&mut self, from: usize) -> usize {
        let found =
            self.around.map(from, &self.known.maps).filter(|found| found.trust > Trust::Likely);
        let Some(FoundMap { map, trust, mut words }) = found else { return self.around.before };
        self.read.map = Some(map);
        if trust == Trust::Misspelt {
            self.doubt(Doubt::Map);
        }
        if self.around.words[words.start].in_brackets && words.end == self.around.before {
            words.start = self.title_start(from..words.start);
        }
        self.understand(words.clone());
        words.start.min(self.around.before)
    }

    /// Where the `Arredores de Prontera` of a /where line begins.
    fn title_start(&self, mut among: Range<usize>) -> usize {
        let is_known = |&index: &usize| TITLES.has(self.word(index)) || is_town(self.word(index));
        let is_capital = |&index: &usize| self.word(index).starts_with(char::is_uppercase);
        // `Zeca (pay_gld) 150,150` has no title, but the game's own line always does.
        let slot = &self.around.text[self.around.words[among.end].end()..];
        let has_title = among.start > 0 || slot.starts_with(") :");
        let (end, known) = (among.end, among.clone().find(is_known));
        known.or_else(|| among.find(is_capital).filter(|_| has_title)).unwrap_or(end)
    }

    /// Where a name that begins the text ends: before `está em` or `(offline)`.
    fn name_end(&self, mut end: usize) -> usize {
        while let Some(word) = end.checked_sub(1).map(|last| self.around.words[last]) {
            let is_capitalised =
                word.text.starts_with(char::is_uppercase) && word.text.contains(char::is_lowercase);
            let is_remark = !is_capitalised || word.in_brackets || word.text.len() > 4;
            let is_emoji = key(word.text).is_empty() && !word.text.is_ascii();
            if !(is_emoji || (is_remark && is_harmless(word.text) && word.text != "A")) {
                break;
            }
            end -= 1;
        }
        end
    }

    fn read_newcomer(&mut self, end: usize) -> bool {
        let end = self.name_end(end);
        let is_emoji =
            |&index: &usize| key(self.word(index)).is_empty() && !self.word(index).is_ascii();
        let Some(start) = (0..end).find(|index| !is_emoji(index)) else { return false };
        let name = spelled(self.whole_words(start..end));
        let is_spoken = self.speaker.is_some();
        let is_exclaimed = self.around.text.contains(['!', '.', '<']) || name.ends_with(']');
        let is_capitalised =
            name.starts_with(char::is_uppercase) && name.chars().count() <= MAX_NAME_CHARS;
        self.needs = match look(&name) {
            Look::Clear if self.has_cell => is_spoken.then_some(Proof::List),
            Look::LowerCase if self.has_cell && !is_spoken => Some(Proof::List),
            Look::Shaky if self.has_cell && !is_spoken => None,
            // Somebody may well be called `Mano`.
            Look::Talk if self.has_cell && !is_spoken && end == 1 && is_capitalised => None,
            Look::Clear | Look::LowerCase if !self.has_cell && !is_exclaimed && name.len() > 1 => {
                Some(Proof::ListOfNames)
            }
            _ => return false,
        };
        let is_mistaken = |word: &str| TARGET.has(word) || self.known.roster.find(word).is_some();
        let is_sure = look(&name) > Look::Shaky && !name.split(' ').any(is_mistaken);
        self.name(name, is_sure);
        self.understand(0..end);
        true
    }

    /// With the marks that cling to them, as in `[GM]Ana` and `-=Rei=-`.
    fn whole_words(&self, words: Range<usize>) -> &str {
        let (all, text) = (&self.around.words, self.around.text);
        let (start, end) = (all[words.start].start, all[words.end - 1].end());
        let clings = |c: char| "[]=-".contains(c);
        let start = text[..start].trim_end_matches(clings).len();
        let after = text[end..].trim_start_matches(|c| clings(c) || c == ')');
        let is_whole = after.is_empty() || after.starts_with([' ', ':']);
        &text[start..if is_whole { text.len() - after.len() } else { end }]
    }

    fn read_speaker(&mut self) {
        self.read.subject = Subject::Nobody;
        let Some(speaker) = self.speaker else { return };
        if let Some(named) = self.known.roster.find(speaker) {
            return self.name(named.name.to_owned(), named.is_sure);
        }
        // A contact's name is often the character's and more: `Ana Souza`, `Ana | Priest`.
        let parts = words(speaker);
        let within =
            (0..parts.len()).find_map(|from| self.known.roster.leading(speaker, &parts[from..]));
        match (within, look(speaker)) {
            (Some((named, _)), _) => self.name(named.name.to_owned(), false),
            (None, Look::Talk) => self.doubt(Doubt::Name),
            (None, look) => self.name(spelled(speaker), look > Look::Shaky && self.has_cell),
        }
    }

    fn read_state(&mut self) {
        if self.read.subject == Subject::Target {
            return;
        }
        for (word, is_understood) in self.around.words.iter().zip(&mut self.is_understood) {
            if *is_understood {
                continue;
            }
            if OFFLINE.has(word.text) || ONLINE.has(word.text) {
                let online = ONLINE.has(word.text);
                if self.read.online.replace(online) == Some(!online) {
                    self.read.doubt.get_or_insert(Doubt::Words);
                }
            }
            *is_understood = is_harmless(word.text) || (self.has_cell && is_laughter(word.text));
        }
    }
}
