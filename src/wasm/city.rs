//! JavaScript bindings of City battles.
