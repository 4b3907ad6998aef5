//! Turns loose input (JSON text, JavaScript values, typed names) into checked Rust values.

mod json;
mod names;
mod reader;
mod snapshot;
mod value;

pub use json::{MAX_TEXT_BYTES, parse_json, parse_typed_json, text_too_long, to_json};
#[cfg(feature = "hunt")]
pub(crate) use names::written_by_name;
pub use names::{closest, person_name, trim_typed};
#[cfg(feature = "hunt")]
pub(crate) use reader::MAX_EXACT;
pub use reader::{read, read_into, unknown_key, whole_number, wrong_shape, wrong_type};
pub use snapshot::{open_snapshot, seal_snapshot, take_version};
pub use value::Value;
