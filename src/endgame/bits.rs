//! A set of squares, a bit for each, in as many machine words as the board needs.

use std::{
    array,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not},
};

use crate::board::{Size, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);

    #[inline(always)]
    pub fn one(square: usize) -> Self {
        Self(array::from_fn(|word| if word == square / 64 % N { 1 << (square % 64) } else { 0 }))
    }

    #[inline(always)]
    pub fn union(sets: &[Self]) -> Self {
        sets.iter().fold(Self::NONE, |all, &set| all | set)
    }

    pub fn of(squares: impl Iterator<Item = usize>) -> Self {
        squares.fold(Self::NONE, |set, square| set | Self::one(square))
    }

    #[inline(always)]
    pub fn has(self, square: usize) -> bool {
        self.0[square / 64 % N] >> (square % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The set itself, or nothing. It has no branch, so that loops over it use vector instructions.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        self & Self([0_u64.wrapping_sub(condition.into()); N])
    }

    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Every square moved `by` places up the numbering, less than 64.
    #[inline(always)]
    fn up(self, by: u32) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
        Self(array::from_fn(|word| self.0[word] << by | carry(word)))
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |above| above << (64 - by));
        Self(array::from_fn(|word| self.0[word] >> by | carry(word)))
    }
}

macro_rules! operator {
    ($name:ident $method:ident $assign:ident $assign_method:ident $sign:tt) => {
        impl<const N: usize> $assign for Bits<N> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                // By index, for the reason given in `sweep`.
                for word in 0..N {
                    self.0[word] $sign other.0[word];
                }
            }
        }

        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self $sign other;
                self
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign &=);
operator!(BitOr bitor BitOrAssign bitor_assign |=);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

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
