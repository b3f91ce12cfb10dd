//! Where a piece is played.

use serde::{Deserialize, Serialize};

/// A game, or another set of pieces that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tradition {
    Chess,
    Basis,
    Maharajah,
    Shatranj,
    Xiangqi,
    Shogi,
    Fairy,
    Janggi,
    ChuShogi,
    DifferentArmies,
    OmegaChess,
    GrantAcedrex,
    Tamerlane,
    Metamachy,
    Musketeer,
    DaiShogi,
    FalconChess,
    CylinderChess,
    Draughts,
}

impl Tradition {
    pub const ALL: [Self; 19] = [
        Self::Chess,
        Self::Basis,
        Self::Maharajah,
        Self::Shatranj,
        Self::Xiangqi,
        Self::Shogi,
        Self::Fairy,
        Self::OmegaChess,
        Self::Janggi,
        Self::ChuShogi,
        Self::DifferentArmies,
        Self::GrantAcedrex,
        Self::Tamerlane,
        Self::Metamachy,
        Self::Musketeer,
        Self::DaiShogi,
        Self::FalconChess,
        Self::CylinderChess,
        Self::Draughts,
    ];

    /// Its name in the atlas file, and in a link.
    pub fn key(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Basis => "basis17",
            Self::Maharajah => "maharajah",
            Self::Shatranj => "shatranj",
            Self::Xiangqi => "xiangqi",
            Self::Shogi => "shogi",
            Self::Fairy => "fairy",
            Self::Janggi => "janggi",
            Self::ChuShogi => "chu shogi",
            Self::DifferentArmies => "different armies",
            Self::OmegaChess => "omega chess",
            Self::GrantAcedrex => "grant acedrex",
            Self::Tamerlane => "tamerlane chess",
            Self::Metamachy => "metamachy",
            Self::Musketeer => "musketeer chess",
            Self::DaiShogi => "dai shogi",
            Self::FalconChess => "falcon chess",
            Self::CylinderChess => "cylinder chess",
            Self::Draughts => "draughts",
        }
    }
}
