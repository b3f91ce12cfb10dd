//! Scores, in hundredths of a pawn for the side to move.

use serde::{Deserialize, Serialize};

pub type Score = i32;

pub const DRAW: Score = 0;
/// A win in so many half-moves scores that much less.
pub const WIN: Score = 32_000;
pub const BEYOND_ALL: Score = WIN + 1;
pub const MOST_PLIES: usize = 120;
/// No evaluation reaches it.
pub const LEAST_WIN: Score = WIN - 2 * MOST_PLIES as Score;

/// A score as a user is told it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outlook {
    Centipawns(Score),
    /// In moves. It is negative, or zero, for the side that loses.
    Mate(i32),
}

impl Outlook {
    /// A number that is greater the better it is. Mates lie so far apart that no misjudgement confuses them.
    pub fn rank(self) -> Score {
        const A_MOVE: Score = 400;
        match self {
            Self::Centipawns(score) => score,
            Self::Mate(moves @ 1..) => 2 * WIN - A_MOVE * moves,
            Self::Mate(moves) => -2 * WIN - A_MOVE * moves,
        }
    }
}

impl From<Score> for Outlook {
    fn from(score: Score) -> Self {
        match score {
            LEAST_WIN.. => Self::Mate((WIN - score + 1) / 2),
            _ if score <= -LEAST_WIN => Self::Mate(-(WIN + score) / 2),
            _ => Self::Centipawns(score),
        }
    }
}

/// A term of the evaluation, with all the men on the board and with none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phased {
    pub early: Score,
    pub late: Score,
}

impl Phased {
    pub const fn new(early: Score, late: Score) -> Self {
        Self { early, late }
    }

    /// Adds another so many times.
    #[inline(always)]
    pub fn add(&mut self, other: Self, times: i32) {
        self.early += other.early * times;
        self.late += other.late * times;
    }
}
