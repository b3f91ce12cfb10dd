//! Where a position lies in the table of one side's wins.
//!
//! A *row* is a placement of the pieces, in which a captured piece stands on one extra square.
//! So the smaller endgames are rows of the same table. A row has a *lane* for each square of the
//! attacking king, up to symmetry. A lane is a set, with a bit for each square of the other king.

use std::{array, iter};

use super::{MOST_PIECES, Material, Position, Side};
use crate::board::{Size, Square, Symmetry};

/// The pieces' squares in a row, by index. Unused places hold the extra square.
pub type Placement = [usize; MOST_PIECES];

/// One row: its number, and its pieces' squares.
#[derive(Clone, Copy)]
pub struct Row {
    pub number: usize,
    pub placement: Placement,
}

/// One position in a table: the number of its set, and its bit there.
#[derive(Clone, Copy)]
pub struct Place {
    pub set: usize,
    pub bit: usize,
}

/// The place of the identity among the views.
pub const PLAIN_VIEW: usize = 0;

/// A symmetry that all the men share.
pub struct View {
    pub inverse: Symmetry,
    /// Each square's image. The extra square keeps its place.
    pub image: Vec<u16>,
    pub original: Vec<u16>,
}

pub struct Lane {
    pub square: usize,
    /// How many squares it stands for.
    pub weight: u32,
}

/// The view that brings the attacking king from some square to a lane, and that lane.
#[derive(Clone, Copy)]
pub struct Home {
    pub view: usize,
    pub lane: usize,
}

pub struct Layout {
    pub size: Size,
    pub attacker: Side,
    /// The extra square, which is also the number of real ones.
    pub off: usize,
    /// What one square of each piece adds to the row's number; zero for unused places.
    pub strides: Placement,
    pub pieces: usize,
    pub rows: usize,
    pub lanes: Vec<Lane>,
    pub views: Vec<View>,
    /// For each square of the attacking king.
    pub homes: Vec<Home>,
    /// The orders of the pieces that only exchange like ones. The first exchanges none.
    pub shuffles: Vec<[usize; MOST_PIECES]>,
    /// 64-bit words in a set.
    pub words: usize,
}

fn shared_views(material: &Material) -> Vec<View> {
    let size = material.size;
    let images = |symmetry: Symmetry| {
        let squares = size.squares().map(|square| size.index(symmetry.move_square(square, size)));
        squares.chain([size.area()]).map(|index| index as u16).collect()
    };
    let view = |symmetry: Symmetry| View {
        inverse: symmetry.inverse(),
        image: images(symmetry),
        original: images(symmetry.inverse()),
    };
    material.symmetries.iter().copied().map(view).collect()
}

/// A square's lane is that of its lowest image.
fn lanes_and_homes(views: &[View], squares: usize) -> (Vec<Lane>, Vec<Home>) {
    let mut lanes: Vec<Lane> = Vec::new();
    let mut homes = Vec::new();
    for square in 0..squares {
        let images = views.iter().map(|view| usize::from(view.image[square])).enumerate();
        let (view, lowest) = images.min_by_key(|&(_, image)| image).expect("the identity is a view");
        if lowest == square {
            lanes.push(Lane { square, weight: 0 });
        }
        let lane = lanes.partition_point(|lane| lane.square < lowest);
        lanes[lane].weight += 1;
        homes.push(Home { view, lane });
    }
    (lanes, homes)
}

fn shuffles(material: &Material) -> Vec<[usize; MOST_PIECES]> {
    const ORDERS: [[usize; MOST_PIECES]; 6] =
        [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];
    let pieces = material.pieces();
    let is_like = |(piece, &other): (usize, &usize)| {
        piece == other || (piece.max(other) < pieces.len() && pieces[piece].is_like(&pieces[other]))
    };
    ORDERS.into_iter().filter(|order| order.iter().enumerate().all(is_like)).collect()
}

impl Layout {
    pub fn new(material: &Material, attacker: Side) -> Self {
        let off = material.size.area();
        let pieces = material.pieces().len();
        let views = shared_views(material);
        let (lanes, homes) = lanes_and_homes(&views, off);
        Self {
            size: material.size,
            attacker,
            off,
            strides: array::from_fn(|piece| if piece < pieces { (off + 1).pow(piece as u32) } else { 0 }),
            pieces,
            rows: (off + 1).pow(pieces as u32),
            lanes,
            views,
            homes,
            shuffles: shuffles(material),
            words: off.div_ceil(64).next_power_of_two(),
        }
    }

    /// The bytes of one bit for every position.
    pub fn bytes(&self) -> u64 {
        self.rows as u64 * (self.lanes.len() * self.words * 8) as u64
    }

    /// Whether a symmetry takes dark squares to light ones.
    pub fn swaps_colours(&self) -> bool {
        self.views.iter().any(|view| !self.size.square(view.image[0].into()).is_dark())
    }

    fn placement(&self, row: usize) -> Placement {
        self.strides.map(|stride| row.checked_div(stride).map_or(self.off, |rest| rest % (self.off + 1)))
    }

    /// The rows from one on, without end. They are counted like an odometer, which saves the divisions.
    #[inline(always)]
    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = Row> {
        let mut next = Row { number: first, placement: self.placement(first) };
        iter::repeat_with(move || {
            let row = next;
            next.number += 1;
            for square in &mut next.placement[..self.pieces] {
                *square = if *square == self.off { 0 } else { *square + 1 };
                if *square > 0 {
                    break;
                }
            }
            row
        })
    }

    /// The inverse of [`Layout::placement`].
    #[inline(always)]
    fn row(&self, placement: Placement) -> usize {
        placement.iter().zip(&self.strides).map(|(square, stride)| square * stride).sum()
    }

    /// The row of a placement's image.
    #[inline(always)]
    pub fn row_in(&self, view: usize, placement: &Placement) -> usize {
        let image = &self.views[view].image;
        self.row(array::from_fn(|piece| image[placement[piece]].into()))
    }

    /// Whether any two pieces are alike.
    pub fn has_twins(&self) -> bool {
        self.shuffles.len() > 1
    }

    /// The other rows that hold the same positions, with like pieces exchanged.
    pub fn twins(&self, placement: Placement) -> impl Iterator<Item = usize> {
        self.shuffles[1..].iter().map(move |order| self.row(order.map(|piece| placement[piece])))
    }

    /// The side to move plays no part.
    pub fn locate(&self, position: &Position) -> Place {
        let index = |square: Square| self.size.index(square);
        let Home { view, lane } = self.homes[index(position.king(self.attacker))];
        let row = self.row_in(view, &position.pieces.map(|square| square.map_or(self.off, index)));
        let defender = index(position.king(self.attacker.other()));
        Place { set: row * self.lanes.len() + lane, bit: self.views[view].image[defender].into() }
    }

    /// The inverse of [`Layout::locate`], with the attacker to move.
    pub fn position(&self, Place { set, bit }: Place) -> Position {
        let attacker = self.size.square(self.lanes[set % self.lanes.len()].square);
        let defender = self.size.square(bit);
        let (white_king, black_king) = match self.attacker {
            Side::White => (attacker, defender),
            Side::Black => (defender, attacker),
        };
        let placement = self.placement(set / self.lanes.len());
        let pieces = placement.map(|index| (index < self.off).then(|| self.size.square(index)));
        Position { white_king, black_king, pieces, turn: self.attacker }
    }
}
