//! Where a move number starts and ends.

use super::Page;
use crate::notation::descriptive::token::{Bracket::Round, Gap, Symbol::*};

#[derive(Clone, Copy)]
pub struct PrintedNumber {
    pub value: u16,
    /// Whether dots follow that stand for White's move.
    pub dots: bool,
    /// The token after the number and its punctuation.
    pub end: usize,
}

impl Page<'_> {
    /// The move number at this token.
    pub(super) fn number(&self, at: usize) -> Option<PrintedNumber> {
        let value = match self.symbol(at)? {
            Number(value @ 1..1000) | Numeral(value) => value,
            _ => self.misread_digit(at)?,
        };
        let mut end = at + 1;
        let mut dots = 0;
        let dots_wrap = |at| matches!(self.symbol(at - 1), Some(Numeral(_))) && self.starts_dots(at);
        while self.gap(end) < Gap::Line || (self.gap(end) == Gap::Line && dots_wrap(end)) {
            let is_glued = self.gap(end) == Gap::None;
            let is_hyphen = self.tokens[end].span().len() == 1;
            match self.tokens[end].symbol {
                // The score 1-0.
                Dash if is_glued && self.symbol(end + 1) == Some(Number(0)) => return None,
                Dash if is_glued && is_hyphen => {}
                Dash if self.gap(end + 1) == Gap::None && is_hyphen => break,
                Ellipsis | Dash => dots += 2,
                Dot => dots += 1,
                Comma if dots > 1 && is_glued => {}
                Comma | Colon | Close(Round) if end == at + 1 && is_glued => {}
                _ => break,
            }
            end += 1;
        }
        let is_pronoun = self.tokens[at].misscanned && dots == 0 && !self.starts_move(end);
        (!is_pronoun).then_some(PrintedNumber { value, dots: dots > 1, end })
    }

    /// The digit that a scanner has made a letter of, at the start of a line.
    fn misread_digit(&self, at: usize) -> Option<u16> {
        let digit = match self.printed(at) {
            "Z" => 2,
            "S" => 5,
            "G" => 6,
            "B" => 8,
            _ => return None,
        };
        let stands_as_number = self.gap(at) >= Gap::Line && self.symbol(at + 1) == Some(Dot);
        (stands_as_number && !self.starts_move(at) && self.starts_move(at + 2)).then_some(digit)
    }

    pub(super) fn is_numbered_move(&self, at: usize) -> bool {
        self.number(at).is_some_and(|number| self.starts_move(number.end) || self.is_ending(number.end))
    }
}
