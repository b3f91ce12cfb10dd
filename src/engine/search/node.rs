//! Principal-variation search, with the null move, pruning near the leaves and reductions of late moves.

use super::{Search, quiescence::quiesce};
use crate::{
    engine::{
        ordering::Picker,
        score::{BEYOND_ALL, DRAW, LEAST_WIN, MOST_PLIES, Score, WIN},
        transpositions::{Bound, Finding},
    },
    rules::{Bitboard, Move},
};

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    /// Whether its exact score is wanted.
    is_principal: bool,
    /// `None` in check.
    evaluation: Option<Score>,
    /// Whether that is better than a move ago.
    is_improving: bool,
}

/// Sixteen times the logarithm to the base 2, nearly.
#[inline(always)]
fn logarithm(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((number << 4) >> whole) - 16
}

impl<B: Bitboard> Search<'_, B> {
    /// With fewer than two pieces, having to move is too often a burden for a skipped turn to prove anything.
    #[inline(always)]
    fn has_pieces_to_spare(&self) -> bool {
        let with_king = self.position.side(self.position.turn()) & !self.position.pawns();
        with_king.count() > 2
    }

    /// A score of at least `beta`, if the position is so good that its moves need not be tried.
    #[inline(always)]
    fn cut_early(&mut self, node: Node, estimate: Score, beta: Score) -> Option<Score> {
        let Node { depth, ply, .. } = node;
        if node.is_principal || estimate < beta || beta.abs() >= LEAST_WIN || estimate >= LEAST_WIN {
            return None;
        }
        if depth <= 7 && estimate - 75 * (depth - i32::from(node.is_improving)) >= beta {
            return Some(estimate.midpoint(beta));
        }
        if depth < 3 || !self.has_pieces_to_spare() || self.plies[ply - 1].arrival.is_none() {
            return None;
        }
        let reduction = 4 + depth / 4 + ((estimate - beta) / 200).min(3);
        self.plies[ply].arrival = None;
        self.position.skip_turn();
        self.table.expect(self.position.hash());
        let score = -search(self, -beta, 1 - beta, depth - reduction, ply + 1);
        self.position.unmake();
        (score >= beta).then_some(if score >= LEAST_WIN { beta } else { score })
    }

    /// Whether the quiet moves from here on are too late, or too far below `alpha`, to be worth a search.
    #[inline(always)]
    fn are_quiet_moves_futile(node: Node, tried: i32, alpha: Score) -> bool {
        let Some(evaluation) = node.evaluation else { return false };
        let most = (3 + node.depth * node.depth) / if node.is_improving { 1 } else { 2 };
        tried >= most || (node.depth <= 6 && evaluation + 110 + 90 * node.depth <= alpha)
    }

    #[inline(always)]
    fn gives_check(&self, played: Move) -> bool {
        let position = &self.position;
        let (side, moved) = (position.turn(), B::one(played.from()) | B::one(played.to()));
        let man = position.man_on(played.from());
        position.would_attack(
            man,
            played.to(),
            position.king(side.other()),
            position.occupied() ^ moved,
            position.side(side) ^ moved,
        )
    }

    /// By how many half-moves a late move is searched less deeply.
    #[inline(always)]
    fn reduction(&self, node: Node, played: Move, tried: i32) -> i32 {
        if node.depth < 3 || tried < 1 + i32::from(node.is_principal) || !self.is_quiet(played) {
            return 0;
        }
        let usual = (logarithm(node.depth) * logarithm(tried + 1) + 900) / 1150;
        let credit =
            self.history.credit(self.history.arrival(&self.position, played), self.earlier(node.ply));
        let favours = [
            node.is_principal,
            node.is_improving,
            played == self.plies[node.ply].killer,
            self.gives_check(played),
        ];
        (usual + 1 - favours.into_iter().map(i32::from).sum::<i32>() - credit / 8192).clamp(0, node.depth - 2)
    }

    /// Only a move that proves better than `alpha` gets the full depth and the full window.
    #[inline(always)]
    fn score_of(&mut self, node: Node, played: Move, tried: i32, alpha: Score, beta: Score) -> Score {
        let reduction = self.reduction(node, played, tried);
        let (depth, ply) = (node.depth - 1, node.ply + 1);
        self.make(played, node.ply);
        let mut score = BEYOND_ALL;
        if reduction > 0 {
            score = -search(self, -alpha - 1, -alpha, depth - reduction, ply);
        }
        if score > alpha && (tried > 0 || !node.is_principal) {
            score = -search(self, -alpha - 1, -alpha, depth, ply);
        }
        if score > alpha && node.is_principal {
            score = -search(self, -beta, -alpha, depth, ply);
        }
        self.position.unmake();
        score
    }

    /// Credits a quiet move that refuted, and debits those that were tried before it.
    fn learn(&mut self, node: Node, refutation: Move) {
        let earlier = self.earlier(node.ply);
        let bonus = (170 * node.depth - 70).min(1700);
        self.plies[node.ply].killer = refutation;
        self.history.reward(self.history.arrival(&self.position, refutation), earlier, bonus);
        for &played in &self.plies[node.ply].lists.tried {
            self.history.reward(self.history.arrival(&self.position, played), earlier, -bonus);
        }
    }

    fn lead_line_with(&mut self, played: Move, ply: usize) {
        let [here, next] = self.plies.get_disjoint_mut([ply, ply + 1]).expect("there is a ply to spare");
        here.best_line.clear();
        here.best_line.push(played);
        here.best_line.extend(&next.best_line);
    }
}

