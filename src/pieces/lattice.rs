//! The pieces that are made of the rook's, the bishop's and the knight's moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    atlas::{self, Entry},
    design::{Design, Gait},
};
use crate::board::Vector;

const LINE: Vector = Vector::new(1, 0);
const DIAGONAL: Vector = Vector::new(1, 1);
pub const KNIGHT_LEAP: Vector = Vector::new(2, 1);

/// Which of the three moves a piece has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Union {
    pub rook: bool,
    pub bishop: bool,
    pub knight: bool,
}

impl Union {
    /// The seven that have a move.
    pub fn all() -> impl Iterator<Item = Self> {
        let either = || [false, true].into_iter();
        let with = move |knight, bishop| either().map(move |rook| Self { rook, bishop, knight });
        let unions = either().flat_map(move |knight| either().flat_map(move |bishop| with(knight, bishop)));
        unions.filter(|&union| union != Self::default())
    }

    pub fn entry(self) -> Option<&'static Entry> {
        let ride = |is_on: bool| is_on.then_some(Gait::Ride);
        entry(ride(self.rook), ride(self.bishop), self.knight.then_some(Gait::Leap))
    }

    /// The customary value in pawns, for the pieces of chess.
    pub fn value(self) -> Option<u8> {
        match (self.rook, self.bishop, self.knight) {
            (false, false, true) | (false, true, false) => Some(3),
            (true, false, false) => Some(5),
            (true, true, false) => Some(9),
            _ => None,
        }
    }
}

#[cfg(feature = "page")]
impl Union {
    pub fn with(self, other: Self) -> Self {
        Self {
            rook: self.rook || other.rook,
            bishop: self.bishop || other.bishop,
            knight: self.knight || other.knight,
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self {
            rook: self.rook && !other.rook,
            bishop: self.bishop && !other.bishop,
            knight: self.knight && !other.knight,
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.with(other) == self
    }

    pub fn move_count(self) -> usize {
        [self.rook, self.bishop, self.knight].into_iter().filter(|&has| has).count()
    }
}

/// Some of the letters R, B and N.
impl fmt::Display for Union {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (has, letter) in [(self.rook, "R"), (self.bishop, "B"), (self.knight, "N")] {
            if has {
                f.write_str(letter)?;
            }
        }
        Ok(())
    }
}

fn entry(line: Option<Gait>, diagonal: Option<Gait>, knight: Option<Gait>) -> Option<&'static Entry> {
    let design = Design::default().with(LINE, line).with(DIAGONAL, diagonal).with(KNIGHT_LEAP, knight);
    atlas::commoner(&design.piece(), &design.betza())
}

/// Nothing, a step or a ride along lines; the same along diagonals; and the knight's leap or not.
pub fn basis() -> Vec<&'static Entry> {
    let mut basis = Vec::new();
    for knight in [None, Some(Gait::Leap)] {
        for diagonal in Gait::CHOICES {
            basis.extend(Gait::CHOICES.into_iter().filter_map(|line| entry(line, diagonal, knight)));
        }
    }
    basis
}
