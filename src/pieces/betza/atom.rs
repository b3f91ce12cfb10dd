//! The capital letters.

use crate::{board::Vector, pieces::Ray};

/// The leaps that have a letter, shortest first, with their leapers' names.
pub const LETTERS: [(char, Vector, &str); 9] = [
    ('W', Vector::new(1, 0), "wazir"),
    ('F', Vector::new(1, 1), "ferz"),
    ('D', Vector::new(2, 0), "dabbaba"),
    ('N', Vector::new(2, 1), "knight"),
    ('A', Vector::new(2, 2), "alfil"),
    ('H', Vector::new(3, 0), "threeleaper"),
    ('C', Vector::new(3, 1), "camel"),
    ('Z', Vector::new(3, 2), "zebra"),
    ('G', Vector::new(3, 3), "tripper"),
];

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
            'Q' => return Some((Self::King, Ray::UNLIMITED)),
            'R' => ('W', Ray::UNLIMITED),
            'B' => ('F', Ray::UNLIMITED),
            'L' => ('C', 1),
            'J' => ('Z', 1),
            other => (other, 1),
        };
        LETTERS.iter().find(|atom| atom.0 == letter).map(|atom| (Self::Leap(atom.1), range))
    }

    pub fn leaps(self) -> Vec<Vector> {
        match self {
            Self::Leap(leap) => vec![leap],
            Self::King => vec![Vector::new(1, 0), Vector::new(1, 1)],
        }
    }
}

/// The name of the piece that makes just this leap.
pub fn leaper_name(leap: Vector) -> Option<&'static str> {
    const LONGER: [(Vector, &str); 5] = [
        (Vector::new(4, 0), "fourleaper"),
        (Vector::new(4, 1), "giraffe"),
        (Vector::new(4, 2), "stag"),
        (Vector::new(4, 3), "antelope"),
        (Vector::new(6, 1), "flamingo"),
    ];
    LETTERS
        .iter()
        .map(|atom| (atom.1, atom.2))
        .chain(LONGER)
        .find(|named| named.0 == leap)
        .map(|named| named.1)
}
