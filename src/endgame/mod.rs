//! Solves endgames of up to five men by working back from mate. `docs/endgames.md` has the method.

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
