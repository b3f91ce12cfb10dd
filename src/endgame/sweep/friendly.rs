//! The steps that concern a piece's own side: a hop over a friend, the capture of one, and a pass.
//!
//! Few pieces have any, so they are kept out of the loops that every endgame runs.

use super::{Sweep, Team};
use crate::{
    board::Bits,
    endgame::{
        layout::{Home, PLAIN_VIEW, Row},
        steps::FriendlyStep,
    },
};

impl<const N: usize> Sweep<N> {
    /// A team's such steps, each with its piece.
    fn friendly_steps(&self, row: &Row, team: Team) -> impl Iterator<Item = (usize, &FriendlyStep<N>)> {
        let (own, _) = self.own_and_enemy(team);
        let of = |piece: usize| self.steps[piece].friendly_from(row.placement[piece]).iter();
        own.iter().flat_map(move |&piece| of(piece).map(move |step| (piece, step)))
    }

    /// The squares of the defending king that allow a step.
    fn allowing(
        &self,
        friendly: &FriendlyStep<N>,
        row: &Row,
        team: Team,
        attacking_king: Bits<N>,
    ) -> Bits<N> {
        let (own, _) = self.own_and_enemy(team);
        let standing = own.iter().filter(|&&piece| self.is_on_board(row, piece));
        let pieces = Bits::of(standing.map(|&piece| row.placement[piece]));
        let missing = friendly.friends & !(pieces | attacking_king.only_if(team == Team::Attacker));
        let is_left_to_king = team == Team::Defender && missing.count() == 1;
        let befriended = Bits::ALL.only_if(!missing.any()) | missing.only_if(is_left_to_king);
        befriended & friendly.step.allowed_by(self.occupied(row) | attacking_king)
    }

    /// The row that a step leads to, if it may end on what its square holds.
    fn row_after(&self, friendly: &FriendlyStep<N>, row: &Row, team: Team, piece: usize) -> Option<usize> {
        let (own, _) = self.own_and_enemy(team);
        let to = usize::from(friendly.step.to);
        let base = match row.placement.iter().position(|&square| square == to) {
            None => friendly.step.moves.then_some(row.number)?,
            Some(itself) if itself == piece => row.number,
            Some(friend) if own.contains(&friend) => {
                friendly.takes_friend.then(|| self.without(row, friend))?
            }
            Some(enemy) => friendly.step.captures.then(|| self.without(row, enemy))?,
        };
        let stride = self.layout.strides[piece];
        Some(base - row.placement[piece] * stride + to * stride)
    }

    /// Adds to each lane the positions from which such a step reaches one of the `source` of its row.
    #[inline(never)]
    pub(super) fn gather_friendly<'a>(
        &self,
        row: &Row,
        team: Team,
        into: &mut [Bits<N>],
        source: impl Fn(usize) -> Option<&'a [Bits<N>]>,
    ) {
        for (piece, friendly) in self.friendly_steps(row, team) {
            let Some(source) = self.row_after(friendly, row, team, piece).and_then(&source) else { continue };
            for ((set, &reached), &king) in into.iter_mut().zip(source).zip(&self.kings) {
                *set |= reached & self.allowing(friendly, row, team, king);
            }
        }
    }

    /// Adds the positions in which such a step attacks the defending king, and the attacking king.
    #[inline(never)]
    pub(super) fn add_friendly_checks(
        &self,
        row: &Row,
        on_defender: &mut [Bits<N>],
        on_attacker: &mut [Bits<N>],
    ) {
        let threats =
            |team| self.friendly_steps(row, team).map(|(_, step)| step).filter(|own| own.step.captures);
        for friendly in threats(Team::Attacker) {
            for (checks, &king) in on_defender.iter_mut().zip(&self.kings) {
                *checks |=
                    Bits::one(friendly.step.to.into()) & self.allowing(friendly, row, Team::Attacker, king);
            }
        }
        for friendly in threats(Team::Defender) {
            if let Home { view: PLAIN_VIEW, lane } = self.layout.homes[usize::from(friendly.step.to)] {
                on_attacker[lane] |= self.allowing(friendly, row, Team::Defender, Bits::NONE);
            }
        }
    }
}
