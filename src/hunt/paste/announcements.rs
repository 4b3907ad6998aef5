//! The server's announcements in a message's body.

use super::Doubt;
use super::frames::{Message, messages};
use super::names::{Look, look};
use super::stamp::unreadable;
use super::text::first_chars;
use super::vocabulary::{MENTIONS, is_ordinary};
use crate::hunt::diary::Announcement;
use crate::hunt::{DAY, MAX_NAME_CHARS, Ruleset};
use crate::map::{find_map_name, map_name};

const SPAWNED: &str = "Um Nukenin foi invocado no mapa ";
const DEFEATED: &str = "derrotou o Nukenin Rank ";
const PARTY: &str = "o grupo ";
const QUOTES: [char; 6] = ['\'', '‘', '’', '"', '“', '”'];
/// A question, a strike-through or a laugh takes back what it stands beside.
const TAKES_BACK: [char; 7] = ['?', '~', '😂', '🤣', '😆', '😅', '🤡'];
/// Attempts are an hour apart, so the same words sooner than this tell of the same Nukenin.
const REPEAT_MINUTES: u32 = 55;

pub struct Heard {
    pub announcement: Announcement,
    pub doubt: Option<Doubt>,
    /// A player passed it on, so its stamp is not the server's.
    pub is_retold: bool,
    /// It lacks the server's "!", and so may be cut short.
    pub is_cut: bool,
    /// It retells the announcement before it.
    pub is_repeat: bool,
}

/// Each message of a log, with what it announces.
pub fn hear(text: &str) -> Vec<(Message, Vec<Heard>)> {
    let mut log: Vec<_> = messages(text).into_iter().map(|each| (each, Vec::new())).collect();
    let mut last: Option<(Announcement, &Message)> = None;
    for (message, heard) in &mut log {
        message.speaker.take_if(|name| MENTIONS.has(name));
        *heard = announcements(message);
        for each in heard {
            let is_near = |earlier| minutes_between(earlier, message) < REPEAT_MINUTES;
            let is_same =
                |(said, earlier): &(_, _)| *said == each.announcement && is_near(*earlier);
            each.is_repeat = each.is_retold && last.as_ref().is_some_and(is_same);
            if each.is_repeat {
                each.doubt = Some(Doubt::Retold);
            } else if each.doubt.is_none() {
                last = Some((each.announcement.clone(), message));
            }
        }
    }
    log.chunk_by_mut(|a, b| a.0.post == b.0.post).for_each(doubt_shared_stamp);
    log
}

/// 0 unless both are stamped.
fn minutes_between(earlier: &Message, later: &Message) -> u32 {
    let (Some(earlier), Some(later)) = (earlier.moment, later.moment) else { return 0 };
    let is_other_day = earlier.day.is_some() && later.day.is_some() && earlier.day != later.day;
    let minutes = earlier.time.zip(later.time).map_or(0, |(from, to)| (to + DAY - from) % DAY);
    if is_other_day { DAY } else { minutes }
}

/// Several spawns under one header were not all announced at its time.
fn doubt_shared_stamp(post: &mut [(Message, Vec<Heard>)]) {
    let moment = post[0].0.moment;
    let is_spawn = |each: &&Heard| matches!(each.announcement, Announcement::Spawn { .. });
    let shared = post.iter().filter(|(message, _)| moment.is_some() && message.moment == moment);
    if shared.flat_map(|(_, heard)| heard).filter(is_spawn).filter(|each| !each.is_repeat).count()
        > 1
    {
        for each in post.iter_mut().flat_map(|(_, heard)| heard) {
            each.doubt.get_or_insert(Doubt::Date);
        }
    }
}

pub fn announcements(message: &Message) -> Vec<Heard> {
    let body = message.body.split_whitespace().collect::<Vec<_>>().join(" ");
    let body = body.strip_prefix('_').and_then(|rest| rest.strip_suffix('_')).unwrap_or(&body);
    let lower = body.to_ascii_lowercase();
    let mut marks = Vec::new();
    for phrase in [SPAWNED, DEFEATED] {
        marks.extend(lower.match_indices(&phrase.to_ascii_lowercase()).map(|(at, _)| (at, phrase)));
    }
    marks.sort_unstable();
    let mut found = Vec::new();
    let (mut read, mut has_leftovers) = (0, false);
    for (at, phrase) in marks {
        let Some(before) = body.get(read..at) else { continue };
        let rest = &body[at + phrase.len()..];
        let (word, after) = rest.split_at(rest.find([' ', '!']).unwrap_or(rest.len()));
        let (word, after) = (word.trim_matches(['_', '.']), after.trim_start());
        let is_cut = !after.starts_with('!');
        // A player's question has neither the server's "!" nor its capitals.
        if is_cut && !body[at..].starts_with(phrase) {
            continue;
        }
        let announcement = if phrase == SPAWNED {
            map_name(word, "")
                .ok()
                .map(|map| (Announcement::Spawn { map }, says_something(without_tags(before))))
        } else {
            defeat(before, word, message.speaker.as_deref())
        };
        let Some((announcement, is_odd)) = announcement else { continue };
        found.push((announcement, is_cut));
        has_leftovers |= is_odd;
        read = body.len() - after.len() + usize::from(!is_cut);
    }
    if found.is_empty() {
        return Vec::new();
    }
    has_leftovers |= says_something(&body[read..]);
    let heard = |(announcement, is_cut)| Heard {
        doubt: doubt_of(message, &announcement, has_leftovers, is_cut),
        announcement,
        is_retold: message.speaker.is_some() || message.is_quoted || has_leftovers,
        is_cut,
        is_repeat: false,
    };
    found.into_iter().map(heard).collect()
}

