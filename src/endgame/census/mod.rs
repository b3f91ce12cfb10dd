//! King and piece against king, for every short-range symmetric piece.
//!
//! A definition is a number in base 3, a digit for each of the atoms W F D N A H C Z G from the
//! lowest: 0 ignores the atom, 1 leaps it and 2 rides it.

use serde::{Deserialize, Serialize};

use super::{Keep, Material, Solver, Verdict};
use crate::{
    board::{Size, Vector},
    pieces::{
        Piece,
        betza::LETTERS,
        design::{Design, Gait},
    },
};

pub const ATOMS: usize = LETTERS.len();
/// Definitions run from 1 to this.
pub const DEFINITIONS: u16 = 3_u16.pow(ATOMS as u32) - 1;

pub fn gait(definition: u16, atom: usize) -> Option<Gait> {
    [None, Some(Gait::Leap), Some(Gait::Ride)][usize::from(definition / 3_u16.pow(atom as u32) % 3)]
}

pub fn without(definition: u16, atom: usize) -> u16 {
    let place = 3_u16.pow(atom as u32);
    definition - definition / place % 3 * place
}

pub fn design(definition: u16) -> Design {
    (0..ATOMS).filter_map(|atom| Some((LETTERS[atom].1, gait(definition, atom)?))).collect()
}

/// A piece's definition, if it is in the census.
pub fn definition(piece: &Piece) -> Option<u16> {
    let digit = |(leap, &gait): (&Vector, &Gait)| {
        Some((1 + gait as u16) * 3_u16.pow(LETTERS.iter().position(|atom| atom.1 == *leap)? as u32))
    };
    Design::of(piece)?.0.iter().map(digit).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub definition: u16,
    /// Moves from all 64 squares together.
    pub moves: u16,
    pub legal: u32,
    pub wins: u32,
    pub longest: u16,
    pub verdict: Verdict,
}

impl Entry {
    pub fn mobility(&self) -> f32 {
        f32::from(self.moves) / Size::CHESS.area() as f32
    }
}

pub fn solve(definition: u16) -> Result<Entry, String> {
    let piece = design(definition).piece();
    // On an empty board, a vector is a move from as many squares as leave room for it.
    let mut reached = [[false; 15]; 15];
    let mut moves = 0;
    for ray in piece.rays() {
        let stops =
            (1..=ray.range.min(7) as i8).map(|steps| Vector::new(steps * ray.step.x, steps * ray.step.y));
        for Vector { x, y } in stops.take_while(|stop| stop.length() < 8) {
            let is_known = std::mem::replace(&mut reached[(x + 7) as usize][(y + 7) as usize], true);
            moves += if is_known { 0 } else { u16::from((8 - x.unsigned_abs()) * (8 - y.unsigned_abs())) };
        }
    }
    let figures =
        Solver::new(Material::new(Size::CHESS, vec![piece], Vec::new())?, Keep::Figures).finish()?.figures;
    Ok(Entry {
        definition,
        moves,
        legal: figures.legal as u32,
        wins: figures.wins as u32,
        longest: figures.longest as u16,
        verdict: figures.verdict(),
    })
}
