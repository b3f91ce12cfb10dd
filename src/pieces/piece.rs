//! The one definition of a piece that thumbnails, boards, heatmaps and solvers all use.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{Size, Symmetry, Vector};

/// What a move may find on the square where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    Both,
    MoveOnly,
    CaptureOnly,
}

impl Mode {
    pub fn moves(self) -> bool {
        self != Self::CaptureOnly
    }

    pub fn captures(self) -> bool {
        self != Self::MoveOnly
    }

    pub fn union(self, other: Self) -> Self {
        if self == other { self } else { Self::Both }
    }
}

/// What a ray does about the first man in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hop {
    /// It stops there.
    Never,
    /// It must pass him, then rides on.
    Cannon,
    /// It must pass him, and lands directly behind.
    Grasshopper,
}

/// One direction of movement: a leap, repeated up to `range` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ray {
    pub step: Vector,
    pub range: u8,
    pub mode: Mode,
    pub hop: Hop,
    /// Whether men on [`Ray::path`] block each leap.
    pub lame: bool,
}

impl Ray {
    /// A range that no board limits.
    pub const UNLIMITED: u8 = Size::MAX - 1;

    /// A leap or a ride that moves and captures, and needs nothing of the men on its way.
    pub fn plain(step: Vector, range: u8) -> Self {
        Self { step, range, mode: Mode::Both, hop: Hop::Never, lame: false }
    }

    /// The squares that must be empty for one leap, relative to its start. A lame leap takes its
    /// straight steps first, then its diagonal ones.
    pub fn path(self) -> impl Iterator<Item = Vector> {
        let Vector { x, y } = self.step;
        let length = if self.lame { self.step.length() as i8 } else { 0 };
        let along = move |side: i8, taken: i8| side.signum() * (taken - (length - side.abs())).max(0);
        (1..length).map(move |taken| Vector::new(along(x, taken), along(y, taken)))
    }
}

/// A set of rays in a normal form, so that `RB`, `Q` and `QW` are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    rays: Vec<Ray>,
}

impl Piece {
    pub fn new(rays: impl IntoIterator<Item = Ray>) -> Self {
        let mut ranges = BTreeMap::new();
        for ray in rays {
            let longest = Ray::UNLIMITED / ray.step.length();
            let lame = ray.lame && ray.step.length() > 1;
            let (moving, capturing) = ranges.entry((ray.step, ray.hop, lame)).or_insert((0, 0));
            for (range, applies) in [(moving, ray.mode.moves()), (capturing, ray.mode.captures())] {
                if applies {
                    *range = ray.range.min(longest).max(*range);
                }
            }
        }
        let mut rays = Vec::new();
        for ((step, hop, lame), (moving, capturing)) in ranges {
            let mut add = |mode, range| {
                if range > 0 {
                    rays.push(Ray { step, range, mode, hop, lame });
                }
            };
            if moving == capturing {
                add(Mode::Both, moving);
            } else {
                add(Mode::MoveOnly, moving);
                add(Mode::CaptureOnly, capturing);
            }
        }
        Self { rays }
    }

    /// The piece whose moves are the images of this one's.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self::new(self.rays.iter().map(|&ray| Ray { step: symmetry.apply(ray.step), ..ray }))
    }

    pub fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        self.rays.iter().all(|&ray| self.rays.contains(&Ray { step: symmetry.apply(ray.step), ..ray }))
    }

    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }
}
