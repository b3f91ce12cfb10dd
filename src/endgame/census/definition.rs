//! The census's numbering of its pieces.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::pieces::{
    Piece,
    betza::LETTERED_LEAPS,
    design::{Design, Gait},
};

/// Definitions run from 1 to this.
pub const DEFINITIONS: u16 = 3_u16.pow(LETTERED_LEAPS.len() as u32) - 1;

/// A number in base 3, with a digit for each of the atoms W F D N A H C Z G from the lowest:
/// 0 ignores the atom, 1 leaps it and 2 rides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Definition(u16);

fn place_value(atom: usize) -> u16 {
    3_u16.pow(atom as u32)
}

fn digit(gait: Gait) -> u16 {
    match gait {
        Gait::Leap => 1,
        Gait::Ride => 2,
    }
}

impl Definition {
    pub fn new(number: u16) -> Option<Self> {
        (1..=DEFINITIONS).contains(&number).then_some(Self(number))
    }

    /// A piece's definition, if it is in the census.
    pub fn of(piece: &Piece) -> Option<Self> {
        let mut number = 0;
        for (leap, gait) in Design::of(piece)?.0 {
            let atom = LETTERED_LEAPS.iter().position(|&(_, lettered)| lettered == leap)?;
            number += digit(gait) * place_value(atom);
        }
        Self::new(number)
    }

    pub(super) fn gait(self, atom: usize) -> Option<Gait> {
        match self.0 / place_value(atom) % 3 {
            0 => None,
            1 => Some(Gait::Leap),
            _ => Some(Gait::Ride),
        }
    }

    pub fn design(self) -> Design {
        let atoms = LETTERED_LEAPS.into_iter().enumerate();
        Design(atoms.filter_map(|(atom, (_, leap))| Some((leap, self.gait(atom)?))).collect())
    }

    /// The pieces that have one atom less.
    pub(super) fn smaller(self) -> impl Iterator<Item = Self> {
        let without = move |atom| Self::new(self.0 - digit(self.gait(atom)?) * place_value(atom));
        (0..LETTERED_LEAPS.len()).filter_map(without)
    }
}

impl fmt::Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
