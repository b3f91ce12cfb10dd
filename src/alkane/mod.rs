//! Acyclic alkanes: reading names and formulas, naming, isomers and drawings.
//! `docs/alkanes.md` is the manual.

pub mod building;
pub mod critique;
mod error;
mod formula;
pub mod isomers;
mod molecule;
mod name;
mod namer;
mod numerals;
pub mod practice;
pub mod sketch;
pub mod text_drawing;
mod tree;

use std::ops::Range;

pub use error::{Code, ReadError};
pub use molecule::{Molecule, hydrogens};
use serde::{Deserialize, Serialize};

use self::{error::Problem, tree::Tree};
use crate::fault::Span;

/// The most carbons in a molecule; IUPAC's number words end here.
const MOST_CARBONS: usize = 9999;
/// The most carbons in a drawing.
pub const MOST_DRAWN: usize = 1500;
/// The most bytes in a name or a formula.
const LONGEST: usize = 100_000;
/// How deep the brackets of a name or a condensed formula may nest.
const DEEPEST: usize = 200;
/// The bonds of a carbon.
const VALENCE: usize = 4;

/// A piece of a typed name, and the carbons that it stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamePart {
    pub span: Span,
    pub atoms: Range<usize>,
}

/// What a text says.
pub struct Reading {
    /// Its chain is the parent as typed. For a formula, it is the preferred one.
    pub molecule: Molecule,
    /// Empty for a formula.
    pub parts: Vec<NamePart>,
    /// With its locants filled in; `None` for a formula.
    name: Option<name::Chain>,
}

/// Reads a name, a SMILES string or a condensed formula.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > LONGEST {
        return Err(Problem::TooLong.at(text.floor_char_boundary(LONGEST)..text.len()));
    }
    if formula::is_formula(text) {
        let molecule = formula::read(text)?.named().molecule;
        return Ok(Reading { molecule, parts: Vec::new(), name: None });
    }
    name::read(text)
}

#[cfg(test)]
mod tests;
