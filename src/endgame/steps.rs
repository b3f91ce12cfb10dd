//! A piece's moves from every square, with what each needs of the other men as sets.

use super::bits::Bits;
use crate::{
    board::Size,
    pieces::{Hop, Piece},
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
        let hurdles = (self.screen & men).count() + u32::from(!self.screen.any());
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
pub type Origins = Box<[Vec<u16>]>;

pub struct Steps<const N: usize> {
    all: Box<[Step<N>]>,
    /// Where each square's steps start in `all`. The extra square of a captured piece has none.
    starts: Box<[usize]>,
}

impl<const N: usize> Steps<N> {
    pub fn new(piece: &Piece, size: Size) -> Self {
        // Long leaps first: they cover the rides that end on the same square, and are never covered.
        let mut rays = piece.rays().to_vec();
        crate::order::sort_by_key(&mut rays, |ray| u64::from(u8::MAX - ray.step.length()));
        let (mut all, mut starts) = (Vec::<Step<N>>::with_capacity(16 * size.area()), vec![0]);
        for from in size.squares() {
            let (start, mut reached) = (all.len(), Bits::<N>::NONE);
            for ray in &rays {
                let (mut here, mut lame, mut passed, mut last) = (from, Bits::NONE, Bits::NONE, Bits::NONE);
                for _ in 0..ray.range {
                    let Some(to) = size.step(here, ray.step) else { break };
                    if ray.lame {
                        lame |= Bits::of(
                            ray.path().filter_map(|by| size.step(here, by)).map(|square| size.index(square)),
                        );
                    }
                    let screen = match ray.hop {
                        Hop::Never => Bits::NONE,
                        Hop::Cannon => passed,
                        Hop::Grasshopper => last,
                    };
                    let (path, index) = (lame | (passed & !screen), size.index(to));
                    let step = Step {
                        path,
                        screen,
                        to: index as u16,
                        moves: ray.mode.moves(),
                        captures: ray.mode.captures(),
                    };
                    let is_new = !reached.has(index) || !all[start..].iter().any(|known| known.covers(&step));
                    all.extend((is_new && (ray.hop == Hop::Never || screen.any())).then_some(step));
                    (here, last) = (to, Bits::one(index));
                    passed |= last;
                    reached |= last;
                }
            }
            starts.push(all.len());
        }
        starts.push(all.len());
        Self { all: all.into(), starts: starts.into() }
    }

    #[inline(always)]
    pub fn from(&self, square: usize) -> &[Step<N>] {
        &self.all[self.starts[square]..self.starts[square + 1]]
    }

    pub fn origins(&self) -> Origins {
        let mut origins = vec![Vec::new(); self.starts.len() - 1];
        for from in 0..origins.len() {
            self.from(from).iter().for_each(|step| origins[usize::from(step.to)].push(from as u16));
        }
        origins.into()
    }
}
