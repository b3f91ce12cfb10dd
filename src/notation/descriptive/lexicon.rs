//! Turns printed text into symbols, so that `Kt-KB3` and `Kt. to K. B's 3d.` come to the same.

use shakmaty::Role;

use super::Language;
use crate::{
    fault::Span,
    words::{is_blank, is_dash},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Piece(Role),
    /// A rank or a move number; zero is also the O of castling.
    Number(u16),
    /// A rank that cannot be a move number: `3d`, `fourth`.
    Rank(u8),
    /// `one` or `two`.
    Steps(u8),
    Square,
    /// `his` or `her`.
    Own,
    Dash,
    Takes,
    Castles,
    Short,
    Long,
    Side,
    Queens,
    Becoming,
    Interposes,
    Moves,
    Check,
    Plus,
    Discovered,
    Double,
    Mate,
    EnPassant,
    And,
    /// A word that adds nothing inside a move: `on`, `the`, `giving`.
    Filler,
    /// `!` or `?`.
    Mark,
    Dot,
    Ellipsis,
    Comma,
    Colon,
    Slash,
    Equals,
    Open(u8),
    Close(u8),
    /// The rule of a diagram or a table.
    Bar,
    Word,
    Other,
}

/// The space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    /// A tab or several spaces, as between columns.
    Wide,
    Line,
    Paragraph,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub gap: Gap,
    /// Whether a letter was read as a digit, as scanning confuses them.
    pub misscanned: bool,
    start: u32,
    end: u32,
}

impl Token {
    pub fn span(self) -> Span {
        self.start as usize..self.end as usize
    }
}

use Symbol::*;

/// What may be printed without spaces, in either language; longer spellings first.
const GLUED: [(&str, Symbol); 11] = [
    ("takes", Takes),
    ("jaque", Check),
    ("check", Check),
    ("mate", Mate),
    ("dis", Discovered),
    ("dbl", Double),
    ("tks", Takes),
    ("ch", Check),
    ("sq", Square),
    ("ep", EnPassant),
    ("x", Takes),
];

fn whole_word(word: &str, language: Language) -> Option<Symbol> {
    const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    Some(match (word, language) {
        ("king" | "kings", _) | ("rey", Language::Spanish) => Piece(Role::King),
        ("queen", _) | ("dama", Language::Spanish) => Piece(Role::Queen),
        ("rook", _) | ("torre", Language::Spanish) => Piece(Role::Rook),
        ("bishop", _) | ("alfil", Language::Spanish) => Piece(Role::Bishop),
        ("knight" | "knt", _) | ("caballo", Language::Spanish) => Piece(Role::Knight),
        ("pawn", _) | ("peon" | "peón", Language::Spanish) => Piece(Role::Pawn),
        ("one", _) => Steps(1),
        ("two", _) => Steps(2),
        ("square" | "squares" | "sqs" | "sqr" | "home", _) => Square,
        ("his" | "her" | "its", _) => Own,
        ("to", Language::English) => Dash,
        ("captures" | "take" | "tk" | "toma" | "por", _) => Takes,
        ("castles" | "castle" | "castled" | "cas" | "enroque" | "enroca", _) => Castles,
        ("short" | "kingside" | "corto", _) => Short,
        ("long" | "queenside" | "largo", _) => Long,
        ("side", _) => Side,
        ("queens" | "queening" | "corona", _) => Queens,
        ("becoming" | "becomes" | "bec" | "promotes" | "promoting" | "claiming" | "making", _) => Becoming,
        ("interposes" | "covers", _) => Interposes,
        ("moves" | "removes" | "retires" | "retreats", _) => Moves,
        ("checks" | "checking" | "chk" | "chg", _) | ("j" | "jq", Language::Spanish) => Check,
        ("disc" | "discovered" | "discovering" | "desc" | "descubierto", _) => Discovered,
        ("double" | "dble" | "dou" | "doub" | "db" | "doble", _) => Double,
        ("mates" | "mating" | "checkmate" | "checkmates", _) => Mate,
        ("and" | "y", _) => And,
        (
            "on" | "at" | "from" | "with" | "the" | "giving" | "gives" | "adv" | "adverse" | "own" | "a",
            Language::English,
        ) => Filler,
        _ => return ORDINALS.iter().position(|&ordinal| ordinal == word).map(|index| Rank(index as u8 + 1)),
    })
}

