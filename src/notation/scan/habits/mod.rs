//! How plausible each legal move is, by a linear model of what strong players do.
//!
//! `docs/scans.md` has the command that fits the weights.

mod features;

use std::sync::LazyLock;

use shakmaty::{Chess, Move, Position};

use self::features::{Scene, TRAITS};

/// The file has them in tenths.
static WEIGHTS: LazyLock<[f32; TRAITS]> = LazyLock::new(|| {
    let mut tenths = include_str!("weights.txt").split_whitespace().map(str::parse::<i8>);
    std::array::from_fn(|_| {
        f32::from(tenths.next().and_then(Result::ok).expect("each trait has a weight")) / 10.0
    })
});

/// The legal moves, each with its cost. `last` led to the position.
pub fn priced_moves(chess: &Chess, last: Option<Move>) -> Vec<(Move, f32)> {
    let scene = Scene::new(chess, last);
    let weights = &*WEIGHTS;
    let appeal = |played| scene.traits(played).iter().map(|&index| weights[index]).sum::<f32>();
    let mut moves: Vec<(Move, f32)> =
        chess.legal_moves().into_iter().map(|played| (played, appeal(played))).collect();
    let all = moves.iter().map(|(_, appeal)| appeal.exp()).sum::<f32>().ln();
    for (_, value) in &mut moves {
        *value = all - *value;
    }
    moves
}
