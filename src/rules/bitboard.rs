//! A set of squares in one integer: 64 bits where the board fits, and else 128.

use std::{
    fmt::Debug,
    iter,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr},
};

use crate::board::Bits;

/// A square, numbered as by [`crate::board::Size::index`].
pub type Index = u8;

pub trait Bitboard:
    Copy
    + Debug
    + Default
    + Eq
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const NONE: Self;
    const FIRST: Self;

    fn from_bits(bits: Bits<2>) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> Index;
    fn highest(self) -> Index;
    /// As a number, wrapping.
    fn less_one(self) -> Self;
    /// All its bits in 64, for a hash.
    fn folded(self) -> u64;

    #[inline(always)]
    fn one(square: Index) -> Self {
        Self::FIRST << square
    }

    fn of(squares: impl Iterator<Item = Index>) -> Self {
        squares.fold(Self::NONE, |set, square| set | Self::one(square))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, square: Index) -> bool {
        (self & Self::one(square)).any()
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        (self & self.less_one()).any()
    }

    #[inline(always)]
    fn squares(mut self) -> impl Iterator<Item = Index> {
        iter::from_fn(move || {
            let square = self.any().then(|| self.lowest());
            self &= self.less_one();
            square
        })
    }
}

macro_rules! bitboard {
    ($word:ty) => {
        impl Bitboard for $word {
            const NONE: Self = 0;
            const FIRST: Self = 1;

            fn from_bits(Bits([low, high]): Bits<2>) -> Self {
                (u128::from(high) << 64 | u128::from(low)) as Self
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Index {
                self.trailing_zeros() as Index
            }

            #[inline(always)]
            fn highest(self) -> Index {
                (Self::BITS - 1 - self.leading_zeros()) as Index
            }

            #[inline(always)]
            fn less_one(self) -> Self {
                self.wrapping_sub(1)
            }

            #[inline(always)]
            fn folded(self) -> u64 {
                self as u64 ^ ((u128::from(self) >> 64) as u64).rotate_left(37)
            }
        }
    };
}

bitboard!(u64);
bitboard!(u128);
