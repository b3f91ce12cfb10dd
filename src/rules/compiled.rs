//! A variant, compiled for play.

use std::{iter, sync::Arc};

use super::{
    Bitboard, FenError, Index, Man, Variant,
    kind::{MOST_PATHS, Powers},
    variant::{BySide, DoubleStep, KING, KindOfMan, PAWN, Region, Slot},
};
use crate::{
    board::{Side, Size, Square},
    pieces::{Piece, betza},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error("It has no king.")]
    NoKing,
    #[error("The piece {0} has too many paths to be played: {MOST_PATHS} from one square is the limit.")]
    TooManyPaths(char),
    #[error("A pawn cannot promote to a king or to a pawn.")]
    BadPromotion,
    #[error("Its startFen is wrong. {0}")]
    Start(#[from] FenError),
}

/// What a side's pawns do beside their usual step and capture.
pub struct PawnRules<B> {
    /// For any pawn, and for one that has not moved.
    pub double_step_from: B,
    pub first_double_step_from: B,
    pub promote_on: B,
    /// Each kind, with the number of it that bars a promotion.
    pub promotions: Vec<(usize, u32)>,
}

/// The random numbers of which a position's hash is made.
pub(super) struct Keys {
    /// By man, and then by square.
    men: Vec<[u64; 128]>,
    pub en_passant: [u64; 128],
    /// For a partner that may still castle.
    pub castling: [u64; 128],
    pub fresh_pawn: [u64; 128],
    pub black_to_move: u64,
}

impl Keys {
    fn new(men: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut row = || std::array::from_fn(|_| random.u64(..));
        Self {
            men: iter::repeat_with(&mut row).take(men).collect(),
            en_passant: row(),
            castling: row(),
            black_to_move: row()[0],
            fresh_pawn: row(),
        }
    }

    #[inline(always)]
    pub fn of(&self, man: Man, square: Index) -> u64 {
        self.men[man.index()][usize::from(square) % 128]
    }
}

pub struct Rules<B> {
    pub variant: Variant,
    pub size: Size,
    pub board: B,
    /// The board without its first file, and without its last.
    pub but_first_file: B,
    pub but_last_file: B,
    /// Kinds are numbered as in the variant.
    pub king: usize,
    pub pawn: Option<usize>,
    pub pawns: BySide<PawnRules<B>>,
    /// By man.
    powers: Vec<Powers<B>>,
    /// By side, then by square, then by kind: from where such a man could capture there.
    sources: Vec<B>,
    pub(super) keys: Keys,
}

fn powers<B: Bitboard>(kind: &KindOfMan, side: Side, size: Size) -> Result<Powers<B>, RulesError> {
    // Only the empty string, of a man who cannot move, gets this far without being a piece.
    let piece = betza::parse(&kind.betza).map_or_else(|_| Piece::new([]), |read| read.piece());
    let table = piece.table_for(side, size).ok();
    table.as_ref().and_then(Powers::new).ok_or(RulesError::TooManyPaths(kind.letter))
}

fn squares_where<B: Bitboard>(size: Size, test: impl Fn(Square) -> bool) -> B {
    B::of(size.squares().filter(|&square| test(square)).map(|square| size.index(square) as Index))
}

impl Variant {
    pub fn kind_in(&self, slot: &str) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.slot == slot)
    }

    fn pawn_rules<B: Bitboard>(&self, side: Side) -> PawnRules<B> {
        let within = |region: &Region| squares_where(self.size, |square| region.contains(square));
        let limit = |slot: &Slot| {
            let latest = self.promotion.limits.iter().rfind(|(limited, _)| limited == slot);
            latest.map(|&(_, most)| most.into()).filter(|&most| most > 0).unwrap_or(u32::MAX)
        };
        let choices = &self.promotion.choices[side as usize];
        let chosen = self.kinds.iter().enumerate().filter(|(_, kind)| choices.contains(&kind.slot));
        let stepping = |rule| {
            if self.double_step == rule { within(&self.double_step_regions[side as usize]) } else { B::NONE }
        };
        PawnRules {
            double_step_from: stepping(DoubleStep::FromRegion),
            first_double_step_from: stepping(DoubleStep::FirstMove),
            promote_on: within(&self.promotion.regions[side as usize]),
            promotions: chosen.map(|(index, kind)| (index, limit(&kind.slot))).collect(),
        }
    }
}

impl<B: Bitboard> Rules<B> {
    /// The board must fit `B`.
    pub fn new(variant: &Variant) -> Result<Arc<Self>, RulesError> {
        let size = variant.size;
        assert!(size.area() <= 8 * size_of::<B>(), "the board fits its bitboard");
        if variant.promotion.choices.iter().flatten().any(|slot| slot == KING || slot == PAWN) {
            return Err(RulesError::BadPromotion);
        }
        let men = variant.kinds.iter().flat_map(|kind| Side::BOTH.map(|side| powers(kind, side, size)));
        let powers: Vec<Powers<B>> = men.collect::<Result<_, _>>()?;
        let mut sources = Vec::new();
        for side in Side::BOTH {
            for victim in 0..size.area() as Index {
                let of_kind = |kind| powers[Man::new(kind, side).index()].threats.sources(victim);
                sources.extend((0..variant.kinds.len()).map(of_kind));
            }
        }
        Ok(Arc::new(Self {
            variant: variant.clone(),
            size,
            board: squares_where(size, |_| true),
            but_first_file: squares_where(size, |square| square.file > 0),
            but_last_file: squares_where(size, |square| square.file + 1 < size.files()),
            king: variant.kind_in(KING).ok_or(RulesError::NoKing)?,
            pawn: variant.kind_in(PAWN),
            pawns: Side::BOTH.map(|side| variant.pawn_rules(side)),
            keys: Keys::new(powers.len()),
            powers,
            sources,
        }))
    }

    #[inline(always)]
    pub fn kinds(&self) -> usize {
        self.variant.kinds.len()
    }

    #[inline(always)]
    pub fn powers(&self, man: Man) -> &Powers<B> {
        &self.powers[man.index()]
    }

    /// For each kind, the squares from which a side's man of it could capture on a square.
    #[inline(always)]
    pub(super) fn sources(&self, side: Side, victim: Index) -> &[B] {
        let row = side as usize * self.size.area() + usize::from(victim);
        &self.sources[row * self.kinds()..][..self.kinds()]
    }

    /// Every square one rank on, as a side sees it.
    #[inline(always)]
    pub fn forward(&self, squares: B, side: Side) -> B {
        match side {
            Side::White => (squares << self.size.files()) & self.board,
            Side::Black => squares >> self.size.files(),
        }
    }

    /// Every square one file to the left, and one to the right.
    #[inline(always)]
    pub fn sideways(&self, squares: B) -> [B; 2] {
        [(squares & self.but_first_file) >> 1, (squares & self.but_last_file) << 1]
    }

    #[inline(always)]
    pub fn pawn_attacks(&self, pawns: B, side: Side) -> B {
        let [left, right] = self.sideways(self.forward(pawns, side));
        left | right
    }

    pub fn square(&self, index: Index) -> Square {
        self.size.square(index.into())
    }

    pub fn index(&self, square: Square) -> Index {
        self.size.index(square) as Index
    }

    /// Upper case for White.
    pub fn letter(&self, man: Man) -> char {
        let letter = self.variant.kinds[man.kind()].letter;
        if man.side() == Side::White { letter.to_ascii_uppercase() } else { letter }
    }
}
