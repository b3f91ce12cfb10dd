//! The other men on the board of a piece under study.

use serde::{Deserialize, Serialize};

use crate::board::{BoardError, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Man {
    Friend,
    Enemy,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlacingError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("The piece stands on {0}, so no other man can.")]
    OnThePiece(Square),
    #[error("{0} cannot hold both a friend and an enemy.")]
    BothSides(Square),
}

/// A board with friends and enemies on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Men {
    size: Size,
    squares: Vec<Option<Man>>,
}

impl Men {
    pub fn empty(size: Size) -> Self {
        Self { size, squares: vec![None; size.area()] }
    }

    /// Fails on a square that is off the board, or is taken twice, the piece's own included.
    pub fn around(
        piece: Square,
        size: Size,
        friends: &[Square],
        enemies: &[Square],
    ) -> Result<Self, PlacingError> {
        size.check(piece)?;
        Self::empty(size).adding(Man::Friend, friends, piece)?.adding(Man::Enemy, enemies, piece)
    }

    /// The same, for more men of one side.
    pub fn adding(mut self, man: Man, squares: &[Square], piece: Square) -> Result<Self, PlacingError> {
        for &square in squares {
            if self.size.check(square)? == piece {
                return Err(PlacingError::OnThePiece(square));
            }
            if self.at(square).is_some_and(|other| other != man) {
                return Err(PlacingError::BothSides(square));
            }
            self.set(square, Some(man));
        }
        Ok(self)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, square: Square) -> Option<Man> {
        self.squares[self.size.index(square)]
    }

    pub fn set(&mut self, square: Square, man: Option<Man>) {
        self.squares[self.size.index(square)] = man;
    }

    pub fn is_empty(&self) -> bool {
        self.squares.iter().all(Option::is_none)
    }
}

#[cfg(feature = "page")]
impl Men {
    pub fn all(&self, man: Man) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| self.at(square) == Some(man))
    }

    /// Another board, with those men that fit it.
    pub fn resized(&self, size: Size) -> Self {
        let kept = |square| if self.size.contains(square) { self.at(square) } else { None };
        Self { size, squares: size.squares().map(kept).collect() }
    }
}
