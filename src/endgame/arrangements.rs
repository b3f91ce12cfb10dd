//! Rows are counted apart by the colours on which their colour-bound pieces stand.
//!
//! An arrangement is a number with a bit for each piece, which is set if it is bound to the light squares.

use super::{
    MOST_PIECES, Material,
    figures::{Colours, Shade},
    layout::{Layout, Placement},
};
use crate::pieces::mobility::Colour;

pub const ARRANGEMENTS: usize = 1 << MOST_PIECES;

pub struct Arrangements {
    /// The colour-bound pieces.
    bound: Vec<usize>,
    is_light: Vec<bool>,
    /// Where a symmetry swaps the colours, the first of those pieces counts as standing on dark.
    are_relative: bool,
}

impl Arrangements {
    pub fn new(material: &Material, layout: &Layout) -> Self {
        let pieces = material.pieces();
        let is_bound = |&index: &usize| pieces[index].table.colour_among_men() == Colour::Bound;
        Self {
            bound: (0..pieces.len()).filter(is_bound).collect(),
            is_light: layout.size.squares().map(|square| !square.is_dark()).collect(),
            are_relative: layout.swaps_colours(),
        }
    }

    /// Every piece must be on the board.
    #[inline(always)]
    pub fn of(&self, placement: &Placement) -> usize {
        let is_light = |&piece: &usize| self.is_light[placement[piece]];
        let is_swapped = self.are_relative && self.bound.first().is_some_and(is_light);
        self.bound.iter().filter(|piece| is_light(piece) != is_swapped).map(|piece| 1 << piece).sum()
    }

    pub fn colours(&self, arrangement: usize) -> Colours {
        let shade = |piece: &usize| if arrangement & (1 << piece) == 0 { Shade::Dark } else { Shade::Light };
        match self.bound.len() {
            _ if self.are_relative && arrangement == 0 => Colours::Same,
            2 if self.are_relative => Colours::Opposite,
            _ => Colours::Each(self.bound.iter().map(shade).collect()),
        }
    }
}
