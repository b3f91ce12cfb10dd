//! Distances to mate, and what they say about a position.

use super::{
    EndgameError, Figures, Material, Position, Side, Value,
    layout::{Layout, Place},
};
use crate::board::Bits;

/// A table that the allocator may refuse.
pub fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, EndgameError> {
    let mut table = Vec::new();
    table.try_reserve_exact(length).map_err(|_| EndgameError::OutOfMemory)?;
    table.resize(length, value);
    Ok(table)
}

/// One side's distance to mate when it is to move.
///
/// Each position has a counter that runs while it is open, in Gray code, so that a tick changes
/// one binary digit. Each digit is a table of its own, made when it is first needed. So no
/// distance overflows, and short endgames take less memory.
pub struct Distances {
    pub layout: Layout,
    digits: Vec<Vec<u64>>,
    ticks: u32,
}

impl Distances {
    pub fn new(layout: Layout) -> Self {
        Self { layout, digits: Vec::new(), ticks: 0 }
    }

    pub fn tick<const N: usize>(&mut self, open: &[Bits<N>]) -> Result<(), EndgameError> {
        self.ticks += 1;
        let digit = self.ticks.trailing_zeros() as usize;
        if digit == self.digits.len() {
            self.digits.push(filled((self.layout.bytes() / 8) as usize, 0)?);
        }
        let (sets, _) = self.digits[digit].as_chunks_mut::<N>();
        for (words, open) in sets.iter_mut().zip(open) {
            for (word, open) in words.iter_mut().zip(open.0) {
                *word ^= open;
            }
        }
        Ok(())
    }

    /// The moves to mate. A counter that never stopped is no win, nor is one that never started.
    pub fn at(&self, Place { set, bit }: Place) -> Option<u32> {
        let word = set * self.layout.words + bit / 64;
        let mut count = 0;
        for digit in self.digits.iter().rev() {
            // From Gray code: each binary digit is the one above it, flipped where the code has a 1.
            let gray = (digit[word] >> (bit % 64)) as u32;
            count = count << 1 | (count ^ gray) & 1;
        }
        (1..self.ticks).contains(&count).then_some(count)
    }
}

pub struct Solution {
    pub material: Material,
    pub figures: Figures,
    /// For a side that has a piece, if they were kept.
    pub(super) white_distances: Option<Distances>,
    pub(super) black_distances: Option<Distances>,
}

impl Solution {
    pub(super) fn distances(&self, side: Side) -> Option<&Distances> {
        match side {
            Side::White => self.white_distances.as_ref(),
            Side::Black => self.black_distances.as_ref(),
        }
    }

    fn mate_in(&self, position: &Position) -> Option<u32> {
        let distances = self.distances(position.turn)?;
        distances.at(distances.layout.locate(position))
    }

    /// The value of a legal position. A loss is found by looking one move ahead.
    pub fn value(&self, position: &Position) -> Value {
        if let Some(moves) = self.mate_in(position) {
            return Value::Wins(moves);
        }
        let moves = self.material.moves(position);
        if moves.is_empty() && !self.material.in_check(position, position.turn) {
            return Value::Draws;
        }
        let mut replies = moves.iter().map(|&played| self.mate_in(&position.after(played)));
        let longest = replies.try_fold(0, |longest, mate_in| Some(mate_in?.max(longest)));
        longest.map_or(Value::Draws, Value::Loses)
    }
}
