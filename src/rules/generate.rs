//! The moves that the men allow. Some of them may leave the king in check.

use super::{Bitboard, Danger, Index, Move, MoveList, Position, kind::Special, moves::Effect};
use crate::board::Side;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Captures and promotions.
    Noisy,
    Quiet,
    All,
}

impl Wanted {
    #[inline(always)]
    fn includes(self, is_noisy: bool) -> bool {
        self == Self::All || is_noisy == (self == Self::Noisy)
    }
}

/// Takes moves, as whole sets where it can, so that counting them needs no list.
pub(super) trait Sink<B: Bitboard> {
    fn one(&mut self, played: Move);

    #[inline(always)]
    fn by_start(&mut self, from: Index, targets: B) {
        for to in targets.squares() {
            self.one(Move::new(from, to, Effect::None));
        }
    }

    /// Each comes from so many squares back in the numbering.
    #[inline(always)]
    fn by_offset(&mut self, offset: i8, targets: B) {
        for to in targets.squares() {
            self.one(Move::new(to.wrapping_sub(offset as u8), to, Effect::None));
        }
    }
}

impl<B: Bitboard, F: FnMut(Move)> Sink<B> for F {
    #[inline(always)]
    fn one(&mut self, played: Move) {
        self(played);
    }
}

impl<B: Bitboard> Position<B> {
    /// Pawns that step by an offset onto these squares.
    #[inline(always)]
    fn pawn_steps(&self, offset: i8, targets: B, is_capture: bool, wanted: Wanted, sink: &mut impl Sink<B>) {
        let rules = &self.rules().pawns[self.turn() as usize];
        if wanted.includes(is_capture) {
            let barred = if self.rules().variant.promotion.is_mandatory { rules.promote_on } else { B::NONE };
            sink.by_offset(offset, targets & !barred);
        }
        if wanted.includes(true) {
            for to in (targets & rules.promote_on).squares() {
                for &(kind, limit) in &rules.promotions {
                    if (self.kind(kind) & self.side(self.turn())).count() < limit {
                        sink.one(Move::new(to.wrapping_sub(offset as u8), to, Effect::Promotion(kind)));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, pawns: B, allowed: B, wanted: Wanted, sink: &mut impl Sink<B>) {
        let (rules, side) = (self.rules(), self.turn());
        let files = rules.size.files() as i8;
        let up = if side == Side::White { files } else { -files };
        let empty = !self.occupied();
        let ahead = rules.forward(pawns, side);
        let may_step_twice = rules.pawns[side as usize].double_step_from | self.state.fresh_pawns;
        let halfway = rules.forward(pawns & may_step_twice, side) & empty;
        let [left, right] =
            rules.sideways(ahead).map(|attacked| attacked & self.side(side.other()) & allowed);
        self.pawn_steps(up - 1, left, true, wanted, sink);
        self.pawn_steps(up + 1, right, true, wanted, sink);
        self.pawn_steps(up, ahead & empty & allowed, false, wanted, sink);
        self.pawn_steps(2 * up, rules.forward(halfway, side) & empty & allowed, false, wanted, sink);
        if let Some(to) = self.state.en_passant.filter(|_| wanted.includes(true)) {
            for from in (self.pawns_attacking(to) & pawns).squares() {
                sink.one(Move::new(from, to, Effect::EnPassant));
            }
        }
    }

    /// Gives each result once. Those that are plain moves after all are returned as their targets instead.
    #[cold]
    fn special_moves(
        &self,
        from: Index,
        specials: &[Special<B>],
        wanted: Wanted,
        sink: &mut impl Sink<B>,
    ) -> B {
        let own = self.side(self.turn());
        let is_open = |special: &Special<B>| {
            special.condition.is_met(self.occupied(), own)
                && wanted.includes(special.taken.any())
                && !special.taken.has(self.king(self.turn()))
        };
        let mut plain = B::NONE;
        let mut given = Vec::new();
        for (index, &Special { to, taken, .. }) in
            specials.iter().enumerate().filter(|(_, special)| is_open(special))
        {
            if to != from && taken == B::one(to) & self.side(self.turn().other()) {
                plain |= B::one(to);
            } else if !given.contains(&(to, taken)) {
                given.push((to, taken));
                sink.one(Move::new(from, to, Effect::Special(index)));
            }
        }
        plain
    }

    #[inline(always)]
    fn piece_moves(&self, from: Index, allowed: B, wanted: Wanted, sink: &mut impl Sink<B>) {
        let powers = self.rules().powers(self.man_on(from));
        let occupied = self.occupied();
        let enemies = if wanted.includes(true) { self.side(self.turn().other()) } else { B::NONE };
        let empty = if wanted.includes(false) { !occupied } else { B::NONE };
        let attacked = powers.captures.from(from, occupied);
        let mut targets = match &powers.moves {
            Some(moves) => (attacked & enemies) | (moves.from(from, occupied) & empty),
            None => attacked & (enemies | empty),
        };
        if !powers.specials.is_empty() {
            targets |= self.special_moves(from, powers.specials_from(from), wanted, sink);
        }
        sink.by_start(from, targets & allowed);
    }

    #[inline(always)]
    fn castling_moves(&self, king: Index, sink: &mut impl Sink<B>) {
        let span = |one: Index, other: Index| (!B::NONE << one.min(other)) & !(!B::FIRST << one.max(other));
        for partner in (self.state.castling & self.side(self.turn())).squares() {
            let (landing, partners_landing) = self.castling_squares(self.turn(), king, partner);
            let others = self.occupied() ^ B::one(king) ^ B::one(partner);
            if !(others & (span(king, landing) | span(partner, partners_landing))).any() {
                sink.one(Move::new(king, partner, Effect::Castling));
            }
        }
    }

    /// The moves of the men on `movers`. But for the king's, plain ones and promotions end on `allowed`.
    #[inline(always)]
    pub(super) fn generate(&self, movers: B, allowed: B, wanted: Wanted, sink: &mut impl Sink<B>) {
        let own = self.side(self.turn()) & movers;
        let king = self.king(self.turn());
        let pawns = own & self.pawns();
        if pawns.any() {
            self.pawn_moves(pawns, allowed, wanted, sink);
        }
        for from in (own ^ pawns).squares() {
            self.piece_moves(from, if from == king { !B::NONE } else { allowed }, wanted, sink);
        }
        if own.has(king) && wanted.includes(false) {
            self.castling_moves(king, sink);
        }
    }

    /// Every legal move that is wanted, and some that [`Position::is_legal`] refuses.
    #[inline(always)]
    pub fn each_try(&self, wanted: Wanted, danger: &Danger<B>, mut visit: impl FnMut(Move)) {
        self.generate(!B::NONE, danger.remedies, wanted, &mut visit);
    }

    /// Whether the men allow a move, which may come from any position.
    pub fn is_possible(&self, played: Move) -> bool {
        let mut is_found = false;
        let mut compare = |other| is_found |= other == played;
        if usize::from(played.from().max(played.to())) < self.rules().size.area() {
            self.generate(B::one(played.from()), B::one(played.to()), Wanted::All, &mut compare);
        }
        is_found
    }

    pub fn legal_moves(&self) -> MoveList {
        let danger = self.danger();
        let mut moves = MoveList::new();
        self.each_try(Wanted::All, &danger, |played| {
            moves.extend(self.is_legal(played, &danger).then_some(played))
        });
        moves
    }
}
