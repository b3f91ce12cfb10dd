//! Turns printed text into symbols, so that `Kt-KB3` and `Kt. to K. B's 3d.` come to the same.

use shakmaty::Role;

use super::{
    Language,
    token::{
        Bracket, Gap,
        Symbol::{self, *},
        Token,
    },
    vocabulary::{self, EN_PASSANT},
};
use crate::{
    fault::Span,
    notation::{Letters, Notation, algebraic::shape, names::figurine},
    words::{is_blank, is_dash, is_invisible},
};

/// The most letters that a word of the notation, or a run such as `QKtPxBch`, can have.
const LONGEST_WORD: usize = 12;

/// A scanner's l, I or O may stand among the digits of a move number.
fn is_digit_lookalike(c: char) -> bool {
    matches!(c, 'l' | 'I' | 'O')
}

/// The symbol of a character that stands alone.
fn punctuation(c: char) -> Symbol {
    match c {
        '×' | '✕' | '⨯' => Takes,
        '+' | '†' => Plus,
        '#' | '‡' => Mate,
        '!' | '?' => Mark,
        '.' | '·' => Dot,
        '…' => Ellipsis,
        ',' | ';' => Comma,
        ':' => Colon,
        '/' => Slash,
        '=' => Equals,
        '(' => Open(Bracket::Round),
        '[' => Open(Bracket::Square),
        '{' => Open(Bracket::Curly),
        ')' => Close(Bracket::Round),
        ']' => Close(Bracket::Square),
        '}' => Close(Bracket::Curly),
        '|' | '│' => Bar,
        _ => figurine(c).map_or(Other, Piece),
    }
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    language: Language,
    /// Of the algebraic moves, in a book that has those.
    letters: Option<Letters>,
    gap: Gap,
    tokens: Vec<Token>,
}

