//! Fairy pieces: Betza notation, the table of moves that follows from it, mobility and the atlas.

pub mod atlas;
pub mod betza;
mod chain;
mod compass;
pub mod design;
#[cfg(any(feature = "cli", feature = "page"))]
pub mod diagram;
mod holds;
mod hurdles;
pub mod lattice;
mod men;
pub mod mobility;
mod moves;
pub mod orbits;
mod piece;
pub mod routes;
mod table;
pub mod value;
pub mod ways;

pub use holds::Holds;
pub use men::{Man, Men};
#[cfg(any(feature = "cli", feature = "page"))]
pub use moves::{Fate, Reach};
pub use moves::{Manner, Move, Pattern, Target};
pub use piece::{Hop, Mode, Piece, Ray};
pub use table::{Demands, Paths, Table, TooManyPaths};

#[cfg(test)]
mod tests;
