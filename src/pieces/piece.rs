//! A piece as it is defined, for every board. What it can do on one is in its [`super::Table`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Holds,
    chain::{Chain, Condition, Finish, Leg},
    compass::Heading,
};
use crate::board::{Size, Symmetry, Vector};

/// What a move may find on the square where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    Both,
    MoveOnly,
    CaptureOnly,
}

impl Mode {
    pub fn of(lands_on: Holds) -> Option<Self> {
        match (lands_on.meets(Holds::EMPTY), lands_on.meets(Holds::MAN)) {
            (true, true) => Some(Self::Both),
            (true, false) => Some(Self::MoveOnly),
            (false, true) => Some(Self::CaptureOnly),
            (false, false) => None,
        }
    }

    pub fn holds(self) -> Holds {
        Holds::EMPTY.only_if(self.moves()) | Holds::ENEMY.only_if(self.captures())
    }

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
    /// Whether a man inside a leap blocks it.
    pub lame: bool,
}

impl Ray {
    /// A range that no board limits.
    pub const UNLIMITED: u8 = Size::MAX - 1;

    /// A leap or a ride that moves and captures, and needs nothing of the men on its way.
    pub fn plain(step: Vector, range: u8) -> Self {
        Self { step, range, mode: Mode::Both, hop: Hop::Never, lame: false }
    }
}

/// Its straight moves are rays in a normal form, so that `RB`, `Q` and `QW` are equal. All others are chains,
/// of which two can differ and move alike: see [`Piece::moves_like`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    rays: Vec<Ray>,
    chains: Vec<Chain>,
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
        Self { rays, chains: Vec::new() }
    }

    pub fn of_chains<'a>(all: impl IntoIterator<Item = &'a Chain>) -> Self {
        let mut rays = Vec::new();
        let mut chains = Vec::new();
        for chain in all {
            match chain.rays() {
                Some(plain) => rays.extend(plain),
                None if chains.contains(chain) => {}
                None => chains.push(chain.clone()),
            }
        }
        Self { chains, ..Self::new(rays) }
    }

    pub fn rays(&self) -> &[Ray] {
        &self.rays
    }

    pub(super) fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// Whether all its moves are rays.
    pub fn is_straight(&self) -> bool {
        self.chains.is_empty()
    }

    /// Whether a symmetry maps its rays onto themselves.
    pub(super) fn has_rays_kept_by(&self, symmetry: Symmetry) -> bool {
        self.rays.iter().all(|&ray| self.rays.contains(&Ray { step: symmetry.apply(ray.step), ..ray }))
    }

    fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.chains.iter().flat_map(Chain::legs)
    }

    /// In king's steps.
    pub fn longest_leap(&self) -> u8 {
        let of_legs = self.legs().map(|leg| leg.compass.leap(Heading::FIRST));
        self.rays.iter().map(|ray| ray.step).chain(of_legs).map(Vector::length).max().unwrap_or(0)
    }

    pub fn has_first_moves(&self) -> bool {
        self.legs().any(|leg| leg.condition == Condition::Unmoved)
    }

    pub fn joins_side_edges(&self) -> bool {
        self.legs().any(|leg| matches!(leg.finish, Finish::Last { joins_side_edges: true, .. }))
    }
}
