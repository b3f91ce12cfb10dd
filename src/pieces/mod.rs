//! Fairy pieces: Betza notation, the moves that follow from it, mobility and the atlas.

pub mod atlas;
pub mod betza;
pub mod design;
pub mod mobility;
mod moves;
pub mod orbits;
mod piece;

pub use moves::{Man, Manner, Men, Reach, Target};
pub use piece::{Hop, Mode, Piece, Ray};

#[cfg(test)]
mod tests;
