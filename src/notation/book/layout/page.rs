//! A page's tokens, and the walk that finds the lines of moves among them.

use super::{Entry, Grade, LONGEST_LINE, column};
use crate::{
    fault::Span,
    notation::{
        Notation,
        book::ending,
        descriptive::{
            phrase::{self, Parse},
            token::{Bracket, Gap, Symbol, Symbol::*, Token},
        },
    },
};

/// For each opening bracket that closes, the token after its partner.
fn bracket_ends(tokens: &[Token]) -> Vec<Option<u32>> {
    let mut ends = vec![None; tokens.len()];
    let mut open = OpenBrackets::default();
    for (at, token) in tokens.iter().enumerate() {
        // Only footnotes and PGN comments run over several paragraphs.
        if token.gap == Gap::Paragraph {
            open.round.clear();
        }
        if let Open(bracket) = token.symbol {
            open.of(bracket).push(at);
        } else if let Close(bracket) = token.symbol
            && let Some(start) = open.of(bracket).pop()
        {
            ends[start] = Some(at as u32 + 1);
        }
    }
    ends
}

/// The tokens that still wait for their partners.
#[derive(Default)]
struct OpenBrackets {
    round: Vec<usize>,
    square: Vec<usize>,
    curly: Vec<usize>,
}

impl OpenBrackets {
    fn of(&mut self, bracket: Bracket) -> &mut Vec<usize> {
        match bracket {
            Bracket::Round => &mut self.round,
            Bracket::Square => &mut self.square,
            Bracket::Curly => &mut self.curly,
        }
    }
}

