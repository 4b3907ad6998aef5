//! The first step: a text as messages, each with a moment, a speaker and a body.

use super::moment::{Day, Moment, Order};
use super::names::{Look, look};
use super::prefix::{Prefixes, bare_speaker, header, is_badge, may_speak, prefixes};
use super::stamp::{heading, stamp};
use super::text::{key, tidy};
use crate::hunt::DAY;

/// What the apps add to the end of a message that was edited.
const EDITED: [&str; 6] = [
    "(editado)",
    "(editada)",
    "(edited)",
    "<Mensagem editada>",
    "<Esta mensagem foi editada>",
    "<This message was edited>",
];
/// Discord stamps a message that follows its author's last with a time alone, for some minutes.
const FOLLOW_UP: u32 = 10;

/// One line's worth of what somebody said.
#[derive(Debug, Default)]
pub struct Message {
    /// From 1.
    pub line: usize,
    /// The same for the lines that were sent together.
    pub post: usize,
    /// When what it says happened: a stamp that the speaker pasted comes before their own.
    pub moment: Option<Moment>,
    /// Its stamp, if that is the log's own and so tells the order of the lines around it.
    pub sent: Option<Moment>,
    pub speaker: Option<String>,
    /// The speaker as this line writes them, such as `Ana: `. It may prove to be a label.
    pub label: String,
    /// Who speaks if `label` names nobody.
    pub sender: Option<String>,
    /// A player typed it in the game, where the server speaks for itself.
    pub is_in_game: bool,
    pub is_quoted: bool,
    pub is_bulleted: bool,
    pub body: String,
}

/// What a header says of the lines under it.
#[derive(Default)]
struct Held {
    moment: Option<Moment>,
    speaker: Option<String>,
}

#[derive(Default)]
struct Cutter {
    messages: Vec<Message>,
    held: Held,
    /// The last day's heading, with the last time under it.
    day: Option<Moment>,
    post: usize,
    has_brackets: bool,
}

/// Blank lines, headers and headings give no message.
pub fn messages(text: &str) -> Vec<Message> {
    let text = text.replace("\r\n", "\n");
    let tidied: Vec<String> = text.split(['\n', '\r']).map(tidy).collect();
    let numbered = tidied.iter().zip(1..).filter(|(line, _)| !line.is_empty());
    let lines: Vec<_> = numbered
        .flat_map(|(line, number)| unjoined(line).map(move |part| (part, number)))
        .collect();
    let has_brackets = lines.iter().any(|(line, _)| line.starts_with('[') && stamp(line).is_some());
    let mut cutter = Cutter { has_brackets, ..Cutter::default() };
    for (index, &(line, number)) in lines.iter().enumerate() {
        cutter.take(line, number, lines.get(index + 1).map(|next| next.0));
    }
    settle_order(&mut cutter.messages);
    cutter.messages
}

/// A log that lost its line breaks still has a stamp after each announcement.
fn unjoined(line: &str) -> impl Iterator<Item = &str> {
    let starts = line.match_indices("! [").map(|(at, _)| at + 2);
    let ends = starts.filter(|&at| stamp(&line[at..]).is_some()).chain([line.len()]);
    ends.scan(0, |start, end| Some(line[std::mem::replace(start, end)..end].trim_end()))
}

impl Cutter {
    fn take(&mut self, line: &str, number: usize, next: Option<&str>) {
        let line =
            EDITED.iter().find_map(|mark| line.strip_suffix(mark)).unwrap_or(line).trim_end();
        // Under a header, a bare "ontem" is something that was said.
        let may_be_heading = self.held.speaker.is_none() || !line.chars().all(char::is_alphabetic);
        if let Some(day) = heading(line).filter(|_| may_be_heading) {
            self.day = Some(day);
            return self.hold(None, None);
        }
        if let Some((name, moment, rest)) = header(line) {
            let speaker =
                if name.is_empty() { self.name_above() } else { Some(bare_speaker(name)) };
            let moment = self.dated(moment);
            self.hold(Some(moment), speaker);
            return self.push(prefixes(rest), number, None);
        }
        let mut read = prefixes(line);
        let is_unframed = |next: &str| stamp(next).is_none() && header(next).is_none();
        let mut own = read.stamp.take();
        match own {
            Some(moment) if moment.day.is_some() => {
                let name = read.take_lone_name(next.is_some_and(is_unframed));
                let mut speaker = name.or(read.first_speaker).map(bare_speaker);
                let is_name = |last: &Message| look(&last.body) == Look::Clear;
                if speaker.is_none()
                    && read.body.is_empty()
                    && self.messages.last().is_some_and(is_name)
                {
                    speaker = self.name_above();
                }
                // With no speaker it is a log's line, and the next line may be of any time.
                let is_unsure = moment.is_unsure || (speaker.is_none() && !read.body.is_empty());
                self.hold(Some(Moment { is_unsure, ..moment }), speaker);
            }
            Some(moment) => {
                let moment = self.dated(self.under_header(moment));
                if read.body.is_empty() {
                    let speaker = read.speaker.map(bare_speaker).or(self.held.speaker.take());
                    self.hold(Some(moment), speaker);
                } else if self.held.speaker.is_none() {
                    self.hold(None, None);
                }
                own = Some(moment);
            }
            None if read.body.is_empty() && read.is_quoted && read.speaker.is_some() => {
                self.hold(None, read.speaker.map(bare_speaker));
            }
            None => self.take_note(&mut read),
        }
        self.push(read, number, own);
    }

