//! A solved endgame in figures. `docs/endgames.md` defines them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Position;
use crate::words::list;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shade {
    Dark,
    Light,
}

/// The colours on which an endgame's colour-bound pieces stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Colours {
    Same,
    Opposite,
    /// Piece by piece.
    Each(Vec<Shade>),
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |shade: &Shade| match shade {
            Shade::Dark => "dark",
            Shade::Light => "light",
        };
        match self {
            Self::Same => write!(f, "on the same colour"),
            Self::Opposite => write!(f, "on opposite colours"),
            Self::Each(shades) => write!(f, "on {} squares", list(shades.iter().map(name), "and")),
        }
    }
}

/// The positions that share the colours of their colour-bound pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub colours: Colours,
    pub legal: u64,
    pub wins: u64,
    pub longest: u32,
}

/// The positions that are won in one number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub positions: u64,
    /// `None` where there is no such position.
    pub example: Option<Position>,
}

/// Of the positions with White to move and every man on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub legal: u64,
    pub wins: u64,
    pub losses: u64,
    pub longest: u32,
    /// Mate in 1, mate in 2, and so on.
    pub histogram: Vec<Level>,
    /// Empty unless colours divide the positions.
    pub arrangements: Vec<Arrangement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// White wins at least 90% of the legal positions, or of those in one arrangement of colours.
    General,
    Sometimes,
    Never,
}

fn is_general(wins: u64, legal: u64) -> bool {
    wins > 0 && 10 * wins >= 9 * legal
}

impl Arrangement {
    pub fn is_general(&self) -> bool {
        is_general(self.wins, self.legal)
    }
}

impl Figures {
    pub fn draws(&self) -> u64 {
        self.legal - self.wins - self.losses
    }

    pub fn verdict(&self) -> Verdict {
        if self.wins == 0 {
            Verdict::Never
        } else if is_general(self.wins, self.legal) || self.arrangements.iter().any(Arrangement::is_general) {
            Verdict::General
        } else {
            Verdict::Sometimes
        }
    }
}
