//! Acyclic alkanes: reading names and formulas, naming, isomers and drawings.
//! `docs/alkanes.md` is the manual.

mod build;
pub mod critique;
mod formula;
mod grammar;
pub mod isomers;
mod namer;
mod numerals;
mod prefix;
mod refusal;
pub mod sketch;
pub mod text_drawing;
mod tree;

pub use build::Reading;
pub use namer::{Convention, Namer};
pub use refusal::{Code, Refusal};
pub use tree::{Molecule, Tree};

/// The most carbons in a molecule; IUPAC's number words end here.
pub const MOST_CARBONS: usize = 9999;
/// The most bytes in a name or a formula.
pub const LONGEST: usize = 100_000;
/// How deep the brackets of a name or a condensed formula may nest.
const DEEPEST: usize = 200;

/// Reads a name, a SMILES string or a condensed formula.
pub fn read(text: &str) -> Result<Reading, Refusal> {
    if text.len() > LONGEST {
        let cause =
            format!("A name or formula may have {} characters at most.", crate::words::thousands(LONGEST));
        return Err(Refusal::new(Code::Limit, text.floor_char_boundary(LONGEST)..text.len(), cause));
    }
    if formula::is_formula(text) {
        return formula::read(text).map(Reading::of_structure);
    }
    grammar::parse(text)
        .map_err(|stop| refusal::explain(text, stop))
        .and_then(|name| build::build(text, name))
}

#[cfg(test)]
mod tests;
