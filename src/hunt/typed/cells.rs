//! Finds the pairs of numbers in a line that stand for cells.

use super::bad_place;
use super::words::words;
use crate::error::{Result, out_of_range};
use crate::input::trim_typed;
use crate::map::MAX_SIDE;
use std::ops::Range;

#[derive(Clone)]
pub struct Cell {
    /// The numbers and their `x:` and `y:` labels.
    pub span: Range<usize>,
    pub x: u16,
    pub y: u16,
}

/// `text` without the `[12:30]` that a chat puts before a line, unless that is its only cell.
pub fn without_time(text: &str) -> &str {
    let text = trim_typed(text);
    let rest = text.trim_start_matches(['[', '(']);
    let stamp =
        rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':').len();
    let (stamp, rest) = rest.split_at(stamp);
    let is_time =
        stamp.trim_end_matches(':').find(':').is_some_and(|colon| (1..=2).contains(&colon));
    let rest = trim_typed(rest.trim_start_matches([']', ')']));
    if is_time && numbers(rest).len() >= 2 { rest } else { text }
}

/// Every cell of `text`, in order. In a member's entry, a name may end in a number: `Ninja 3 150 150`.
pub fn find(text: &str, is_member: bool) -> Result<Vec<Cell>> {
    let numbers = numbers(text);
    let gap = |a: &Range<usize>, b: &Range<usize>| &text[a.end..b.start];
    let mut cells = Vec::new();
    let mut done = 0;
    for run in numbers.chunk_by(|a, b| label_in(gap(a, b)).is_some()) {
        let before = &text[done..run[0].start];
        let is_command = || words(before).iter().any(|word| word.is_one_of("/navi /navi2"));
        let (first, second) = match run {
            [_] => continue,
            [first, second] => (first, second),
            // What follows the cell of a /navi is its flags.
            [first, second, ..] if is_command() => (first, second),
            [stray, first, second]
                if (is_member || before.contains(char::is_alphabetic))
                    && ends_a_name(gap(stray, first), gap(first, second), is_member) =>
            {
                (first, second)
            }
            _ => return Err(bad_place(text).into()),
        };
        let mut cell = cell_of(text, first, second)?;
        done = run[run.len() - 1].end;
        cell.span.end = done;
        cells.push(cell);
    }
    Ok(cells)
}

/// Whether the first of three numbers, with these gaps between them, is not part of the cell.
fn ends_a_name(first_gap: &str, second_gap: &str, is_member: bool) -> bool {
    let (first, second) = (first_gap.trim(), second_gap.trim());
    match first {
        "" => is_member || !second.is_empty(),
        "," | ";" => is_member && second == first,
        _ => first != second && first.contains([':', '=']),
    }
}

/// If `gap` can stand between a cell's two numbers: the `x` or `y` in it, or "" for none.
fn label_in(gap: &str) -> Option<&str> {
    let label = gap.trim_matches(|c: char| c.is_whitespace() || ",/;:=×".contains(c));
    ["", "x", "y"].into_iter().find(|each| each.eq_ignore_ascii_case(label))
}

fn cell_of(text: &str, first: &Range<usize>, second: &Range<usize>) -> Result<Cell> {
    let read = |digits: &Range<usize>| -> Result<u16> {
        let number: u32 = text[digits.clone()].parse().map_err(|_| bad_place(text))?;
        let cell = u16::try_from(number).ok().filter(|number| *number < MAX_SIDE);
        Ok(cell.ok_or_else(|| out_of_range(&number, 0, i64::from(MAX_SIDE) - 1))?)
    };
    let (mut x, mut y) = (read(first)?, read(second)?);
    let second_label = label_in(&text[first.end..second.start]).unwrap_or_default();
    let before = text[..first.start].trim_end();
    let bare = before.trim_end_matches([':', '=']).trim_end();
    let start_of = |letters: [char; 2]| {
        bare.strip_suffix(letters).filter(|rest| !rest.ends_with(is_in_word)).map(str::len)
    };
    let mut start = first.start;
    if let (Some(label), "x") = (start_of(['y', 'Y']), second_label) {
        (start, x, y) = (label, y, x);
    } else if second_label == "y" || bare.len() < before.len() {
        // With no colon and no `y` to match, the X of `Mr X 150,150` is a name's.
        start = start_of(['x', 'X']).unwrap_or(start);
    }
    Ok(Cell { span: start..second.end, x, y })
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The runs of digits that are whole numbers: not part of a word, a decimal, an exponent or a negative.
fn numbers(text: &str) -> Vec<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(skipped) = text[end..].find(is_digit) {
        let start = end + skipped;
        end = text.len() - text[start..].trim_start_matches(is_digit).len();
        let (before, after) = (&text[..start], &text[end..]);
        // The letters of `153x150` and `x153 y150` may touch their numbers.
        let unlabelled = before.strip_suffix(['x', 'X', 'y', 'Y']);
        let is_free_before = match unlabelled {
            Some(rest) => !rest.ends_with(|c: char| is_in_word(c) && !is_digit(c)),
            None if before.ends_with("E+") || before.ends_with("e+") => false,
            None => !before.ends_with(|c: char| is_in_word(c) || "-−.".contains(c)),
        };
        let goes_on = |marks: &[char]| {
            after.strip_prefix(marks).is_some_and(|rest| rest.starts_with(is_digit))
        };
        let is_free_after = goes_on(&['x', 'X', 'y', 'Y'])
            || !(after.starts_with(|c: char| is_in_word(c) || c == '@') || goes_on(&['.']));
        if is_free_before && is_free_after {
            found.push(start..end);
        }
    }
    found
}
