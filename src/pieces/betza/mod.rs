//! Betza notation: text to terms, and terms to a [`Piece`]. `docs/betza.md` is the reference.

mod atom;
mod brackets;
mod dialects;
mod directions;
mod error;
mod explain;
mod legs;
mod modifiers;
mod parse;
mod reader;
mod repeats;
mod turns;

use self::{atom::Atom, legs::WrittenLeg, parse::LONGEST};
pub use self::{
    atom::{LETTERED_LEAPS, leaper_name, letter_of},
    error::{BetzaError, Problem},
    parse::parse,
};
use super::{Piece, chain::Chain};
use crate::fault::Span;

/// A Betza string that has been read.
#[derive(Clone, Debug)]
pub struct Betza {
    /// Where the string stands in the text, which may be a whole line of a variants.ini.
    pub span: Span,
    pub terms: Vec<Term>,
    /// How Fairy-Stockfish and XBoard read it, where that is not as here.
    pub elsewhere: Vec<String>,
}

/// One of the ways in which a piece moves.
#[derive(Clone, Debug)]
pub struct Term {
    pub span: Span,
    /// Which reading is shown, or why the term has no effect.
    pub remarks: Vec<String>,
    form: Form,
    chains: Vec<Chain>,
}

/// How a term was written, for putting it into words.
#[derive(Clone, Debug)]
enum Form {
    /// Modifiers, one atom and a range. Of a repeat, `legs` has one round.
    Legs { legs: Vec<WrittenLeg>, repeats: Vec<repeats::Repeat> },
    /// `stops` are the numbers of the legs after which it may stop short.
    Brackets { legs: Vec<WrittenLeg>, stops: Vec<usize>, directions: String },
    /// `U`.
    Anywhere(modifiers::Modes),
    /// `O2`.
    Castling { squares: u8, sides: &'static str },
}

impl Term {
    fn legs(&self) -> &[WrittenLeg] {
        match &self.form {
            Form::Legs { legs, .. } | Form::Brackets { legs, .. } => legs,
            Form::Anywhere(_) | Form::Castling { .. } => &[],
        }
    }
}

impl Betza {
    /// Whether it has castling, en passant or `ii`, which are explained and left out of the piece.
    pub fn has_undrawn_moves(&self) -> bool {
        let is_undrawn = |leg: &WrittenLeg| leg.is_one_rank_on() || leg.modifiers.modes().en_passant;
        self.terms
            .iter()
            .any(|term| matches!(term.form, Form::Castling { .. }) || term.legs().iter().any(is_undrawn))
    }

    /// All that Fairy-Stockfish plays differently, in a sentence. `text` is what was read.
    pub fn misreading(&self, text: &str) -> Option<String> {
        dialects::misreading(&self.terms, text)
    }

    pub fn piece(&self) -> Piece {
        Piece::of_chains(self.terms.iter().flat_map(|term| &term.chains))
    }
}
