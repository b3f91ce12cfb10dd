//! Joining cables by hand: what fits, what is left, and hints.

use serde::{Deserialize, Serialize};

use super::{Cable, CableBox, End, Placement, strands::fewest_strands};

/// A cable, and the end of the strand to join it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub placement: Placement,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("they have the same gender")]
    Gender,
    #[error("they are of different kinds")]
    Kind,
}

/// Why a cable cannot be joined to a strand. Cables are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("The box has no cable {number}.")]
    NoSuchCable { number: usize },
    #[error("Cable {number} is in the strand already.")]
    AlreadyJoined { number: usize },
    #[error(
        "The {offered} plug does not fit the {waiting}: {mismatch}.{}",
        if *.fits_turned { " Try turning it round." } else { "" }
    )]
    Misfit { offered: String, waiting: String, mismatch: Mismatch, fits_turned: bool },
}

/// How a player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    NotBegun,
    /// The strand can be finished with the cables that are left.
    Open {
        left: usize,
    },
    /// The box makes one strand, but not from this start.
    Stuck,
    /// The box makes no single strand.
    Impossible,
    Solved,
}

/// Cables of one box, each at most once, with every joint fitting.
pub struct Strand<'a> {
    cables: &'a CableBox,
    placements: Vec<Placement>,
    is_used: Vec<bool>,
}

impl<'a> Strand<'a> {
    pub fn empty(cables: &'a CableBox) -> Self {
        Self { cables, placements: Vec::new(), is_used: vec![false; cables.cables.len()] }
    }

    /// From left to right.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The indices of the cables that are not in the strand.
    pub fn left_over(&self) -> Vec<usize> {
        (0..self.is_used.len()).filter(|&index| !self.is_used[index]).collect()
    }

    /// Whether the move could be made.
    pub fn check(&self, Move { placement, end }: Move) -> Result<(), JoinError> {
        let number = placement.index + 1;
        match self.is_used.get(placement.index) {
            None => return Err(JoinError::NoSuchCable { number }),
            Some(true) => return Err(JoinError::AlreadyJoined { number }),
            Some(false) => {}
        }
        let Some(whole) = self.cables.as_one(&self.placements) else { return Ok(()) };
        let cable = self.cables.cable(placement);
        let waiting = whole.plug(end);
        let offered = cable.plug(end.opposite());
        if offered == waiting.mate() {
            return Ok(());
        }
        Err(JoinError::Misfit {
            offered: self.cables.plug_name(offered),
            waiting: self.cables.plug_name(waiting),
            mismatch: if offered.kind() == waiting.kind() { Mismatch::Gender } else { Mismatch::Kind },
            fits_turned: cable.plug(end) == waiting.mate(),
        })
    }

    pub fn join(&mut self, joined: Move) -> Result<(), JoinError> {
        self.check(joined)?;
        self.is_used[joined.placement.index] = true;
        match joined.end {
            End::Left => self.placements.insert(0, joined.placement),
            End::Right => self.placements.push(joined.placement),
        }
        Ok(())
    }

    /// A move after which the strand can still be finished.
    pub fn hint(&self) -> Option<Move> {
        // The strand so far is solved as one more cable, after those that are left.
        let rest = self.left_over();
        let mut cables: Vec<Cable> = rest.iter().map(|&index| self.cables.cables[index]).collect();
        cables.extend(self.cables.as_one(&self.placements));
        let [solution] = &fewest_strands(&cables, self.cables.kinds())[..] else { return None };
        let Some(at) = solution.iter().position(|placement| placement.index == rest.len()) else {
            return Some(Move { placement: solution[0], end: End::Right });
        };
        let (neighbour, end) = match solution.get(at + 1) {
            Some(next) => (next, End::Right),
            None => (solution[..at].last()?, End::Left),
        };
        let placement = Placement { index: rest[neighbour.index], ..*neighbour };
        // The solution may hold the strand the other way round.
        Some(if solution[at].is_turned {
            Move { placement: placement.turned(), end: end.opposite() }
        } else {
            Move { placement, end }
        })
    }

    /// `hint` is this strand's, and `fewest_strands` its box's: each takes a whole solution to find.
    pub fn standing(&self, hint: Option<Move>, fewest_strands: usize) -> Standing {
        let left = self.is_used.len() - self.placements.len();
        match hint {
            _ if left == 0 => Standing::Solved,
            None if fewest_strands > 1 => Standing::Impossible,
            None => Standing::Stuck,
            Some(_) if self.placements.is_empty() => Standing::NotBegun,
            Some(_) => Standing::Open { left },
        }
    }
}
