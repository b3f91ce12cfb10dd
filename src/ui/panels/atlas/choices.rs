//! What the atlas's switches and menus offer, under the names that links give them.

use crate::{
    pieces::atlas::Tradition,
    ui::state::{Choice, choices},
};

/// What the board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Moves,
    Counts,
    Distances,
    Difference,
}

choices!(Layer {
    Moves: "moves", "Moves";
    Counts: "count", "Mobility";
    Distances: "distance", "Distance";
    Difference: "difference", "Compare";
});

/// What a tap puts on a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Piece,
    Friend,
    Enemy,
}

choices!(Tool {
    Piece: "piece", "Piece";
    Friend: "friend", "Friend";
    Enemy: "enemy", "Enemy";
});

impl Choice for Tradition {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.key()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Chess => "Chess",
            Self::Basis => "Basis of 17",
            Self::Maharajah => "Maharajah",
            Self::Shatranj => "Shatranj",
            Self::Xiangqi => "Xiangqi",
            Self::Shogi => "Shogi",
            Self::Fairy => "Fairy",
            Self::Janggi => "Janggi",
            Self::ChuShogi => "Chu shogi",
            Self::DifferentArmies => "Different armies",
            Self::OmegaChess => "Omega chess",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub label: &'static str,
    pub betza: &'static str,
    pub layer: Layer,
}

pub const EXAMPLES: [Example; 5] = [
    Example { label: "Archbishop", betza: "BN", layer: Layer::Moves },
    Example { label: "Knight’s distances", betza: "N", layer: Layer::Distances },
    Example { label: "Cannon", betza: "mRcpR", layer: Layer::Moves },
    Example { label: "Nightrider’s mobility", betza: "NN", layer: Layer::Counts },
    Example { label: "Your own", betza: "fhNbRmF", layer: Layer::Moves },
];
