//! Starting positions: FEN, and what makes one impossible.

use shakmaty::{
    CastlingMode, Chess, EnPassantMode, FromSetup, Position, PositionError, PositionErrorKinds as Kinds,
    Setup,
    fen::{Fen, ParseFenError},
};

use super::{Game, Kind, Problem};
use crate::{
    fault::{Fault, Span},
    words::{self, is_blank, is_dash, quoted},
};

/// Reads a FEN's fields without asking whether the position can occur.
pub fn setup(text: &str) -> Result<Setup, String> {
    let plain = text.replace(is_dash, "-").replace(is_blank, " ");
    Fen::from_ascii(plain.trim().as_bytes()).map(Fen::into_setup).map_err(|error| {
        let part = match error {
            ParseFenError::InvalidBoard => "the board needs eight ranks of eight squares, between slashes",
            ParseFenError::InvalidTurn => "the side to move must be w or b",
            ParseFenError::InvalidCastling => "the castling rights must be letters of KQkq, or a dash",
            ParseFenError::InvalidEpSquare => "the en passant square must be a square, or a dash",
            ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => {
                "it must end in two numbers"
            }
            _ => "it must have six fields at most",
        };
        format!("{} is not a FEN: {part}.", quoted(text.trim()))
    })
}

/// Reads a FEN; a blank one is the initial position.
pub fn parse(text: &str) -> Result<Chess, String> {
    if text.chars().all(is_blank) { Ok(Chess::new()) } else { from_setup(setup(text)?) }
}

/// Castling rights and en passant squares that the board rules out are dropped.
pub fn from_setup(setup: Setup) -> Result<Chess, String> {
    let mode = CastlingMode::detect(&setup);
    Chess::from_setup(setup, mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error| {
            let causes = [
                (Kinds::MISSING_KING, "a side has no king"),
                (Kinds::TOO_MANY_KINGS, "a side has several kings"),
                (Kinds::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
                (Kinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
                (Kinds::TOO_MUCH_MATERIAL, "a side has more men than promotion can give"),
            ];
            let found = causes.iter().filter(|(kind, _)| error.kinds().intersects(*kind));
            format!("That position cannot occur: {}.", words::list(found.map(|(_, cause)| cause), "and"))
        })
}

pub fn fen(chess: &Chess) -> String {
    Fen::from_position(chess, EnPassantMode::Legal).to_string()
}

pub fn is_initial(chess: &Chess) -> bool {
    *chess == Chess::new() && chess.fullmoves().get() == 1
}

impl<'a> Game<'a> {
    /// Keeps a tag pair. The tags that the writer makes itself go into the game instead.
    pub(super) fn add_tag(&mut self, (name, value): super::game::Tag<'a>, span: Span) {
        const CHESS: [&str; 8] =
            ["", "standard", "chess", "normal", "from position", "chess960", "chess 960", "fischerandom"];
        let mut refusal = None;
        match name.as_ref() {
            "FEN" => match parse(&value) {
                Ok(start) => self.start = start,
                Err(cause) => refusal = Some(cause),
            },
            "SetUp" => {}
            "Result" => self.result = value.replace(is_dash, "-").replace('½', "1/2").trim().parse().ok(),
            _ => {
                if name == "Variant" && !CHESS.contains(&value.to_lowercase().as_str()) {
                    refusal = Some(format!(
                        "The variant {} is not read: only chess and Chess960 are.",
                        quoted(&value)
                    ));
                }
                self.tags.push((name, value));
            }
        }
        if let Some(cause) = refusal {
            self.problem.get_or_insert(Problem::new(Kind::Unreadable, Fault::new(span, cause), &self.start));
        }
    }

    /// The refusal of a game whose first move number is past 1, when no position is given.
    pub(super) fn needs_position(&self, number: u32, span: &Span) -> Option<Box<Problem>> {
        (number > 1 && is_initial(&self.start)).then(|| {
            let cause =
                format!("This game starts at move {number}. Give the position at that move, as a FEN.");
            Problem::new(Kind::Illegal, Fault::new(span.clone(), cause), &self.start)
        })
    }
}
