//! The men of a FEN by their letters, for whoever changes a start before any rules read it.

use std::{collections::BTreeMap, fmt};

use super::{Variant, fen};
use crate::board::{Side, Size, Square};

#[derive(Clone)]
pub struct Layout {
    size: Size,
    /// Upper case for White.
    pub men: BTreeMap<Square, char>,
}

impl Layout {
    pub fn empty(size: Size) -> Self {
        Self { size, men: BTreeMap::new() }
    }

    pub fn of(variant: &Variant) -> Self {
        let board = variant.start.split_whitespace().next().unwrap_or_default();
        let on_rank = |(rank, row)| {
            fen::read_row(row).0.into_iter().map(move |(file, sign)| (Square::new(file, rank), sign))
        };
        Self { size: variant.size, men: (0..).zip(board.rsplit('/')).flat_map(on_rank).collect() }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |rank| {
            fen::row((0..self.size.files()).map(|file| self.men.get(&Square::new(file, rank)).copied()))
        };
        f.write_str(&(0..self.size.ranks()).rev().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl Variant {
    pub fn first_to_move(&self) -> Side {
        if self.start.split_whitespace().nth(1) == Some("b") { Side::Black } else { Side::White }
    }

    /// The FEN of a game's first move with these men, and with the start's rights to castle.
    pub fn start_with(&self, layout: &Layout, turn: Side) -> String {
        let rights = self.start.split_whitespace().nth(2).unwrap_or("-");
        format!("{layout} {} {rights} - 0 1", if turn == Side::White { 'w' } else { 'b' })
    }
}
