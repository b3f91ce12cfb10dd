//! What a reader had to assume, and what the writer could not make clear.

use std::fmt;

use shakmaty::{Outcome, san::SanPlus};

use super::{
    Letters, Side,
    names::{MoveNumber, PrintedMove},
    problem::Cause,
};
use crate::{
    fault::Span,
    words::{self, quoted},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub span: Span,
    pub remark: Remark,
}

/// What a note says. Each string is a piece of the text, as it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Assumed {
        printed: PrintedMove,
        assumption: Assumption,
    },
    Misnumbered {
        due: u32,
        printed: u32,
    },
    ResultOverruled {
        given: Outcome,
        real: Outcome,
    },
    ResultsDiffer {
        earlier: Outcome,
        later: Outcome,
    },
    UnknownResult(String),
    TagRepeated {
        name: String,
        value: String,
    },
    TagMended(String),
    ReadInLetters(Vec<Letters>),
    /// A fault in a variation, where the game's own is another.
    SideLineStops(Cause),
    TooManyReadings {
        bound: usize,
    },
    MovesAfterTheEnd(String),
    ReadAsVariation(String),
    TakenFromSentence(String),
    LeftInSentence(String),
    LeftAfterGap(String),
    OtherMovesBeside,
    UnknownGlyph(String),
    OddsHeeded(String),
    OddsNotUnderstood,
    FromDiagram {
        number: Option<u32>,
        guesses: Vec<Guess>,
    },
    MayStartFromDiagram,
    Borrowed {
        game: u32,
        plies: usize,
    },
    MateNotOnBoard,
    Mended,
    ManyMovesLeftOver(String),
    Doubtful(Box<Doubt>),
    UnclearInFullStyle {
        number: MoveNumber,
        written: String,
        played: SanPlus,
    },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Assumed { printed, assumption } => write!(f, "{printed} {assumption}."),
            Self::Misnumbered { due, printed } => write!(f, "Move {due} is numbered {printed}."),
            Self::ResultOverruled { given, real } => {
                write!(f, "The text gives {given}, but the final position is {real}.")
            }
            Self::ResultsDiffer { earlier, later } => {
                write!(f, "The text gives both {earlier} and {later}. The result is taken to be {later}.")
            }
            Self::UnknownResult(value) => write!(f, "{} is not a result, and is left out.", quoted(value)),
            Self::TagRepeated { name, value } => {
                write!(f, "The tag {name} is given twice. {} is left out.", quoted(value))
            }
            Self::TagMended(tag) => {
                write!(f, "{} is read as a tag, though one is written [Name \"value\"].", quoted(tag))
            }
            Self::ReadInLetters(fitting) => {
                let languages = words::list(fitting.iter().flat_map(|letters| letters.languages()), "or");
                write!(f, "The letters of the pieces are read as {languages}.")
            }
            Self::SideLineStops(cause) => write!(f, "A variation stops early. {cause}"),
            Self::TooManyReadings { bound } => {
                write!(f, "More than {bound} readings were alive here. Only the likeliest were followed.")
            }
            Self::MovesAfterTheEnd(moves) => {
                let moves = quoted(moves);
                write!(f, "The moves from {moves} follow the game’s end, and are kept as a comment.")
            }
            Self::ReadAsVariation(moves) => {
                write!(f, "The moves from {} are taken for a side line, not for the game.", quoted(moves))
            }
            Self::TakenFromSentence(moves) => {
                write!(f, "{} is joined to a sentence, but is read as part of the game.", quoted(moves))
            }
            Self::UnknownGlyph(word) => write!(f, "{} is no glyph, and is kept as a comment.", quoted(word)),
            Self::OtherMovesBeside => {
                write!(f, "Another first move follows on the same line, so this game may be cut short.")
            }
            Self::LeftInSentence(moves) => {
                let moves = quoted(moves);
                write!(f, "{moves} would come next, but stands in a sentence. It is kept as a comment.")
            }
            Self::LeftAfterGap(moves) => {
                let moves = quoted(moves);
                write!(
                    f,
                    "The line may go on with {moves}, but a move before that has no number or is missing."
                )
            }
            Self::OddsHeeded(line) => write!(f, "The game starts as {} says.", quoted(line)),
            Self::OddsNotUnderstood => {
                write!(f, "The heading speaks of odds. If a man was removed, give the starting position.")
            }
            Self::FromDiagram { number, guesses } => {
                let name = number.map_or("the diagram".to_owned(), |number| format!("diagram {number}"));
                let guesses = words::list(guesses.iter().map(Guess::to_string), "and");
                write!(f, "The moves start from {name}. It is assumed that {guesses}.")
            }
            Self::MayStartFromDiagram => {
                write!(f, "The moves are read from the first position, but may start from the picture above.")
            }
            Self::Borrowed { game, plies } => {
                write!(f, "The game opens with {} of game {game}.", words::count(*plies, "half-move"))
            }
            Self::Mended => {
                write!(f, "This game is mended from scanned text, and may differ from the print.")
            }
            Self::ManyMovesLeftOver(first) => write!(
                f,
                "Many moves, from {}, are left out. They are variations, or a game whose start is lost.",
                quoted(first)
            ),
            Self::Doubtful(doubt) => write!(f, "{} {} is doubtful. {doubt}", doubt.number, doubt.played),
            Self::MateNotOnBoard => write!(f, "The text says mate, but the final position is none."),
            Self::UnclearInFullStyle { number, written, played } => {
                write!(f, "{number} {written} ({played}) fits another move too in the full style.")
            }
        }
    }
}