    fn hold(&mut self, moment: Option<Moment>, speaker: Option<String>) {
        self.held = Held { moment, speaker };
        self.post += 1;
    }

    /// Telegram's `[In reply to Ana]` and `[Forwarded from Ana]`.
    fn take_note(&mut self, read: &mut Prefixes) {
        let note = if read.body.starts_with('[') && read.body.ends_with(']') {
            key(read.body)
        } else {
            return;
        };
        let is_forwarded = ["forwarded", "encaminhad"].iter().any(|start| note.starts_with(start));
        if let Some(moment) = &mut self.held.moment {
            moment.is_unsure |= is_forwarded;
        }
        if is_forwarded || ["inreplyto", "emresposta"].iter().any(|start| note.starts_with(start)) {
            read.body = "";
        }
    }

    /// Discord puts a name with a badge on lines of its own, above its stamp.
    fn name_above(&mut self) -> Option<String> {
        while self.messages.pop_if(|last| is_badge(&last.body)).is_some() {}
        let is_name = |last: &mut Message| last.label.is_empty() && may_speak(&last.body);
        self.messages.pop_if(is_name).map(|name| bare_speaker(&name.body))
    }

    /// A time in somebody's message is on that message's day.
    fn under_header(&self, moment: Moment) -> Moment {
        self.held
            .moment
            .filter(|_| self.held.speaker.is_some())
            .map_or(moment, |held| within(held, moment))
    }

    /// A time under a day's heading is on that day, or past its midnight.
    fn dated(&mut self, moment: Moment) -> Moment {
        let (Some(day), None, Some(time)) = (&mut self.day, moment.day, moment.time) else {
            return moment;
        };
        day.days_later += u32::from(day.time.is_some_and(|last| last > time + DAY / 2));
        day.time = Some(time);
        Moment { zone: moment.zone, is_unsure: day.is_unsure || moment.is_unsure, ..*day }
    }

    fn push(&mut self, read: Prefixes, line: usize, own: Option<Moment>) {
        if read.body.is_empty() && (read.speaker.is_none() || own.is_some() || read.is_quoted) {
            return;
        }
        self.post += usize::from(own.is_some() || read.speaker.is_some());
        let day = self.day.map(|day| Moment { time: None, ..day });
        let outer = own.or(self.held.moment).or(day);
        let inner = read.inner_stamp.or(read.stamp);
        let pasted = inner.map(|inner| outer.map_or(inner, |outer| within(outer, inner)));
        // A player's own list, such as `10:57 C`, has times too.
        let is_like_log = (read.is_bracketed && (read.speaker.is_some() || read.body.len() > 12))
            || (read.speaker.is_some() && !self.has_brackets);
        let sent = match own {
            Some(_) if self.held.speaker.is_some() => self.held.moment,
            Some(own) => (is_like_log || own.day.is_some()).then_some(own),
            None => self.held.moment,
        };
        let sender = read.outer_speaker.map(bare_speaker).or_else(|| self.held.speaker.clone());
        self.messages.push(Message {
            line,
            post: self.post,
            moment: pasted.or(outer),
            sent: sent.filter(|sent| !sent.is_unsure),
            speaker: read.speaker.map(bare_speaker).or_else(|| sender.clone()),
            label: read.label.to_owned(),
            sender,
            is_in_game: read.label.trim_end().ends_with(" :"),
            is_quoted: read.is_quoted,
            is_bulleted: read.is_bulleted,
            body: read.body.to_owned(),
        });
    }
}

/// The moment of a stamp inside a message that was sent at `outer`.
fn within(outer: Moment, inner: Moment) -> Moment {
    if inner.day.is_some() || outer.day.is_none() {
        return inner;
    }
    let is_later = inner.time.zip(outer.time).is_some_and(|(own, sent)| own > sent + FOLLOW_UP);
    let is_unsure = outer.is_unsure || inner.is_unsure || is_later;
    Moment { time: inner.time, zone: inner.zone, is_unsure, ..outer }
}

/// One date that can be read in only one order, such as 12/26, settles the others.
fn settle_order(messages: &mut [Message]) {
    let moments = messages.iter_mut().flat_map(|each| [&mut each.moment, &mut each.sent]).flatten();
    let dates: Vec<_> = moments
        .filter_map(|moment| match &mut moment.day {
            Some(Day::Date { first, second, order, .. }) if *order != Order::DayFirst => {
                Some((*first > 12 && *second <= 12, *second > 12 && *first <= 12, order))
            }
            _ => None,
        })
        .collect();
    let of_log = (dates.iter().any(|date| date.0), dates.iter().any(|date| date.1));
    for (is_day_first, is_month_first, order) in dates {
        let is_settled = is_day_first || is_month_first;
        *order = match if is_settled { (is_day_first, is_month_first) } else { of_log } {
            (true, false) => Order::DayFirst,
            (false, true) => Order::MonthFirst,
            (true, true) => Order::Either,
            (false, false) => *order,
        };
    }
}