fn doubt_of(
    message: &Message,
    said: &Announcement,
    has_leftovers: bool,
    is_cut: bool,
) -> Option<Doubt> {
    let speaker = message.speaker.as_deref();
    // In `imagina só: …` nobody speaks.
    let is_talk = speaker.is_some_and(|name| name.split(' ').all(is_ordinary));
    // Only its time can vouch for what a player types in the game, and a defeat has none to keep.
    let can_be_checked = matches!(said, Announcement::Spawn { .. }) && message.moment.is_some();
    if has_leftovers || is_talk {
        Some(Doubt::Words)
    } else if message.is_quoted {
        Some(Doubt::Quoted)
    } else if (message.is_in_game && !can_be_checked) || (is_cut && speaker.is_some()) {
        Some(Doubt::Retold)
    } else {
        message
            .moment
            .filter(|moment| moment.is_unsure || moment.time.is_none())
            .map(|_| Doubt::Date)
    }
}

fn says_something(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() || TAKES_BACK.contains(&c))
}

/// Without the `[tag] ` that a server or a bot puts first. One with digits may be a date.
fn without_tags(text: &str) -> &str {
    let mut text = text.trim_start();
    while let Some((tag, _)) =
        text.strip_prefix('[').and_then(|rest| first_chars(rest, 32).split_once("] "))
        && !tag.contains(|c: char| c.is_ascii_digit())
    {
        text = &text[tag.len() + 3..];
    }
    text
}

/// The defeat, and whether what stands before it is more than a winner's name.
fn defeat(before: &str, rank: &str, speaker: Option<&str>) -> Option<(Announcement, bool)> {
    let rank = rank.parse().ok()?;
    let won = |winner: &str, party| Announcement::Defeat { rank, winner: winner.to_owned(), party };
    let before = without_tags(before).trim_end();
    if let Some((lead, name)) = party_in(before) {
        return (!name.is_empty()).then(|| (won(name, true), says_something(lead)));
    }
    let is_decoration = |c: char| " -–—".contains(c) || (c > '\u{2000}' && !c.is_alphanumeric());
    let spaced = before.split_once(' ').filter(|(first, _)| first.chars().all(is_decoration));
    let whole = spaced.map_or(before, |(_, name)| name);
    let mut name = [": ", "] ", "> ", "| "]
        .iter()
        .fold(whole, |name, end| name.rsplit(end).next().unwrap_or(name));
    while let Some((_, rest)) =
        name.split_once(' ').filter(|_| name.chars().nth(MAX_NAME_CHARS).is_some())
    {
        name = rest;
    }
    if name.is_empty() {
        return speaker.map(|name| (won(name, false), true));
    }
    // The server announces any name, but from a player only one that looks like a name will do.
    let least = if speaker.is_some() { Look::LowerCase } else { Look::Shaky };
    let is_name = look(name) >= least || !name.contains(char::is_alphanumeric);
    Some((won(name, false), name != whole || !is_name || unreadable(name).is_some()))
}

/// What stands before `O grupo '…'`, and the party's name.
fn party_in(text: &str) -> Option<(&str, &str)> {
    let quoted = text.strip_suffix(QUOTES)?;
    let lower = quoted.to_ascii_lowercase();
    let named = |(at, _)| Some((&quoted[..at], quoted[at + PARTY.len()..].strip_prefix(QUOTES)?));
    lower.match_indices(PARTY).find_map(named)
}

/// The hunt's map that `text` speaks of: that of its last announcement, whatever players say after
/// it. With no announcement, the last that it names, in full or as `gef10`.
pub fn find_map<'a>(text: &str, rules: &'a Ruleset) -> Option<&'a str> {
    let (log, maps) = (hear(text), rules.maps());
    let spawns =
        log.iter().flat_map(|(_, heard)| heard).filter_map(|each| match &each.announcement {
            Announcement::Spawn { map } => Some((each.doubt.is_none(), map)),
            Announcement::Defeat { .. } => None,
        });
    if let Some((_, map)) = spawns.max_by_key(|&(is_sure, _)| is_sure) {
        return find_map_name(map, &maps);
    }
    let said: Vec<_> = log.iter().map(|(each, _)| format!("{}{}", each.label, each.body)).collect();
    find_map_name(&said.join("\n"), &maps)
}
