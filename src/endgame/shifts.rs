//! Moves every square of a set at once: by a king's step, or by a symmetry.

use crate::board::{Bits, Size, Symmetry};

/// What is needed to move every square of a set by a king's step at once.
#[derive(Clone, Copy)]
pub struct Edges<const N: usize> {
    pub board: Bits<N>,
    but_left: Bits<N>,
    but_right: Bits<N>,
    files: u32,
}

impl<const N: usize> Edges<N> {
    pub fn new(size: Size) -> Self {
        let but = |file| Bits::of((0..size.area()).filter(|&index| size.square(index).file != file));
        Self {
            board: Bits::of(0..size.area()),
            but_left: but(0),
            but_right: but(size.files() - 1),
            files: size.files().into(),
        }
    }

    /// The squares next to any of the set's. Bits beyond the board may be set too.
    #[inline(always)]
    pub fn around(&self, set: Bits<N>) -> Bits<N> {
        let beside = (set & self.but_right).up(1) | (set & self.but_left).down(1);
        let rank = beside | set;
        beside | rank.up(self.files) | rank.down(self.files)
    }
}

/// Exchanges the bits of `mask` with those `distance` places above them.
#[inline(always)]
fn exchange(set: u64, mask: u64, distance: u32) -> u64 {
    let differing = (set ^ set >> distance) & mask;
    set ^ differing ^ differing << distance
}

#[inline(always)]
fn mirror_diagonal(set: u64) -> u64 {
    let set = exchange(set, 0x00aa_00aa_00aa_00aa, 7);
    let set = exchange(set, 0x0000_cccc_0000_cccc, 14);
    exchange(set, 0x0000_0000_f0f0_f0f0, 28)
}

#[inline(always)]
fn mirror_files(set: u64) -> u64 {
    set.reverse_bits().swap_bytes()
}

/// The image of a set on the 8x8 board.
#[inline(always)]
pub fn turned(set: u64, symmetry: Symmetry) -> u64 {
    match symmetry {
        Symmetry::Identity => set,
        Symmetry::MirrorFiles => mirror_files(set),
        Symmetry::MirrorRanks => set.swap_bytes(),
        Symmetry::HalfTurn => set.reverse_bits(),
        Symmetry::MirrorDiagonal => mirror_diagonal(set),
        Symmetry::QuarterTurn => mirror_files(mirror_diagonal(set)),
        Symmetry::ThreeQuarterTurn => mirror_diagonal(set).swap_bytes(),
        Symmetry::MirrorAntidiagonal => mirror_diagonal(set).reverse_bits(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_turned_as_its_squares_are() {
        let size = Size::CHESS;
        for symmetry in Symmetry::ALL {
            for square in size.squares() {
                let image = symmetry.move_square(square, size);
                assert_eq!(turned(1 << size.index(square), symmetry), 1 << size.index(image));
            }
        }
    }
}
