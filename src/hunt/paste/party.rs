//! What a chat, a list or a spreadsheet says about a party.

use super::Doubt;
use super::announcements::announcements;
use super::entry::{Entry, Known, Proof, entry};
use super::frames::{Message, messages};
use super::names::{Look, Roster, look, name_key};
use super::place::{Around, Trust};
use super::sheet::Sheet;
use super::stamp::without_times;
use super::vocabulary::{OFFLINE, TARGET, is_harmless, is_ordinary};
use crate::hunt::diary::Announcement;
use crate::hunt::typed::cells::{self, Cell};
use crate::hunt::typed::words::words;
use crate::hunt::{Rank, Ruleset, TypedPlace};
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::Range;

/// A whole party on one line takes half of this. A longer line is not read.
const LONGEST_LINE: usize = 2000;

/// Whom a [`PartyLine`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Subject {
    /// The member in `name`.
    Member,
    /// The Nukenin.
    Target,
    /// It gives a cell, and does not say whose.
    Nobody,
    /// It announces a kill of `rank`.
    Kill,
    /// It gave nothing.
    Unread,
}

/// One thing that a line says. A line with several members gives one for each.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PartyLine {
    /// From 1.
    pub line: usize,
    /// Whom it is about.
    pub subject: Subject,
    /// A known member's is spelt as it was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// If the line says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub online: Option<bool>,
    /// If the line names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The column, if the line has a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<u16>,
    /// The row, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<u16>,
    /// A kill's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// Why it may mean something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
}

/// A member, as one line tells of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReadMember {
    /// From 1.
    pub line: usize,
    /// A known member's is spelt as it was given.
    pub name: String,
    /// True unless the line says otherwise.
    pub online: bool,
    /// If the line names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The column, if the line has a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<u16>,
    /// The row, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<u16>,
    /// The line may mean something else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "true"))]
    pub doubtful: bool,
}

/// What [`read_party`] found.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PartyReading {
    /// The Nukenin's place, from the last line that surely gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "{ map?: string; x: number; y: number }"))]
    pub target: Option<TypedPlace>,
    /// That of the last sure announcement of a kill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// In the text's order. Somebody who is told of twice is here twice.
    pub members: Vec<ReadMember>,
    /// The lines, from 1, that gave nothing. Blank lines and a chat's headers are not among them.
    pub unread: Vec<usize>,
}

impl PartyLine {
    pub(super) fn unread(line: usize) -> Self {
        let subject = Subject::Unread;
        Self {
            line,
            subject,
            name: None,
            online: None,
            map: None,
            x: None,
            y: None,
            rank: None,
            doubt: None,
        }
    }
}

/// What `text` says about a party in which the names `known` already are.
pub fn read_party(text: &str, known: &[&str], rules: &Ruleset) -> PartyReading {
    let mut reading = PartyReading::default();
    for on_line in read_party_lines(text, known, rules).chunk_by(|a, b| a.line == b.line) {
        let mut gave = false;
        for read in on_line {
            let PartyLine { line, subject, name, online, map, x, y, rank, doubt } = read.clone();
            match (subject, name, x.zip(y), doubt) {
                (_, Some(name), ..) => {
                    let (online, doubtful) = (online != Some(false), doubt.is_some());
                    reading.members.push(ReadMember { line, name, online, map, x, y, doubtful });
                }
                (Subject::Target, _, Some((x, y)), None) => {
                    reading.target = Some(TypedPlace { map, x, y })
                }
                (Subject::Kill, .., None) => reading.rank = rank,
                _ => continue,
            }
            gave = true;
        }
        reading.unread.extend((!gave).then_some(on_line[0].line));
    }
    reading
}

