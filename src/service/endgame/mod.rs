//! Endgames: their men, solving them, probing their tables, and the pieces to choose from.

#[cfg(feature = "cli")]
pub mod check;
pub mod forces;
pub mod pieces;
pub mod probe;
pub mod solve;
mod verdict;
