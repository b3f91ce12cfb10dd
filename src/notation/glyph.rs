//! PGN's numeric annotation glyphs, and the marks and evaluations that are printed for them.

use std::{fmt, num::ParseIntError, str::FromStr};

/// Shown as PGN writes it: `$1` is a good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(u8);

const MARKS: [(&str, Glyph); 6] = [
    ("!", Glyph(1)),
    ("?", Glyph(2)),
    ("!!", Glyph(3)),
    ("??", Glyph(4)),
    ("!?", Glyph(5)),
    ("?!", Glyph(6)),
];

impl Glyph {
    /// The glyph that says nothing.
    pub const NULL: Self = Self(0);

    /// The glyph for a run of `!` and `?`, of which the first two count.
    pub fn from_marks(marks: &str) -> Option<Self> {
        let marks = marks.get(..2).unwrap_or(marks);
        MARKS.into_iter().find(|&(known, _)| known == marks).map(|(_, glyph)| glyph)
    }

    /// The glyph for a printed evaluation, such as `+/-`.
    pub fn from_evaluation(word: &str) -> Option<Self> {
        let number = match word {
            "=" => 10,
            "∞" => 13,
            "+=" | "+/=" | "⩲" => 14,
            "=+" | "=/+" | "⩱" => 15,
            "+/-" | "±" => 16,
            "-/+" | "∓" => 17,
            "+-" | "+−" | "+–" => 18,
            "-+" | "−+" | "–+" => 19,
            "N" => 146,
            _ => return None,
        };
        Some(Self(number))
    }

    /// How it is printed after a move, if it is one of `!`, `?` and their pairs.
    pub fn mark(self) -> Option<&'static str> {
        MARKS.into_iter().find(|&(_, glyph)| glyph == self).map(|(mark, _)| mark)
    }
}

impl FromStr for Glyph {
    type Err = ParseIntError;

    /// Reads the digits after the dollar sign.
    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        digits.parse().map(Self)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(number) = self;
        write!(f, "${number}")
    }
}
