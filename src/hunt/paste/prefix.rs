//! What stands before a body on its line: stamps, tags, bullets and speakers.

use super::moment::Moment;
use super::names::{Look, look};
use super::stamp::{stamp, unreadable, without_times};
use super::text::{first_chars, key};
use super::vocabulary::{CHANNELS, COMMANDS, List, OFFLINE, TARGET};
use crate::hunt::typed::{cells, words::has_region};

/// A contact's name, with its tags, may be longer than a character's.
const LONGEST_SPEAKER: usize = 48;
const MOST_PREFIXES: usize = 10;
const BADGES: List = List("app bot op");
const ROLE_ICONS: [&str; 3] = ["Ícone de cargo", "Ícone do cargo", "Role icon"];

#[derive(Default)]
pub struct Prefixes<'a> {
    pub stamp: Option<Moment>,
    pub is_bracketed: bool,
    /// A stamp after a speaker, who pasted it.
    pub inner_stamp: Option<Moment>,
    pub first_speaker: Option<&'a str>,
    /// The one before the last.
    pub outer_speaker: Option<&'a str>,
    pub speaker: Option<&'a str>,
    /// The last speaker, with their marks.
    pub label: &'a str,
    pub is_quoted: bool,
    pub is_bulleted: bool,
    is_tagged: bool,
    pub body: &'a str,
}

pub fn prefixes(line: &str) -> Prefixes<'_> {
    let mut read = Prefixes { body: line.trim_start(), ..Prefixes::default() };
    for _ in 0..MOST_PREFIXES {
        let Some(rest) = read.take_one() else { break };
        read.body = rest.trim_start();
    }
    read
}

impl<'a> Prefixes<'a> {
    fn take_one(&mut self) -> Option<&'a str> {
        let text = self.body;
        if let Some((moment, rest)) = stamp(text) {
            self.take_stamp(moment);
            return Some(after_separator(rest).unwrap_or(rest));
        }
        if let Some(rest) = text.strip_prefix("> ").or_else(|| text.strip_prefix(">>> ")) {
            self.is_quoted = true;
            return Some(rest);
        }
        if let Some(rest) = after_bullet(text) {
            self.is_bulleted = true;
            return Some(rest);
        }
        if let Some(rest) = after_tag(text) {
            self.is_tagged = true;
            return Some(rest);
        }
        let (name, rest) = speaker(text)?;
        if !CHANNELS.has(name) {
            self.outer_speaker = self.speaker.replace(name);
            self.first_speaker.get_or_insert(name);
            self.label = &text[..text.len() - rest.len()];
        }
        Some(rest)
    }

    fn take_stamp(&mut self, moment: Moment) {
        self.is_bracketed |= self.speaker.is_none() && self.body.starts_with(['[', '(']);
        match (&mut self.stamp, self.speaker) {
            (stamp @ None, None) => *stamp = Some(moment),
            // `[26/12/2026] [20:57]`, in either order.
            (Some(first), None) if first.time.is_none() || moment.time.is_none() => {
                first.day = first.day.or(moment.day);
                first.time = first.time.or(moment.time);
                first.is_unsure |= moment.is_unsure;
            }
            _ => self.inner_stamp = Some(moment),
        }
    }

    /// The `Ana` of `[26/12/2026 20:57] Ana`, if a body follows on the next line.
    pub fn take_lone_name(&mut self, is_followed: bool) -> Option<&'a str> {
        let is_bare = self.is_bracketed && !(self.is_tagged || self.is_bulleted);
        let has_state = self.body.split(' ').any(|word| OFFLINE.has(word));
        let is_name = self.speaker.is_none() && may_speak(self.body) && !has_state;
        (is_followed && is_bare && is_name).then(|| std::mem::take(&mut self.body))
    }
}

fn after_separator(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix(['-', '–', '—', '|', ':', '>', ';', ','])?;
    (rest.is_empty() || rest.starts_with([' ', '\t'])).then_some(rest)
}

/// `- `, `• `, `1. `, `1) ` or `1 - `.
fn after_bullet(text: &str) -> Option<&str> {
    let digits = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    let rest = match digits {
        0 => text.strip_prefix(['-', '–', '•', '·', '◦', '▪']),
        1 | 2 => text[digits..].trim_start().strip_prefix(['.', ')', '-', '–', 'º', '°']),
        _ => None,
    };
    rest.filter(|rest| rest.starts_with(|c: char| c.is_whitespace() || c.is_alphabetic()))
}

/// A channel's `[Grupo]`. Any other tag may be a name or a map, unless a stamp or a speaker follows.
fn after_tag(text: &str) -> Option<&str> {
    let Some(inside) = text.strip_prefix(['[', '(']) else {
        let (word, rest) = text.split_at(first_chars(text, 14).find([' ', '>'])?);
        let after = || after_separator(rest).or_else(|| stamp(rest.trim_start()).map(|_| rest));
        return if CHANNELS.has(word) { after() } else { None };
    };
    let (tag, rest) = inside.split_at(first_chars(inside, 32).find([']', ')'])?);
    let (rest, spaced) = (&rest[1..], rest[1..].trim_start());
    if CHANNELS.has(tag) || (tag.len() == 1 && rest.starts_with(' ')) {
        return Some(after_separator(rest).unwrap_or(rest));
    }
    let is_spoken = || rest.starts_with(' ') && speaker(spaced).is_some();
    (may_speak(tag) && (stamp(spaced).is_some() || is_spoken())).then_some(rest)
}

