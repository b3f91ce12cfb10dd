//! Squares, board sizes, sides, vectors and symmetries: what every subject on a grid shares.

mod bits;
mod error;
mod side;
mod size;
mod square;
mod symmetry;
mod vector;

pub use bits::Bits;
pub use error::BoardError;
pub use side::Side;
pub use size::Size;
pub use square::Square;
pub use symmetry::Symmetry;
pub use vector::{Slope, Vector};
