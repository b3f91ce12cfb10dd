//! Squares, board sizes and vectors: what every subject on a grid shares.

mod size;
mod square;
mod vector;

pub use size::Size;
pub use square::Square;
pub use vector::{Slope, Vector};
