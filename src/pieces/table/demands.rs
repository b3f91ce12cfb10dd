//! A path as sets of squares, and the comparison of pieces by those.

use super::{Paths, Role, Step, Table};
use crate::{
    board::{Bits, Size, Square, Symmetry},
    pieces::{Holds, Piece},
};

/// What a path asks of the squares other than its first and its last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Demands<const N: usize> {
    pub taken: Bits<N>,
    pub empty: Bits<N>,
    /// Those that hold a man, which include the two sets below.
    pub held: Bits<N>,
    pub friends: Bits<N>,
    pub enemies: Bits<N>,
}

impl<const N: usize> Demands<N> {
    const NONE: Self = Self {
        taken: Bits::NONE,
        empty: Bits::NONE,
        held: Bits::NONE,
        friends: Bits::NONE,
        enemies: Bits::NONE,
    };

    fn passing(self, step: &Step, square: Bits<N>) -> Self {
        Self {
            taken: self.taken | square.only_if(step.role == Role::Taking),
            empty: self.empty | square.only_if(step.passes == Holds::EMPTY),
            held: self.held | square.only_if(!step.passes.meets(Holds::EMPTY)),
            friends: self.friends | square.only_if(step.passes == Holds::FRIEND),
            enemies: self.enemies | square.only_if(step.passes == Holds::ENEMY),
        }
    }

    fn without(self, square: Bits<N>) -> Self {
        Self {
            taken: self.taken & !square,
            empty: self.empty & !square,
            held: self.held & !square,
            friends: self.friends & !square,
            enemies: self.enemies & !square,
        }
    }

    /// Whether this path is open whenever the other is, and takes the same men.
    fn covers(&self, other: &Self) -> bool {
        self.taken == other.taken
            && self.empty.is_within(other.empty)
            && self.held.is_within(other.held)
            && self.friends.is_within(other.friends)
            && self.enemies.is_within(other.enemies)
    }
}

/// Wide enough for every board.
const WIDEST: usize = (Size::MAX as usize).pow(2) / 64;

/// A path's last square, the one thing that this holds, and what it asks of the others.
type Outline = (usize, Holds, Demands<WIDEST>);

fn without_covered(sorted: &[Outline]) -> Vec<Outline> {
    let mut kept = Vec::new();
    for rivals in sorted.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let is_covered = |path: &Outline| rivals.iter().any(|other| other != path && other.2.covers(&path.2));
        kept.extend(rivals.iter().filter(|path| !is_covered(path)));
    }
    kept
}

impl Paths {
    /// Visits each path's last step, with what the path asks. `index` numbers the squares.
    pub fn each_with_demands<const N: usize>(
        &self,
        index: impl Fn(Square) -> usize,
        mut visit: impl FnMut(&Step, Demands<N>),
    ) {
        if self.is_simple {
            let mut empty = Bits::NONE;
            for step in &self.steps {
                visit(step, Demands { empty, ..Demands::NONE });
                empty = (empty | Bits::one(index(step.square))).only_if(step.onward > 0);
            }
            return;
        }
        self.follow(Demands::NONE, |trail, demands| {
            let square = Bits::one(index(trail.step.square));
            if trail.step.ends != Holds::NEVER {
                visit(trail.step, demands.without(square));
            }
            Some(demands.passing(trail.step, square))
        });
    }

    /// Sorted, without repeats.
    fn outlines(&self, symmetry: Symmetry) -> Vec<Outline> {
        let index = |square| self.size.index(symmetry.move_square(square, self.size));
        let mut outlines = Vec::new();
        self.each_with_demands(index, |end, demands| {
            outlines.extend(end.ends.members().map(|holds| (index(end.square), holds, demands)));
        });
        outlines.sort_unstable();
        outlines.dedup();
        outlines
    }

    /// Whether the images of these paths give the moves that the others do.
    fn turn_into(&self, others: &Self, symmetry: Symmetry) -> bool {
        let images = self.outlines(symmetry);
        let others = others.outlines(Symmetry::Identity);
        images == others || without_covered(&images) == without_covered(&others)
    }
}

/// Where a piece's moves can end, from one square. Pieces that move alike have the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint(Bits<WIDEST>);

impl Piece {
    /// `None` if it has too many paths.
    pub fn footprint(&self) -> Option<Footprint> {
        let size = Size::LARGEST;
        let paths = self.paths(size, size.centre()).ok()?;
        Some(Footprint(Bits::of(paths.ends().map(|end| size.index(end.square)))))
    }

    /// Whether a symmetry that suits the board leaves the piece's moves there as they are.
    pub fn is_kept_by(&self, symmetry: Symmetry, table: &Table) -> bool {
        if self.is_straight() {
            return self.has_rays_kept_by(symmetry);
        }
        let image = |paths: &Paths| table.from(symmetry.move_square(paths.from, table.size));
        symmetry == Symmetry::Identity || table.iter().all(|paths| paths.turn_into(image(paths), symmetry))
    }

    /// Whether two definitions give the same moves, as `[F?R]` and `FyafsF` do. Chains are compared on the
    /// largest board, where a difference mostly shows on the first square.
    pub fn moves_like(&self, other: &Self) -> bool {
        if self == other || (self.is_straight() && other.is_straight()) {
            return self == other;
        }
        let size = Size::LARGEST;
        size.squares().all(|from| match (self.paths(size, from), other.paths(size, from)) {
            (Ok(own), Ok(others)) => own.turn_into(&others, Symmetry::Identity),
            _ => false,
        })
    }
}
