//! Where a piece can go among other men.

use std::{cmp::Reverse, iter};

use serde::{Deserialize, Serialize};

use super::{Hop, Man, Men, Mode, Piece, Ray};
use crate::board::{Size, Square};

/// How a piece arrives on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Manner {
    Ride,
    Leap,
    Hop,
}

/// Whether a square in the piece's pattern can be taken as the men stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    Move,
    Capture,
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
        matches!(self.reach, Reach::Move | Reach::Capture)
    }
}

impl Ray {
    /// Visits the ray's squares from `from`, where `at` tells who stands on the board.
    pub fn walk(
        self,
        size: Size,
        at: impl Fn(Square) -> Option<Man>,
        from: Square,
        mut visit: impl FnMut(Target),
    ) {
        let manner = match self.hop {
            Hop::Never if self.range == 1 => Manner::Leap,
            Hop::Never => Manner::Ride,
            _ => Manner::Hop,
        };
        let mut needs_hurdle = self.hop != Hop::Never;
        let mut here = from;
        for _ in 0..self.range {
            let Some(square) = size.step(here, self.step) else { return };
            let blocked = self.path().filter_map(|by| size.step(here, by)).any(|on| at(on).is_some());
            let man = at(square);
            here = square;
            if needs_hurdle {
                if blocked {
                    return;
                }
                needs_hurdle = man.is_none();
                continue;
            }
            let reach = match man {
                Some(Man::Friend) => return,
                Some(Man::Enemy) if !self.mode.captures() => return,
                _ if blocked => Reach::Blocked,
                Some(Man::Enemy) => Reach::Capture,
                None if self.mode.moves() => Reach::Move,
                None => Reach::Guard,
            };
            visit(Target { square, reach, manner, mode: self.mode });
            if blocked || man.is_some() || self.hop == Hop::Grasshopper {
                return;
            }
        }
    }
}

impl Piece {
    /// The piece's pattern from a square, one entry a square: its moves, and the squares that it
    /// only guards or is blocked from.
    pub fn pattern(&self, men: &Men, from: Square) -> Vec<Target> {
        let mut all = Vec::new();
        for ray in self.rays() {
            ray.walk(men.size(), |square| men.at(square), from, |target| all.push(target));
        }
        all.sort_by_key(|target| (target.square, target.reach, target.manner));
        all.dedup_by(|other, kept| {
            let same = other.square == kept.square;
            if same && other.reach != Reach::Blocked {
                kept.mode = kept.mode.union(other.mode);
            }
            same
        });
        all
    }

    /// The squares that the piece can move to or capture on.
    pub fn moves(&self, men: &Men, from: Square) -> Vec<Square> {
        self.pattern(men, from).into_iter().filter(Target::is_legal).map(|target| target.square).collect()
    }

    /// A few men that show a hopper's hops from `from`; none for any other piece.
    pub fn hurdles(&self, size: Size, from: Square) -> Men {
        const MOST: usize = 3;
        let mut men = Men::empty(size);
        let mut rays: Vec<Ray> = self.rays().iter().copied().filter(|ray| ray.hop != Hop::Never).collect();
        // A piece that has other moves needs one example, and should keep most of them.
        let wanted = if self.moves(&men, from).is_empty() { MOST } else { 1 };
        // Forwards first, and there the diagonals, from the right.
        rays.sort_by_key(|Ray { step, .. }| (Reverse(step.y.signum()), step.x == 0, Reverse(step.x)));
        rays.dedup_by_key(|ray| ray.step);
        let mut shown = 0;
        for ray in rays {
            let beyond = |&square: &Square| size.step(square, ray.step);
            let line: Vec<Square> = iter::successors(beyond(&from), beyond).take(ray.range.into()).collect();
            if shown == wanted || line.len() < 2 || line.iter().any(|&square| men.at(square).is_some()) {
                continue;
            }
            // A gap before the hurdle, where there is room, shows that it need not be a neighbour.
            let hurdle = if line.len() > 2 { 1 } else { 0 };
            men.set(line[hurdle], Some(Man::Friend));
            if !ray.mode.moves() {
                let victim =
                    if ray.hop == Hop::Cannon { (hurdle + 2).min(line.len() - 1) } else { hurdle + 1 };
                men.set(line[victim], Some(Man::Enemy));
            }
            shown += 1;
        }
        men
    }
}
