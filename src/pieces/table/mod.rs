//! The one table of moves. Every picture, every figure and the solver read it, and nothing else.
//!
//! From each square it has a tree of paths: the squares passed, what each must hold, who is taken, and where
//! a move may end. All that it asks is asked of the board as it stands before the move.

mod compile;
mod demands;

use std::iter;

use serde::{Deserialize, Serialize};

pub use self::demands::{Demands, Footprint};
use super::{Holds, Manner};
use crate::{
    board::{Size, Square},
    words::thousands,
};

/// The most steps that are tried in making one table.
const MOST_STEPS: usize = 1_000_000;
/// The most squares, and the most legs, in one path.
const LONGEST_PATH: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error(
    "This piece has too many paths on the {0} board. The limit is {most} steps in all, and {LONGEST_PATH} in \
     one path. Use fewer legs, a smaller board, or a number after a repeat, as in (a)2K.",
    most = thousands(MOST_STEPS)
)]
pub struct TooManyPaths(pub Size);

/// What a path does on a square that it goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Passing,
    /// It is inside a lame leap.
    Crossing,
    /// It takes the man there.
    Taking,
}

/// One square of one or more paths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub square: Square,
    /// What the square may hold for a move to end here. A man there is taken.
    pub ends: Holds,
    /// What it may hold for the path to go on.
    pub passes: Holds,
    pub role: Role,
    /// Of a move that ends here.
    pub manner: Manner,
    /// Whether a move that ends here has taken a man on another square.
    pub is_raid: bool,
    /// How many of the steps after this one go on from it.
    onward: u32,
}

/// A step, with those that led to it.
#[derive(Clone, Copy)]
pub struct Trail<'a> {
    pub step: &'a Step,
    before: Option<&'a Trail<'a>>,
}

impl Trail<'_> {
    /// The steps before the last, backwards.
    pub fn passed(&self) -> impl Iterator<Item = &Step> {
        iter::successors(self.before, |trail| trail.before).map(|trail| trail.step)
    }

    /// All the steps, from the first.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = iter::once(self.step).chain(self.passed()).copied().collect();
        steps.reverse();
        steps
    }
}

/// The paths from one square.
#[derive(Clone, Debug, PartialEq)]
pub struct Paths {
    pub size: Size,
    pub from: Square,
    /// Each is followed by those that go on from it. So a ride is one step a square.
    steps: Vec<Step>,
    /// Whether the piece has only leaps and straight rides that nothing but their own squares can block.
    /// No path then forks, and each step is an end.
    is_simple: bool,
}

fn follow<S: Copy>(
    mut steps: &[Step],
    before: Option<&Trail>,
    state: S,
    visit: &mut impl FnMut(&Trail, S) -> Option<S>,
) {
    while let Some((step, rest)) = steps.split_first() {
        let (onward, others) = rest.split_at(step.onward as usize);
        let trail = Trail { step, before };
        if let Some(next) = visit(&trail, state).filter(|_| !onward.is_empty()) {
            follow(onward, Some(&trail), next, visit);
        }
        steps = others;
    }
}

impl Paths {
    pub fn none(size: Size, from: Square) -> Self {
        Self { size, from, steps: Vec::new(), is_simple: true }
    }

    /// Goes down every path. A visit gives the state for the steps that go on, or `None` to leave them out.
    pub fn follow<S: Copy>(&self, state: S, mut visit: impl FnMut(&Trail, S) -> Option<S>) {
        follow(&self.steps, None, state, &mut visit);
    }

    /// The steps on which a move may end, however the men stand.
    pub fn ends(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.ends != Holds::NEVER)
    }

    pub fn has_lame_leaps(&self) -> bool {
        self.steps.iter().any(|step| step.role == Role::Crossing)
    }

    /// Whether some path goes on only from a square that holds a man.
    pub fn need_men(&self) -> bool {
        self.steps.iter().any(|step| step.onward > 0 && !step.passes.meets(Holds::EMPTY))
    }
}

/// A piece's paths from every square of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    size: Size,
    /// In the order of [`Size::index`].
    each: Vec<Paths>,
}

impl Table {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn from(&self, square: Square) -> &Paths {
        &self.each[self.size.index(square)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Paths> {
        self.each.iter()
    }

    /// Whether the piece has only leaps and straight rides.
    pub fn is_simple(&self) -> bool {
        self.each[0].is_simple
    }

    pub fn step_count(&self) -> usize {
        self.iter().map(|paths| paths.steps.len()).sum()
    }

    /// Whether some move takes a man elsewhere than where it ends.
    pub fn has_raids(&self) -> bool {
        !self.is_simple() && self.iter().flat_map(Paths::ends).any(|step| step.is_raid)
    }

    /// Whether some move takes a man of the piece's own side.
    pub fn takes_friends(&self) -> bool {
        let takes = |step: &Step| step.ends | step.passes.only_if(step.role == Role::Taking);
        !self.is_simple()
            && self.iter().flat_map(|paths| &paths.steps).any(|step| takes(step).meets(Holds::FRIEND))
    }
}
