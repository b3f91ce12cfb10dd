//! Where a position lies in the table of one side's wins.
//!
//! A *row* is a placement of the pieces, in which a captured piece stands on one extra square.
//! So the smaller endgames are rows of the same table. A row has a *lane* for each square of the
//! attacking king, up to symmetry. A lane is a set, with a bit for each square of the other king.

use super::{Material, Position, Side, rules::MOST_MEN};
use crate::board::{Size, Symmetry};

pub const MOST_PIECES: usize = MOST_MEN - 2;

/// The pieces' squares in a row, by index. Unused places hold the extra square.
pub type Placement = [usize; MOST_PIECES];

/// A symmetry that all the men share.
pub struct View {
    /// The matrix of the symmetry that undoes it.
    pub inverse: [[i8; 2]; 2],
    /// Each square's image. The extra square keeps its place.
    pub image: Box<[u16]>,
    pub original: Box<[u16]>,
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
    /// Each lane's square, and how many squares it stands for.
    pub lanes: Box<[(usize, u32)]>,
    /// The identity comes first.
    pub views: Box<[View]>,
    /// For each square of the attacking king, the view that brings him to a lane, and that lane.
    pub homes: Box<[(usize, usize)]>,
    /// The orders of the pieces that only exchange like ones. The first exchanges none.
    pub shuffles: Box<[[usize; MOST_PIECES]]>,
    /// 64-bit words in a set.
    pub words: usize,
}

impl Layout {
    pub fn new(material: &Material, attacker: Side) -> Self {
        let (size, off, pieces) = (material.size, material.size.area(), material.pieces().len());
        let is_shared = |&symmetry: &Symmetry| {
            symmetry.suits(size) && material.pieces().iter().all(|(_, piece)| piece.is_kept_by(symmetry))
        };
        let images = |symmetry: Symmetry| {
            size.squares()
                .map(|square| size.index(symmetry.move_square(square, size)) as u16)
                .chain([off as u16])
                .collect()
        };
        let view = |symmetry: Symmetry| View {
            inverse: symmetry.inverse().matrix(),
            image: images(symmetry),
            original: images(symmetry.inverse()),
        };
        let views: Box<[View]> = Symmetry::ALL.into_iter().filter(is_shared).map(view).collect();
        let mut lanes: Vec<(usize, u32)> = Vec::new();
        let homes = (0..off)
            .map(|square| {
                let (view, home) = views
                    .iter()
                    .map(|view| usize::from(view.image[square]))
                    .enumerate()
                    .min_by_key(|&(_, image)| image)
                    .unwrap_or((0, square));
                lanes.extend((home == square).then_some((square, 0)));
                let lane = lanes.partition_point(|lane| lane.0 < home);
                lanes[lane].1 += 1;
                (view, lane)
            })
            .collect();
        let strides =
            std::array::from_fn(|piece| if piece < pieces { (off + 1).pow(piece as u32) } else { 0 });
        let is_like = |(piece, &other): (usize, &usize)| {
            piece == other
                || (piece.max(other) < pieces && material.pieces()[piece] == material.pieces()[other])
        };
        let orders = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0], [1, 2, 0], [2, 0, 1]];
        let shuffles = orders.into_iter().filter(|order| order.iter().enumerate().all(is_like)).collect();
        let words = off.div_ceil(64).next_power_of_two();
        Self {
            size,
            attacker,
            off,
            strides,
            pieces,
            rows: (off + 1).pow(pieces as u32),
            lanes: lanes.into(),
            views,
            homes,
            shuffles,
            words,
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

    pub fn placement(&self, row: usize) -> Placement {
        self.strides.map(|stride| row.checked_div(stride).map_or(self.off, |rest| rest % (self.off + 1)))
    }

    /// Steps to the next row's placement.
    #[inline(always)]
    pub fn advance(&self, placement: &mut Placement) {
        for piece in 0..self.pieces {
            let square = &mut placement[piece];
            *square = if *square == self.off { 0 } else { *square + 1 };
            if *square > 0 {
                return;
            }
        }
    }

    /// The inverse of [`Layout::placement`].
    #[inline(always)]
    fn row(&self, [first, second, third]: Placement) -> usize {
        first * self.strides[0] + second * self.strides[1] + third * self.strides[2]
    }

    /// The row of a placement's image.
    #[inline(always)]
    pub fn row_in(&self, view: usize, &[first, second, third]: &Placement) -> usize {
        let image = &self.views[view].image;
        self.row([image[first].into(), image[second].into(), image[third].into()])
    }

    /// Whether any two pieces are alike.
    pub fn has_twins(&self) -> bool {
        self.shuffles.len() > 1
    }

    /// The row that holds the same positions, with like pieces exchanged by one of the `shuffles`.
    #[inline(always)]
    pub fn twin(&self, placement: &Placement, shuffle: usize) -> usize {
        let [first, second, third] = self.shuffles[shuffle];
        self.row([placement[first], placement[second], placement[third]])
    }

    /// The number of a position's set, and of its bit there. The side to move plays no part.
    pub fn locate(&self, position: &Position) -> (usize, usize) {
        let index = |man: usize| position.squares[man].map_or(self.off, |square| self.size.index(square));
        let (view, lane) = self.homes[index(self.attacker.king())];
        let row = self.row_in(view, &std::array::from_fn(|piece| index(piece + 2)));
        (row * self.lanes.len() + lane, self.views[view].image[index(self.attacker.other().king())].into())
    }

    /// The inverse of [`Layout::locate`], with the attacker to move.
    pub fn position(&self, set: usize, bit: usize) -> Position {
        let square = |index: usize| (index < self.off).then(|| self.size.square(index));
        let [first, second, third] = self.placement(set / self.lanes.len()).map(square);
        let mut squares = [square(bit), square(bit), first, second, third];
        squares[self.attacker.king()] = square(self.lanes[set % self.lanes.len()].0);
        Position { squares, turn: self.attacker }
    }
}
