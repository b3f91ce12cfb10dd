//! Where a move number, a move or a misprint starts and ends.

use shakmaty::Role;

use super::{Cell, Entry, Page};
use crate::notation::{
    book::ending,
    descriptive::{
        Action, Language,
        lexicon::{Gap, Symbol, Symbol::*, Token},
        phrase::Parse,
    },
};

impl Page<'_> {
    /// A move number at this token: its value, whether dots follow, and the token after.
    pub(super) fn number(&self, at: usize) -> Option<(u16, bool, usize)> {
        let at = at
            + usize::from(
                self.symbol(at)? == Open(b'(')
                    && self.closers[at] as usize == at + 3
                    && self.gap(at) >= Gap::Line,
            );
        // What a scanner makes of a digit at the start of a line.
        let lookalike = || {
            let digit = [("Z", 2), ("S", 5), ("G", 6), ("B", 8)]
                .iter()
                .find(|(letter, _)| *letter == self.printed(at))?
                .1;
            let stands_for_number =
                self.gap(at) >= Gap::Line && self.symbol(at + 1) == Some(Dot) && self.parses(at).is_empty();
            (stands_for_number && !self.parses(at + 2).is_empty()).then_some(digit)
        };
        let number = if let Number(number @ 1..1000) = self.symbol(at)? { number } else { lookalike()? };
        let (mut end, mut dots) = (at + 1, 0);
        while self.gap(end) < Gap::Line {
            dots += match self.tokens[end].symbol {
                Dash if self.gap(end) == Gap::None && self.symbol(end + 1) == Some(Number(0)) => return None,
                Dash if self.gap(end) == Gap::None && self.tokens[end].span().len() == 1 => 0,
                Dash if self.gap(end + 1) == Gap::None && self.tokens[end].span().len() == 1 => break,
                Ellipsis | Dash => 2,
                Dot => 1,
                Comma | Colon | Close(b'(') if end == at + 1 && self.gap(end) == Gap::None => 0,
                _ => break,
            };
            end += 1;
        }
        let is_pronoun = self.tokens[at].misscanned && dots == 0 && self.parses(end).is_empty();
        (!is_pronoun).then_some((number, dots > 1, end))
    }

    pub(super) fn is_numbered_move(&self, at: usize) -> bool {
        self.number(at).is_some_and(|(.., end)| !self.parses(end).is_empty() || self.is_ending(end))
    }

    pub(super) fn is_ending(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| ending::starts(&self.text[token.span().start..]))
    }

    /// How well a move ends before this token: 0 not at all, 1 before prose, 2 before more of the game.
    fn closure(&self, end: usize) -> u8 {
        let Some(symbol) = self.symbol(end) else { return 2 };
        let glued = self.gap(end) == Gap::None;
        match symbol {
            Open(b'(') if glued && matches!(self.symbol(end - 1), Some(Piece(_))) => 1,
            Takes | Dash if self.gap(end) == Gap::Wide => 2,
            Comma | Colon | Dot | Ellipsis | Open(_) | Close(_) | Other | Bar => 2,
            _ if self.is_ending(end) => 2,
            Piece(_) | Castles if glued && matches!(self.symbol(end - 1), Some(Piece(_))) => 0,
            Number(_) if glued && self.symbol(end - 1) != Some(Dot) => 0,
            _ if self.is_numbered_move(end) || self.parses(end).iter().any(|next| self.is_whole(next)) => 2,
            _ if self.gap(end) >= Gap::Line
                && !matches!(symbol, Dash | Takes | Rank(_) | Square | Piece(_) | Number(..9)) =>
            {
                2
            }
            // In "Q. to K. K's 4th" the move does not end after its first K.
            Piece(_) if self.gap(end) == Gap::Space && self.ends_in_letter(end) && !self.links_soon(end) => 0,
            _ => u8::from(!glued),
        }
    }

    fn ends_in_letter(&self, end: usize) -> bool {
        matches!(
            self.tokens[..end].iter().rfind(|token| token.symbol != Dot).map(|token| token.symbol),
            Some(Piece(_))
        )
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
    fn takes_a_number(&self, parse: &Parse, is_black: bool) -> bool {
        let last = parse.end - 1 - usize::from(self.symbol(parse.end - 1) == Some(Dot));
        let Some(Number(digit)) = self.symbol(last) else { return false };
        let has_stop = last + 1 < parse.end;
        let is_next = digit == self.number + 1 && self.number > 0 && is_black;
        let is_capture = matches!(parse.pattern.action, Action::TakesOn(_));
        let stands_apart = match self.gap(last) {
            Gap::None => false,
            Gap::Space if is_capture => is_next || has_stop,
            Gap::Space => is_next && (has_stop || !self.is_numbered_move(parse.end)),
            _ => is_next || has_stop || is_capture,
        };
        // A pawn never moves to the first rank, so its move needs the digit.
        let can_spare = is_capture || parse.pattern.man.role != Role::Pawn;
        stands_apart && can_spare && self.language == Language::English && self.is_numbered_move(last)
    }

    /// The move that starts at a token, and the token after it.
    pub(super) fn cell(&self, at: usize, is_black: bool) -> Option<(Cell, usize)> {
        let mut parses: Vec<(u8, Parse)> =
            self.parses(at).into_iter().map(|parse| (self.closure(parse.end), parse)).collect();
        parses.retain(|(closure, parse)| {
            *closure > 0 && self.is_whole(parse) && !self.takes_a_number(parse, is_black)
        });
        // Before another move the widest gap divides best. Elsewhere the longest reading is right.
        let before_move = |parse: &Parse| !self.parses(parse.end).is_empty();
        let widest_inside =
            |parse: &Parse| self.tokens[at + 1..parse.end].iter().map(|token| token.gap).max();
        crate::order::sort_by_key(&mut parses, |(closure, parse)| {
            let splits_columns = widest_inside(parse) == Some(Gap::Wide)
                && self.gap(parse.end) < Gap::Wide
                && before_move(parse);
            let names_victim = matches!(parse.pattern.action, Action::Takes(_));
            !u64::from(u32::from_be_bytes([
                *closure,
                (!splits_columns).into(),
                (parse.end - at) as u8,
                names_victim.into(),
            ]))
        });
        let &(closure, mut best) = parses.first()?;
        let mut other_split = None;
        if let Some(&(_, shorter)) = parses
            .iter()
            .find(|(other, parse)| *other == closure && parse.end < best.end && before_move(parse))
            && let Some((next, end)) = self
                .parses(best.end)
                .into_iter()
                .map(|next| (next.pattern, next.end))
                .max_by_key(|&(_, end)| end)
            && let Some(longer) = self.parses(shorter.end).into_iter().find(|parse| parse.end == end)
        {
            // A line's end says nothing: wrapped text breaks anywhere.
            let width = |at| Some(self.gap(at)).filter(|&gap| gap != Gap::Line).unwrap_or(Gap::Space);
            if width(shorter.end) == width(best.end) {
                other_split = Some(Box::new([best.pattern, next]));
            }
            if width(shorter.end) >= width(best.end) && longer.end > best.end {
                best = shorter;
            }
        }
        let misscanned = self.tokens[at..best.end].iter().any(|token| token.misscanned);
        Some((
            Cell { span: self.span(at, best.end), pattern: Some(best.pattern), other_split, misscanned },
            best.end,
        ))
    }

    /// Whether these tokens hold a whole move, and not just the tail of one.
    fn has_link(&self, from: usize, to: usize) -> bool {
        let is_link = |token: &Token| matches!(token.symbol, Dash | Takes | Castles);
        self.language == Language::Spanish || self.tokens[from..to].iter().any(is_link)
    }

    /// The end of something that stands where a move should, and looks like a misprinted one.
    pub(super) fn misprint(&self, at: usize, among_moves: bool) -> Option<usize> {
        const LONGEST: usize = 24;
        let is_end = |end: usize| {
            let is_rank = matches!(self.symbol(end - 1), Some(Piece(_)))
                && matches!(self.symbol(end), Some(Number(..10)));
            let is_number = self.is_numbered_move(end) && (!is_rank || self.symbol(end + 1) == Some(Dot));
            // Another move can start only once this one has had its dash or its cross.
            let is_complete = end == at + 1 && self.symbol(at) == Some(Word)
                || self.tokens[at..end - 1]
                    .iter()
                    .any(|token| matches!(token.symbol, Dash | Takes | Number(_)));
            let begins = is_number
                || (is_complete && self.cell(end, false).is_some_and(|(_, after)| self.has_link(end, after)));
            self.gap(end) >= Gap::Wide
                || self.symbol(end) == Some(Open(b'['))
                || (self.gap(end) == Gap::Space && begins)
        };
        let end = (at + 1..=self.tokens.len()).take(LONGEST).find(|&end| is_end(end))?;
        let tokens = &self.tokens[at..end];
        let count = |wanted: fn(Symbol) -> bool| tokens.iter().filter(|token| wanted(token.symbol)).count();
        let words = count(|symbol| matches!(symbol, Word | And | Filler));
        let parts = count(|symbol| {
            matches!(symbol, Piece(_) | Dash | Takes | Number(_) | Rank(_) | Square | Castles)
        });
        let has_man = count(|symbol| matches!(symbol, Piece(_) | Castles | Number(0))) > 0;
        let castles = strsim::osa_distance(&self.printed(at).to_lowercase(), "castles") <= 2
            && tokens[0].symbol == Word;
        let move_like = (parts > 2 * words && parts > 1 && (has_man || among_moves)) || castles;
        let lone = among_moves
            && words + parts == 1
            && tokens.len() <= 2
            && !matches!(tokens[0].symbol, Number(_) | Dash);
        ((move_like || lone) && count(|symbol| matches!(symbol, Bar | Colon)) == 0).then_some(end)
    }

    /// "The same" in Black's column.
    pub(super) fn ditto(&self, at: usize, line: &[Entry]) -> Option<(Cell, usize)> {
        let word = at + usize::from(self.symbol(at) == Some(Filler) && at + 1 < self.tokens.len());
        ["same", "ditto", "do"].iter().find(|known| self.printed(word).eq_ignore_ascii_case(known))?;
        let end = word + 1 + usize::from(self.symbol(word + 1) == Some(Dot));
        let white =
            line.iter().flat_map(|entry| &entry.cells).next_back().filter(|_| self.closure(end) == 2)?;
        Some((Cell { span: self.span(at, end), other_split: None, ..white.clone() }, end))
    }
}
