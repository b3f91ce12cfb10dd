//! Positions and moves as the board shows them.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, Chess, Move, Position};

use crate::{
    board::Square,
    notation::{Chessman, start},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    /// The man on each square, from a1 along the ranks.
    pub men: Vec<Option<Chessman>>,
    pub fen: String,
}

impl Diagram {
    pub(super) fn new(board: &Board, fen: String) -> Self {
        let men = shakmaty::Square::ALL.map(|square| board.piece_at(square).map(Chessman::from));
        Self { men: men.to_vec(), fen }
    }

    pub(super) fn of(chess: &Chess) -> Self {
        Self::new(chess.board(), start::fen(chess))
    }
}

/// Where a move starts and ends. Castling is the king's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveSquares {
    pub from: Square,
    pub to: Square,
}

impl MoveSquares {
    pub(super) fn of(played: Move, before: &Chess) -> Option<Self> {
        let to = played.castling_side().map_or(played.to(), |side| side.king_to(before.turn()));
        Some(Self { from: board_square(played.from()?), to: board_square(to) })
    }
}

fn board_square(square: shakmaty::Square) -> Square {
    Square::new(square.file() as u8, square.rank() as u8)
}