/// The tokens of a part of a text, which is taken to start a paragraph.
pub fn tokens(text: &str, part: Span, notation: Notation) -> Vec<Token> {
    let letters = match notation {
        Notation::Algebraic(letters) => Some(letters),
        Notation::Descriptive(_) => None,
    };
    let mut lexer = Lexer {
        text: &text[..part.end],
        at: part.start,
        language: notation.language(),
        letters,
        gap: Gap::Paragraph,
        tokens: Vec::new(),
    };
    while let Some(c) = lexer.rest().chars().next() {
        lexer.step(c);
    }
    lexer.tokens
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn run(&self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())]
    }

    fn push(&mut self, symbol: Symbol, length: usize) {
        let misscanned = matches!(symbol, Number(1..)) && self.rest()[..length].contains(char::is_alphabetic);
        let start = self.at as u32;
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        self.at += length;
        self.tokens.push(Token { symbol, gap, misscanned, start, end: self.at as u32 });
    }

    fn step(&mut self, c: char) {
        match c {
            '\r' if self.rest().starts_with("\r\n") => self.at += 1,
            // Italics, and marks that take no room.
            _ if c == '_' || is_invisible(c) => self.at += c.len_utf8(),
            _ if is_blank(c) => self.blank(c),
            _ if let Some(length) = self.algebraic_move() => self.push(San, length),
            _ if is_dash(c) => self.push(Dash, self.run(is_dash).len()),
            '\'' | '’' | '‘' | '´' | '`' => self.apostrophe(c),
            '0'..='9' => self.number(),
            _ if c.is_alphabetic() => self.word(),
            _ => self.push(punctuation(c), c.len_utf8()),
        }
    }

    fn algebraic_move(&self) -> Option<usize> {
        let length = shape::length(self.rest(), self.letters?)?;
        (!self.text[..self.at].ends_with(char::is_alphanumeric)).then_some(length)
    }

    fn blank(&mut self, c: char) {
        let ends_line = matches!(c, '\n' | '\r' | '\u{c}' | '\u{2028}');
        self.gap = match self.gap {
            Gap::Line | Gap::Paragraph if ends_line => Gap::Paragraph,
            _ if ends_line => Gap::Line,
            Gap::None if !matches!(c, '\t' | '\u{2003}') => Gap::Space,
            gap => gap.max(Gap::Wide),
        };
        self.at += c.len_utf8();
    }

    /// An apostrophe, with the s of `K's`, belongs to the token that it touches.
    fn apostrophe(&mut self, c: char) {
        let after = &self.rest()[c.len_utf8()..];
        let after = after.strip_prefix(['s', 'S']).unwrap_or(after);
        match self.tokens.last_mut() {
            Some(last) if self.gap == Gap::None => {
                self.at = self.text.len() - after.len();
                last.end = self.at as u32;
            }
            _ => self.push(Other, c.len_utf8()),
        }
    }

    /// The digits and their lookalikes here, if they stand apart as a move number does.
    fn scanned_number(&self) -> Option<&'a str> {
        let digits = self.run(|c| c.is_ascii_digit() || is_digit_lookalike(c));
        let stands_apart = self.gap > Gap::None && self.rest()[digits.len()..].starts_with(['.', ' ', '\t']);
        stands_apart.then_some(digits)
    }

    fn number(&mut self) {
        let digits = self.scanned_number().unwrap_or_else(|| self.run(|c| c.is_ascii_digit()));
        let value = digits.replace(['l', 'I'], "1").replace('O', "0").parse().unwrap_or(u16::MAX);
        let after = &self.rest()[digits.len()..];
        let ending = &after[..after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len())];
        let is_ordinal = ["st", "nd", "rd", "th", "d"].iter().any(|known| ending.eq_ignore_ascii_case(known));
        if is_ordinal && self.language == Language::English && value < 10 {
            self.push(Rank(value as u8), digits.len() + ending.len());
        } else {
            self.push(Number(value), digits.len());
        }
    }

    fn word(&mut self) {
        let word = self.run(char::is_alphabetic);
        let word = match word.strip_suffix('e') {
            Some(capture) if capture.ends_with('P') && self.rest()[word.len()..].starts_with(".p") => capture,
            _ => word,
        };
        if let Some(phrase) = self.en_passant() {
            self.push(EnPassant, phrase.len());
        } else if self.starts_scanned_number(word) {
            self.number();
        } else if self.is_footnote_letter(word) || word.len() > LONGEST_WORD {
            self.push(Word, word.len());
        } else if word == "t" && self.abbreviates_takes() {
            self.push(Takes, word.len());
        } else if let Some(role) = self.possessive(word) {
            self.push(Piece(role), word.len());
        } else if matches!(word, "O" | "o") {
            self.push(Number(0), word.len());
        } else if let Some(symbol) = vocabulary::whole_word(&word.to_lowercase(), self.language) {
            self.push(symbol, word.len());
        } else {
            self.letters(word);
        }
    }

    fn last_symbol(&self) -> Option<Symbol> {
        self.tokens.last().map(|token| token.symbol)
    }

    /// Whether the t here is that of `P t. P`.
    fn abbreviates_takes(&self) -> bool {
        self.gap == Gap::Space && matches!(self.last_symbol(), Some(Piece(_) | Dot | Close(_)))
    }

    /// The man of `Kts P`, which lacks its apostrophe. At a move's end the s is rather a damaged digit.
    fn possessive(&self, word: &str) -> Option<Role> {
        let role = match word.strip_suffix('s')? {
            "Kt" => Role::Knight,
            letter @ ("K" | "Q" | "R" | "B" | "P") => Role::from_char(letter.chars().next()?)?,
            _ => return None,
        };
        let next = self.rest()[word.len()..].strip_prefix(' ')?;
        let is_rank = next.starts_with(|c: char| c.is_ascii_digit()) || next.starts_with("sq");
        let names_man = next.starts_with(char::is_alphabetic) && self.last_symbol() != Some(Dash);
        (is_rank || names_man).then_some(role)
    }

    fn en_passant(&self) -> Option<&'static str> {
        let rest = self.rest();
        // In capitals, "I. P" is a first move and "A. P" ends one.
        if !rest.starts_with(char::is_lowercase) && !rest.starts_with('E') {
            return None;
        }
        EN_PASSANT.into_iter().find(|phrase| {
            rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
                && !rest[phrase.len()..].starts_with(char::is_alphanumeric)
        })
    }

    /// Whether a word is the start of a move number with a scanner's l, such as `l2.`.
    fn starts_scanned_number(&self, word: &str) -> bool {
        let before_digit = self.rest()[word.len()..].starts_with(|c: char| c.is_ascii_digit());
        (before_digit || word.len() == 2)
            && word.starts_with(['l', 'I'])
            && word.chars().all(is_digit_lookalike)
            && self.scanned_number().is_some_and(|digits| digits != "II")
    }

    /// Whether a word is the letter of `(a)`, and not the promotion of `p-k8(q)`.
    fn is_footnote_letter(&self, word: &str) -> bool {
        let mut earlier = self.tokens.iter().rev();
        matches!(word.as_bytes(), [b'a'..=b'z'])
            && self.rest()[word.len()..].starts_with(')')
            && earlier.next().is_some_and(|token| token.symbol == Open(Bracket::Round))
            && !earlier.next().is_some_and(|token| self.is_small_move(token))
    }

    /// Whether this token ends a move that is typed in small letters.
    fn is_small_move(&self, token: &Token) -> bool {
        let before_rank = self.text[..token.span().end].trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(token.symbol, Piece(_) | Number(8)) && before_rank.ends_with(['k', 'q', 'r', 'b', 'n', 'p'])
    }

    /// A run such as `QKtPxBch`, or else an ordinary word.
    fn letters(&mut self, word: &str) {
        // "In" is a word, though it could be spelled with a 1 and a knight.
        if word.len() > 1 && word.starts_with(['I', 'l']) && self.language == Language::English {
            return self.push(Word, word.len());
        }
        let tokens_before = self.tokens.len();
        let start = self.at;
        let gap = self.gap;
        while self.at < start + word.len() {
            let Some((symbol, length)) =
                vocabulary::glued(&word.as_bytes()[self.at - start..], self.language)
            else {
                self.tokens.truncate(tokens_before);
                self.at = start;
                self.gap = gap;
                return self.push(Word, word.len());
            };
            self.push(symbol, length);
        }
    }
}
