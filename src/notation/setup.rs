//! Setting up a starting position, by hand or as odds. On the way it need not be one that can occur.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, File, Rank, Setup, Square};

use super::{
    Chessman, Side,
    start::{self, StartError},
};
use crate::board;

/// A whole position that is one tap away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    /// Black plays without the king's bishop's pawn.
    PawnOdds,
    /// White plays without the queen's knight.
    KnightOdds,
    /// White plays without the queen's rook.
    RookOdds,
    QueenOdds,
    BareKings,
}

impl Preset {
    fn setup(self) -> Setup {
        array_without(match self {
            Self::PawnOdds => Square::F7.into(),
            Self::KnightOdds => Square::B1.into(),
            Self::RookOdds => Square::A1.into(),
            Self::QueenOdds => Square::D1.into(),
            Self::BareKings => !Board::new().kings(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Puts a man on a square, or takes him off if he is there already.
    Toggle(board::Square, Chessman),
    Clear(board::Square),
    Turn(Side),
    Replace(Preset),
}

/// The opening array without the men on these squares.
pub(super) fn array_without(removed: Bitboard) -> Setup {
    let mut setup = Setup::default();
    for square in removed {
        setup.board.discard_piece_at(square);
    }
    setup
}

/// The position of a FEN after some changes. A preset replaces even a FEN that cannot be read.
pub fn edited_setup(fen: &str, changes: &[Change]) -> Result<Setup, StartError> {
    changes.iter().copied().fold(start::parse_setup(fen), changed)
}

fn changed(current: Result<Setup, StartError>, change: Change) -> Result<Setup, StartError> {
    let mut setup = match change {
        Change::Replace(preset) => preset.setup(),
        Change::Turn(side) => Setup { turn: side.into(), ..current? },
        Change::Toggle(square, man) => with_square(current?, square, Some(man))?,
        Change::Clear(square) => with_square(current?, square, None)?,
    };
    setup.castling_rights = unmoved_rooks(&setup.board);
    setup.ep_square = None;
    Ok(setup)
}

/// Empties a square, and puts `man` on it unless that is who stood there.
fn with_square(mut setup: Setup, square: board::Square, man: Option<Chessman>) -> Result<Setup, StartError> {
    let square = match (File::try_from(square.file), Rank::try_from(square.rank)) {
        (Ok(file), Ok(rank)) => Square::from_coords(file, rank),
        _ => return Err(StartError::OffBoard(square)),
    };
    let removed = setup.board.remove_piece_at(square);
    setup.promoted.discard(square);
    if let Some(Chessman { piece }) = man
        && removed != Some(piece)
    {
        setup.board.set_piece_at(square, piece);
    }
    Ok(setup)
}

/// A king and a rook at home are taken to be unmoved.
pub(super) fn unmoved_rooks(board: &Board) -> Bitboard {
    let array = Board::new();
    let at_home = |square| board.piece_at(square) == array.piece_at(square);
    let may_castle = |&rook: &Square| at_home(rook) && at_home(Square::from_coords(File::E, rook.rank()));
    Bitboard::CORNERS.into_iter().filter(may_castle).collect()
}
