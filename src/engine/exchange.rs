//! What a move wins or loses once both sides have captured on its square for as long as that pays.

use super::{evaluation::Evaluator, score::Score};
use crate::{
    board::Side,
    rules::{Bitboard, Index, Move, Position},
};

/// A king captures last.
const KING: Score = 1_000_000;

impl<B: Bitboard> Evaluator<B> {
    /// What a move takes and promotes to, whatever follows. A friend who is taken is a loss.
    #[inline(always)]
    pub fn gain(&self, position: &Position<B>, played: Move) -> Score {
        let value = |victim| {
            let man = position.man_on(victim);
            self.value(man.kind()) * if man.side() == position.turn() { -1 } else { 1 }
        };
        let promoted = played
            .promotion()
            .zip(position.rules().pawn)
            .map(|(kind, pawn)| self.value(kind) - self.value(pawn));
        position.taken_by(played).squares().map(value).sum::<Score>() + promoted.unwrap_or(0)
    }

    #[inline(always)]
    fn stake(&self, position: &Position<B>, kind: usize) -> Score {
        if kind == position.rules().king { KING } else { self.value(kind) }
    }

    /// Of some men of one side, the cheapest who can capture on a square, with his value.
    #[inline(always)]
    fn cheapest(
        &self,
        position: &Position<B>,
        among: B,
        square: Index,
        occupied: B,
        side: Side,
    ) -> Option<(Score, Index)> {
        let own = position.side(side) & occupied & !B::one(square);
        let mut cheapest: Option<(Score, Index)> = None;
        for from in (among & own).squares() {
            let man = position.man_on(from);
            let stake = self.stake(position, man.kind());
            if cheapest.is_none_or(|(least, _)| stake < least)
                && position.would_attack(man, from, square, occupied, own)
            {
                cheapest = Some((stake, from));
            }
        }
        cheapest
    }

    /// Whether the exchange gains at least so much. Pins are not heeded.
    #[inline(always)]
    pub fn exchange_reaches(&self, position: &Position<B>, played: Move, bar: Score) -> bool {
        let (from, to) = (played.from(), played.to());
        // How far above the bar the side that captured last stands, if nobody captures again.
        let mut lead = self.gain(position, played) - bar;
        let mut exposed = self.stake(position, played.promotion().unwrap_or(position.man_on(from).kind()));
        if lead < 0 || lead >= exposed || exposed == KING {
            return lead >= 0;
        }
        let mover = position.turn();
        let attackers =
            position.possible_attackers(to, mover) | position.possible_attackers(to, mover.other());
        let mut occupied = (position.occupied() & !position.taken_by(played) & !B::one(from)) | B::one(to);
        let mut last = mover;
        while lead < exposed
            && let Some((value, from)) = self.cheapest(position, attackers, to, occupied, last.other())
        {
            lead = exposed - lead - 1;
            exposed = value;
            occupied ^= B::one(from);
            last = last.other();
        }
        last == mover
    }
}
