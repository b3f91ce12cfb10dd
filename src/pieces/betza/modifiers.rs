//! The small letters of one leg.

use super::{BetzaError, directions::is_direction, error::Problem, turns::is_turn};
use crate::pieces::{Holds, Hop};

/// A small letter, and where it stands in the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    pub sign: char,
    pub at: usize,
}

impl Letter {
    /// Refuses a letter that means nothing in any leg.
    pub fn known(sign: char, at: usize) -> Result<Self, BetzaError> {
        let letter = Self { sign, at };
        let unsupported =
            |meaning| Err(letter.refused(Problem::UnsupportedModifier { letter: sign, meaning }));
        match sign {
            'k' => unsupported("royalty, a move that concerns the king only"),
            'u' => unsupported("unloading a captured man"),
            'x' => unsupported("lending a move to another man"),
            'w' => Err(letter.refused(Problem::NotAModifier(sign))),
            _ => Ok(letter),
        }
    }

    pub fn refused(self, problem: Problem) -> BetzaError {
        problem.at(self.at..self.at + 1)
    }
}

/// Where a leg stands in its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub is_first: bool,
    pub is_last: bool,
}

impl Place {
    pub const ALONE: Self = Self { is_first: true, is_last: true };
}

/// What a leg may end on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modes {
    /// An empty square, or a man who stays.
    pub passes: Holds,
    pub takes: Holds,
    pub en_passant: bool,
    /// The first square off the board.
    pub leaves_board: bool,
}

#[derive(Clone, Debug)]
pub struct Modifiers {
    letters: Vec<Letter>,
    pub place: Place,
}

impl Modifiers {
    pub fn new(letters: Vec<Letter>, place: Place) -> Result<Self, BetzaError> {
        let modifiers = Self { letters, place };
        for (index, letter) in modifiers.letters.iter().enumerate() {
            if let Some(problem) = modifiers.problem(letter.sign, &modifiers.letters[..index]) {
                return Err(letter.refused(problem));
            }
        }
        Ok(modifiers)
    }

    fn problem(&self, sign: char, earlier: &[Letter]) -> Option<Problem> {
        let Place { is_first, is_last } = self.place;
        let times_before = |signs: &str| earlier.iter().filter(|letter| signs.contains(letter.sign)).count();
        let misplaced = |rule| Some(Problem::Misplaced { letter: sign, rule });
        let repeats = earlier.iter().filter(|letter| letter.sign == sign).count();
        match sign {
            'h' if !is_first => misplaced("has no meaning in a later leg, whose letters are turns"),
            _ if self.is_steering(sign) => None,
            'i' if is_first && repeats == 1 => None,
            _ if repeats > 0 => Some(Problem::RepeatedModifier(sign)),
            'p' | 'g' if is_last && times_before("pg") > 0 => Some(Problem::TwoHops),
            'n' | 'j' if times_before("nj") > 0 => {
                misplaced("cannot stand with the other of n and j in one leg")
            }
            'z' | 'q' if !is_last => {
                misplaced("curves a move of one leg, or turns a later leg, but not the first")
            }
            'z' | 'q' if times_before("zq") > 0 => {
                misplaced("cannot stand with the other of z and q in one leg")
            }
            'y' if is_last => misplaced("changes the range of the next leg, so it cannot stand in the last"),
            't' if is_last || !self.has_any("pg") => {
                misplaced("goes with p or g, in a leg that is not the last")
            }
            _ => None,
        }
    }

    /// Whether a letter is a direction or a turn here.
    fn is_steering(&self, sign: char) -> bool {
        if self.place.is_first { is_direction(sign) } else { is_turn(sign) }
    }

    pub fn find(&self, signs: &str) -> Option<Letter> {
        self.letters.iter().copied().find(|letter| signs.contains(letter.sign))
    }

    pub fn has_any(&self, signs: &str) -> bool {
        self.find(signs).is_some()
    }

    pub fn count(&self, sign: char) -> usize {
        self.letters.iter().filter(|letter| letter.sign == sign).count()
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// Its directions or its turns, in order.
    pub fn steering(&self) -> Vec<Letter> {
        self.letters.iter().copied().filter(|letter| self.is_steering(letter.sign)).collect()
    }

    pub fn modes(&self) -> Modes {
        let is_last = self.place.is_last;
        let is_given = self.has_any(if is_last { "mcde" } else { "mcdepgyo" });
        let hurdles = if self.has_any("t") { Holds::FRIEND } else { Holds::MAN };
        Modes {
            passes: Holds::EMPTY.only_if(self.has_any("my") || !is_given)
                | hurdles.only_if(!is_last && self.has_any("pg")),
            takes: Holds::ENEMY.only_if(self.has_any("c") || (is_last && !is_given))
                | Holds::FRIEND.only_if(self.has_any("d")),
            en_passant: self.has_any("e"),
            leaves_board: !is_last && self.has_any("o"),
        }
    }

    /// Of a last leg.
    pub fn hop(&self) -> Hop {
        match self.find("pg").filter(|_| self.place.is_last) {
            Some(Letter { sign: 'p', .. }) => Hop::Cannon,
            Some(_) => Hop::Grasshopper,
            None => Hop::Never,
        }
    }

    /// Whether it changes the range of the legs after it.
    pub fn flips_range(&self) -> bool {
        !self.place.is_last && self.has_any("gy")
    }
}

pub fn signs(letters: &[Letter]) -> Vec<char> {
    letters.iter().map(|letter| letter.sign).collect()
}
