use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{BoardError, Square, Vector};

/// A rectangular board, from 3x3 to 16x16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    files: u8,
    ranks: u8,
}

impl Size {
    pub const MIN: u8 = 3;
    pub const MAX: u8 = 16;
    pub const CHESS: Self = Self { files: 8, ranks: 8 };
    pub const LARGEST: Self = Self { files: Self::MAX, ranks: Self::MAX };

    pub const fn new(files: u8, ranks: u8) -> Option<Self> {
        match (files, ranks) {
            (Self::MIN..=Self::MAX, Self::MIN..=Self::MAX) => Some(Self { files, ranks }),
            _ => None,
        }
    }

    pub fn files(self) -> u8 {
        self.files
    }

    pub fn ranks(self) -> u8 {
        self.ranks
    }

    pub fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    pub fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// The square itself, if this board has it.
    pub fn check(self, square: Square) -> Result<Square, BoardError> {
        if self.contains(square) { Ok(square) } else { Err(BoardError::OffBoard(square, self)) }
    }

    /// The square's place in a list that runs a1, b1, … and then up the ranks.
    pub fn index(self, square: Square) -> usize {
        usize::from(square.rank) * usize::from(self.files) + usize::from(square.file)
    }

    /// The inverse of [`Size::index`].
    pub fn square(self, index: usize) -> Square {
        let files = usize::from(self.files);
        Square::new((index % files) as u8, (index / files) as u8)
    }

    /// Every square, in the order of [`Size::index`].
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.area()).map(move |index| self.square(index))
    }

    /// The middle square, or the lower left of the middle four: d4 in chess.
    pub fn centre(self) -> Square {
        Square::new((self.files - 1) / 2, (self.ranks - 1) / 2)
    }

    /// Where a vector leads from a square, unless that is off the board.
    pub fn step(self, from: Square, by: Vector) -> Option<Square> {
        let to = Square::new(from.file.checked_add_signed(by.x)?, from.rank.checked_add_signed(by.y)?);
        self.contains(to).then_some(to)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let parse = || {
            let (files, ranks) = text.split_once(['x', 'X', '×'])?;
            Self::new(files.trim().parse().ok()?, ranks.trim().parse().ok()?)
        };
        parse().ok_or_else(|| BoardError::NotASize(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_sizes_within_the_limits() {
        assert_eq!("10 × 8".parse(), Ok(Size::new(10, 8).unwrap()));
        for bad in ["2x8", "8x17", "8", "x", "300x8"] {
            assert!(bad.parse::<Size>().is_err(), "{bad}");
        }
    }
}
