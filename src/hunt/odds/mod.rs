//! Exact odds, and the simulation that checks them.