/// Its methods name a token by its index.
pub struct Page<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    bracket_ends: Vec<Option<u32>>,
    pub notation: Notation,
    pub entries: Vec<Entry>,
    /// The token after the last line of moves.
    pub block_end: usize,
    /// Zero before the first move number.
    pub last_number: u16,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], notation: Notation) -> Self {
        let bracket_ends = bracket_ends(tokens);
        Self { text, tokens, bracket_ends, notation, entries: Vec::new(), block_end: 0, last_number: 0 }
    }

    pub fn symbol(&self, at: usize) -> Option<Symbol> {
        self.tokens.get(at).map(|token| token.symbol)
    }

    pub fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::Paragraph, |token| token.gap)
    }

    pub fn span(&self, from: usize, to: usize) -> Span {
        self.tokens[from].span().start..self.tokens[to - 1].span().end
    }

    pub fn printed(&self, at: usize) -> &str {
        &self.text[self.tokens[at].span()]
    }

    /// The descriptive moves that start at a token.
    pub fn parses(&self, at: usize) -> Vec<Parse> {
        match (self.notation, self.symbol(at)) {
            (Notation::Descriptive(language), Some(Piece(_) | Castles | Number(0))) => {
                phrase::parses(self.tokens, at, language)
            }
            _ => Vec::new(),
        }
    }

    pub fn starts_move(&self, at: usize) -> bool {
        matches!(self.symbol(at), Some(San | Pass)) || !self.parses(at).is_empty()
    }

    pub fn is_ending(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| ending::starts(&self.text[token.span().start..]))
    }

    /// The token after the partner of an opening bracket.
    pub fn bracket_end(&self, at: usize) -> Option<usize> {
        self.bracket_ends[at].map(|end| end as usize)
    }

    /// Whether a bracket opens here that holds one token.
    pub fn brackets_one(&self, at: usize) -> bool {
        self.bracket_end(at) == Some(at + 3)
    }

    pub fn rest_of_line(&self, at: usize) -> impl Iterator<Item = &Token> {
        let others = self.tokens.iter().skip(at + 1).take_while(|token| token.gap < Gap::Line);
        self.tokens.get(at).into_iter().chain(others).take(LONGEST_LINE)
    }

    pub fn scan(mut self) -> Vec<Entry> {
        let mut at = 0;
        let mut line_start = 0;
        while at < self.tokens.len() {
            let mut end = at;
            if self.gap(at) >= Gap::Line {
                let line_above = std::mem::replace(&mut line_start, at);
                if self.is_footnote(at) {
                    at = self.next_line(at);
                    continue;
                }
                end = match self.read_fractions(at) {
                    Some(end) => end,
                    None => self.read_line(at, self.grade_of_line(at, line_above)),
                };
            } else if self.may_resume(at) {
                end = self.read_line(at, Grade::RunIn);
            } else if self.opens_in_sentence(at) {
                end = self.read_line(at, Grade::Doubtful);
            }
            // Moves in brackets are never the game's.
            at = end.max(self.bracket_end(at).unwrap_or(at + 1));
        }
        self.entries
    }

    fn next_line(&self, at: usize) -> usize {
        (at + 1..self.tokens.len()).find(|&next| self.gap(next) >= Gap::Line).unwrap_or(self.tokens.len())
    }

    /// Whether a number inside a line follows a sentence, or starts a column.
    fn may_resume(&self, at: usize) -> bool {
        let follows_sentence =
            at > 0 && matches!(self.symbol(at - 1), Some(Dot | Mark | Colon | Close(_) | Dash));
        matches!(self.symbol(at), Some(Number(1..) | Numeral(_)))
            && (follows_sentence || self.gap(at) == Gap::Wide)
    }

    /// Whether a first move follows a word: "The game began 1. P-K4".
    fn opens_in_sentence(&self, at: usize) -> bool {
        matches!(self.symbol(at), Some(Number(1) | Numeral(1)))
            && matches!(self.symbol(at - 1), Some(Word | Filler | Comma))
            && self.symbol(at + 1) != Some(Comma)
            && self.is_numbered_move(at)
    }

    /// Whether a line starts with "(a)", a star or a dagger.
    fn is_footnote(&self, at: usize) -> bool {
        match self.printed(at) {
            "(" => {
                self.brackets_one(at) && self.symbol(at + 1) == Some(Word) && self.printed(at + 1).len() == 1
            }
            "*" | "†" => true,
            _ => false,
        }
    }

    /// A line that continues a sentence is part of it, unless it is set off as a column.
    fn grade_of_line(&self, at: usize, line_above: usize) -> Grade {
        if self.gap(at) == Gap::Paragraph || self.is_set_off(at, line_above) {
            return Grade::Firm;
        }
        let Some(above) = self.entries.last().filter(|_| self.block_end == at) else {
            return self.grade_after_prose(at);
        };
        let runs_on =
            !above.starts_line || above.grade == Grade::Doubtful || self.symbol(at - 1) == Some(Comma);
        if runs_on { above.grade } else { Grade::Firm }
    }

    fn is_set_off(&self, at: usize, line_above: usize) -> bool {
        let indent = |at: usize| column(self.text, self.tokens[at].span().start);
        indent(at) >= indent(line_above) + 3
            || self.rest_of_line(at).skip(3).any(|token| token.gap == Gap::Wide)
    }

    fn grade_after_prose(&self, at: usize) -> Grade {
        let last = self.tokens[at - 1].symbol;
        let before_last = at.checked_sub(2).and_then(|at| self.symbol(at));
        let ends_in_number = last == Dot && matches!(before_last, Some(Number(_) | Dot));
        let ends_sentence = matches!(last, Dot | Mark | Close(_) | Bar) && !ends_in_number;
        let ends_in_move = matches!(last, San | Numeral(_))
            || (matches!(last, Number(..9) | Piece(_) | Check | Comma) && self.printed(at - 1).len() <= 2);
        let is_list = self.rest_of_line(at).any(|token| token.symbol == Comma);
        if ends_sentence && !is_list {
            Grade::Firm
        } else if ends_sentence || matches!(self.symbol(at), Some(Number(1) | Numeral(1))) {
            Grade::RunIn
        } else if ends_in_move || ends_in_number || is_list {
            Grade::Doubtful
        } else {
            Grade::Likely
        }
    }
}