/// The symbol at the start of a run of letters, and its length.
fn glued(letters: &[u8], language: Language) -> Option<(Symbol, usize)> {
    let starts = |text: &str| {
        letters.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text.as_bytes()))
    };
    if let Some(&(text, symbol)) = GLUED.iter().find(|(text, _)| starts(text)) {
        return Some((symbol, text.len()));
    }
    let role = match (language, letters[0].to_ascii_uppercase()) {
        _ if matches!(letters[0], b'l' | b'I') => return Some((Number(1), 1)),
        (Language::English, b'K') if starts("kt") && !starts("kto") && !starts("ktakes") => {
            return Some((Piece(Role::Knight), 2));
        }
        (Language::English, b'T') if starts("to") => return Some((Dash, 2)),
        (Language::English, b'S') | (Language::Spanish, b'C') => Role::Knight,
        (Language::English, letter) => Role::from_char(letter.into())?,
        (Language::Spanish, b'R') => Role::King,
        (Language::Spanish, b'D') => Role::Queen,
        (Language::Spanish, b'T') => Role::Rook,
        (Language::Spanish, b'A') => Role::Bishop,
        (Language::Spanish, b'P') => Role::Pawn,
        (Language::Spanish, _) => return None,
    };
    Some((Piece(role), 1))
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    language: Language,
    gap: Gap,
    tokens: Vec<Token>,
}

