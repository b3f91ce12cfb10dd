//! Why a text is not a Betza string.

use super::LONGEST;
use crate::{fault::Span, pieces::Ray, words::quoted};

const ATOMS: &str = "W F D N A H C Z G, or K R B Q";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{problem}")]
pub struct BetzaError {
    pub span: Span,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("A Betza string may have {LONGEST} characters at most.")]
    TooLong,
    #[error("Type a piece. It needs at least one atom: {ATOMS}.")]
    Empty,
    #[error("That is a name, not a Betza string. {name} is written {betza}.")]
    Name { name: &'static str, betza: &'static str },
    #[error("Atoms are capitals: small letters only modify the capital after them.")]
    LowerCase { capitals: String },
    #[error("{0} is not an atom. The atoms are {ATOMS}.")]
    NotAnAtom(char),
    #[error("{0} is not a modifier. The modifiers are f b l r v s h, m c, p g and n.")]
    NotAModifier(char),
    #[error("{0} stands twice in one term.")]
    RepeatedModifier(char),
    #[error("A term hops as p or as g, not as both. Write two terms, as in pRgB.")]
    TwoHops,
    #[error("h means half, and needs a side: fh, bh, lh or rh. An oblique atom also takes hl and hr.")]
    LoneHalf,
    /// `atom` is the one just before, with its range, to which they were most likely meant to belong.
    #[error(
        "{} needs an atom after it: modifiers go before the capital that they change.",
        quoted(modifiers)
    )]
    NoAtom { modifiers: String, atom: Option<String> },
    #[error("A doubled letter means an unlimited range, so it cannot have a number too.")]
    DoubledWithRange { atom: String, range: String },
    #[error("A range goes directly after its atom, as in R4.")]
    RangeFirst { range: String, atom: Option<char> },
    #[error("A leap in brackets is two numbers from 0 to {}, not both 0, as in (1,4).", Ray::UNLIMITED)]
    BadBrackets,
    #[error("Terms follow each other with no sign between them, as in BN.")]
    Separator,
    #[error("{} has no meaning in Betza notation.", quoted(&sign.to_string()))]
    Meaningless { sign: char },
    #[error("Bent moves in square brackets are XBetza that Petak does not support.")]
    BentMove,
    #[error("{letter}, {meaning}, is XBetza that Petak does not support.")]
    UnsupportedAtom { letter: char, meaning: &'static str },
    #[error("{letter} is XBetza for {meaning}, which Petak does not support.")]
    UnsupportedModifier { letter: char, meaning: &'static str },
}

impl Problem {
    pub fn at(self, span: Span) -> BetzaError {
        BetzaError { span, problem: self }
    }
}

impl BetzaError {
    /// Spans of the text, each with what might have been meant there. The best comes first.
    pub fn repairs(&self) -> Vec<(Span, String)> {
        let here = |text: String| (self.span.clone(), text);
        match &self.problem {
            Problem::Name { betza, .. } => vec![here((*betza).to_owned())],
            Problem::LowerCase { capitals } => vec![here(capitals.clone())],
            Problem::DoubledWithRange { atom, range } => {
                vec![here(format!("{atom}{range}")), here(atom.repeat(2))]
            }
            Problem::RangeFirst { range, atom: Some(atom) } => vec![here(format!("{atom}{range}"))],
            Problem::NoAtom { modifiers, atom: Some(atom) } => {
                vec![(self.span.start - atom.len()..self.span.end, format!("{modifiers}{atom}"))]
            }
            Problem::Separator | Problem::Meaningless { .. } => vec![here(String::new())],
            _ => Vec::new(),
        }
    }
}
