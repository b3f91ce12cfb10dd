//! What the atlas's switches and menus offer, under the names that links give them.

use crate::{
    pieces::atlas::{Family, Tradition},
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
    /// It draws the way to the square, for a finger, which cannot point.
    Path,
}

choices!(Tool {
    Piece: "piece", "Piece";
    Friend: "friend", "Friend";
    Enemy: "enemy", "Enemy";
    Path: "path", "Path";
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
            Self::GrantAcedrex => "Grant Acedrex",
            Self::Tamerlane => "Tamerlane chess",
            Self::Metamachy => "Metamachy",
            Self::Musketeer => "Musketeer chess",
            Self::DaiShogi => "Dai shogi",
            Self::FalconChess => "Falcon chess",
            Self::CylinderChess => "Cylinder chess",
            Self::Draughts => "Draughts",
        }
    }
}

impl Choice for Family {
    const ALL: &[Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.key()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Leapers => "Leapers",
            Self::Riders => "Riders",
            Self::Compounds => "Leap and ride",
            Self::Lame => "Lame leapers",
            Self::Divergent => "Capture differently",
            Self::Bent => "Bent and curved",
            Self::Hoppers => "Hoppers",
            Self::Raiders => "Lions and locusts",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub label: &'static str,
    pub betza: &'static str,
    pub layer: Layer,
}

pub const EXAMPLES: [Example; 7] = [
    Example { label: "Archbishop", betza: "BN", layer: Layer::Moves },
    Example { label: "Knight’s distances", betza: "N", layer: Layer::Distances },
    Example { label: "Griffon", betza: "FyafsF", layer: Layer::Moves },
    Example { label: "Lion", betza: "KNADcaKmcabK", layer: Layer::Moves },
    Example { label: "Cannon", betza: "mRcpR", layer: Layer::Moves },
    Example { label: "Nightrider’s mobility", betza: "NN", layer: Layer::Counts },
    Example { label: "Your own", betza: "fhNbRmF", layer: Layer::Moves },
];
