//! Solves endgames of up to five men by working back from mate. `docs/endgames.md` has the method.
//!
//! The worker is compiled for size, and then inlines only what it must. So the code that runs for each
//! row uses plain loops over slices: an iterator adaptor or a `Vec`'s index would cost a call each time.

#![expect(clippy::needless_range_loop)]

mod bits;
pub mod census;
mod layout;
mod levels;
mod pass;
#[cfg(any(test, feature = "cli"))]
pub mod plain;
mod rules;
mod solver;
mod steps;
mod sweep;
mod table;
#[cfg(any(test, feature = "cli"))]
pub mod verify;

pub use rules::{Material, Move, Position, Side};
pub use solver::{Figures, Keep, Solver, Verdict, memory_needed};
pub use table::{Solution, Value};

#[cfg(test)]
mod tests;
