//! A spreadsheet's rows, under a heading that names their columns.

use super::vocabulary::List;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    X,
    Y,
    /// A cell, a map or a state, as a chat would have it.
    Words,
    Online,
    Offline,
}

const HEADINGS: [(List, Column); 6] = [
    (List("nome name membro member jogador player personagem character char nick"), Column::Name),
    (List("x posx"), Column::X),
    (List("y posy"), Column::Y),
    (
        List(
            "posicao position pos celula cell coordenadas coords xy mapa map status estado situacao",
        ),
        Column::Words,
    ),
    (List("online conectado"), Column::Online),
    (List("offline"), Column::Offline),
];
const YES: List = List("sim s yes y true verdadeiro 1 x");
const NO: List = List("nao n no false falso 0");

pub struct Sheet {
    separator: char,
    columns: Vec<Option<Column>>,
}

impl Sheet {
    /// If `line` is a heading with a column of names.
    pub fn headed(line: &str) -> Option<Self> {
        let separator = ['\t', ';', '|', ','].into_iter().find(|&mark| line.contains(mark))?;
        let column = |title| HEADINGS.iter().find(|(list, _)| list.has(title)).map(|found| found.1);
        let columns: Vec<_> = fields(line, separator).map(column).collect();
        let is_heading = columns.contains(&Some(Column::Name)) && !line.contains(char::is_numeric);
        is_heading.then_some(Self { separator, columns })
    }

    /// A row as `Ana 150,150 offline`, without the columns that say nothing of that.
    /// It is empty if its figures are no cell.
    pub fn row(&self, line: &str) -> Option<String> {
        let row: Vec<_> = fields(line, self.separator).zip(&self.columns).collect();
        let all = |wanted| {
            row.iter().filter(move |(_, column)| **column == Some(wanted)).map(|field| field.0)
        };
        let one = |wanted| all(wanted).next().unwrap_or("");
        let state = match (one(Column::Online), one(Column::Offline)) {
            (online, offline) if NO.has(online) || YES.has(offline) => "offline",
            (online, offline) if YES.has(online) || NO.has(offline) => "",
            ("", other) | (other, _) => other,
        };
        // An unquoted `150,150` between commas makes a field too many.
        if row.len() < 2 || fields(line, self.separator).count() > self.columns.len() {
            return None;
        }
        let place = [one(Column::X), one(Column::Y)];
        let cell = match place.map(coordinate) {
            [Some(x), Some(y)] => format!("{x},{y}"),
            _ if place.concat().contains(char::is_numeric) => return Some(String::new()),
            _ => String::new(),
        };
        let words: Vec<_> = all(Column::Words).collect();
        Some([one(Column::Name), &cell, &words.join(" "), state].join(" ").trim().to_owned())
    }
}

/// A sheet may show 150 as `150,00` or `1.50E+02`. `1.000` may be one or a thousand.
fn coordinate(field: &str) -> Option<u16> {
    let number: f64 = field.replace(',', ".").parse().ok()?;
    let whole = number as u16;
    (f64::from(whole) == number && !field.ends_with("000")).then_some(whole)
}

fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_end = move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    // The page's own tables put an apostrophe before what would run as a formula.
    line.split(is_end).map(|field| field.trim().trim_matches('"').trim_start_matches('\''))
}
