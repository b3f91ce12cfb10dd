//! Starting positions: FEN, and what makes one impossible.

use std::num::NonZeroU32;

use shakmaty::{
    CastlingMode, Chess, EnPassantMode, FromSetup, Position, PositionError, PositionErrorKinds, Setup,
    fen::{Fen, ParseFenError},
};

use crate::{
    board::Square,
    words::{self, is_blank, is_dash, quoted},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("{} is not a FEN: {}.", quoted(.text), broken_rule(.field))]
    NotFen { text: String, field: ParseFenError },
    #[error("That position cannot occur: {}.", impossibilities(*.0))]
    Impossible(PositionErrorKinds),
    #[error("{0} is not on the chessboard.")]
    OffBoard(Square),
}

fn broken_rule(field: &ParseFenError) -> &'static str {
    match field {
        ParseFenError::InvalidBoard => "the board needs eight ranks of eight squares, between slashes",
        ParseFenError::InvalidTurn => "the side to move must be w or b",
        ParseFenError::InvalidCastling => "the castling rights must be letters of KQkq, or a dash",
        ParseFenError::InvalidEpSquare => "the en passant square must be a square, or a dash",
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => "it must end in two numbers",
        _ => "it must have six fields at most",
    }
}

fn impossibilities(kinds: PositionErrorKinds) -> String {
    const CAUSES: [(PositionErrorKinds, &str); 5] = [
        (PositionErrorKinds::MISSING_KING, "a side has no king"),
        (PositionErrorKinds::TOO_MANY_KINGS, "a side has several kings"),
        (PositionErrorKinds::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
        (PositionErrorKinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
        (PositionErrorKinds::TOO_MUCH_MATERIAL, "a side has more men than promotion can give"),
    ];
    let found = CAUSES.into_iter().filter(|&(kind, _)| kinds.intersects(kind));
    words::list(found.map(|(_, cause)| cause), "and")
}

/// Reads a FEN's fields without asking whether the position can occur. A blank one is the initial
/// position.
pub(super) fn parse_setup(text: &str) -> Result<Setup, StartError> {
    if text.chars().all(is_blank) {
        return Ok(Setup::default());
    }
    let plain = text.replace(is_dash, "-").replace(is_blank, " ");
    match Fen::from_ascii(plain.trim().as_bytes()) {
        Ok(fen) => Ok(fen.into_setup()),
        Err(field) => Err(StartError::NotFen { text: text.trim().to_owned(), field }),
    }
}

/// Reads a FEN; a blank one is the initial position.
pub fn parse(text: &str) -> Result<Chess, StartError> {
    from_setup(parse_setup(text)?)
}

/// Castling rights and en passant squares that the board rules out are dropped.
pub(super) fn from_setup(setup: Setup) -> Result<Chess, StartError> {
    let mode = CastlingMode::detect(&setup);
    Chess::from_setup(setup, mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error| StartError::Impossible(error.kinds()))
}

/// The same position at another move number.
pub(super) fn renumbered(chess: &Chess, number: u32) -> Chess {
    let fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    let setup = Setup { fullmoves, ..chess.to_setup(EnPassantMode::Legal) };
    from_setup(setup).expect("no number makes a position impossible")
}

pub fn fen(chess: &Chess) -> String {
    Fen::from_position(chess, EnPassantMode::Legal).to_string()
}

pub(super) fn is_initial(chess: &Chess) -> bool {
    *chess == Chess::new() && chess.fullmoves().get() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_field_or_every_impossibility() {
        let error = parse("4k3/8/8/8/8/8/8/4K3 x").unwrap_err();
        assert!(matches!(error, StartError::NotFen { field: ParseFenError::InvalidTurn, .. }));
        assert_eq!(
            parse("P7/8/8/8/8/8/8/4K3 w").unwrap_err().to_string(),
            "That position cannot occur: a side has no king and a pawn stands on the first or last rank."
        );
    }

    #[test]
    fn a_blank_fen_is_the_initial_position() {
        assert!(is_initial(&parse(" \u{feff}").unwrap()));
    }
}
