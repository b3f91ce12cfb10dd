//! Cuts a term's modifiers into legs at each `a`, and follows the repeats among them.

use super::{
    Atom, BetzaError, Problem,
    legs::WrittenLeg,
    modifiers::{Letter, Modifiers, Place},
};
use crate::{
    fault::Span,
    pieces::chain::{Chain, ENDLESS},
};

/// The most legs that a term may have, with each round of a numbered repeat written out.
pub const MOST_LEGS: usize = 250;

/// Modifiers in parentheses.
#[derive(Clone, Debug)]
pub struct Repeat {
    pub text: String,
    pub most: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
enum Token {
    Letter(Letter),
    /// With the index of the token after its `Close`.
    Open {
        after: usize,
    },
    /// With the index of the first token inside.
    Close {
        first: usize,
        most: Option<u8>,
    },
}

/// All the modifiers before an atom.
#[derive(Default)]
pub struct Prefix {
    tokens: Vec<Token>,
    pub repeats: Vec<Repeat>,
}

/// A place among the tokens.
#[derive(Clone, Copy, PartialEq)]
struct Cursor {
    index: usize,
    /// The rounds that are done of the numbered repeat that it is in.
    rounds: u8,
}

/// Where a leg begins, with all that decides what it means.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    cursor: Cursor,
    range: u8,
    follows_ride: bool,
}

impl Stage {
    fn leg(self, letters: Vec<Letter>, is_last: bool, atom: Atom) -> Result<WrittenLeg, BetzaError> {
        let is_first = self.cursor.index == 0;
        let modifiers = Modifiers::new(letters, Place { is_first, is_last })?;
        let leg = if is_first {
            WrittenLeg::first(modifiers, atom, self.range)?
        } else {
            WrittenLeg::again(modifiers, atom, self.range)
        };
        leg.check_length(self.follows_ride)?;
        Ok(leg)
    }

    fn after(self, leg: &WrittenLeg, cursor: Cursor) -> Self {
        let range = match self.range {
            range if !leg.modifiers.flips_range() => range,
            1 => ENDLESS,
            _ => 1,
        };
        Self { cursor, range, follows_ride: self.follows_ride || self.range > 1 }
    }
}

impl Prefix {
    pub fn push_letters(&mut self, letters: &[Letter]) {
        self.tokens.extend(letters.iter().copied().map(Token::Letter));
    }

    /// The letters must hold an `a`.
    pub fn push_repeat(&mut self, letters: &[Letter], most: Option<u8>) {
        let first = self.tokens.len() + 1;
        self.tokens.push(Token::Open { after: first + letters.len() + 1 });
        self.push_letters(letters);
        self.tokens.push(Token::Close { first, most });
        self.repeats.push(Repeat { text: letters.iter().map(|letter| letter.sign).collect(), most });
    }

    /// With each repeat once.
    pub fn letters(&self) -> Vec<Letter> {
        let letter = |token: &Token| if let Token::Letter(letter) = token { Some(*letter) } else { None };
        self.tokens.iter().filter_map(letter).collect()
    }

    /// Every way to read one leg from here: its letters, and where the next begins unless it is the last.
    fn legs_from(&self, start: Cursor) -> Vec<(Vec<Letter>, Option<Cursor>)> {
        let mut legs = Vec::new();
        let mut ways = vec![(Vec::new(), start)];
        while let Some((mut letters, Cursor { index, rounds })) = ways.pop() {
            let next = Cursor { index: index + 1, rounds };
            match self.tokens.get(index) {
                None => legs.push((letters, None)),
                Some(Token::Letter(Letter { sign: 'a', .. })) => legs.push((letters, Some(next))),
                Some(&Token::Letter(letter)) => {
                    letters.push(letter);
                    ways.push((letters, next));
                }
                Some(&Token::Open { after }) => {
                    ways.push((letters.clone(), next));
                    ways.push((letters, Cursor { index: after, rounds: 0 }));
                }
                Some(&Token::Close { first, most }) => {
                    let rounds = if most.is_some() { rounds + 1 } else { 0 };
                    if most.is_none_or(|most| rounds < most) {
                        ways.push((letters.clone(), Cursor { index: first, rounds }));
                    }
                    ways.push((letters, Cursor { rounds: 0, ..next }));
                }
            }
        }
        legs
    }

    fn first_stage(range: u8) -> Stage {
        Stage { cursor: Cursor { index: 0, rounds: 0 }, range, follows_ride: false }
    }

    pub fn chain(&self, atom: Atom, range: u8, term: Span) -> Result<Chain, BetzaError> {
        let mut known = vec![Self::first_stage(range)];
        let mut chain = Chain { stages: Vec::new() };
        while let Some(&stage) = known.get(chain.stages.len()) {
            let mut legs = Vec::new();
            for (letters, next) in self.legs_from(stage.cursor) {
                let leg = stage.leg(letters, next.is_none(), atom)?;
                let next = next.map(|cursor| {
                    let next = stage.after(&leg, cursor);
                    known.iter().position(|&stage| stage == next).unwrap_or_else(|| {
                        known.push(next);
                        known.len() - 1
                    })
                });
                legs.extend(leg.leg(next));
            }
            chain.stages.push(legs);
            if chain.legs().count() > MOST_LEGS {
                return Err(Problem::TooManyLegs.at(term));
            }
        }
        Ok(chain)
    }

    /// The legs of the move that makes each repeat once.
    pub fn one_round(&self, atom: Atom, range: u8) -> Result<Vec<WrittenLeg>, BetzaError> {
        let letters = self.letters();
        let mut parts = letters.split(|letter| letter.sign == 'a').peekable();
        let mut stage = Self::first_stage(range);
        let mut legs = Vec::new();
        while let Some(part) = parts.next() {
            let leg = stage.leg(part.to_vec(), parts.peek().is_none(), atom)?;
            stage = stage.after(&leg, Cursor { index: stage.cursor.index + part.len() + 1, rounds: 0 });
            legs.push(leg);
        }
        Ok(legs)
    }
}
