//! At the end of a line, plays out the captures, so that only a quiet position is judged.
//!
//! It leaves the table of transpositions alone: a look there takes longer than an evaluation.

use super::Search;
use crate::{
    engine::{
        ordering::Picker,
        score::{BEYOND_ALL, DRAW, LEAST_WIN, MOST_PLIES, Score},
    },
    rules::{Bitboard, Move},
};

/// What a capture may gain beside its victim.
const WINDFALL: Score = 160;

#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt")))]
pub fn quiesce<B: Bitboard>(state: &mut Search<'_, B>, mut alpha: Score, beta: Score, ply: usize) -> Score {
    let danger = state.position.danger();
    let is_in_check = danger.checkers.any() && ply < MOST_PLIES;
    // Unless it is in check, the side to move may decline every capture.
    let standing = if is_in_check { -BEYOND_ALL } else { state.evaluator.evaluate(&state.position) };
    if standing >= beta || ply >= MOST_PLIES {
        return standing;
    }
    alpha = alpha.max(standing);

    let mut best = standing;
    let mut picker = Picker::new(Move::NONE, is_in_check, &mut state.plies[ply].lists);
    while let Some(played) = state.next_legal(&mut picker, &danger, ply) {
        let hope = standing + state.evaluator.gain(&state.position, played) + WINDFALL;
        if !is_in_check && hope <= alpha {
            // The moves that follow gain no more.
            return best.max(hope);
        }
        state.make(played, ply);
        let score = -quiesce(state, -beta, -alpha, ply + 1);
        state.position.unmake();
        if state.has_ended {
            return DRAW;
        }
        best = best.max(score);
        alpha = alpha.max(score);
        // One way out of check is enough to know that it is no mate.
        picker.wants_quiet &= best <= -LEAST_WIN;
        if score >= beta {
            break;
        }
    }
    if best == -BEYOND_ALL { state.without_moves(true, ply) } else { best }
}