/// [`read_party`] line by line, with the reason for each doubt: what a preview needs.
pub fn read_party_lines(text: &str, known: &[&str], rules: &Ruleset) -> Vec<PartyLine> {
    let known = Known { roster: Roster::new(known), maps: rules.maps() };
    let mut lines = Vec::new();
    let mut sheet = None;
    for post in messages(text).chunk_by(|a, b| a.post == b.post) {
        let mut entries = Vec::new();
        for message in post {
            let mut read = read_message(message, &mut sheet, &known);
            if read.is_empty() && message.body.contains(char::is_alphanumeric) {
                read.push(Entry { read: PartyLine::unread(0), needs: None });
            }
            for Entry { read, .. } in &mut read {
                read.line = message.line;
                if message.is_quoted && read.subject != Subject::Unread {
                    read.doubt = Some(Doubt::Quoted);
                }
            }
            entries.append(&mut read);
        }
        lines.extend(proven(entries));
    }
    let mut spellings = BTreeMap::new();
    for name in lines.iter_mut().filter_map(|line| line.name.as_mut()) {
        if known.roster.find(name).is_none() {
            *name = spellings.entry(name_key(name)).or_insert_with(|| name.clone()).clone();
        }
    }
    lines
}

/// The entries of one post, with a doubt on each new name that its neighbours do not vouch for.
fn proven(entries: Vec<Entry>) -> impl Iterator<Item = PartyLine> {
    let named = || entries.iter().map(|entry| &entry.read).filter(|read| read.name.is_some());
    let is_list = named().filter(|read| read.x.is_some()).count() > 1;
    let is_of_names = named().count() > 1
        && entries
            .iter()
            .all(|entry| entry.read.x.is_none() && entry.read.subject != Subject::Unread);
    entries.into_iter().map(move |Entry { mut read, needs }| {
        let is_capitalised =
            read.name.as_deref().is_some_and(|name| needs.is_some() && look(name) == Look::Clear);
        let is_proven = needs.is_none_or(|proof| match proof {
            Proof::List => is_list,
            Proof::ListOfNames => is_capitalised && is_of_names,
        });
        read.doubt = read.doubt.or((!is_proven).then_some(Doubt::Name));
        read
    })
}

fn read_message(message: &Message, sheet: &mut Option<Sheet>, known: &Known) -> Vec<Entry> {
    let heard = announcements(message);
    if !heard.is_empty() || message.body.len() > LONGEST_LINE {
        let kills = heard.into_iter().filter_map(|each| match each.announcement {
            Announcement::Defeat { rank, .. } => Some((rank, each.doubt)),
            Announcement::Spawn { .. } => None,
        });
        let kill = |(rank, doubt): (_, Option<_>)| {
            // Its day does not matter here.
            let doubt = doubt.filter(|&doubt| doubt != Doubt::Date);
            PartyLine { subject: Subject::Kill, rank: Some(rank), doubt, ..PartyLine::unread(0) }
        };
        return kills.map(|each| Entry { read: kill(each), needs: None }).collect();
    }
    if let Some(headed) = Sheet::headed(&message.body) {
        *sheet = Some(headed);
        return Vec::new();
    }
    let row = sheet
        .as_ref()
        .filter(|_| message.label.is_empty())
        .and_then(|sheet| sheet.row(&message.body));
    let (body, speaker) = match &row {
        Some(row) => (row.clone(), None),
        None if is_speaker(message, known) => (message.body.clone(), message.speaker.as_deref()),
        None => {
            (format!("{} {}", message.label.trim_end(), message.body), message.sender.as_deref())
        }
    };
    let is_row = row.is_some() || body.starts_with('"');
    let mut entries = read_body(&body, speaker, known);
    for Entry { read, needs } in &mut entries {
        let is_listed = message.is_bulleted || is_row || body.to_lowercase().ends_with("offline");
        needs.take_if(|_| is_listed);
        // `Offline: Eva, Caio`
        read.online =
            read.online.or((OFFLINE.has(&message.label) && read.name.is_some()).then_some(false));
    }
    entries
}