/// The score if it lies between `alpha` and `beta`, and else a bound beyond the one that it passes.
#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt")))]
pub fn search<B: Bitboard>(
    state: &mut Search<'_, B>,
    mut alpha: Score,
    beta: Score,
    mut depth: i32,
    ply: usize,
) -> Score {
    state.plies[ply].best_line.clear();
    if ply > 0 && state.is_drawn(ply) {
        return DRAW;
    }
    if depth <= 0 || ply >= MOST_PLIES {
        return quiesce(state, alpha, beta, ply);
    }
    // No win from here is quicker than the one that is known.
    if ply > 0 && alpha >= WIN - ply as Score {
        return alpha;
    }
    let is_principal = beta - alpha > 1;
    let hash = state.position.hash();
    let known = state.table.find(hash, ply);
    if let Some(known) = known.filter(|known| !is_principal && known.depth >= depth && known.settles(beta)) {
        return known.score;
    }

    let danger = state.position.danger();
    let is_in_check = danger.checkers.any();
    let hint = known.map_or(Move::NONE, |known| known.best);
    let guess = known.map_or_else(|| state.evaluator.evaluate(&state.position), |known| known.evaluation);
    let evaluation = (!is_in_check).then_some(guess);
    depth += i32::from(is_in_check) - i32::from(depth >= 4 && hint == Move::NONE);
    let is_improving = evaluation > ply.checked_sub(2).and_then(|before| state.plies[before].evaluation);
    let node = Node { depth, ply, is_principal, evaluation, is_improving };
    state.plies[ply].evaluation = evaluation;
    state.plies[ply + 1].killer = Move::NONE;
    let estimate = known.filter(|known| known.settles(guess)).map_or(guess, |known| known.score);
    if !is_in_check && let Some(score) = state.cut_early(node, estimate, beta) {
        return score;
    }

    let mut picker = Picker::new(hint, true, &mut state.plies[ply].lists);
    let mut finding =
        Finding { best: Move::NONE, score: -BEYOND_ALL, evaluation: guess, depth, bound: Bound::AtMost };
    let mut tried = 0;
    while let Some(played) = state.next_legal(&mut picker, &danger, ply) {
        if ply == 0 && !state.candidates.is_empty() && !state.candidates.contains(&played) {
            continue;
        }
        if depth > 1 {
            state.table.expect(state.position.likely_hash_after(played));
        }
        let is_quiet = state.is_quiet(played);
        if ply > 0 && finding.score > -LEAST_WIN {
            picker.wants_quiet &= !Search::<B>::are_quiet_moves_futile(node, tried, alpha);
            let bearable_loss = if is_quiet { 25 * depth * depth } else { 95 * depth };
            if depth <= 7 && !state.evaluator.exchange_reaches(&state.position, played, -bearable_loss) {
                continue;
            }
        }
        let score = state.score_of(node, played, tried, alpha, beta);
        if state.has_ended {
            return DRAW;
        }
        tried += 1;
        finding.score = finding.score.max(score);
        if score > alpha {
            alpha = score;
            finding.best = played;
            finding.bound = if score >= beta { Bound::AtLeast } else { Bound::Exact };
            if is_principal {
                state.lead_line_with(played, ply);
            }
        }
        match (score >= beta, is_quiet) {
            (true, true) => state.learn(node, played),
            (false, true) => state.plies[ply].lists.tried.push(played),
            (_, false) => {}
        }
        if score >= beta {
            break;
        }
    }
    if tried == 0 {
        return state.without_moves(is_in_check, ply);
    }
    state.table.keep(hash, ply, finding);
    finding.score
}
