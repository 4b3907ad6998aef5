//! JavaScript bindings of the castle.
