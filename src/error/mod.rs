//! The one error type: a list of problems, each with a kind to match on, a stable code and the path
//! of its field.

#[cfg(feature = "wasm")]
mod boundary;
#[cfg(feature = "castle")]
mod castle;
#[cfg(feature = "city")]
mod city;
mod declare;
#[cfg(feature = "hunt")]
mod hunt;
mod input;
mod kind;
mod map;
#[cfg(feature = "hunt")]
mod odds;
#[cfg(feature = "hunt")]
mod party;
mod problem;
#[cfg(feature = "hunt")]
mod search;

#[cfg(feature = "wasm")]
pub use boundary::BoundaryProblem;
#[cfg(feature = "castle")]
pub use castle::CastleProblem;
#[cfg(feature = "city")]
pub use city::CityProblem;
#[cfg(feature = "hunt")]
pub use hunt::{HuntProblem, RulesProblem};
pub use input::{InputProblem, Shape};
pub use kind::ProblemKind;
pub use map::{MapFileProblem, MapProblem};
#[cfg(feature = "hunt")]
pub use odds::OddsProblem;
#[cfg(feature = "hunt")]
pub use party::PartyProblem;
pub use problem::Problem;
#[cfg(feature = "hunt")]
pub use search::SearchProblem;

use std::fmt::{self, Display};

/// The outcome of anything that the engine can refuse.
pub type Result<T> = std::result::Result<T, Error>;

/// More would only bury the first ones, and cost time on hostile input.
const MAX_PROBLEMS: usize = 100;

/// Why an operation was refused: at least one [`Problem`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Vec<Problem>);

impl Error {
    /// What the first problem is.
    pub fn kind(&self) -> &ProblemKind {
        self.0[0].kind()
    }

    /// The first problem's code.
    pub fn code(&self) -> &'static str {
        self.0[0].code()
    }

    /// The first problem's path.
    pub fn path(&self) -> Option<&str> {
        self.0[0].path()
    }

    /// Every problem, in the order found, up to 100.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }

    /// Spares a copy, whose code for every kind of problem is large.
    #[cfg(feature = "hunt")]
    pub(crate) fn into_first(mut self) -> Problem {
        self.0.swap_remove(0)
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
        if !self.has_problem_at(problem.path().unwrap_or("")) {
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
        // The reader refuses a number that its type can't hold before the field's limits are known.
        for problem in self.0.iter_mut().filter(|known| known.path() == Some(path)) {
            if let ProblemKind::Input(
                InputProblem::FarOutOfRange { got } | InputProblem::Negative { got },
            ) = problem.kind()
            {
                *problem = out_of_range(got, min, max).at(path);
            }
        }
        if !(min..=max).contains(&value) {
            self.add(out_of_range(&value, min, max).at(path));
        }
    }

    /// Whether `path` or a field above it already has a problem, so that its value means nothing.
    /// Once the list is full, problems go unrecorded, and so no field can be trusted.
    pub fn has_problem_at(&self, path: &str) -> bool {
        self.0.len() >= MAX_PROBLEMS || self.0.iter().any(|known| known.covers(path))
    }

    /// The same as [`Problems::has_problem_at`].
    #[deprecated(note = "use `has_problem_at`")]
    pub fn spoils(&self, path: &str) -> bool {
        self.has_problem_at(path)
    }

    /// Whether nothing is wrong so far.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails with all that was gathered, if anything was.
    pub fn finish(self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { Err(Error(self.0)) }
    }
}

/// The problem of a value outside `min..=max`.
pub fn out_of_range(got: &dyn Display, min: i64, max: i64) -> Problem {
    InputProblem::OutOfRange { min, max, got: got.to_string() }.into()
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
