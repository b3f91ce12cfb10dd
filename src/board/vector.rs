use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::Symmetry;

/// A displacement: `x` files to the right and `y` ranks up the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Vector {
    pub x: i8,
    pub y: i8,
}

/// The three ways a vector can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slope {
    Straight,
    Diagonal,
    Oblique,
}

impl Vector {
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    pub fn slope(self) -> Slope {
        match (self.x.abs(), self.y.abs()) {
            (0, _) | (_, 0) => Slope::Straight,
            (x, y) if x == y => Slope::Diagonal,
            _ => Slope::Oblique,
        }
    }

    /// How many king's steps long it is.
    pub fn length(self) -> u8 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }

    /// The member of its orbit that stands for the rest: the longer side first, neither negative.
    pub fn leap(self) -> Self {
        Self::new(self.length() as i8, self.x.abs().min(self.y.abs()))
    }

    /// The vector in every rotation and reflection, sorted, without repeats.
    pub fn orbit(self) -> Vec<Self> {
        let mut images = Symmetry::ALL.map(|symmetry| symmetry.apply(self)).to_vec();
        images.sort_unstable();
        images.dedup();
        images
    }
}

impl ops::Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}
