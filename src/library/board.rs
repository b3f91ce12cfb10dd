use std::{fmt, str::FromStr};

use super::Error;
use crate::board;

/// The size of a board, from 3x3 to 16x16.
///
/// ```
/// assert_eq!("8x8".parse(), Ok(petak::Board::CHESS));
/// assert!("8x17".parse::<petak::Board>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(super) board::Size);

impl Board {
    /// Eight files and eight ranks.
    pub const CHESS: Self = Self(board::Size::CHESS);
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::unplaced)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A square, from a1 to p16.
///
/// ```
/// let square: petak::Square = "J10".parse()?;
/// assert_eq!(square.to_string(), "j10");
/// # Ok::<(), petak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(super) board::Square);

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::unplaced)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
