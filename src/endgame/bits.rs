//! A set of squares, a bit for each, in as many machine words as the board needs.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::board::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

/// A loop over a set's `N` words, written out, since a build for size unrolls none.
macro_rules! each_word {
    (|$word:ident| $body:expr) => {
        const { assert!(N <= 4) };
        each_word!($word, $body, 0 1 2 3);
    };
    ($word:ident, $body:expr, $($index:literal)*) => {
        $(let $word: usize = $index;
        if $word < N {
            $body;
        })*
    };
}

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    pub fn one(square: usize) -> Self {
        let mut set = Self::NONE;
        each_word!(|i| set.0[i] = u64::from(square / 64 % N == i) << (square % 64));
        set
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
        let mut all = 0;
        each_word!(|i| all |= self.0[i]);
        all != 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        each_word!(|i| count += self.0[i].count_ones());
        count
    }

    /// The set itself, or nothing. It has no branch, so that loops over it use vector instructions.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        let mut set = self;
        each_word!(|i| set.0[i] &= 0_u64.wrapping_sub(condition.into()));
        set
    }

    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for index in 0..N {
            let mut word = self.0[index];
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Every square moved `by` places up the numbering, less than 64.
    #[inline(always)]
    fn up(self, by: u32) -> Self {
        let mut moved = self;
        each_word!(|i| moved.0[i] = self.0[i] << by | if i > 0 { self.0[i - 1] >> (64 - by) } else { 0 });
        moved
    }

    #[inline(always)]
    fn down(self, by: u32) -> Self {
        let mut moved = self;
        each_word!(|i| moved.0[i] = self.0[i] >> by | if i + 1 < N { self.0[i + 1] << (64 - by) } else { 0 });
        moved
    }
}

macro_rules! operator {
    ($name:ident $method:ident $assign:ident $assign_method:ident $sign:tt) => {
        impl<const N: usize> $assign for Bits<N> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                each_word!(|i| self.0[i] $sign other.0[i]);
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
    fn not(mut self) -> Self {
        each_word!(|i| self.0[i] = !self.0[i]);
        self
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
            board: but(u8::MAX),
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

/// The image of a set on the 8x8 board, under a symmetry's matrix.
#[inline(always)]
pub fn turned(set: u64, matrix: [[i8; 2]; 2]) -> u64 {
    #[inline(always)]
    fn exchange(set: u64, mask: u64, distance: u32) -> u64 {
        let differing = (set ^ set >> distance) & mask;
        set ^ differing ^ differing << distance
    }
    #[inline(always)]
    fn swap(set: u64, mask: u64, distance: u32) -> u64 {
        (set >> distance) & mask | (set & mask) << distance
    }
    let [[a, b], [c, d]] = matrix;
    let mut set = set;
    if a == 0 {
        set = exchange(
            exchange(exchange(set, 0x00aa_00aa_00aa_00aa, 7), 0x0000_cccc_0000_cccc, 14),
            0xf0f0_f0f0,
            28,
        );
    }
    if a + b < 0 {
        set = swap(
            swap(swap(set, 0x5555_5555_5555_5555, 1), 0x3333_3333_3333_3333, 2),
            0x0f0f_0f0f_0f0f_0f0f,
            4,
        );
    }
    if c + d < 0 { set.swap_bytes() } else { set }
}
