//! The rules that an army can break.

use serde::{Deserialize, Serialize};

use super::{Army, KING_LETTER, Market, Points, Terms, as_seen_by, own_ranks};
use crate::{
    board::{Side, Square},
    words::count,
};

/// Its squares and ranks are the board's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Breach {
    #[error("It has no king.")]
    NoKing,
    #[error("It has {0} kings, and may have one.")]
    Kings(usize),
    #[error("It has a man {0}, and the market sells no piece of that letter.")]
    NotOnSale(char),
    #[error("It does not fit its own half of the board.")]
    Outside,
    #[error("It is {} over the budget.", .0.in_words())]
    OverBudget(Points),
    #[error("It must spend the whole budget, and has {} left.", .0.in_words())]
    Unspent(Points),
    #[error("Rank {rank} must be full before the next is used, and has {}.", count(gaps.len(), "gap"))]
    UnfilledRank { rank: u8, gaps: Vec<Square> },
    #[error("Its king could be taken by White’s first move.")]
    KingAttacked,
}

impl Market {
    fn misspending(&self, army: &Army) -> Option<Breach> {
        let (cost, budget) = (self.cost(army), self.budget()?);
        if cost > budget {
            Some(Breach::OverBudget(cost.abs_diff(budget)))
        } else {
            (cost < budget && self.terms == Terms::Maharajah).then(|| Breach::Unspent(cost.abs_diff(budget)))
        }
    }

    fn unfilled_rank(&self, army: &Army, side: Side) -> Option<Breach> {
        let foremost = army.men().map(|(square, _)| square.rank).max()?;
        let gaps_on = |rank| {
            let squares = (0..self.size.files()).map(|file| Square::new(file, rank));
            let gaps = squares.filter(|&square| army.at(square).is_none());
            gaps.map(|gap| as_seen_by(side, self.size, gap)).collect::<Vec<_>>()
        };
        let gaps = (0..foremost).map(gaps_on).find(|gaps| !gaps.is_empty())?;
        (self.terms == Terms::Maharajah).then_some(Breach::UnfilledRank { rank: gaps[0].rank + 1, gaps })
    }

    /// All but [`Breach::KingAttacked`], which depends on the other army.
    pub fn breaches(&self, army: &Army, side: Side) -> Vec<Breach> {
        let kings = army.squares_of(KING_LETTER).count();
        let is_outside = |(square, _): (Square, char)| {
            square.file >= self.size.files() || square.rank >= own_ranks(self.size)
        };
        let unsold = ('A'..='Z').filter(|&letter| army.has(letter) && self.ware(letter).is_none());
        let mut breaches: Vec<Breach> = unsold.map(Breach::NotOnSale).collect();
        breaches.extend((kings == 0).then_some(Breach::NoKing));
        breaches.extend((kings > 1).then_some(Breach::Kings(kings)));
        breaches.extend(if army.men().any(is_outside) {
            Some(Breach::Outside)
        } else {
            self.unfilled_rank(army, side)
        });
        breaches.extend(self.misspending(army));
        breaches
    }
}
