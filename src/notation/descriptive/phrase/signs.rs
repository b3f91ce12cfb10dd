//! What may follow a move: check, mate, a promotion, en passant, `!` and `?`.

use shakmaty::Role;

use super::{Cursor, Parse};
use crate::notation::descriptive::{
    Action, Pattern, Sign,
    token::{Bracket::Round, Gap, Symbol::*},
};

const MOST_SIGNS: usize = 8;

/// What one sign adds to a move.
enum Addition {
    Sign(Sign),
    Promotion(Role),
    EnPassant,
    /// `!` and `?` are no part of the pattern.
    Nothing,
}

impl Addition {
    fn apply(self, pattern: &mut Pattern) {
        match self {
            Self::Sign(sign) => pattern.sign = pattern.sign.max(sign),
            Self::Promotion(role) => pattern.promotion = Some(role),
            Self::EnPassant => pattern.en_passant = true,
            Self::Nothing => {}
        }
    }
}

impl Cursor<'_> {
    /// Adds the signs that follow on this line. Brackets that they open must close. Wrapped text may
    /// put a sign on the next line; `layout` deals with columns.
    pub(super) fn signs(self, mut pattern: Pattern) -> Parse {
        let mut kept = Parse { pattern, end: self.at };
        let mut cursor = self;
        let mut depth = 0;
        for _ in 0..MOST_SIGNS {
            let Some((addition, mut end)) = cursor.sign(pattern) else { break };
            addition.apply(&mut pattern);
            let passed = &cursor.tokens[cursor.at..end.at];
            depth += passed.iter().filter(|token| token.symbol == Open(Round)).count();
            while depth > 0
                && let Some(closed) = end.after(Close(Round))
            {
                end = closed;
                depth -= 1;
            }
            cursor = end;
            if depth == 0 {
                kept = Parse { pattern, end: cursor.at };
            }
        }
        kept
    }

    /// The sign that stands here after a move, and the place after it.
    fn sign(self, pattern: Pattern) -> Option<(Addition, Self)> {
        let start = self.skip(&[Comma, Colon, Open(Round), And, Filler]);
        let (symbol, after) = start.next()?;
        let is_pawn = pattern.man.role == Role::Pawn;
        match symbol {
            Plus if after.after(Plus).is_some() => {
                Some((Addition::Sign(Sign::DoubleOrMate), after.skip(&[Plus])))
            }
            Check | Plus => Some((Addition::Sign(Sign::Check), after)),
            Discovered | Double => {
                // A line may break between the two words.
                let end = Cursor { reach: Gap::Line, ..after }
                    .after(Check)
                    .map_or(after, |end| Cursor { at: end.at, ..after })
                    .skip(&[Dash, Check, Plus]);
                let sign = if symbol == Double { Sign::Double } else { Sign::Discovered };
                let speaks_of_check = end.at > after.at || pattern.sign != Sign::Absent;
                speaks_of_check.then_some((Addition::Sign(sign), end))
            }
            Mate if after.goes_on_in_prose() => None,
            Mate => {
                let stands_apart = self.peek()?.gap > Gap::Space || self.passes(And, start);
                Some((Addition::Sign(if stands_apart { Sign::Announced } else { Sign::Mate }), after))
            }
            EnPassant if is_pawn => Some((Addition::EnPassant, after)),
            Mark => Some((Addition::Nothing, after)),
            _ if is_pawn && pattern.promotion.is_none() => {
                let (role, end) = self.promotion(start, pattern.action)?;
                Some((Addition::Promotion(role), end))
            }
            _ => None,
        }
    }

    /// "And mates in two" speaks of later moves.
    fn goes_on_in_prose(self) -> bool {
        self.peek().is_some_and(|next| next.gap == Gap::Space && matches!(next.symbol, Word | Filler))
    }

    /// The promotion of a move that ends here. It is named at `start`, after any comma or bracket.
    fn promotion(self, start: Self, action: Action) -> Option<(Role, Self)> {
        let (symbol, after) = start.next()?;
        match symbol {
            Queens => Some((Role::Queen, after)),
            Equals | Slash | Becoming => after.skip(&[Filler, Dash]).new_piece(),
            Piece(_) => {
                let is_bracketed = self.passes(Open(Round), start) && after.after(Close(Round)).is_some();
                let on_last_rank =
                    matches!(action, Action::To(to) | Action::TakesOn(to) if to.rank == Some(8));
                let is_glued = self.peek()?.gap == Gap::None && start.at == self.at;
                if is_bracketed || (on_last_rank && is_glued) { start.new_piece() } else { None }
            }
            _ => None,
        }
    }

    fn new_piece(self) -> Option<(Role, Self)> {
        match self.next()? {
            (Piece(role), after) if !matches!(role, Role::Pawn | Role::King) => Some((role, after)),
            _ => None,
        }
    }
}
