//! A piece's moves from every square, with what each needs of the other men as sets.

use std::cmp::Reverse;

use crate::{
    board::{Bits, Size, Square},
    pieces::{Hop, Piece, Ray},
};

#[derive(Clone, Copy)]
pub struct Step<const N: usize> {
    /// The squares that must be empty.
    pub path: Bits<N>,
    /// For a hop, the squares of which exactly one must be taken.
    pub screen: Bits<N>,
    pub to: u16,
    pub moves: bool,
    pub captures: bool,
}

impl<const N: usize> Step<N> {
    /// The squares of the defending king that allow the step, when the other men stand on `men`.
    #[inline(always)]
    pub fn allowed_by(&self, men: Bits<N>) -> Bits<N> {
        // A step that is no hop is as free as a hop that has its hurdle.
        let hurdles = if self.screen.any() { (self.screen & men).count() } else { 1 };
        let screened = self.screen.only_if(hurdles == 0) | (!self.screen).only_if(hurdles == 1);
        (screened & !self.path).only_if(!(self.path & men).any())
    }

    /// Whether this step is possible whenever the other is.
    fn covers(&self, other: &Self) -> bool {
        let has_modes = (self.moves || !other.moves) && (self.captures || !other.captures);
        self.to == other.to && has_modes && self.screen == other.screen && !(self.path & !other.path).any()
    }
}

/// For each square, those from which a piece might come to it.
pub type Origins = Vec<Vec<u16>>;

pub struct Steps<const N: usize> {
    all: Vec<Step<N>>,
    /// Where each square's steps start in `all`. The extra square of a captured piece has none.
    starts: Vec<usize>,
}

/// Visits the steps of a ray from a square.
fn each_step<const N: usize>(ray: &Ray, size: Size, from: Square, mut visit: impl FnMut(Step<N>)) {
    let mut here = from;
    // The squares inside the lame leaps so far, those landed on, and the last of these.
    let mut crossed = Bits::NONE;
    let mut passed = Bits::NONE;
    let mut last = Bits::NONE;
    for _ in 0..ray.range {
        let Some(to) = size.step(here, ray.step) else { return };
        if ray.lame {
            crossed |=
                Bits::of(ray.path().filter_map(|by| size.step(here, by)).map(|square| size.index(square)));
        }
        let screen = match ray.hop {
            Hop::Never => Bits::NONE,
            Hop::Cannon => passed,
            Hop::Grasshopper => last,
        };
        if ray.hop == Hop::Never || screen.any() {
            visit(Step {
                path: crossed | (passed & !screen),
                screen,
                to: size.index(to) as u16,
                moves: ray.mode.moves(),
                captures: ray.mode.captures(),
            });
        }
        here = to;
        last = Bits::one(size.index(to));
        passed |= last;
    }
}

impl<const N: usize> Steps<N> {
    pub fn new(piece: &Piece, size: Size) -> Self {
        // Long leaps first: they cover the rides that end on the same square, and are never covered.
        let mut rays = piece.rays().to_vec();
        rays.sort_by_key(|ray| Reverse(ray.step.length()));
        let mut all: Vec<Step<N>> = Vec::with_capacity(16 * size.area());
        let mut starts = vec![0];
        for from in size.squares() {
            let start = all.len();
            let mut reached = Bits::<N>::NONE;
            for ray in &rays {
                each_step(ray, size, from, |step| {
                    let to = usize::from(step.to);
                    if !reached.has(to) || !all[start..].iter().any(|known| known.covers(&step)) {
                        all.push(step);
                    }
                    reached |= Bits::one(to);
                });
            }
            starts.push(all.len());
        }
        starts.push(all.len());
        Self { all, starts }
    }

    #[inline(always)]
    pub fn from(&self, square: usize) -> &[Step<N>] {
        &self.all[self.starts[square]..self.starts[square + 1]]
    }

    pub fn origins(&self) -> Origins {
        let squares = self.starts.len() - 1;
        let mut origins = vec![Vec::new(); squares];
        for from in 0..squares {
            for step in self.from(from) {
                origins[usize::from(step.to)].push(from as u16);
            }
        }
        origins
    }
}
