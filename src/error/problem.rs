//! One problem: its kind, where it is, and its words.

use super::ProblemKind;
use super::declare::Details;
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt::{self, Display};

/// One thing wrong with an input. Each domain's enum converts into it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem(Box<Parts>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Parts {
    kind: ProblemKind,
    code: &'static str,
    path: String,
    sentence: String,
    details: Details,
}

impl Problem {
    /// A problem of the caller's own. `template` is an English sentence whose `{name}` gaps are
    /// filled by [`Problem::with`].
    pub fn new(code: &'static str, template: &'static str) -> Self {
        let details = Details::default();
        Self::worded(code, fill(template, &details), details, ProblemKind::Custom { template })
    }

    pub(super) fn worded(
        code: &'static str,
        sentence: String,
        details: Details,
        kind: ProblemKind,
    ) -> Self {
        Self(Box::new(Parts { kind, code, path: String::new(), sentence, details }))
    }

    /// Adds a detail.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.0.details.note(name, &mut value.to_string());
        if let ProblemKind::Custom { template } = self.0.kind {
            self.0.sentence = fill(template, &self.0.details);
        }
        self
    }

    /// Places the problem in the field at `path`.
    #[must_use]
    pub fn at(mut self, path: &str) -> Self {
        self.0.path = path.to_owned();
        self
    }

    /// What is wrong, as a value to match on.
    pub fn kind(&self) -> &ProblemKind {
        &self.0.kind
    }

    /// The stable name that JavaScript sees, such as `out-of-range`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The field at fault, such as `party.members[2].name`; none if the input is wrong as a whole.
    pub fn path(&self) -> Option<&str> {
        (!self.0.path.is_empty()).then_some(&self.0.path)
    }

    /// The English sentence, without the path that `Display` puts before it.
    pub fn reason(&self) -> &str {
        &self.0.sentence
    }

    /// One of the values that the problem quotes, as text.
    pub fn detail(&self, name: &str) -> Option<&str> {
        self.0.details.get(name)
    }

    /// Whether `path` is this problem's field or lies inside it.
    pub(super) fn covers(&self, path: &str) -> bool {
        let rest = path.strip_prefix(&self.0.path);
        self.0.path.is_empty() || rest.is_some_and(|r| r.is_empty() || r.starts_with(['.', '[']))
    }
}

/// One pass over the template, so that braces in a user's text stay text.
fn fill(template: &str, details: &Details) -> String {
    let pieces = template.split(['{', '}']).enumerate();
    pieces
        .map(|(i, piece)| if i % 2 == 0 { piece } else { details.get(piece).unwrap_or("") })
        .collect()
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(path) = self.path() {
            write!(out, "{path}: ")?;
        }
        out.write_str(self.reason())
    }
}

impl std::error::Error for Problem {}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", self.code())?;
        if let Some(path) = self.path() {
            map.serialize_entry("path", path)?;
        }
        map.serialize_entry("message", self.to_string().as_str())?;
        map.serialize_entry("reason", self.reason())?;
        map.serialize_entry("details", &self.0.details)?;
        map.end()
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (*name, value.as_str())))
    }
}
