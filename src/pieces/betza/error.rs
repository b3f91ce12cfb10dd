//! Why a text is not a Betza string.

use super::{Atom, LONGEST, repeats::MOST_LEGS};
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
    #[error(
        "{0} is not a modifier. The modifiers are f b l r v s h, m c d e, p g y t, n j, z q, o, i and a."
    )]
    NotAModifier(char),
    #[error("{0} stands twice in one leg.")]
    RepeatedModifier(char),
    #[error("A last leg hops as p or as g, not as p and g together. Write two terms, as in pRgB.")]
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
    #[error("A range goes directly after its atom, as in R4. U and a closing bracket take none.")]
    RangeFirst { range: String, atom: Option<char> },
    #[error("A leap in parentheses is two numbers from 0 to {}, not both 0, as in (1,4).", Ray::UNLIMITED)]
    BadLeap,
    #[error("A leap may be {} squares long at most.", Ray::UNLIMITED)]
    LeapTooLong,
    #[error(
        "{0} is not an atom by itself. It lengthens the leaper whose letter it directly follows, as in F{0}."
    )]
    LoneExtension(char),
    #[error("A repeat is modifiers in parentheses, with an a among them and no other repeat, as in (az)N.")]
    BadRepeat,
    #[error("A term may have {MOST_LEGS} legs at most, with its numbered repeats written out.")]
    TooManyLegs,
    #[error("Legs stand in square brackets, two or more, with - or ? between them, as in [F?R].")]
    BadBrackets,
    #[error("Castling needs the number of squares that the king goes, as in O2.")]
    BadCastling,
    #[error("{letter} {rule}.")]
    Misplaced { letter: char, rule: &'static str },
    #[error("A line of a variants.ini gives a piece as customPiece1 = a:BN, with a letter and its moves.")]
    BadIniLine,
    #[error("Paste one customPiece line at a time.")]
    SecondLine,
    #[error("A Betza string cannot have a comment after it.")]
    Comment,
    #[error("{0}")]
    Foreign(Foreign),
    #[error("Terms follow each other with no sign between them, as in BN.")]
    Separator,
    #[error("{} has no meaning in Betza notation.", quoted(&sign.to_string()))]
    Meaningless { sign: char },
    #[error("{letter} is XBetza for {meaning}, which Petak does not support.")]
    UnsupportedModifier { letter: char, meaning: &'static str },
}

/// A notation that is not XBetza.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Foreign {
    #[error("Settings in braces are Fairy-Stockfish-X’s own syntax, which Petak does not read.")]
    Braces,
    #[error("That sign alone is Fairy-Stockfish-X’s own syntax, which Petak does not read.")]
    Placeholder,
    #[error(
        "m needs an atom after it. Alone it is Fairy-Stockfish-X’s own syntax, which Petak does not read."
    )]
    LoneMode,
    #[error(
        "Betza 2.0 chains in parentheses are not read. XBetza puts legs in square brackets, as in [cK-bK]."
    )]
    Chain,
    #[error("Betza’s older brackets are read only as t[AB], with no direction on B. Write legs as in [F?R].")]
    OldBrackets,
    #[error("Bex captures, such as [cl], are not read. XBetza writes the locust as [cQ-mK].")]
    BexCapture,
    #[error(
        "Bex leaps of variable or zero length are not read. XBetza writes a rider as DD, and a pass as mabK."
    )]
    BexLeap,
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
            // Legs do not belong to the atom before them. More likely the shift key was missed.
            Problem::NoAtom { modifiers, .. } if modifiers.contains('a') => {
                let last = modifiers.chars().last().map(|last| last.to_ascii_uppercase());
                let atom = last.filter(|&last| modifiers.len() > 1 && Atom::from_letter(last).is_some());
                atom.map(|atom| (self.span.end - 1..self.span.end, atom.to_string())).into_iter().collect()
            }
            Problem::NoAtom { modifiers, atom: Some(atom) } => {
                vec![(self.span.start - atom.len()..self.span.end, format!("{modifiers}{atom}"))]
            }
            Problem::Separator | Problem::Meaningless { .. } | Problem::SecondLine | Problem::Comment => {
                vec![here(String::new())]
            }
            _ => Vec::new(),
        }
    }
}
