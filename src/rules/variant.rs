//! A variant as it is defined. Its defaults are those of Fairy-Stockfish, and none follows the board's size.

use serde::{Deserialize, Serialize};

use crate::board::{Side, Size, Square};

/// The largest board that a game is played on.
pub const MOST_FILES: u8 = 12;
pub const MOST_RANKS: u8 = 10;

/// A value for White and one for Black.
pub type BySide<T> = [T; 2];

/// A square, a rank, a file, or with neither the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub file: Option<u8>,
    pub rank: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Region(pub Vec<Area>);

impl Region {
    pub fn ranks(ranks: impl IntoIterator<Item = u8>) -> Self {
        Self(ranks.into_iter().map(|rank| Area { file: None, rank: Some(rank) }).collect())
    }

    pub fn squares(squares: impl Iterator<Item = Square>) -> Self {
        Self(squares.map(|Square { file, rank }| Area { file: Some(file), rank: Some(rank) }).collect())
    }

    pub fn contains(&self, square: Square) -> bool {
        let covers = |area: &Area| {
            area.file.is_none_or(|file| file == square.file)
                && area.rank.is_none_or(|rank| rank == square.rank)
        };
        self.0.iter().any(covers)
    }
}

/// The key that declares a kind of man, such as `rook` or `customPiece2`. Rights belong to it, and not to its
/// letter.
pub type Slot = String;

pub const KING: &str = "king";
pub const PAWN: &str = "pawn";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KindOfMan {
    pub slot: Slot,
    /// In lower case.
    pub letter: char,
    /// Empty for a man who cannot move.
    pub betza: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Promotion {
    pub regions: BySide<Region>,
    pub choices: BySide<Vec<Slot>>,
    pub is_mandatory: bool,
    /// A side cannot promote to a kind while it has that many.
    pub limits: Vec<(Slot, u8)>,
}

/// The two ways to castle: towards the last file, and towards the first.
pub type ByWing<T> = [T; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Castling {
    pub is_allowed: bool,
    /// Counted from each side's own end.
    pub rank: u8,
    /// Where the king lands. Its partner lands on its inner side.
    pub landing_files: BySide<ByWing<u8>>,
    /// From where inwards a FEN's `K` or `Q` looks for the partner.
    pub partner_files: ByWing<u8>,
    pub partners: BySide<Vec<Slot>>,
}

/// Which of the pawns in a side's region may step twice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DoubleStep {
    Never,
    /// Every one, moved or not.
    FromRegion,
    /// Those that have not moved. A FEN cannot say which they are, so there it is all of them.
    FirstMove,
}

/// What it is for the side that has no move, and is not in check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stalemate {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub size: Size,
    pub kinds: Vec<KindOfMan>,
    pub start: String,
    pub promotion: Promotion,
    pub double_step: DoubleStep,
    pub double_step_regions: BySide<Region>,
    pub castling: Castling,
    pub stalemate: Stalemate,
    /// The moves of each side, without a capture or a pawn's move, that draw. Zero is no such rule.
    pub quiet_moves_to_draw: u16,
    /// The occurrences of a position that draw. Zero is no such rule.
    pub repeats_to_draw: u8,
}

impl Default for Variant {
    /// It has no pieces.
    fn default() -> Self {
        let both = |slots: &[&str]| Side::BOTH.map(|_| slots.iter().map(|&slot| slot.to_owned()).collect());
        Self {
            size: Size::CHESS,
            kinds: Vec::new(),
            start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".to_owned(),
            promotion: Promotion {
                regions: [Region::ranks([7]), Region::ranks([0])],
                choices: both(&["queen", "rook", "bishop", "knight"]),
                is_mandatory: true,
                limits: Vec::new(),
            },
            double_step: DoubleStep::FromRegion,
            double_step_regions: [Region::ranks([1]), Region::ranks([6])],
            castling: Castling {
                is_allowed: true,
                rank: 0,
                landing_files: [[6, 2]; 2],
                partner_files: [MOST_FILES - 1, 0],
                partners: both(&["rook"]),
            },
            stalemate: Stalemate::Draw,
            quiet_moves_to_draw: 50,
            repeats_to_draw: 3,
        }
    }
}

impl Variant {
    pub fn remove(&mut self, slot: &str) {
        self.kinds.retain(|kind| kind.slot != slot);
        for choices in &mut self.promotion.choices {
            choices.retain(|choice| choice != slot);
        }
    }

    /// Whoever had its letter is removed, and leaves it none of his rights.
    pub fn add(&mut self, kind: KindOfMan) {
        if let Some(ousted) = self.slot_of(kind.letter) {
            self.remove(&ousted);
        }
        self.kinds.retain(|other| other.slot != kind.slot);
        self.kinds.push(kind);
    }

    pub fn slot_of(&self, letter: char) -> Option<Slot> {
        self.kinds
            .iter()
            .find(|kind| kind.letter == letter.to_ascii_lowercase())
            .map(|kind| kind.slot.clone())
    }
}
