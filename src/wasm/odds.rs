//! JavaScript bindings of the exact odds and the simulation.
