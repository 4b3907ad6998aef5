//! The castle of the three relics.
