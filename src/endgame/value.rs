//! What a position is worth with perfect play.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Side;

/// The outcome for the side to move, with the winner's moves to mate. The better is the greater.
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
            Some((side, moves)) => format!("{side} mates in {moves}"),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Wins(own), Self::Wins(others)) => others.cmp(own),
            (Self::Loses(own), Self::Loses(others)) => own.cmp(others),
            (Self::Draws, Self::Draws) => Ordering::Equal,
            (Self::Wins(_), _) | (_, Self::Loses(_)) => Ordering::Greater,
            (Self::Loses(_), _) | (_, Self::Wins(_)) => Ordering::Less,
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::Value::*;

    #[test]
    fn a_slow_loss_beats_a_quick_one_and_a_quick_win_a_slow_one() {
        let mut values = [Wins(1), Loses(9), Draws, Wins(9), Loses(0)];
        values.sort();
        assert_eq!(values, [Loses(0), Loses(9), Draws, Wins(9), Wins(1)]);
    }
}