/// The tokens of a part of a text, which is taken to start a paragraph.
pub fn tokens(text: &str, part: Span, language: Language) -> Vec<Token> {
    let mut lexer =
        Lexer { text: &text[..part.end], at: part.start, language, gap: Gap::Paragraph, tokens: Vec::new() };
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
        let (start, gap) = (self.at as u32, std::mem::replace(&mut self.gap, Gap::None));
        self.at += length;
        self.tokens.push(Token { symbol, gap, misscanned, start, end: self.at as u32 });
    }

    fn step(&mut self, c: char) {
        let symbol = match c {
            '\r' if self.rest().starts_with("\r\n") => return self.at += 1,
            // Italics, and marks that take no room.
            '_' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return self.at += c.len_utf8(),
            _ if is_blank(c) => {
                self.gap = match (c, self.gap) {
                    ('\n' | '\r' | '\u{c}' | '\u{2028}', Gap::Line | Gap::Paragraph) => Gap::Paragraph,
                    ('\n' | '\r' | '\u{c}' | '\u{2028}', _) => Gap::Line,
                    (_, Gap::None) if !matches!(c, '\t' | '\u{2003}') => Gap::Space,
                    (_, gap) => gap.max(Gap::Wide),
                };
                return self.at += c.len_utf8();
            }
            _ if is_dash(c) => return self.push(Dash, self.run(is_dash).len()),
            '\'' | '’' | '‘' | '´' | '`' => {
                let after = &self.rest()[c.len_utf8()..];
                let possessive = after.starts_with(['s', 'S']);
                let length = c.len_utf8() + usize::from(possessive);
                match self.tokens.last_mut().filter(|_| self.gap == Gap::None) {
                    Some(last) => {
                        self.at += length;
                        last.end = self.at as u32;
                        return;
                    }
                    None => Other,
                }
            }
            '0'..='9' => return self.number(),
            _ if c.is_alphabetic() => return self.word(),
            '♔'..='♟' => Piece(Role::ALL[[5, 4, 3, 2, 1, 0][(c as usize - '♔' as usize) % 6]]),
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
            '(' | '[' | '{' => Open(c as u8),
            ')' => Close(b'('),
            ']' => Close(b'['),
            '}' => Close(b'{'),
            '|' | '│' => Bar,
            _ => Other,
        };
        self.push(symbol, c.len_utf8());
    }

    fn number(&mut self) {
        // A scanner's l or O may stand among the digits of a move number.
        let loose = self.run(|c| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O'));
        let is_number = self.gap > Gap::None && self.rest()[loose.len()..].starts_with(['.', ' ', '\t']);
        let digits = if is_number { loose } else { self.run(|c| c.is_ascii_digit()) };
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
        const PASSING: [&str; 12] = [
            "e.p",
            "e. p",
            "i.p",
            "i. p",
            "a.p",
            "a. p",
            "en passant",
            "en pass",
            "in passing",
            "al paso",
            "e p",
            "en-passant",
        ];
        let (rest, word) = (self.rest(), self.run(char::is_alphabetic));
        let after = &rest[word.len()..];
        let is_phrase = |phrase: &&&str| {
            rest.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
                && !rest[phrase.len()..].starts_with(char::is_alphanumeric)
                // In capitals, "I. P" is a first move and "A. P" ends one.
                && (rest.starts_with(char::is_lowercase) || rest.starts_with('E'))
        };
        if let Some(phrase) = PASSING.iter().find(is_phrase) {
            return self.push(EnPassant, phrase.len());
        }
        let starts_number = after.starts_with(|c: char| c.is_ascii_digit()) || word.len() == 2;
        if starts_number
            && word.starts_with(['l', 'I'])
            && word.chars().all(|c| matches!(c, 'l' | 'I' | 'O'))
            && self.gap > Gap::None
        {
            let before = self.tokens.len();
            self.number_after_letter();
            if self.tokens.len() > before {
                return;
            }
        }
        let in_brackets =
            self.tokens.last().is_some_and(|last| last.symbol == Open(b'(')) && after.starts_with(')');
        match word.as_bytes() {
            // A footnote's letter.
            [b'a'..=b'z']
                if in_brackets
                    && !self.tokens.iter().rev().nth(1).is_some_and(|token| self.is_small_move(token)) =>
            {
                self.push(Word, 1)
            }
            [b'O' | b'o'] => self.push(Number(0), 1),
            _ if word.len() > 12 => self.push(Word, word.len()),
            _ => match whole_word(&word.to_lowercase(), self.language) {
                Some(symbol) => self.push(symbol, word.len()),
                None => self.letters(word),
            },
        }
    }

    /// Whether this token ends a move that is typed in small letters.
    fn is_small_move(&self, token: &Token) -> bool {
        let small = |end: usize| {
            self.text[..end]
                .trim_end_matches(|c: char| c.is_ascii_digit())
                .ends_with(['k', 'q', 'r', 'b', 'n', 'p'])
        };
        matches!(token.symbol, Piece(_) | Number(8)) && small(token.span().end)
    }

    /// A move number that starts with a scanner's l, such as `l2.`.
    fn number_after_letter(&mut self) {
        let loose = self.run(|c| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O'));
        if loose != "II" && self.rest()[loose.len()..].starts_with(['.', ' ', '\t']) {
            self.number();
        }
    }

    /// A run such as `QKtPxBch`, or else an ordinary word.
    fn letters(&mut self, word: &str) {
        let (count, at, gap) = (self.tokens.len(), self.at, self.gap);
        while self.at < at + word.len() {
            // "In" is a word, though it could be spelled with a 1 and a knight.
            let is_word = self.at == at
                && word.len() > 1
                && word.starts_with(['I', 'l'])
                && self.language == Language::English;
            match glued(&word.as_bytes()[self.at - at..], self.language).filter(|_| !is_word) {
                Some((symbol, length)) => self.push(symbol, length),
                None => {
                    self.tokens.truncate(count);
                    (self.at, self.gap) = (at, gap);
                    self.push(Word, word.len());
                }
            }
        }
    }
}
