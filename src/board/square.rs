use std::{fmt, ops, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{BoardError, Size, Vector};

/// A square, counted from zero at a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

impl Square {
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    pub fn is_dark(self) -> bool {
        (self.file + self.rank).is_multiple_of(2)
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file)
    }

    /// Reads squares separated by commas or spaces.
    #[cfg(any(test, feature = "cli", feature = "page"))]
    pub fn parse_list(text: &str) -> Result<Vec<Self>, BoardError> {
        let separator = |c: char| c == ',' || c.is_whitespace();
        text.split(separator).filter(|name| !name.is_empty()).map(str::parse).collect()
    }
}

impl ops::Sub for Square {
    type Output = Vector;

    fn sub(self, from: Self) -> Vector {
        Vector::new(self.file as i8 - from.file as i8, self.rank as i8 - from.rank as i8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank + 1)
    }
}

impl FromStr for Square {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let parse = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            let file = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            let rank = digits.parse::<u8>().ok()?.checked_sub(1)?;
            (file < Size::MAX && rank < Size::MAX).then_some(Self { file, rank })
        };
        parse().ok_or_else(|| BoardError::NotASquare(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_names_in_either_case_and_refuses_the_rest() {
        assert_eq!(Square::parse_list("a1, P16"), Ok(vec![Square::new(0, 0), Square::new(15, 15)]));
        for bad in ["", "a", "a0", "q1", "a17", "é4", "44"] {
            assert!(bad.parse::<Square>().is_err(), "{bad}");
        }
    }
}
