//! How well the engine plays. Below its best it looks a short way ahead, and misjudges each move at random.

use serde::{Deserialize, Serialize};

use super::score::Score;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Strong,
    Best,
}

#[derive(Clone, Copy)]
pub struct Handicap {
    /// The half-moves that it sees after its own. With none, it does not see that a man can be taken.
    pub replies: u32,
    /// The most by which it misjudges a move.
    pub error: Score,
}

impl Level {
    /// `None` for the one that has only a limit of time.
    pub fn handicap(self) -> Option<Handicap> {
        let (replies, error) = match self {
            Self::Beginner => (0, 150),
            Self::Casual => (1, 120),
            Self::Club => (2, 45),
            Self::Strong => (5, 12),
            Self::Best => return None,
        };
        Some(Handicap { replies, error })
    }
}