/// A move of a scan that may be misread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub number: MoveNumber,
    pub played: SanPlus,
    /// Empty if the move is lost from the text.
    pub printed: String,
    /// In percent.
    pub confidence: u8,
    pub rivals: Vec<SanPlus>,
}

impl Doubt {
    /// The comment that marks the move in what is written.
    pub fn comment(&self) -> String {
        format!("Doubtful. {self}")
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.printed.as_str() {
            "" => write!(f, "It is lost from the text")?,
            printed => write!(f, "The text has {}", quoted(printed))?,
        }
        write!(f, " ({}% sure).", self.confidence)?;
        if self.rivals.is_empty() { Ok(()) } else { write!(f, " It could be {}.", any_of(&self.rivals)) }
    }
}

/// What a diagram does not say, and the moves after it suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The text neither names the diagram nor stands next to it.
    WhichDiagram,
    ToMove(Side),
    AtTheBottom(Side),
    MayCastle,
    /// The words before the moves speak of another move or position.
    Unchanged,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WhichDiagram => write!(f, "this is the diagram that is meant"),
            Self::ToMove(side) => write!(f, "{side} is to move"),
            Self::AtTheBottom(side) => write!(f, "{side} plays up the board"),
            Self::Unchanged => write!(f, "the words before the moves do not change the position"),
            Self::MayCastle => write!(f, "a king and a rook on their first squares may castle"),
        }
    }
}

/// What had to be assumed to read one move. It is shown after the move's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    LetterForDigit,
    PromotionToQueen,
    BishopNotPawn,
    UnmarkedCapture,
    UnmarkedCheck,
    FalseCheck,
    OtherNumber,
    NamedByPosition { played: SanPlus },
    RivalLacksCheckSign { played: SanPlus, rival: SanPlus },
    RivalsFit { played: SanPlus, rivals: Vec<SanPlus> },
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LetterForDigit => write!(f, "has a letter for the digit 1"),
            Self::PromotionToQueen => write!(f, "names no piece for the promotion, so a queen is assumed"),
            Self::BishopNotPawn => write!(f, "is read as a bishop's move, since no pawn can make it"),
            Self::UnmarkedCapture => write!(f, "is a capture, though it has no x"),
            Self::UnmarkedCheck => write!(f, "gives check, but has no check sign"),
            Self::FalseCheck => write!(f, "has a check sign, but gives no check"),
            Self::OtherNumber => write!(f, "bears another number: a move may be missing"),
            Self::NamedByPosition { played } => {
                write!(f, "is read as {played}, though that piece began on the other wing")
            }
            Self::RivalLacksCheckSign { played, rival } => {
                write!(f, "is read as {played}, since {rival} would leave a check unmarked")
            }
            Self::RivalsFit { played, rivals } => {
                write!(f, "is read as {played}, but {} fits as far as the game reads", any_of(rivals))
            }
        }
    }
}

/// "Nc3 or Nf3".
pub fn any_of(moves: &[SanPlus]) -> String {
    words::list(moves.iter().map(SanPlus::to_string), "or")
}
