//! What can go wrong between JavaScript and Rust.

use super::declare::problems;

problems! {
    /// A JavaScript value that cannot be read at all.
    pub enum BoundaryProblem in Boundary {
        InputTooBig { max: u32 } = "input-too-big",
            "the input holds over {max} values, nests too deep or contains itself";
        Unreadable = "unreadable", "reading this value threw an exception";
    }
}
