//! What a reader had to assume, and what the writer could not make clear.

use std::fmt;

use shakmaty::{Outcome, san::SanPlus};

use super::names::{MoveNumber, PrintedMove};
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
    Assumed { printed: PrintedMove, assumption: Assumption },
    Misnumbered { due: u32, printed: u32 },
    ResultOverruled { given: Outcome, real: Outcome },
    TooManyReadings { bound: usize },
    MovesAfterTheEnd(String),
    ReadAsVariation(String),
    TakenFromSentence(String),
    LeftInSentence(String),
    OddsHeeded(String),
    OddsNotUnderstood,
    UnclearInFullStyle { number: MoveNumber, written: String, played: SanPlus },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Assumed { printed, assumption } => write!(f, "{printed} {assumption}."),
            Self::Misnumbered { due, printed } => write!(f, "Move {due} is numbered {printed}."),
            Self::ResultOverruled { given, real } => {
                write!(f, "The text gives {given}, but the final position is {real}.")
            }
            Self::TooManyReadings { bound } => {
                write!(f, "More than {bound} readings were alive here. Only the likeliest were followed.")
            }
            Self::MovesAfterTheEnd(moves) => {
                let moves = quoted(moves);
                write!(f, "The moves from {moves} follow the game’s end, and are kept as a comment.")
            }
            Self::ReadAsVariation(moves) => {
                write!(f, "The moves from {} are read as a variation, not as the game.", quoted(moves))
            }
            Self::TakenFromSentence(moves) => {
                write!(f, "{} is joined to a sentence, but is read as part of the game.", quoted(moves))
            }
            Self::LeftInSentence(moves) => {
                let moves = quoted(moves);
                write!(f, "{moves} would come next, but stands in a sentence. It is kept as a comment.")
            }
            Self::OddsHeeded(line) => write!(f, "The game starts as {} says.", quoted(line)),
            Self::OddsNotUnderstood => {
                write!(f, "The heading speaks of odds. If a man was removed, give the starting position.")
            }
            Self::UnclearInFullStyle { number, written, played } => {
                write!(f, "{number} {written} ({played}) fits another move too in the full style.")
            }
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
