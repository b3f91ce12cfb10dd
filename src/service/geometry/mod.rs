//! The figures of the essay on geometry, a module for each chapter.

pub mod design;
pub mod family;
pub mod orbit;
pub mod reach;
pub mod symmetry;

/// The side of the board whose vectors the grids show.
pub const SIDE: u8 = 8;
