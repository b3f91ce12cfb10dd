//! What a tap or a drag on the board asks for.

use super::{choices::Tool, state::Action};
use crate::{
    board::Square,
    pieces::{Men, Move, Pattern},
};

/// The moves that a tap on a square may mean: those that end there, and those that take the man there without
/// moving. Without any, those that take him on the way.
fn meant(pattern: &Pattern, from: Square, square: Square) -> Vec<Move> {
    let mut moves = pattern.moves();
    moves.retain(|played| played.to == square || played.takes.contains(&square));
    if moves.iter().any(|played| played.to == square || played.to == from) {
        moves.retain(|played| played.to == square || played.to == from);
    }
    moves
}

/// `shown` are the men on the screen.
pub fn action(tool: Tool, square: Square, from: Square, pattern: &Pattern, shown: Men) -> Action {
    let mut moves = if tool == Tool::Piece { meant(pattern, from, square) } else { Vec::new() };
    match moves.len() {
        0 => Action::Put { tool, square, shown },
        1 => Action::Play { played: moves.remove(0), shown },
        _ => Action::Offer(moves),
    }
}
