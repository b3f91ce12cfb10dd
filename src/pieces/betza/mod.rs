//! Betza notation: text to terms, and terms to a [`Piece`]. `docs/pieces.md` is the reference.

mod atom;
mod directions;
mod error;
mod explain;
mod modifiers;
mod parse;

use self::{atom::Atom, parse::LONGEST};
pub use self::{
    atom::{LETTERED_LEAPS, leaper_name, letter_of},
    error::{BetzaError, Problem},
    parse::parse,
};

use super::{Hop, Mode, Piece, Ray};
use crate::{board::Vector, fault::Span};

/// A Betza string that has been read.
#[derive(Clone, Debug)]
pub struct Betza {
    pub terms: Vec<Term>,
}

/// Modifiers, one atom and a range.
#[derive(Clone, Debug)]
pub struct Term {
    pub span: Span,
    /// Which reading is shown, where other programs differ, or why the term has no effect.
    pub remarks: Vec<String>,
    atom: Atom,
    /// The atom's leaps that the direction letters keep.
    steps: Vec<Vector>,
    range: u8,
    mode: Mode,
    hop: Hop,
    lame: bool,
}

impl Term {
    fn rays(&self) -> impl Iterator<Item = Ray> {
        let Self { range, mode, hop, lame, .. } = *self;
        self.steps.iter().map(move |&step| Ray { step, range, mode, hop, lame })
    }
}

impl Betza {
    pub fn piece(&self) -> Piece {
        Piece::new(self.terms.iter().flat_map(Term::rays))
    }
}
