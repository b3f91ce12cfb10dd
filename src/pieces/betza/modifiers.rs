//! The small letters before an atom.

use super::{BetzaError, directions::is_direction, error::Problem};
use crate::pieces::{Hop, Mode};

/// The small letters of one term, all of which Petak knows.
pub struct Modifiers {
    pub letters: Vec<char>,
    /// Of the first letter, in the whole string.
    start: usize,
}

/// What a letter of XBetza means, if it is one that Petak does not read.
fn unsupported_meaning(letter: char) -> Option<&'static str> {
    Some(match letter {
        'a' => "a move in several legs",
        'd' => "capturing a friend",
        'e' => "en passant",
        'i' => "a first move only",
        'j' => "a leap that must jump a man (pR2 jumps a neighbour)",
        'k' => "a move that concerns the king only",
        'o' => "a move round a cylinder",
        'q' => "a circular path",
        'z' => "a zigzag path",
        't' | 'u' | 'x' | 'y' => "a special kind of leg",
        _ => return None,
    })
}

fn is_hop(letter: char) -> bool {
    matches!(letter, 'p' | 'g')
}

impl Modifiers {
    /// `text` holds only the letters a to z.
    pub fn read(text: &str, start: usize) -> Result<Self, BetzaError> {
        let modifiers = Self { letters: text.chars().collect(), start };
        modifiers.check_each()?;
        modifiers.check_together()?;
        Ok(modifiers)
    }

    pub fn error_at(&self, index: usize, problem: Problem) -> BetzaError {
        problem.at(self.start + index..self.start + index + 1)
    }

    fn check_each(&self) -> Result<(), BetzaError> {
        for (index, &letter) in self.letters.iter().enumerate() {
            if let Some(meaning) = unsupported_meaning(letter) {
                return Err(self.error_at(index, Problem::UnsupportedModifier { letter, meaning }));
            }
            if !is_direction(letter) && !"mcpgn".contains(letter) {
                return Err(self.error_at(index, Problem::NotAModifier(letter)));
            }
        }
        Ok(())
    }

    fn check_together(&self) -> Result<(), BetzaError> {
        for (index, &letter) in self.letters.iter().enumerate() {
            let earlier = &self.letters[..index];
            if !is_direction(letter) && earlier.contains(&letter) {
                return Err(self.error_at(index, Problem::RepeatedModifier(letter)));
            }
            if is_hop(letter) && earlier.iter().copied().any(is_hop) {
                return Err(self.error_at(index, Problem::TwoHops));
            }
        }
        Ok(())
    }

    fn has(&self, letter: char) -> bool {
        self.letters.contains(&letter)
    }

    pub fn directions(&self) -> Vec<char> {
        self.letters.iter().copied().filter(|&letter| is_direction(letter)).collect()
    }

    pub fn mode(&self) -> Mode {
        match (self.has('m'), self.has('c')) {
            (true, false) => Mode::MoveOnly,
            (false, true) => Mode::CaptureOnly,
            _ => Mode::Both,
        }
    }

    pub fn hop(&self) -> Hop {
        match (self.has('p'), self.has('g')) {
            (true, _) => Hop::Cannon,
            (_, true) => Hop::Grasshopper,
            _ => Hop::Never,
        }
    }

    pub fn is_lame(&self) -> bool {
        self.has('n')
    }
}
