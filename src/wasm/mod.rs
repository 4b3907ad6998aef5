//! The only code that knows JavaScript: one thin file a subject, over `boundary`.

pub mod boundary;
#[cfg(feature = "castle")]
pub mod castle;
#[cfg(feature = "city")]
pub mod city;
#[cfg(feature = "hunt")]
pub mod hunt;
#[cfg(feature = "hunt")]
pub mod maps;
#[cfg(feature = "hunt")]
pub mod odds;
#[cfg(feature = "hunt")]
pub mod party;
#[cfg(feature = "hunt")]
pub mod rules;
