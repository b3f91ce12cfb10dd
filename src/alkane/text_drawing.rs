//! The structural formula in characters.
//!
//! Each limb is drawn in its own frame, running along +x, and is then set into its parent as a
//! block. Bonds grow until no two blocks touch.

use super::{Molecule, tree::Limb};

#[derive(Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize, Debug)]
pub struct Options {
    pub hydrogens: bool,
    /// Leaves a gap between all neighbours.
    pub spread: bool,
}

type Point = (i32, i32);

#[derive(Default)]
struct Block {
    carbons: Vec<Point>,
    bonds: Vec<(Point, Point)>,
}

impl Block {
    /// The least and the greatest of one coordinate.
    fn extent(&self, coordinate: fn(&Point) -> i32) -> (i32, i32) {
        self.carbons
            .iter()
            .map(coordinate)
            .fold((0, 0), |(least, most), value| (least.min(value), most.max(value)))
    }

    /// Adds a block that runs off from a carbon, along `(dx, dy)`, starting at some distance.
    fn attach(&mut self, block: &Self, (x, y): Point, (dx, dy): Point, distance: i32) {
        let place = |(along, across): Point| {
            (x + dx * (distance + along) + dy.abs() * across, y + dy * (distance + along) + dx.abs() * across)
        };
        self.carbons.extend(block.carbons.iter().copied().map(place));
        self.bonds
            .extend(block.bonds.iter().map(|&(a, b)| (place(a), place(b))).chain([((x, y), place((0, 0)))]));
    }
}

impl Options {
    /// How far a carbon's free bonds stick out.
    fn reach(self) -> i32 {
        1 + i32::from(self.hydrogens)
    }

    /// How far apart two carbons must be for a blank to part what sticks out of them.
    fn clearance(self) -> i32 {
        2 * self.reach() + 2
    }

    fn block(self, limb: &Limb) -> Block {
        let pitch = if self.spread { 4 } else { 2 };
        let (mut block, mut x, mut side, mut taken_to) = (Block::default(), -pitch, 0, [None::<i32>; 2]);
        let mut ends: Vec<(usize, Block)> = Vec::new();
        for (index, (_, branches)) in limb.0.iter().enumerate() {
            let mut branches: Vec<Block> = branches.iter().map(|branch| self.block(branch)).collect();
            // Only an end of the parent chain can have a third branch, which goes straight on.
            ends.extend(branches.drain(branches.len().min(2)..).map(|branch| (index, branch)));
            let sides = || branches.iter().zip([side, 1 - side]);
            let needed = sides().filter_map(|(branch, side)| {
                Some(taken_to[side]? + self.clearance() - branch.extent(|point| point.1).0)
            });
            let here = needed.fold(x + pitch, i32::max);
            block.bonds.extend((index > 0).then_some(((x, 0), (here, 0))));
            block.carbons.push((here, 0));
            for (branch, side) in sides() {
                let behind = -branch.extent(|point| point.0).0;
                let is_plain = branch.carbons.iter().all(|&(along, across)| along > 0 || across == 0);
                let distance = if is_plain { pitch.max(self.reach() + 1) } else { behind + self.clearance() };
                block.attach(branch, (here, 0), (0, [-1, 1][side]), distance);
                taken_to[side] = Some(here + branch.extent(|point| point.1).1);
            }
            (x, side) = (here, (side + branches.len()) % 2);
        }
        let (least, most) = block.extent(|point| point.0);
        let mut is_left_free = true;
        for (index, branch) in ends {
            let (from, way, beyond) = if index == 0 && std::mem::take(&mut is_left_free) {
                (0, -1, -least)
            } else {
                (x, 1, most - x)
            };
            block.attach(
                &branch,
                (from, 0),
                (way, 0),
                beyond + self.clearance() - branch.extent(|point| point.0).0,
            );
        }
        block
    }

    pub fn draw(self, molecule: &Molecule) -> String {
        let (block, reach) = (self.block(&molecule.limbs()), self.reach());
        let ((left, right), (top, bottom)) = (block.extent(|point| point.0), block.extent(|point| point.1));
        let mut rows: Vec<Vec<u8>> = vec![Vec::new(); (bottom - top + 2 * reach + 1) as usize];
        let width = (right - left + 2 * reach + 1) as usize;
        // Writes only on a blank, and says whether it was one.
        let mut put = |(x, y): Point, glyph: u8| {
            let (row, column) = (&mut rows[(y - top + reach) as usize], (x - left + reach) as usize);
            row.resize(row.len().max(column + 1).min(width), b' ');
            let is_blank = row[column] == b' ';
            row[column] = if is_blank { glyph } else { row[column] };
            is_blank
        };
        block.carbons.iter().for_each(|&carbon| _ = put(carbon, b'C'));
        for &((x, y), (to_x, to_y)) in &block.bonds {
            (x.min(to_x)..x.max(to_x)).for_each(|x| _ = put((x, y), b'-'));
            (y.min(to_y)..y.max(to_y)).for_each(|y| _ = put((x, y), b'|'));
        }
        for &(x, y) in &block.carbons {
            for (dx, dy, glyph) in [(-1, 0, b'-'), (1, 0, b'-'), (0, -1, b'|'), (0, 1, b'|')] {
                if put((x + dx, y + dy), glyph) && self.hydrogens {
                    put((x + 2 * dx, y + 2 * dy), b'H');
                }
            }
        }
        rows.iter().flat_map(|row| row.iter().map(|&glyph| char::from(glyph)).chain(['\n'])).collect()
    }
}
