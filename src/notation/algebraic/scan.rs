//! Splits PGN, and move lists as people paste them, into tokens that know their place.

use std::borrow::Cow;

use shakmaty::Outcome;

use crate::{
    fault::Span,
    notation::game::{Tag, glyph_of},
    words::{is_blank, is_dash},
};

#[derive(Debug, PartialEq)]
pub enum Symbol<'a> {
    Tag(Tag<'a>),
    Comment(&'a str),
    /// A brace that nothing closes.
    Unclosed,
    Number(u32),
    Glyph(u8),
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

/// Evaluations as they are printed, with their glyphs.
const EVALUATIONS: [(&str, u8); 19] = [
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("N", 146),
];

pub fn evaluation(word: &str) -> Option<u8> {
    EVALUATIONS.iter().find(|(printed, _)| *printed == word).map(|&(_, glyph)| glyph)
}

/// Reads `[Name "value"]` at the start of a text, and gives its length. Quotes may be curly, and
/// those inside the value need not be escaped.
pub fn tag(text: &str) -> Option<(Tag<'_>, usize)> {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    const LONGEST: usize = 4096;
    let line = text[..text.floor_char_boundary(LONGEST)].strip_prefix('[')?.trim_start_matches(' ');
    let name_end = line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|&end| end > 0)?;
    let body = line[name_end..].trim_start_matches(is_blank).strip_prefix(QUOTES)?;
    let mut chars = body.char_indices();
    while let Some((i, c)) = chars.next() {
        match c {
            '\n' | '\r' => return None,
            // A backslash that was never escaped may end the value: `"C:\"]`.
            '\\' if !body[i..].starts_with("\\\"]")
                || body[i + 3..].lines().next().is_some_and(|rest| rest.contains("\"]")) =>
            {
                chars.next();
            }
            _ if QUOTES.contains(&c) => {
                let Some(rest) = body[i + c.len_utf8()..].trim_start_matches(' ').strip_prefix(']') else {
                    continue;
                };
                let value = match &body[..i] {
                    raw if raw.contains('\\') => Cow::Owned(raw.replace("\\\"", "\"").replace("\\\\", "\\")),
                    raw => Cow::Borrowed(raw),
                };
                return Some((
                    (line[..name_end].into(), value),
                    text.floor_char_boundary(LONGEST) - rest.len(),
                ));
            }
            _ => {}
        }
    }
    None
}

/// The result that a word gives, such as `1-0` or `½–½`.
pub fn result(word: &str) -> Option<Outcome> {
    let plain = word.trim_end_matches('.').replace(|c| is_dash(c) || c == ':', "-").replace('½', "1/2");
    if plain == "1/2" { "1/2-1/2".parse().ok() } else { plain.parse().ok() }
}

fn ends_word(c: char) -> bool {
    matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | ',' | '$' | '!' | '?' | '*') || is_blank(c)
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
        let mut stops = body.match_indices(['}', '[']);
        match stops.find(|&(i, stop)| {
            stop == "}" || (body[i..].starts_with("[Event \"") && body[..i].ends_with(['\n', '\r']))
        }) {
            Some((end, "}")) => {
                self.at += end + 2;
                Symbol::Comment(&body[..end])
            }
            stop => {
                self.at += 1 + stop.map_or(body.len(), |(end, _)| end);
                Symbol::Unclosed
            }
        }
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
        let glyph = evaluation(word).map(Symbol::Glyph);
        glyph.or_else(|| result(word).map(Symbol::Result)).unwrap_or(Symbol::Word(word))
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
                ';' => {
                    self.at += 1;
                    // Between numbered moves it is punctuation: `1. e4 e5; 2. Nf3`.
                    let after = self.rest().trim_start_matches(' ');
                    let unnumbered = after.trim_start_matches(|c: char| c.is_ascii_digit());
                    let glued = self.text[..start].ends_with(|c| !is_blank(c));
                    if glued && unnumbered.len() < after.len() && unnumbered.starts_with('.') {
                        continue;
                    }
                    Symbol::Comment(self.rest_of_line())
                }
                '%' if starts_line => {
                    self.rest_of_line();
                    continue;
                }
                '[' => match tag(self.rest()) {
                    Some((tag, length)) => {
                        self.at += length;
                        Symbol::Tag(tag)
                    }
                    None => Symbol::Word(self.rest_of_line()),
                },
                '$' => {
                    self.at += 1;
                    let digits = self.take_while(|c| c.is_ascii_digit());
                    digits.parse().map_or(Symbol::Word(&self.text[start..self.at]), Symbol::Glyph)
                }
                '!' | '?' => {
                    Symbol::Glyph(glyph_of(self.take_while(|c| matches!(c, '!' | '?'))).unwrap_or(0))
                }
                '(' | ')' | '*' => {
                    self.at += 1;
                    match first {
                        '(' => Symbol::Open,
                        ')' => Symbol::Close,
                        _ => Symbol::Result(Outcome::Unknown),
                    }
                }
                _ if matches!(first, '.' | '…' | ',') || is_blank(first) => {
                    starts_line |= matches!(first, '\n' | '\r');
                    self.at += first.len_utf8();
                    continue;
                }
                _ => self.word(first),
            };
            return Some(Token { symbol, span: start..self.at, starts_line });
        }
    }
}
