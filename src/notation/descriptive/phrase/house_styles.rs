//! Forms of a move that only some publishers print.

use shakmaty::Role;

use super::Cursor;
use crate::notation::descriptive::{
    Action, FileName, Language, Man, Pattern, Place, Sign,
    token::{Bracket::Round, Gap, Symbol::*},
};

impl Cursor<'_> {
    fn is_glued(self) -> bool {
        self.peek().is_some_and(|token| token.gap == Gap::None)
    }

    /// The victim of `Q x P2`. No file is named P, so the digit points to a footnote.
    pub(super) fn victim_with_footnote(self) -> Option<(Action, Self)> {
        let after = self.after(Piece(Role::Pawn)).filter(|after| after.is_glued())?;
        let (Number(1..100), end) = after.next()? else { return None };
        Some((Action::Takes(Man::plain(Role::Pawn)), end))
    }

    /// The victim of the Spanish `CxAC`: the bishop on a knight's file.
    pub(super) fn victim_with_file(self) -> Option<(Action, Self)> {
        let (Piece(role), after) = self.next()? else { return None };
        if self.language == Language::English || role == Role::Pawn || !after.is_glued() {
            return None;
        }
        let is_joined = |end: Self| self.tokens[after.at..end.at].iter().all(|token| token.gap == Gap::None);
        let is_side_file = |&(file, end): &(FileName, Self)| file.piece.is_some() && is_joined(end);
        let (file, end) = after.files().filter(is_side_file).last()?;
        let place = Place { file: Some(file), rank: None };
        Some((Action::Takes(Man { place: Some(place), ..Man::plain(role) }), end))
    }

    /// The rest of `R-(R3)R2`.
    pub(super) fn place_after_dash(self, mover: Man) -> Option<(Pattern, Self)> {
        let inside = self.after(Dash)?.after(Open(Round))?;
        let closed = |(place, end): (Place, Self)| Some((place, end.after(Close(Round))?));
        let (from, after) = inside.places(mover).into_iter().find_map(closed)?;
        let (action, end) = after.arrivals(mover).last()?;
        Some((Pattern::new(Man { place: Some(from), ..mover }, action), end))
    }

    /// The rest of "Q. checks at Q's 7th".
    pub(super) fn verb_before_square(self, mover: Man) -> Option<(Pattern, Self)> {
        let (sign, after) = match self.next()? {
            (Check, after) => (Sign::Check, after),
            (Mate, after) => (Sign::Mate, after),
            _ => return None,
        };
        let (action, end) = after.after(Filler)?.arrivals(mover).last()?;
        Some((Pattern { sign, ..Pattern::new(mover, action) }, end))
    }
}
