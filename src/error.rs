//! The one error type: a list of problems, each with a stable code and the path of its field.

use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

/// More would only bury the first ones, and cost time on hostile input.
const MAX_PROBLEMS: usize = 100;
const MAX_DETAIL_CHARS: usize = 200;

/// One thing wrong with an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    code: &'static str,
    path: String,
    template: &'static str,
    details: Vec<(&'static str, String)>,
}

impl Problem {
    /// `template` is an English sentence whose `{name}` gaps are filled by [`Problem::with`].
    /// The page words the same code and details in Portuguese.
    pub fn new(code: &'static str, template: &'static str) -> Self {
        Self { code, path: String::new(), template, details: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.details.push((name, shorten(value.to_string(), MAX_DETAIL_CHARS)));
        self
    }

    #[must_use]
    pub fn at(mut self, path: &str) -> Self {
        self.path = path.to_owned();
        self
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn path(&self) -> Option<&str> {
        (!self.path.is_empty()).then_some(&self.path)
    }

    pub fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    fn covers(&self, path: &str) -> bool {
        let rest = path.strip_prefix(&self.path);
        self.path.is_empty() || rest.is_some_and(|r| r.is_empty() || r.starts_with(['.', '[']))
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(path) = self.path() {
            write!(out, "{path}: ")?;
        }
        // One pass over the template, so that braces in a user's text stay text.
        let mut pieces = self.template.split(['{', '}']);
        while let Some(text) = pieces.next() {
            out.write_str(text)?;
            out.write_str(pieces.next().and_then(|name| self.detail(name)).unwrap_or(""))?;
        }
        Ok(())
    }
}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        struct Details<'a>(&'a [(&'static str, String)]);
        impl Serialize for Details<'_> {
            fn serialize<S: Serializer>(&self, s: S) -> std::result::Result<S::Ok, S::Error> {
                s.collect_map(self.0.iter().map(|(name, value)| (name, value)))
            }
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.code)?;
        if let Some(path) = self.path() {
            map.serialize_entry("path", path)?;
        }
        map.serialize_entry("message", &self.to_string())?;
        map.serialize_entry("details", &Details(&self.details))?;
        map.end()
    }
}

/// Why an operation was refused: at least one [`Problem`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Vec<Problem>);

impl Error {
    pub fn code(&self) -> &'static str {
        self.0[0].code
    }

    pub fn path(&self) -> Option<&str> {
        self.0[0].path()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, problem) in self.0.iter().enumerate() {
            write!(out, "{}{problem}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// Gathers every problem of one input, so that a person can fix them in one go.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Keeps the first problem of a field; later ones at or under it would be its echoes.
    pub fn add(&mut self, problem: Problem) {
        if self.0.len() < MAX_PROBLEMS && !self.0.iter().any(|known| known.covers(&problem.path)) {
            self.0.push(problem);
        }
    }

    /// Records a failed step's problems, and gives its value if there is one.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add_all(error)).ok()
    }

    fn add_all(&mut self, error: Error) {
        error.0.into_iter().for_each(|problem| self.add(problem));
    }

    /// Records `out-of-range` unless `min <= value <= max`.
    pub fn range(&mut self, path: &str, value: impl Into<i64>, min: i64, max: i64) {
        let value = value.into();
        if !(min..=max).contains(&value) {
            self.add(out_of_range(&value, min, max).at(path));
        }
    }

    /// Whether `path` or a field above it already has a problem, so that its value means nothing.
    pub fn spoils(&self, path: &str) -> bool {
        self.0.iter().any(|known| known.covers(path))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(Error(self.0)) }
    }
}

pub fn out_of_range(got: &dyn Display, min: i64, max: i64) -> Problem {
    Problem::new("out-of-range", "must be from {min} to {max}, not {got}")
        .with("min", &min)
        .with("max", &max)
        .with("got", got)
}

/// Fails with `out-of-range` unless `min <= value <= max`.
pub fn check_range(path: &str, value: impl Into<i64>, min: i64, max: i64) -> Result<()> {
    let mut problems = Problems::default();
    problems.range(path, value, min, max);
    problems.finish()
}

/// The path of `key` inside `parent`.
pub fn field(parent: &str, key: &str) -> String {
    if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") }
}

/// The path of item `index` inside `parent`.
pub fn item(parent: &str, index: usize) -> String {
    format!("{parent}[{index}]")
}

pub(crate) fn shorten(mut text: String, max_chars: usize) -> String {
    if let Some((cut, _)) = text.char_indices().nth(max_chars) {
        text.truncate(cut);
        text.push('…');
    }
    text
}
