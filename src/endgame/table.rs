//! Distances to mate, and what they say about a position.

use serde::{Deserialize, Serialize};

use super::{Figures, Material, Move, Position, Side, bits::Bits, layout::Layout};
use crate::words::count;

/// A table that the allocator may refuse.
pub fn zeroed<T: Clone>(length: usize, zero: T) -> Result<Vec<T>, String> {
    let mut table = Vec::new();
    table
        .try_reserve_exact(length)
        .map_err(|_| "There is not enough free memory for this endgame.".to_owned())?;
    table.resize(length, zero);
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

    pub fn tick<const N: usize>(&mut self, open: &[Bits<N>]) -> Result<(), String> {
        self.ticks += 1;
        let digit = self.ticks.trailing_zeros() as usize;
        if digit == self.digits.len() {
            self.digits.push(zeroed((self.layout.bytes() / 8) as usize, 0)?);
        }
        let words = &mut self.digits[digit][..];
        for word in 0..N * open.len() {
            words[word] ^= open[word / N].0[word % N];
        }
        Ok(())
    }

    /// The moves to mate. A counter that never stopped is no win, nor is one that never started.
    pub fn at(&self, (set, bit): (usize, usize)) -> Option<u32> {
        let word = set * self.layout.words + bit / 64;
        let count = self
            .digits
            .iter()
            .rev()
            .fold(0, |count, digit| count << 1 | (count ^ (digit[word] >> (bit % 64)) as u32) & 1);
        (1..self.ticks).contains(&count).then_some(count)
    }
}

/// The outcome for the side to move, with the winner's moves to mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Wins(u32),
    Draws,
    /// Zero is mate on the board.
    Loses(u32),
}

impl Value {
    /// The value of a position for the side whose move led to it, that move included.
    pub fn for_mover(self) -> Self {
        match self {
            Self::Wins(moves) => Self::Loses(moves),
            Self::Draws => Self::Draws,
            Self::Loses(moves) => Self::Wins(moves + 1),
        }
    }

    /// Who mates, and in how many moves, when `turn` is to move.
    pub fn winner(self, turn: Side) -> Option<(Side, u32)> {
        match self {
            Self::Wins(moves) => Some((turn, moves)),
            Self::Draws => None,
            Self::Loses(moves) => Some((turn.other(), moves)),
        }
    }

    pub fn in_words(self, turn: Side) -> String {
        match self.winner(turn) {
            None => "draw".to_owned(),
            Some((_, 0)) => "checkmate".to_owned(),
            Some((side, moves)) => format!("{} mates in {moves}", side.name()),
        }
    }

    /// What to tell a player who chose a move of this value, when `best` was to be had.
    pub fn judged_against(self, best: Self) -> String {
        match (self, best) {
            (Self::Wins(chosen), Self::Wins(best)) if chosen > best => {
                format!("That was {} slower than the best.", count(chosen - best, "move"))
            }
            (Self::Loses(chosen), Self::Loses(best)) if chosen < best => {
                format!("That brought mate {} nearer than it had to.", count(best - chosen, "move"))
            }
            (Self::Draws | Self::Loses(_), Self::Wins(best)) => {
                format!("That threw the win away: there was a mate in {best}.")
            }
            (Self::Loses(_), Self::Draws) => "That threw the draw away.".to_owned(),
            _ => "No move was better.".to_owned(),
        }
    }

    /// Less is better: a quick win, a slow one, a draw, a slow loss, a quick one.
    pub fn rank(self) -> u32 {
        match self {
            Self::Wins(moves) => moves,
            Self::Draws => u32::MAX / 2,
            Self::Loses(moves) => u32::MAX - moves,
        }
    }
}

pub struct Solution {
    pub material: Material,
    pub figures: Figures,
    /// White's and Black's, for a side that has a piece, if they were kept.
    pub(super) distances: [Option<Distances>; 2],
}

impl Solution {
    fn mate_in(&self, position: &Position) -> Option<u32> {
        self.distances[position.turn.king()]
            .as_ref()
            .and_then(|distances| distances.at(distances.layout.locate(position)))
    }

    /// The value of a legal position. A loss is found by looking one move ahead.
    pub fn value(&self, position: &Position) -> Value {
        if let Some(moves) = self.mate_in(position) {
            return Value::Wins(moves);
        }
        let moves = self.material.moves(position);
        let longest = moves
            .iter()
            .try_fold(0, |longest, &played| Some(self.mate_in(&position.after(played))?.max(longest)));
        longest
            .filter(|_| !moves.is_empty() || self.material.in_check(position, position.turn))
            .map_or(Value::Draws, Value::Loses)
    }

    /// The legal moves with what each is worth to the mover, best first.
    pub fn choices(&self, position: &Position) -> Vec<(Move, Value)> {
        let valued = |played| (played, self.value(&position.after(played)).for_mover());
        let mut choices: Vec<_> = self.material.moves(position).into_iter().map(valued).collect();
        // Of equal moves a capture comes first, so that a draw is taken when it is there.
        crate::order::sort_by_key(&mut choices, |(played, value)| {
            2 * u64::from(value.rank()) + u64::from(position.man_on(played.to).is_none())
        });
        choices
    }
}
