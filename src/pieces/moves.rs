//! Where a piece can go among other men.

use serde::{Deserialize, Serialize};

use super::{
    Holds, Man, Men, Mode, Paths,
    table::{Role, Trail},
};
use crate::board::Square;

/// How a piece arrives on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Manner {
    Ride,
    Leap,
    /// By a path that turns.
    Bent,
    Hop,
}

/// Whether a square in the piece's pattern can be taken as the men stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    /// On the piece's own square, this is a pass.
    Move,
    Capture,
    /// By a move that takes a man on the way. On the piece's own square, this is a rifle capture.
    Raid,
    /// Empty, and the piece comes here only to capture.
    Guard,
    /// A man stands in the way of a lame leap.
    Blocked,
}

/// A square in the piece's pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub square: Square,
    pub reach: Reach,
    pub manner: Manner,
    pub mode: Mode,
}

impl Target {
    pub fn is_legal(&self) -> bool {
        matches!(self.reach, Reach::Move | Reach::Capture | Reach::Raid)
    }
}

/// All that a move does. Two paths with the same result are one move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    pub to: Square,
    /// Sorted.
    pub takes: Vec<Square>,
}

/// What a piece can do from a square.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// One entry a square: where it can go, and the squares that it only guards or is blocked from.
    pub targets: Vec<Target>,
    /// The moves that take a man on the way.
    pub raids: Vec<Move>,
}

impl Pattern {
    /// The squares on which a move ends.
    pub fn ends(&self) -> impl Iterator<Item = Square> {
        self.targets.iter().filter(|target| target.is_legal()).map(|target| target.square)
    }

    /// Sorted.
    pub fn moves(&self) -> Vec<Move> {
        let direct = |&Target { square: to, reach, .. }| match reach {
            Reach::Move => Some(Move { to, takes: Vec::new() }),
            Reach::Capture => Some(Move { to, takes: vec![to] }),
            Reach::Raid | Reach::Guard | Reach::Blocked => None,
        };
        let mut moves: Vec<Move> = self.targets.iter().filter_map(direct).chain(self.raids.clone()).collect();
        moves.sort();
        moves
    }

    pub fn move_count(&self) -> usize {
        let is_direct = |target: &&Target| matches!(target.reach, Reach::Move | Reach::Capture);
        self.targets.iter().filter(is_direct).count() + self.raids.len()
    }
}

/// How a man is taken by a move that does not end on his square.
#[cfg(any(feature = "cli", feature = "page"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    OnTheWay,
    /// The piece ends where it began.
    Rifled,
}

#[cfg(any(feature = "cli", feature = "page"))]
impl Pattern {
    /// A man may come several times.
    pub fn victims(&self, from: Square) -> impl Iterator<Item = (Square, Fate)> {
        self.raids.iter().flat_map(move |Move { to, takes }| {
            let fate = if *to == from { Fate::Rifled } else { Fate::OnTheWay };
            takes.iter().filter(move |&taken| taken != to).map(move |&taken| (taken, fate))
        })
    }
}

impl Trail<'_> {
    /// The move that ends with this trail.
    pub(super) fn played(&self, men: &Men, from: Square) -> Move {
        let to = self.step.square;
        let on_the_way = self.passed().filter(|step| step.role == Role::Taking).map(|step| step.square);
        let at_the_end = (to != from && men.at(to).is_some()).then_some(to);
        let mut takes: Vec<Square> = on_the_way.chain(at_the_end).collect();
        takes.sort();
        takes.dedup();
        Move { to, takes }
    }
}

impl Paths {
    /// Visits the end of every path that the men leave open, where `at` tells who stands on the board.
    pub fn walk(&self, at: impl Fn(Square) -> Option<Man>, mut visit: impl FnMut(Target, &Trail)) {
        self.follow(false, |trail, is_blocked| {
            let step = trail.step;
            let there = Holds::of(at(step.square).filter(|_| step.square != self.from));
            if step.role == Role::Crossing {
                return Some(is_blocked || !step.passes.meets(there));
            }
            let is_empty = there == Holds::EMPTY;
            let reach = match (step.ends.meets(there), step.is_raid) {
                (false, false) if is_empty && !is_blocked => Some(Reach::Guard),
                (can_end, _) if is_blocked => (can_end || is_empty).then_some(Reach::Blocked),
                (false, _) => None,
                (true, true) => Some(Reach::Raid),
                (true, false) => Some(if is_empty { Reach::Move } else { Reach::Capture }),
            };
            if let Some((reach, mode)) = reach.zip(Mode::of(step.ends)) {
                visit(Target { square: step.square, reach, manner: step.manner, mode }, trail);
            }
            (!is_blocked && step.passes.meets(there)).then_some(false)
        });
    }

    pub fn pattern(&self, men: &Men) -> Pattern {
        let Pattern { mut targets, mut raids } = Pattern::default();
        self.walk(
            |square| men.at(square),
            |target, trail| {
                targets.push(target);
                if target.reach == Reach::Raid {
                    raids.push(trail.played(men, self.from));
                }
            },
        );
        targets.sort_by_key(|target| (target.square, target.reach, target.manner));
        targets.dedup_by(|other, kept| {
            let same = other.square == kept.square;
            if same && !matches!(other.reach, Reach::Raid | Reach::Blocked) {
                kept.mode = kept.mode.union(other.mode);
            }
            same
        });
        raids.sort();
        raids.dedup();
        Pattern { targets, raids }
    }
}