/// False for the label of `Alvo: 160,160`, `Ana offline: 150,150` or `@Ana Paula 150,150`.
fn is_speaker(message: &Message, known: &Known) -> bool {
    let Some(speaker) = message.speaker.as_deref().filter(|_| !message.label.is_empty()) else {
        return true;
    };
    let (label, whole) = (Around::new(speaker, None), format!("{}{}", message.label, message.body));
    let is_cut = |name: &str| name.contains(':') || !message.label.contains(':');
    let longer = known.roster.leading(&whole, &words(&whole));
    if longer.is_some_and(|(named, _)| {
        is_cut(named.name) && name_key(named.name).len() > name_key(speaker).len()
    }) {
        return false;
    }
    let says_more = label.words.iter().any(|word| TARGET.has(word.text) || is_harmless(word.text));
    let is_map = label.map(0, &known.maps).is_some_and(|found| found.trust > Trust::Likely);
    known.roster.find(speaker).is_some()
        || !(says_more || is_map || speaker.split(' ').all(is_ordinary))
}

fn read_body(body: &str, speaker: Option<&str>, known: &Known) -> Vec<Entry> {
    let body = without_times(without_row_number(body)).replace(['"', '“', '”', '|', '\t'], " ");
    let Ok(cells) = cells::find(&body, true) else { return Vec::new() };
    let (pieces, mut is_whole) = cut(&body, &cells, known);
    let mut entries = Vec::new();
    for piece in pieces {
        let cell = cells.iter().find(|cell| piece.contains(&cell.span.start)).map(|cell| Cell {
            span: cell.span.start - piece.start..cell.span.end - piece.start,
            ..*cell
        });
        let read = entry(&body[piece].replace(';', " "), cell.as_ref(), speaker, known);
        is_whole &= read.is_some();
        entries.extend(read);
    }
    if !is_whole {
        // It is a sentence, in which a name alone is only mentioned.
        entries.retain(|Entry { read, .. }| read.x.is_some() || read.online.is_some());
    }
    // Of `Ana: 150,150; 160,160`, one is not hers.
    is_whole &= entries.windows(2).all(|pair| pair[0].read.name != pair[1].read.name);
    for Entry { read, .. } in entries.iter_mut().filter(|_| !is_whole) {
        read.doubt.get_or_insert(Doubt::Words);
    }
    entries
}

fn without_row_number(row: &str) -> &str {
    let rest = row.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['\t', ';', ',']);
    rest.filter(|rest| rest.trim_start_matches('"').starts_with(char::is_alphabetic)).unwrap_or(row)
}

/// One piece for each member that a line lists, and whether each had a comma or a semicolon before it.
fn cut(body: &str, cells: &[Cell], known: &Known) -> (Vec<Range<usize>>, bool) {
    let is_free = |at: &usize| !cells.iter().any(|cell| cell.span.contains(at));
    let mut marks: Vec<_> =
        body.match_indices([',', ';']).map(|(at, _)| at).filter(is_free).collect();
    let is_parted =
        |pair: &&[Cell]| marks.iter().any(|at| (pair[0].span.end..pair[1].span.start).contains(at));
    let unparted: Vec<_> =
        cells.windows(2).filter(|pair| !is_parted(pair)).map(|pair| pair[0].span.end).collect();
    marks.extend(unparted.iter().chain([&body.len()]));
    marks.sort_unstable();
    let has_cell = |piece: &Range<usize>| cells.iter().any(|cell| piece.contains(&cell.span.start));
    let mut pieces: Vec<Range<usize>> = Vec::new();
    for end in marks {
        let Some(last) = pieces.last_mut() else {
            pieces.push(0..end);
            continue;
        };
        let next = last.end..end;
        let words = words(body[next.clone()].trim_start_matches([',', ';']));
        let first = words.first().map_or("", |word| word.text);
        let is_in_cell = || !first.contains(char::is_alphabetic) && has_cell(&next);
        let is_map = || Around::new(first, None).map(0, &known.maps).is_some();
        let is_name =
            || look(first) >= if cells.is_empty() { Look::LowerCase } else { Look::Clear };
        let is_headed = known.roster.find(first).is_some() || (is_name() && !is_map());
        if (is_headed && !is_in_cell()) || (has_cell(last) && has_cell(&next)) {
            pieces.push(next);
        } else {
            last.end = end;
        }
    }
    (pieces, unparted.is_empty())
}
