//! The capital letters.

use crate::{
    board::{Slope, Vector},
    pieces::{chain::ENDLESS, compass::Compass},
};

/// The leaps that have a letter, shortest first.
pub const LETTERED_LEAPS: [(char, Vector); 9] = [
    ('W', Vector::new(1, 0)),
    ('F', Vector::new(1, 1)),
    ('D', Vector::new(2, 0)),
    ('N', Vector::new(2, 1)),
    ('A', Vector::new(2, 2)),
    ('H', Vector::new(3, 0)),
    ('C', Vector::new(3, 1)),
    ('Z', Vector::new(3, 2)),
    ('G', Vector::new(3, 3)),
];

pub fn letter_of(leap: Vector) -> Option<char> {
    LETTERED_LEAPS.into_iter().find_map(|(letter, known)| (known == leap).then_some(letter))
}

/// One leap in every rotation and reflection, or the king's two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    /// The longer side first, neither negative.
    Leap(Vector),
    King,
}

impl Atom {
    /// The atom of a capital, with the range that it has when no number follows.
    pub fn from_letter(letter: char) -> Option<(Self, u8)> {
        let (letter, range) = match letter {
            'K' => return Some((Self::King, 1)),
            'Q' => return Some((Self::King, ENDLESS)),
            'R' => ('W', ENDLESS),
            'B' => ('F', ENDLESS),
            'L' => ('C', 1),
            'J' => ('Z', 1),
            other => (other, 1),
        };
        let (_, leap) = LETTERED_LEAPS.into_iter().find(|&(known, _)| known == letter)?;
        Some((Self::Leap(leap), range))
    }

    /// What `X` or `Y` adds to a leap, long side first.
    pub fn extension(letter: char) -> Option<Vector> {
        match letter {
            'X' => Some(Vector::new(3, 0)),
            'Y' => Some(Vector::new(2, 2)),
            _ => None,
        }
    }

    pub fn compass(self) -> Compass {
        Compass::of(self.leap())
    }

    /// For the king, the straight one.
    pub fn leap(self) -> Vector {
        match self {
            Self::Leap(leap) => leap,
            Self::King => Vector::new(1, 0),
        }
    }

    /// Whether a leap of its compass is its own.
    pub fn has(self, leap: Vector) -> bool {
        self == Self::King || self.leap() == leap.leap()
    }

    /// Whether it has four leaps, and not eight.
    pub fn is_four_way(self) -> bool {
        self != Self::King && self.leap().slope() != Slope::Oblique
    }

    /// Whether it steps to a neighbour.
    pub fn is_step(self) -> bool {
        self.leap().length() == 1
    }
}

/// The name of the piece that makes just this leap.
pub fn leaper_name(leap: Vector) -> Option<&'static str> {
    Some(match (leap.x, leap.y) {
        (1, 0) => "wazir",
        (1, 1) => "ferz",
        (2, 0) => "dabbaba",
        (2, 1) => "knight",
        (2, 2) => "alfil",
        (3, 0) => "threeleaper",
        (3, 1) => "camel",
        (3, 2) => "zebra",
        (3, 3) => "tripper",
        (4, 0) => "fourleaper",
        (4, 1) => "giraffe",
        (4, 2) => "stag",
        (4, 3) => "antelope",
        (6, 1) => "flamingo",
        _ => return None,
    })
}
