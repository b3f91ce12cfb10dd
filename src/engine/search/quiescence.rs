//! At the end of a line, plays out the captures, so that only a quiet position is judged.

use super::Search;
use crate::{
    engine::{
        ordering::Picker,
        score::{BEYOND_ALL, DRAW, LEAST_WIN, MOST_PLIES, Score},
        transpositions::{Bound, Finding},
    },
    rules::{Bitboard, Move},
};

/// What a capture may gain beside its victim.
const WINDFALL: Score = 160;

#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt")))]
pub fn quiesce<B: Bitboard>(state: &mut Search<'_, B>, mut alpha: Score, beta: Score, ply: usize) -> Score {
    let hash = state.position.hash();
    let known = state.table.find(hash, ply);
    if let Some(known) = known.filter(|known| beta - alpha == 1 && known.settles(beta)) {
        return known.score;
    }
    let danger = state.position.danger();
    let is_in_check = danger.checkers.any();
    let evaluation =
        known.map_or_else(|| state.evaluator.evaluate(&state.position), |known| known.evaluation);
    // Unless it is in check, the side to move may decline every capture.
    let score = if is_in_check { -BEYOND_ALL } else { evaluation };
    if score >= beta || ply >= MOST_PLIES {
        return evaluation;
    }
    alpha = alpha.max(score);

    let mut finding = Finding { best: Move::NONE, score, evaluation, depth: 0, bound: Bound::AtMost };
    let mut picker = Picker::new(Move::NONE, is_in_check, &mut state.plies[ply].lists);
    while let Some(played) = state.next_legal(&mut picker, &danger, ply) {
        let hope = evaluation + state.evaluator.gain(&state.position, played) + WINDFALL;
        if !is_in_check && hope <= alpha {
            finding.score = finding.score.max(hope);
            continue;
        }
        state.make(played, ply);
        let score = -quiesce(state, -beta, -alpha, ply + 1);
        state.position.unmake();
        if state.has_ended {
            return DRAW;
        }
        finding.score = finding.score.max(score);
        // One way out of check is enough to know that it is no mate.
        picker.wants_quiet &= finding.score <= -LEAST_WIN;
        if score > alpha {
            alpha = score;
            finding.best = played;
        }
        if score >= beta {
            finding.bound = Bound::AtLeast;
            break;
        }
    }
    if finding.score == -BEYOND_ALL {
        return state.without_moves(true, ply);
    }
    state.table.keep(hash, ply, finding);
    finding.score
}
