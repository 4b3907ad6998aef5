//! What can be wrong with any input, whatever the game.

use super::declare::{Detail, problems};
use std::fmt;

problems! {
    /// A value of the wrong shape or size, bad JSON, a bad name or a save that cannot be opened.
    pub enum InputProblem in Input {
        Missing { expected: String, shape: Shape as "Shape" } = "missing",
            "is missing; expected {expected}";
        WrongType { expected: String, shape: Shape as "Shape", got: String } = "wrong-type",
            "expected {expected}, not {got}";
        OutOfRange { min: i64, max: i64, got: String } = "out-of-range",
            "must be from {min} to {max}, not {got}";
        Negative { got: String } = "out-of-range", "cannot be negative, and is {got}";
        FarOutOfRange { got: String } = "out-of-range", "{got} is far past this field's limit";
        MisspeltKey { suggestion: String, options: String } = "unknown-key",
            "unknown key; did you mean \"{suggestion}\"?";
        UnknownKey { options: String } = "unknown-key", "unknown key; the keys here are {options}";
        RepeatedKey = "repeated-key", "this key is given twice";
        UnknownChoice { options: String, got: String } = "unknown-choice",
            "must be one of {options}, not {got}";
        TextTooLong = "text-too-long", "the text is over the limit of 1 MB";
        JsonCut = "json-cut", "the text is empty, or ends before its JSON does";
        BadJson { line: usize, column: usize, text: String } = "bad-json",
            "not valid JSON at line {line}, column {column}: {text}";
        AmbiguousNumber { got: String, line: usize } = "ambiguous-number",
            "{got} could be a decimal or thousands; write it with no thousands separator \
             and at most two decimals";
        BlankName = "blank-name", "a name cannot be blank";
        LongName { max: usize, got: usize } = "long-name",
            "a name has at most {max} characters, not {got}";
        ControlInName = "control-in-name",
            "a name cannot hold a line break, a tab or another control character";
        NotASave { format: String } = "not-a-save", "this is not a save of the format {format}";
        NewerVersion { got: u32, max: u32 } = "newer-version",
            "version {got} comes from a newer Bingo Book; this one reads up to {max}";
        BadDice = "bad-dice", "is not a saved state of the dice";
    }
}

/// The kind of value that a field takes. It displays as its name in a problem's details.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A number with no fraction.
    Whole,
    /// Any finite number.
    Number,
    /// Keys with values.
    Object,
    /// Values in order.
    List,
    /// A string.
    Text,
    /// `true` or `false`.
    Boolean,
    /// No value at all.
    Nothing,
    /// Something that only the detail `expected` describes, such as a list of choices.
    Other,
}

impl Shape {
    /// The shape as an English sentence names it.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Whole => "a whole number",
            Self::Number => "a number",
            Self::Object => "an object",
            Self::List => "a list",
            Self::Text => "text",
            Self::Boolean => "true or false",
            Self::Nothing => "nothing",
            Self::Other => "plain data",
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        serde::Serialize::serialize(self, out)
    }
}

impl Detail for Shape {}
