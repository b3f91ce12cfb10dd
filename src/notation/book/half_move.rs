//! Counts half-moves by a page's printed numbers.

use crate::notation::{Side, book::layout::Entry};

/// A place in the order of play. The default is White's first move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfMove {
    played_before: u64,
}

impl HalfMove {
    pub fn new(number: u32, side: Side) -> Self {
        let whites = Self { played_before: 2 * u64::from(number.saturating_sub(1)) };
        match side {
            Side::White => whites,
            Side::Black => whites.after(1),
        }
    }

    /// Where an entry starts, by its own number. A lone move without dots counts as White's.
    pub fn start_of(entry: &Entry) -> Self {
        Self::new(entry.number.unwrap_or(1), if entry.dots { Side::Black } else { Side::White })
    }

    /// What follows an entry, by its own number.
    pub fn end_of(entry: &Entry) -> Self {
        Self::start_of(entry).after(entry.cells.len())
    }

    pub fn after(self, half_moves: usize) -> Self {
        Self { played_before: self.played_before + half_moves as u64 }
    }

    /// How many half-moves lead from an earlier place to this one.
    pub fn since(self, earlier: Self) -> Option<usize> {
        self.played_before.checked_sub(earlier.played_before)?.try_into().ok()
    }

    pub fn number(self) -> u32 {
        u32::try_from(self.played_before / 2 + 1).unwrap_or(u32::MAX)
    }

    pub fn side(self) -> Side {
        if self.played_before.is_multiple_of(2) { Side::White } else { Side::Black }
    }

    /// Whether White's move of this number comes earlier.
    pub fn is_past(self, number: u32) -> bool {
        Self::new(number, Side::White) < self
    }

    /// Whether an entry can start with this half-move, whatever its number.
    pub fn fits_side(self, entry: &Entry) -> bool {
        match self.side() {
            Side::White => !entry.dots,
            Side::Black => entry.dots || entry.cells.len() == 1,
        }
    }

    /// Whether an entry can start with this half-move.
    pub fn fits(self, entry: &Entry) -> bool {
        self.fits_side(entry) && entry.number.is_none_or(|number| number == self.number())
    }
}
