//! A move in 32 bits, and its name in UCI.

use super::{Bitboard, Index, Position};
use crate::board::Square;

/// What a move does beside going from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It takes whoever stands where it ends.
    None,
    /// To this kind.
    Promotion(usize),
    EnPassant,
    /// It is written as the king's move onto its partner.
    Castling,
    /// By its place among the man's special paths from his square.
    Special(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u32);

pub type MoveList = Vec<Move>;

impl Move {
    /// No move. A pass is a special one, and so differs from it.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn new(from: Index, to: Index, effect: Effect) -> Self {
        let (tag, detail) = match effect {
            Effect::None => (0, 0),
            Effect::Promotion(kind) => (1, kind as u32),
            Effect::EnPassant => (2, 0),
            Effect::Castling => (3, 0),
            Effect::Special(index) => (4, index as u32),
        };
        Self(u32::from(from) | u32::from(to) << 7 | tag << 14 | detail << 17)
    }

    #[inline(always)]
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The inverse of [`Move::to_bits`].
    #[inline(always)]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub fn from(self) -> Index {
        self.0 as Index & 127
    }

    #[inline(always)]
    pub fn to(self) -> Index {
        (self.0 >> 7) as Index & 127
    }

    #[inline(always)]
    pub fn is_plain(self) -> bool {
        self.0 >> 14 == 0
    }

    #[inline(always)]
    pub fn effect(self) -> Effect {
        let detail = (self.0 >> 17) as usize;
        match self.0 >> 14 & 7 {
            0 => Effect::None,
            1 => Effect::Promotion(detail),
            2 => Effect::EnPassant,
            3 => Effect::Castling,
            _ => Effect::Special(detail),
        }
    }

    #[inline(always)]
    pub fn is_castling(self) -> bool {
        self.effect() == Effect::Castling
    }

    #[inline(always)]
    pub fn promotion(self) -> Option<usize> {
        if let Effect::Promotion(kind) = self.effect() { Some(kind) } else { None }
    }
}

fn first_square(name: &str) -> Option<Square> {
    let digits = name.get(1..)?.find(|c: char| !c.is_ascii_digit())?;
    name[..=digits].parse().ok()
}

impl<B: Bitboard> Position<B> {
    /// Where the man ends, which in castling is not the move's [`Move::to`].
    pub fn landing(&self, played: Move) -> Index {
        match played.effect() {
            Effect::Castling => self.castling_squares(self.turn(), played.from(), played.to()).0,
            _ => played.to(),
        }
    }

    /// Each man whom a piece takes before its last square, as in `xe5`.
    pub(super) fn taken_on_the_way(&self, played: Move) -> String {
        let victims = self.taken_by(played) & !B::one(played.to());
        victims.squares().map(|victim| format!("x{}", self.rules().square(victim))).collect()
    }

    /// As in `e7e8q`. Castling is the king's own move, or where that could be a plain one, its move onto its
    /// partner. Each man who is taken on the way follows, as in `d4f6xe5`.
    pub fn name_of(&self, played: Move) -> String {
        let rules = self.rules();
        let (from, mut to) = (played.from(), played.to());
        let mut ending = String::new();
        match played.effect() {
            Effect::None | Effect::EnPassant => {}
            Effect::Promotion(kind) => ending.push(rules.variant.kinds[kind].letter),
            Effect::Castling => {
                let landing = self.landing(played);
                if landing != from && !self.is_possible(Move::new(from, landing, Effect::None)) {
                    to = landing;
                }
            }
            Effect::Special(_) => ending = self.taken_on_the_way(played),
        }
        format!("{}{}{ending}", rules.square(from), rules.square(to))
    }

    /// The legal move of this name. Castling may always be given as the king's move onto its partner.
    pub fn move_named(&self, name: &str) -> Option<Move> {
        // Names take long to make, so only the moves of one man get theirs.
        let rules = self.rules();
        let from = rules.index(first_square(name).filter(|&square| rules.size.contains(square))?);
        let mut moves = self.legal_moves();
        moves.retain(|played| played.from() == from);
        let onto_partner = |played: &&Move| {
            let [from, to] = [played.from(), played.to()].map(|index| self.rules().square(index));
            played.is_castling() && name == format!("{from}{to}")
        };
        moves
            .iter()
            .find(|&&played| self.name_of(played) == name)
            .or_else(|| moves.iter().find(onto_partner))
            .copied()
    }
}
