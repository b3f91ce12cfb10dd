//! Armies that are bought in a market, and the variant in which two of them meet.

mod breach;
mod maharajah;
mod market;
mod meeting;
mod points;
mod shopping;

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use self::{
    breach::Breach,
    maharajah::PURCHASES,
    market::{KING_LETTER, Market, PAWN_LETTER, Terms, Ware},
    points::Points,
};
use super::{
    fen,
    variant::{MOST_FILES, MOST_RANKS},
};
use crate::{
    board::{Side, Size, Square},
    words::quoted,
};

/// One side's men by their letters, in capitals. Its ranks count from its own end, and its files are White's,
/// so the same army faces itself in a mirror.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Army(BTreeMap<Square, char>);

/// From a square of a side's army to that of the board, and also the reverse.
pub fn as_seen_by(side: Side, size: Size, square: Square) -> Square {
    match side {
        Side::White => square,
        Side::Black => Square::new(square.file, size.ranks() - 1 - square.rank),
    }
}

/// The ranks on which each army may stand.
pub fn own_ranks(size: Size) -> u8 {
    size.ranks() / 2
}

impl Army {
    pub fn orthodox() -> Self {
        "RNBQKBNR/PPPPPPPP".parse().expect("it is an army")
    }

    #[cfg(feature = "page")]
    pub fn lone_king(size: Size) -> Self {
        Self::from_iter([(Square::new(size.files() / 2, 0), KING_LETTER)])
    }

    pub fn men(&self) -> impl Iterator<Item = (Square, char)> {
        self.0.iter().map(|(&square, &letter)| (square, letter))
    }

    pub fn at(&self, square: Square) -> Option<char> {
        self.0.get(&square).copied()
    }

    /// With `None` it empties the square.
    #[cfg(feature = "page")]
    pub fn put(&mut self, square: Square, letter: Option<char>) {
        match letter {
            Some(letter) => self.0.insert(square, letter),
            None => self.0.remove(&square),
        };
    }

    pub fn squares_of(&self, wanted: char) -> impl Iterator<Item = Square> {
        self.men().filter_map(move |(square, letter)| (letter == wanted).then_some(square))
    }

    pub fn has(&self, letter: char) -> bool {
        self.squares_of(letter).next().is_some()
    }
}

impl FromIterator<(Square, char)> for Army {
    fn from_iter<I: IntoIterator<Item = (Square, char)>>(men: I) -> Self {
        Self(men.into_iter().collect())
    }
}

/// Its ranks as in a FEN, but from its own end, and without the gaps at their ends.
impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ranks = self.men().map(|(square, _)| square.rank + 1).max().unwrap_or(0);
        let row = |rank| {
            let row = fen::row((0..MOST_FILES).map(|file| self.at(Square::new(file, rank))));
            row.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
        };
        f.write_str(&(0..ranks).map(row).collect::<Vec<_>>().join("/"))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{} is not an army. Write its ranks from its own end, such as RNBQKBNR/PPPPPPPP.", quoted(.0))]
pub struct NotAnArmy(String);

impl FromStr for Army {
    type Err = NotAnArmy;

    fn from_str(text: &str) -> Result<Self, NotAnArmy> {
        let mut army = Self::default();
        for (rank, row) in (0..).zip(text.split('/')) {
            let (signs, files) = fen::read_row(row);
            let has_only_letters = signs.iter().all(|(_, sign)| sign.is_ascii_alphabetic());
            if rank >= MOST_RANKS / 2 || files > MOST_FILES || !has_only_letters {
                return Err(NotAnArmy(text.to_owned()));
            }
            let man = |(file, sign): (u8, char)| (Square::new(file, rank), sign.to_ascii_uppercase());
            army.0.extend(signs.into_iter().map(man));
        }
        Ok(army)
    }
}

#[cfg(test)]
mod tests;
