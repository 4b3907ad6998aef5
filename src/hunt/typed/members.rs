//! A whole party in one text.

use super::words::{Word, is_mark, is_surely_a_map, words};
use super::{bad_place, cells, run_together};
use crate::error::{Problems, Result, item};
use crate::hunt::{Member, party::checked_members};
use crate::input::trim_typed;

const OFFLINE: &str = "offline off desconectado desconectada deslogado deslogada";
/// Words beside a cell that change nothing in a share.
const REMARKS: &str = "online on conectado conectada logado logada afk morto morta dead lider líder \
    leader em no na in mapa map";

/// Reads `Ana 150,150; Beto 171,150`, with a semicolon, a comma or a new line between members.
/// Before or after a cell may come `offline`, or the name of a map other than `map`.
pub fn parse_members(text: &str, map: &str) -> Result<Vec<Member>> {
    let mut problems = Problems::default();
    let mut members = Vec::new();
    let lines = text.split(['\n', '\r']).flat_map(entries).map(cells::without_time);
    for line in lines.filter(|line| line.contains(char::is_alphanumeric)) {
        let known = members.len();
        if let Err(error) = read_line(line, map, &mut members) {
            problems.add(error.into_first().at(&item("members", members.len())));
            // A name of its own, so that the line's fault is not told twice.
            members.push(Member::new(&format!("\u{fffd}{known}"), map, 0, 0));
        }
    }
    let members = checked_members(&members, "members", &mut problems);
    problems.finish().map(|()| members)
}

/// `line` cut at its semicolons, except those before a bare number, as in `Ana;150;150`.
fn entries(line: &str) -> Vec<&str> {
    let mut entries = Vec::new();
    let (mut start, mut end) = (0, 0);
    for piece in line.split(';') {
        let is_number = piece.trim_matches(is_mark).parse::<u32>().is_ok();
        if end > 0 && !is_number {
            entries.push(&line[start..end - 1]);
            start = end;
        }
        end += piece.len() + 1;
    }
    entries.push(&line[start..]);
    entries
}

fn read_line(line: &str, map: &str, members: &mut Vec<Member>) -> Result<()> {
    let cells = cells::find(line, true)?;
    if cells.is_empty() {
        return Err(bad_place(line).into());
    }
    let mut start = 0;
    for (index, cell) in cells.iter().enumerate() {
        let end = match cells.get(index + 1) {
            None => line.len(),
            Some(next) => {
                let between = line[cell.span.end..next.span.start].trim_end_matches(is_mark);
                cell.span.end + between.rfind(',').ok_or_else(|| run_together(line))?
            }
        };
        let mut member = Member::new("", map, cell.x, cell.y);
        member.name = read_name(&line[start..cell.span.start], &mut member).to_owned();
        let after = words(&line[cell.span.end..end]);
        let unknown: Vec<_> = after.iter().filter(|word| !read_state(word, &mut member)).collect();
        match unknown[..] {
            [] => {}
            [word] if word.may_be_a_map() => word.text.clone_into(&mut member.map),
            _ => return Err(bad_place(&line[start..end]).into()),
        }
        members.push(member);
        start = end + 1;
    }
    Ok(())
}

/// Whether `word` is a state or a remark.
fn read_state(word: &Word, member: &mut Member) -> bool {
    if word.is_one_of(OFFLINE) {
        member.online = Some(false);
    }
    word.is_one_of(OFFLINE) || word.is_one_of(REMARKS)
}

/// What is left of the text before a cell, once its states and its map have gone to `member`.
fn read_name<'a>(before: &'a str, member: &mut Member) -> &'a str {
    let mut name = without_bullet(before);
    // The first word is a name, whatever it looks like.
    for word in words(name).iter().skip(1).rev() {
        // `Kick Off` and `Ana Payon` are names.
        let is_plain = !word.text.starts_with(char::is_uppercase)
            || word.in_brackets
            || word.is_one_of("offline online");
        if is_plain && is_surely_a_map(word.text) {
            word.text.clone_into(&mut member.map);
            // In `Ana: Prontera Field(prt_fild02)`, the map's title goes too.
            if let Some(colon) = name[..word.start].find(':').filter(|_| word.in_brackets) {
                return trim_typed(&name[..colon]);
            }
        } else if !(word.is_one_of("/navi /navi2 @warp") || is_plain && read_state(word, member)) {
            break;
        }
        name = &name[..word.start];
    }
    let name = name.trim_end_matches(|c: char| c.is_whitespace() || "([:,;=".contains(c));
    let undashed = name.trim_end_matches(['-', '–', '—', '>', '→', '|']);
    if undashed.ends_with(char::is_whitespace) { undashed } else { name }
}

/// Without the `1. ` or `- ` of a list.
fn without_bullet(text: &str) -> &str {
    let text = text.trim_start();
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] =
        if unnumbered.len() < text.len() { &['.', ')'] } else { &['-', '*', '•'] };
    let rest = unnumbered.strip_prefix(marks).and_then(|rest| rest.strip_prefix(' '));
    rest.filter(|rest| !words(rest).is_empty()).unwrap_or(text)
}
