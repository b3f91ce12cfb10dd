//! Attacks, check, and whether a move leaves its king safe.

use super::{Bitboard, Index, Man, Move, Position};
use crate::board::Side;

/// What threatens the king of the side to move. With it, most moves are known to be legal at a glance.
#[derive(Clone, Copy)]
pub struct Danger<B> {
    pub checkers: B,
    /// A move from one of these squares, or to one of those, must be tried out.
    pub(super) risky_from: B,
    pub(super) risky_to: B,
    /// A plain move of any man but the king can be legal only if it ends on one of these.
    pub(super) remedies: B,
}

impl<B: Bitboard> Position<B> {
    /// A side's men who could capture on a square, if the others stood right.
    #[inline(always)]
    pub fn possible_attackers(&self, square: Index, side: Side) -> B {
        let by_kind = self.rules().sources(side, square).iter().zip(self.kinds());
        by_kind.fold(B::NONE, |all, (&sources, &men)| all | (sources & men)) & self.side(side)
    }

    /// Whether a man on one square attacks another, when the men stand on `occupied` and his side's on `own`.
    #[inline(always)]
    pub fn would_attack(&self, man: Man, from: Index, victim: Index, occupied: B, own: B) -> bool {
        self.rules().powers(man).threats.between(from, victim).iter().any(|way| way.is_met(occupied, own))
    }

    /// `own` are those of the side's men who are left.
    #[inline(always)]
    fn is_attacked(&self, square: Index, side: Side, occupied: B, own: B) -> bool {
        let mut attackers = (self.possible_attackers(square, side) & own).squares();
        attackers.any(|from| self.would_attack(self.man_on(from), from, square, occupied, own))
    }

    pub(super) fn is_in_check(&self, side: Side) -> bool {
        self.is_attacked(self.king(side), side.other(), self.occupied(), self.side(side.other()))
    }

    #[inline(always)]
    pub fn danger(&self) -> Danger<B> {
        let (king, enemy) = (self.king(self.turn()), self.turn().other());
        let occupied = self.occupied();
        let mut danger =
            Danger { checkers: B::NONE, risky_from: B::one(king), risky_to: B::NONE, remedies: !B::NONE };
        for from in self.possible_attackers(king, enemy).squares() {
            for way in self.rules().powers(self.man_on(from)).threats.between(from, king) {
                let blockers = occupied & way.mask;
                if way.is_met(occupied, self.side(enemy)) {
                    danger.checkers |= B::one(from);
                    danger.risky_from = !B::NONE;
                    // A hop also fails if its hurdle goes away, wherever that goes.
                    danger.remedies &= if way.held.any() { !B::NONE } else { way.mask | B::one(from) };
                } else if way.held.any() {
                    danger.risky_from |= way.mask;
                    danger.risky_to |= way.mask;
                } else if !blockers.has_several() {
                    danger.risky_from |= blockers;
                }
            }
        }
        danger
    }

    /// The king may not pass an attacked square. The one that it lands on is tried as the men then stand.
    fn is_castling_safe(&self, king: Index, partner: Index) -> bool {
        let (landing, partners_landing) = self.castling_squares(self.turn(), king, partner);
        let enemy = self.turn().other();
        let is_safe =
            |square, others: B| !self.is_attacked(square, enemy, others | B::one(square), self.side(enemy));
        let without_king = self.occupied() ^ B::one(king);
        let mut passed =
            (king.min(landing)..=king.max(landing)).filter(|&square| square != landing || square == king);
        passed.all(|square| is_safe(square, without_king))
            && is_safe(landing, (without_king ^ B::one(partner)) | B::one(partners_landing))
    }

    #[inline(always)]
    pub(super) fn leaves_king_safe(&self, played: Move) -> bool {
        let (from, to) = (played.from(), played.to());
        if played.is_castling() {
            return self.is_castling_safe(from, to);
        }
        let (king, enemy) = (self.king(self.turn()), self.turn().other());
        let taken = self.taken_by(played);
        let occupied = (self.occupied() & !(taken | B::one(from))) | B::one(to);
        !self.is_attacked(if from == king { to } else { king }, enemy, occupied, self.side(enemy) & !taken)
    }

    /// For a move that the men allow.
    #[inline(always)]
    pub fn is_legal(&self, played: Move, danger: &Danger<B>) -> bool {
        let is_risky = danger.risky_from.has(played.from()) || danger.risky_to.has(played.to());
        (played.is_plain() && !is_risky) || self.leaves_king_safe(played)
    }
}