/// `Ana: `, the game's `Ana : `, `<Ana> ` or `@Ana `.
fn speaker(text: &str) -> Option<(&str, &str)> {
    let start = first_chars(text, LONGEST_SPEAKER);
    for (open, close) in [('<', "> "), ('@', " ")] {
        if let Some((name, _)) = start.strip_prefix(open).and_then(|rest| rest.split_once(close))
            && !name.ends_with(':')
        {
            let rest = &text[1 + name.len() + close.len()..];
            let is_speaker = may_speak(name) && !COMMANDS.has(name) && !rest.starts_with(':');
            if is_speaker {
                return Some((name, rest));
            }
        }
    }
    let (before, rest) = text.split_at(start.find(':')?);
    let (name, rest) = (before.trim_end(), &rest[1..]);
    let is_digit = |c: char| c.is_ascii_digit();
    let leads_a_number = rest.trim_start().starts_with(is_digit);
    let last_word = name.rsplit([' ', ',', '(', '\t']).next().unwrap_or(name);
    let is_of_cell = (leads_a_number && (List("x y").has(last_word) || name.chars().all(is_digit)))
        || (before.ends_with(is_digit) && rest.starts_with(is_digit))
        // The title and the map of a /where line.
        || (leads_a_number && name.ends_with(')'));
    (may_speak(name) && !is_of_cell && !rest.starts_with("//")).then_some((name, rest))
}

/// Whether `text` could be who speaks, and holds nothing that a body would.
pub fn may_speak(text: &str) -> bool {
    if text.is_empty() || text.chars().nth(LONGEST_SPEAKER).is_some() {
        return false;
    }
    let lower = text.to_lowercase();
    let is_announcement = ["foi invocado", "derrotou o"].iter().any(|part| lower.contains(part))
        || lower.split("o grupo ").skip(1).any(|name| !name.starts_with(char::is_alphanumeric));
    let has_map = text.split([' ', '(', ')']).any(has_region);
    let is_phone = text.starts_with('+');
    !is_announcement && !has_map && !text.contains(['\t', ';']) && (is_phone || !has_cell(text))
}

fn has_cell(text: &str) -> bool {
    !cells::find(&without_times(text), true).is_ok_and(|cells| cells.is_empty())
}

/// A header that begins with its speaker, as Discord's and Telegram's do, and what follows it.
pub fn header(line: &str) -> Option<(&str, Moment, &str)> {
    if !first_chars(line, 128).contains(':') || stamp(line).is_some() {
        return None;
    }
    for (at, mark) in first_chars(line, 80).match_indices([' ', '—']) {
        let (before, after) = (&line[..at], line[at + mark.len()..].trim_start());
        if before.contains(':') {
            break;
        }
        let name = before.trim_end_matches([' ', ',', '-', '–']);
        let is_named = || name.is_empty() || may_speak(&bare_speaker(name));
        let is_marked = mark == "—" || (before.ends_with(',') && after.starts_with('['));
        match stamp(after).filter(|(moment, _)| moment.time.is_some()) {
            Some((moment, rest))
                if (is_marked || (rest.starts_with(": ") && look(name) > Look::Shaky))
                    && is_named() =>
            {
                return Some((name, moment, after_separator(rest).unwrap_or(rest)));
            }
            // With no mark, `Reunião 21:30` has a header's shape too.
            Some((moment, "")) if look(name) == Look::Clear && is_named() && !TARGET.has(name) => {
                let is_unsure = moment.is_unsure || moment.day.is_none();
                return Some((name, Moment { is_unsure, ..moment }, ""));
            }
            None if is_marked && is_named() && may_speak(after) => {
                return unreadable(after).map(|moment| (name, moment, ""));
            }
            _ => {}
        }
    }
    None
}

pub fn is_badge(text: &str) -> bool {
    let is_tag = text.starts_with('[') && text.trim_end_matches(',').ends_with(']');
    let is_icon = ROLE_ICONS.iter().any(|icon| text.starts_with(icon));
    BADGES.has(text) || is_tag || is_icon || key(text).is_empty()
}

/// A speaker's name without the roles and badges that an app shows beside it.
pub fn bare_speaker(name: &str) -> String {
    let mut name =
        ROLE_ICONS.iter().fold(name, |name, icon| name.split(icon).next().unwrap_or(name));
    name = name.trim_start_matches(['~', ' ']).trim_end_matches([',', ' ']);
    let is_tag = |last: &str| is_badge(last) && last.contains(char::is_uppercase);
    while let Some((rest, _)) = name.rsplit_once(' ').filter(|(_, last)| is_tag(last)) {
        name = rest.trim_end_matches([',', ' ']);
    }
    name.to_owned()
}
