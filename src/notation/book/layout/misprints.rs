//! Where something starts and ends that stands in a move's place, but is no move.

use super::Page;
use crate::notation::{
    Notation, Side,
    book::damage,
    descriptive::token::{Bracket, Gap, Symbol, Symbol::*, Token},
};

/// The most tokens of one misprinted move.
const LONGEST: usize = 24;

/// Where a doubtful text stands. Among moves, less is needed to take it for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    AmongMoves,
    Anywhere,
}

impl Page<'_> {
    /// The token after something that looks like a misprinted move.
    pub(super) fn misprint(&self, at: usize, setting: Setting) -> Option<usize> {
        let end = (at + 1..=self.tokens.len()).take(LONGEST).find(|&end| self.ends_misprint(at, end))?;
        self.looks_like_move(at, end, setting).then_some(end)
    }

    /// The token after whatever fills a move's place in a row, unless that is a remark in words.
    pub(super) fn damage(&self, at: usize) -> Option<usize> {
        let resumes = |end: usize| match self.gap(end) {
            Gap::None => false,
            Gap::Space => self.game_goes_on(at, end),
            Gap::Wide => self.is_numbered_move(end) || self.starts_move(end) || self.is_ending(end),
            Gap::Line | Gap::Paragraph => true,
        };
        let end = (at + 1..=self.tokens.len()).take(LONGEST).find(|&end| resumes(end))?;
        damage::is_spoilt_move(&self.text[self.span(at, end)]).then_some(end)
    }

    fn ends_misprint(&self, at: usize, end: usize) -> bool {
        self.gap(end) >= Gap::Wide
            || self.symbol(end) == Some(Open(Bracket::Square))
            || (self.gap(end) == Gap::Space && self.game_goes_on(at, end))
    }

    /// Whether a number or another move starts at `end`, after a misprint that starts at `at`.
    fn game_goes_on(&self, at: usize, end: usize) -> bool {
        let is_rank =
            matches!(self.symbol(end - 1), Some(Piece(_))) && matches!(self.symbol(end), Some(Number(..10)));
        if self.is_numbered_move(end) && (!is_rank || self.symbol(end + 1) == Some(Dot)) {
            return true;
        }
        // Another move can start only once this one has had its dash or its cross.
        let is_one_word = end == at + 1 && self.symbol(at) == Some(Word);
        let is_complete = is_one_word
            || self.tokens[at..end - 1].iter().any(|token| matches!(token.symbol, Dash | Takes | Number(_)));
        is_complete && self.cell(end, Side::White).is_some_and(|next| self.has_link(end, next.end))
    }

    /// Whether these tokens hold a whole move, and not just the tail of one.
    fn has_link(&self, from: usize, to: usize) -> bool {
        let is_link = |token: &Token| matches!(token.symbol, Dash | Takes | Castles);
        self.notation != Notation::ENGLISH || self.tokens[from..to].iter().any(is_link)
    }

    fn looks_like_move(&self, at: usize, end: usize, setting: Setting) -> bool {
        let tokens = &self.tokens[at..end];
        let count = |wanted: fn(Symbol) -> bool| tokens.iter().filter(|token| wanted(token.symbol)).count();
        if count(|symbol| matches!(symbol, Bar | Colon)) > 0 {
            return false;
        }
        let first = self.tokens[at].symbol;
        let among_moves = setting == Setting::AmongMoves;
        let words = count(|symbol| matches!(symbol, Word | And | Filler));
        let parts = count(|symbol| {
            matches!(symbol, Piece(_) | Dash | Takes | Number(_) | Rank(_) | Square | Castles)
        });
        let has_man = count(|symbol| matches!(symbol, Piece(_) | Castles | Number(0))) > 0;
        let is_made_of_parts = parts > 2 * words && parts > 1 && (has_man || among_moves);
        let is_castling =
            first == Word && strsim::osa_distance(&self.printed(at).to_lowercase(), "castles") <= 2;
        let is_lone = words + parts == 1 && tokens.len() <= 2 && !matches!(first, Number(_) | Dash);
        is_made_of_parts || is_castling || (is_lone && among_moves)
    }
}
