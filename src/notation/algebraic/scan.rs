//! Splits PGN, and move lists as people paste them, into tokens that know their place.

use shakmaty::Outcome;

use super::{
    tag::{self, PrintedTag},
    wrapper,
};
use crate::{
    fault::Span,
    notation::{Glyph, forsyth, game::Tag, score},
    words::{is_blank, is_dash, is_invisible},
};

#[derive(Debug, PartialEq)]
pub enum Symbol<'a> {
    Tag(Tag<'a>),
    /// One that lacks a quotation mark or a bracket.
    DamagedTag(Tag<'a>),
    /// A FEN that stands alone at the start of a line.
    Position(&'a str),
    Comment(&'a str),
    /// A brace that nothing closes.
    Unclosed,
    Number(u32),
    Glyph(Glyph),
    Open,
    Close,
    Result(Outcome),
    /// Perhaps a move.
    Word(&'a str),
}

pub struct Token<'a> {
    pub symbol: Symbol<'a>,
    pub span: Span,
    pub starts_line: bool,
}

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    pub at: usize,
}

fn ends_word(c: char) -> bool {
    matches!(c, '{' | '}' | '(' | ')' | '[' | '<' | '`' | ';' | ',' | '$' | '!' | '?' | '*')
        || (is_blank(c) && !is_invisible(c))
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n' && c != '\r')
    }

    /// The text up to the closing brace. Braces do not nest, so an open one ends at the next game.
    fn comment(&mut self) -> Symbol<'a> {
        let body = &self.rest()[1..];
        let starts_game =
            |at: usize| body[at..].starts_with("[Event \"") && body[..at].ends_with(['\n', '\r']);
        // Some programs write a brace inside a comment as `\}`. Then another closes it.
        let is_escaped =
            |at: usize| body[..at].ends_with('\\') && body[at + 1..].matches(['{', '}']).next() == Some("}");
        let ends_comment =
            |&(at, stop): &(usize, &str)| if stop == "}" { !is_escaped(at) } else { starts_game(at) };
        let stop = body.match_indices(['}', '[']).find(ends_comment);
        if let Some((end, "}")) = stop {
            self.at += "{}".len() + end;
            return Symbol::Comment(&body[..end]);
        }
        self.at += "{".len() + stop.map_or(body.len(), |(end, _)| end);
        Symbol::Unclosed
    }

    /// Whether the semicolon here is punctuation between numbered moves: `1. e4 e5; 2. Nf3`.
    fn is_punctuation(&self) -> bool {
        let after = self.rest()[1..].trim_start_matches(' ');
        let unnumbered = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_glued = self.text[..self.at].ends_with(|c| !is_blank(c));
        is_glued && unnumbered.len() < after.len() && unnumbered.starts_with('.')
    }

    /// `None` for a forum's wrapper, which is stepped over.
    fn tag(&mut self) -> Option<Symbol<'a>> {
        if let Some(PrintedTag { tag, length }) = tag::parse(self.rest()) {
            self.at += length;
            Some(Symbol::Tag(tag))
        } else if self.skip_wrapper() {
            None
        } else if let Some(PrintedTag { tag, length }) = tag::parse_damaged(self.rest()) {
            self.at += length;
            Some(Symbol::DamagedTag(tag))
        } else {
            Some(Symbol::Word(self.rest_of_line()))
        }
    }

    fn skip_wrapper(&mut self) -> bool {
        wrapper::length(self.rest()).inspect(|length| self.at += length).is_some()
    }

    fn position(&mut self) -> Option<Symbol<'a>> {
        let fen = forsyth::fen_at_start(self.rest())?;
        self.at += fen.length;
        Some(Symbol::Position(fen.text))
    }

    fn numeric_glyph(&mut self) -> Symbol<'a> {
        let start = self.at;
        self.at += 1;
        match self.take_while(|c| c.is_ascii_digit()).parse() {
            Ok(glyph) => Symbol::Glyph(glyph),
            Err(_) => Symbol::Word(&self.text[start..self.at]),
        }
    }

    fn marks(&mut self) -> Symbol<'a> {
        let marks = self.take_while(|c| matches!(c, '!' | '?'));
        Symbol::Glyph(Glyph::from_marks(marks).unwrap_or(Glyph::NULL))
    }

    /// Steps over a symbol of one byte.
    fn single(&mut self, symbol: Symbol<'a>) -> Symbol<'a> {
        self.at += 1;
        symbol
    }

    fn word(&mut self, first: char) -> Symbol<'a> {
        let start = self.at;
        if first.is_ascii_digit() {
            let digits = self.take_while(|c| c.is_ascii_digit());
            let glued = self.rest().starts_with(|c| is_dash(c) || matches!(c, '/' | ':'));
            if !glued && let Ok(number @ 1..) = digits.parse() {
                return Symbol::Number(number);
            }
            self.at = start;
        }
        self.at += first.len_utf8();
        self.take_while(|c| !ends_word(c));
        // A promotion may be in brackets, and e.p. may stand apart.
        if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = self.rest().as_bytes() {
            self.at += 3;
            self.take_while(|c| matches!(c, '+' | '#'));
        } else if let Some(mark) =
            [" e.p.", " ep ", " e. p."].iter().find(|&mark| self.rest().starts_with(mark))
        {
            self.at += mark.trim_end().len();
            self.take_while(|c| matches!(c, '+' | '#'));
        }
        let word = &self.text[start..self.at];
        if first.is_ascii_alphabetic() && word.len() > 1 {
            return Symbol::Word(word);
        }
        let glyph = Glyph::from_evaluation(word).map(Symbol::Glyph);
        glyph.or_else(|| score::parse(word).map(Symbol::Result)).unwrap_or(Symbol::Word(word))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut starts_line = self.at == 0;
        loop {
            let start = self.at;
            let first = self.rest().chars().next()?;
            let symbol = match first {
                '{' => self.comment(),
                ';' if self.is_punctuation() => {
                    self.at += 1;
                    continue;
                }
                ';' => Symbol::Comment(&self.rest_of_line()[1..]),
                '%' if starts_line => {
                    self.rest_of_line();
                    continue;
                }
                '[' => match self.tag() {
                    Some(symbol) => symbol,
                    None => continue,
                },
                '<' | '`' if self.skip_wrapper() => continue,
                // A quoted message.
                '>' if starts_line => {
                    self.at += 1;
                    continue;
                }
                '$' => self.numeric_glyph(),
                '!' | '?' => self.marks(),
                '(' => self.single(Symbol::Open),
                ')' => self.single(Symbol::Close),
                '*' => self.single(Symbol::Result(Outcome::Unknown)),
                _ if matches!(first, '.' | '…' | ',') || is_blank(first) => {
                    starts_line |= matches!(first, '\n' | '\r');
                    self.at += first.len_utf8();
                    continue;
                }
                _ if starts_line => self.position().unwrap_or_else(|| self.word(first)),
                _ => self.word(first),
            };
            return Some(Token { symbol, span: start..self.at, starts_line });
        }
    }
}
