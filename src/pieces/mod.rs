//! Fairy pieces: Betza notation, the moves that follow from it, mobility and the atlas.

pub mod atlas;
pub mod betza;
pub mod design;
pub mod lattice;
mod men;
pub mod mobility;
mod moves;
pub mod orbits;
mod piece;
pub mod routes;

pub use men::{Man, Men};
#[cfg(any(test, feature = "page"))]
pub use moves::Manner;
#[cfg(any(feature = "cli", feature = "page"))]
pub use moves::Reach;
pub use moves::Target;
pub use piece::{Hop, Mode, Piece, Ray};

#[cfg(test)]
mod tests;
