//! The symbols of a printed page, each with its place and the space before it.

use shakmaty::Role;

use crate::fault::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Piece(Role),
    /// A rank or a move number; zero is also the O of castling.
    Number(u16),
    /// A move number that cannot be a rank: `(3)`.
    Numeral(u16),
    /// A whole move in algebraic notation.
    San,
    /// `--` in a move's place.
    Pass,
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
    Open(Bracket),
    Close(Bracket),
    /// The rule of a diagram or a table.
    Bar,
    Word,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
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
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Token {
    pub fn span(self) -> Span {
        self.start as usize..self.end as usize
    }

    /// One token for the text from this one to a later one.
    pub fn joined(self, last: Self, symbol: Symbol) -> Self {
        Self { symbol, end: last.end, ..self }
    }
}
