//! Chooses which of the repairs to offer, and in what order.

use shakmaty::{Move, Position, Role, Square};

use super::Repair;
use crate::notation::TrackedPosition;

const OFFERED: usize = 5;

/// The best few of the repairs of a game that stops at the half-move `stop`, best first.
pub fn best(mut repairs: Vec<Repair>, stop: usize) -> Vec<Repair> {
    let Some(furthest) = repairs.iter().map(|repair| repair.reach).max() else { return repairs };
    repairs.retain(|repair| {
        let gain = repair.reach - stop;
        4 * gain >= furthest - stop && (gain > 2 || repair.reach == furthest)
    });
    repairs.sort_by(|a, b| score(a, stop, furthest).total_cmp(&score(b, stop, furthest)));
    let mut offered: Vec<Repair> = Vec::new();
    for repair in repairs {
        let is_same = |known: &Repair| {
            known.edit == repair.edit || (known.ply == repair.ply && known.played == repair.played)
        };
        if offered.len() < OFFERED && !offered.iter().any(is_same) {
            offered.push(repair);
        }
    }
    offered
}

/// In whole thousandths, so that rounding errors do not decide between equal repairs.
fn score(repair: &Repair, stop: usize, furthest: usize) -> f32 {
    let mut doubt = repair.doubt;
    // Stopping again needs a second misprint, and the sooner the less likely.
    if repair.reach < furthest {
        let shortfall = (furthest - repair.reach) as f32 / (furthest - stop) as f32;
        doubt += 3.0 + 3.0 * shortfall;
    }
    (1000.0 * doubt).floor()
}

/// Parts repairs that the print cannot: a master seldom leaves a man to be taken, or retreats.
pub fn strangeness(played: Move, position: &TrackedPosition, reply: Option<Move>) -> f32 {
    let to = played.to();
    let is_ignored = reply.is_some_and(|reply| reply.to() != to);
    let hanging = if is_ignored && hangs(played, position) { 0.6 } else { 0.0 };
    let from_centre = to.distance(Square::D4) + to.distance(Square::E5);
    let advance = position.chess.turn().relative_rank(to.rank()) as u8;
    hanging + 0.01 * from_centre as f32 + 0.02 * f32::from(3_u8.saturating_sub(advance))
}

/// Whether the opponent gains by taking the man who has moved.
fn hangs(played: Move, position: &TrackedPosition) -> bool {
    let after = position.after(played).chess;
    let is_guarded = after.board().attacks_to(played.to(), !after.turn(), after.board().occupied()).any();
    let stake = worth(played.role()) - played.capture().map_or(0, worth);
    after.capture_moves().iter().filter(|taking| taking.to() == played.to()).any(|taking| {
        let price = if is_guarded { worth(taking.role()) } else { 0 };
        stake > price
    })
}

/// In pawns.
fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 20,
    }
}
