//! Where a move starts and ends.

use std::cmp::Reverse;

use shakmaty::Role;

use super::{Cell, Page, Saying, Split};
use crate::notation::{
    Letters, Notation, Side,
    algebraic::word,
    descriptive::{
        Action,
        phrase::Parse,
        token::{Bracket::Round, Gap, Symbol::*},
    },
};

pub struct FoundCell {
    pub cell: Cell,
    /// The token after it.
    pub end: usize,
}

/// How well a move ends before some token. A better end compares greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Boundary {
    None,
    BeforeProse,
    BeforeMoreOfTheGame,
}

/// What makes one parse of a move better than another, the weightiest first. Before another move
/// the widest gap divides best. Elsewhere the longest reading is right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    boundary: Boundary,
    keeps_to_its_column: bool,
    length: usize,
    names_victim: bool,
}

#[derive(Clone, Copy)]
struct RatedParse {
    parse: Parse,
    merit: Merit,
}

impl Page<'_> {
    /// The move of one side that starts at a token.
    pub(super) fn cell(&self, at: usize, side: Side) -> Option<FoundCell> {
        match (self.symbol(at)?, self.notation) {
            (Pass, _) => Some(self.with_marks(at, Saying::Pass)),
            (San, Notation::Algebraic(letters)) => self.algebraic_cell(at, letters),
            _ => self.descriptive_cell(at, side),
        }
    }

    fn algebraic_cell(&self, at: usize, letters: Letters) -> Option<FoundCell> {
        let word = word::Word::parse(self.printed(at), letters)?;
        let found = self.with_marks(at, Saying::Algebraic(word));
        let goes_on = self.gap(found.end) == Gap::None
            && self.symbol(found.end + 1) == Some(San)
            && self.symbol(found.end) == Some(Dash);
        (!goes_on && !self.is_smudge(found.end)).then_some(found)
    }

    /// A move of one token, with the signs after it.
    fn with_marks(&self, at: usize, saying: Saying) -> FoundCell {
        let is_sign = |at: usize| match self.symbol(at) {
            Some(Mark | Check | EnPassant) => self.gap(at) <= Gap::Space,
            Some(Mate) => {
                self.gap(at) == Gap::Space
                    && (self.gap(at + 1) > Gap::Space || self.symbol(at + 1) != Some(Word))
            }
            Some(Dot) => self.gap(at) == Gap::None && self.symbol(at + 1) != Some(Dot),
            _ => false,
        };
        let end = (at + 1..self.tokens.len()).find(|&next| !is_sign(next)).unwrap_or(self.tokens.len());
        FoundCell { cell: Cell::new(self.span(at, end), saying), end }
    }

    /// Whether a sign that means nothing touches the move before it, or stands where its rank would.
    fn is_smudge(&self, at: usize) -> bool {
        let is_near = self.gap(at) == Gap::None || (self.gap(at) == Gap::Space && self.ends_in_letter(at));
        is_near && self.symbol(at) == Some(Other) && !self.is_harmless(at)
    }

    /// Whether a sign that is no part of the notation is a footnote's mark, an evaluation or the like.
    pub(super) fn is_harmless(&self, at: usize) -> bool {
        const KNOWN: &str = "*†‡§¶$&\"“”«»'‘’±∓⩲⩱∞□½¹²³⁴⁵⁶⁷⁸⁹⁰";
        KNOWN.contains(self.printed(at))
    }

    fn descriptive_cell(&self, at: usize, side: Side) -> Option<FoundCell> {
        let mut parses: Vec<RatedParse> =
            self.parses(at).into_iter().filter_map(|parse| self.rate(parse, at, side)).collect();
        parses.sort_by_key(|rated| Reverse(rated.merit));
        let RatedParse { parse: mut best, merit } = *parses.first()?;
        let mut other_split = None;
        let is_shorter = |rated: &&RatedParse| {
            rated.merit.boundary == merit.boundary
                && rated.parse.end < best.end
                && self.starts_move(rated.parse.end)
        };
        if let Some(shorter) = parses.iter().find(is_shorter).map(|rated| rated.parse)
            && let Some(next) = self.parses(best.end).into_iter().max_by_key(|next| next.end)
            && self.parses(shorter.end).iter().any(|longer| longer.end == next.end)
        {
            if self.width(shorter.end) == self.width(best.end) {
                other_split = Some(Box::new(Split { first: best.pattern, second: next.pattern }));
            }
            if self.width(shorter.end) >= self.width(best.end) && next.end > best.end {
                best = shorter;
            }
        }
        let misscanned = self.tokens[at..best.end].iter().any(|token| token.misscanned);
        let cell = Cell {
            other_split,
            misscanned,
            ..Cell::new(self.span(at, best.end), Saying::Descriptive(best.pattern))
        };
        Some(FoundCell { cell, end: best.end })
    }

    /// "The same" in Black's column.
    pub(super) fn ditto(&self, at: usize, whites: Option<&Cell>) -> Option<FoundCell> {
        let has_article = self.symbol(at) == Some(Filler) && at + 1 < self.tokens.len();
        let word = if has_article { at + 1 } else { at };
        if !["same", "ditto", "do"].iter().any(|known| self.printed(word).eq_ignore_ascii_case(known)) {
            return None;
        }
        let end = if self.symbol(word + 1) == Some(Dot) { word + 2 } else { word + 1 };
        let cell = Cell::new(self.span(at, end), Saying::Descriptive(whites?.pattern()?));
        (self.boundary(end) == Boundary::BeforeMoreOfTheGame).then_some(FoundCell { cell, end })
    }

    /// The gap before a token. A line's end says nothing: wrapped text breaks anywhere.
    fn width(&self, at: usize) -> Gap {
        match self.gap(at) {
            Gap::Line => Gap::Space,
            gap => gap,
        }
    }

    /// `None` if the move that starts at `at` cannot end where this parse does.
    fn rate(&self, parse: Parse, at: usize, side: Side) -> Option<RatedParse> {
        let boundary = self.boundary(parse.end);
        if boundary == Boundary::None || !self.is_whole(&parse) || self.takes_a_number(&parse, side) {
            return None;
        }
        let widest_inside = self.tokens[at + 1..parse.end].iter().map(|token| token.gap).max();
        let crosses_columns = widest_inside == Some(Gap::Wide)
            && self.gap(parse.end) < Gap::Wide
            && self.starts_move(parse.end);
        let merit = Merit {
            boundary,
            keeps_to_its_column: !crosses_columns,
            length: parse.end - at,
            names_victim: matches!(parse.pattern.action, Action::Takes(_)),
        };
        Some(RatedParse { parse, merit })
    }

    fn boundary(&self, end: usize) -> Boundary {
        let Some(symbol) = self.symbol(end) else { return Boundary::BeforeMoreOfTheGame };
        let gap = self.gap(end);
        let is_glued = gap == Gap::None;
        let touches_letter = is_glued && matches!(self.symbol(end - 1), Some(Piece(_)));
        let may_continue_move = matches!(symbol, Dash | Takes | Rank(_) | Square | Piece(_) | Number(..9));
        let starts_whole_move = || self.parses(end).iter().any(|next| self.is_whole(next));
        match symbol {
            _ if self.is_smudge(end) => Boundary::None,
            Open(Round) if touches_letter => Boundary::BeforeProse,
            Takes | Dash if gap == Gap::Wide => Boundary::BeforeMoreOfTheGame,
            Comma | Colon | Dot | Ellipsis | Open(_) | Close(_) | Other | Bar | Pass => {
                Boundary::BeforeMoreOfTheGame
            }
            _ if self.is_ending(end) => Boundary::BeforeMoreOfTheGame,
            Piece(_) | Castles if touches_letter => Boundary::None,
            Number(_) if is_glued && self.symbol(end - 1) != Some(Dot) => Boundary::None,
            _ if self.is_numbered_move(end) || starts_whole_move() => Boundary::BeforeMoreOfTheGame,
            _ if gap >= Gap::Line && !may_continue_move => Boundary::BeforeMoreOfTheGame,
            // In "Q. to K. K's 4th" the move does not end after its first K.
            Piece(_) if gap == Gap::Space && self.ends_in_letter(end) && !self.links_soon(end) => {
                Boundary::None
            }
            _ if is_glued => Boundary::None,
            _ => Boundary::BeforeProse,
        }
    }

    fn ends_in_letter(&self, end: usize) -> bool {
        let last = self.tokens[..end].iter().rfind(|token| token.symbol != Dot);
        last.is_some_and(|token| matches!(token.symbol, Piece(_)))
    }

    /// Whether a dash or a cross follows the letters here, as it would in a misprinted move.
    fn links_soon(&self, at: usize) -> bool {
        let after_letters = self.rest_of_line(at).find(|token| !matches!(token.symbol, Piece(_) | Dot));
        after_letters.is_some_and(|token| matches!(token.symbol, Dash | Takes | Word))
    }

    /// Whether a move's end leaves no piece of a move behind.
    fn is_whole(&self, parse: &Parse) -> bool {
        self.gap(parse.end) >= Gap::Wide
            || !matches!(self.symbol(parse.end), Some(Dash | Takes | Rank(_) | Square))
    }

    /// Whether the move's last digit is rather the next move's number, as in `K-B 2. QR-Q`.
    fn takes_a_number(&self, parse: &Parse, side: Side) -> bool {
        let has_stop = self.symbol(parse.end - 1) == Some(Dot);
        let last = if has_stop { parse.end - 2 } else { parse.end - 1 };
        let Some(Number(digit)) = self.symbol(last) else { return false };
        let is_next = digit == self.last_number + 1 && self.last_number > 0 && side == Side::Black;
        let is_capture = matches!(parse.pattern.action, Action::TakesOn(_));
        let stands_apart = match self.gap(last) {
            Gap::None => false,
            Gap::Space if is_capture => is_next || has_stop,
            Gap::Space => is_next && (has_stop || !self.is_numbered_move(parse.end)),
            // Black's move is followed by a number, and in a page's left half that is not the next one.
            _ => is_next || has_stop || is_capture || (side == Side::Black && self.last_number > 0),
        };
        // A pawn never moves to the first rank, so its move needs the digit.
        let can_spare = is_capture || parse.pattern.man.role != Role::Pawn;
        stands_apart && can_spare && self.notation == Notation::ENGLISH && self.is_numbered_move(last)
    }
}
