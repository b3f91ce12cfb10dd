//! Why a text gives no alkane.

use serde::{Deserialize, Serialize};

use super::{DEEPEST, LONGEST, MOST_CARBONS, Molecule};
use crate::{
    fault::Span,
    words::{count, quoted, thousands},
};

#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub struct ReadError {
    pub span: Span,
    problem: Problem,
    /// Whole texts that may have been meant, the likeliest first.
    pub alternatives: Vec<String>,
}

/// The class of a [`ReadError`], as scripts see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Valence,
    LocantRange,
    LocantCount,
    NotAlkane,
    Syntax,
    Ambiguous,
    Limit,
}

/// A molecule as it was described, with a carbon that has too many bonds.
#[derive(Debug)]
pub struct Overload {
    pub molecule: Molecule,
    pub atom: usize,
}

/// What a word or a sign shows a compound to have, and no alkane has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Feature {
    #[error("a ring")]
    Ring,
    #[error("a halogen")]
    Halogen,
    #[error("nitrogen")]
    Nitrogen,
    #[error("oxygen")]
    Oxygen,
    #[error("a double bond")]
    DoubleBond,
    #[error("a triple bond")]
    TripleBond,
}

/// What a sign means in a formula that is not an alkane's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SignMeaning {
    #[error("is a double bond")]
    DoubleBond,
    #[error("is a triple bond")]
    TripleBond,
    #[error("closes a ring")]
    RingClosure,
    #[error("is an aromatic carbon in SMILES")]
    Aromatic,
    #[error("starts a second molecule")]
    SecondMolecule,
    #[error("is a charge")]
    Charge,
    #[error("belongs to another element")]
    OtherElement,
}

/// Every `String` here is a piece of the text as it was typed.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("A name or formula may have {} characters at most.", thousands(LONGEST))]
    TooLong,
    #[error("A molecule may have {} carbons at most.", thousands(MOST_CARBONS))]
    TooManyCarbons,
    #[error("Brackets may nest {} deep at most.", DEEPEST)]
    TooDeep,

    // In a name.
    #[error("Type a name such as 2-methylbutane, or a formula such as CH3CH2CH3.")]
    Empty,
    #[error("The name stops before its parent chain, which ends in -ane.")]
    NoParent,
    #[error("A branch such as methyl must follow here. The parent chain itself takes no locant.")]
    NoBranch,
    #[error("This bracket is not closed before the parent chain.")]
    UnclosedBranch,
    #[error("Nothing may follow the parent chain. A branch ends in -yl, and comes before it.")]
    AfterParent,
    #[error("{} is neither a branch such as methyl nor a chain such as butane.", quoted(.word))]
    UnknownWord { word: String },
    #[error(
        "{} means {feature}. Petak reads only acyclic alkanes: chains of carbon and hydrogen with \
         single bonds.",
        quoted(.word)
    )]
    ForeignWord { word: String, feature: Feature },
    #[error(
        "There is no carbon {}: {} has {}, numbered from 1.",
        quoted(.locant), quoted(.chain), count(.length, "carbon")
    )]
    LocantOutOfRange { locant: String, chain: String, length: usize },
    #[error("{} needs {}, one for each branch, but has {given}.", quoted(.word), count(.needed, "locant"))]
    LocantsMiscounted { word: String, needed: usize, given: usize },
    #[error("There is no room for {}: some carbon would have more than four bonds.", quoted(.word))]
    NoRoom { word: String },
    /// `molecules` is `None` where there are too many to count.
    #[error(
        "{} needs locants: without them, {} molecules fit.",
        quoted(.word), .molecules.map_or("many".to_owned(), |number| number.to_string())
    )]
    LocantsNeeded { word: String, molecules: Option<usize> },
    #[error("Carbon {locant} would have {bonds} bonds, and a carbon has only four.")]
    OverloadedLocant { locant: String, bonds: usize, overload: Box<Overload> },

    // In a formula.
    #[error("{} {meaning}. Petak reads only acyclic alkanes.", quoted(.sign))]
    ForeignSign { sign: String, meaning: SignMeaning },
    #[error("{} has no place here.", quoted(.sign))]
    StraySign { sign: String },
    #[error("This bracket is not closed.")]
    UnclosedBracket,
    #[error("This carbon would have {bonds} bonds, and a carbon has only four.")]
    OverloadedCarbon { bonds: usize, overload: Box<Overload> },
    #[error("This carbon has only {bonds} bonds, so it is a radical.")]
    Radical { bonds: usize },
    #[error("That is more hydrogens than these carbons have bonds for.")]
    TooManyHydrogens,
    #[error("That is too few hydrogens for an alkane or its branch.")]
    TooFewHydrogens,
    /// `isomers` is `None` where there are too many to count.
    #[error(
        "This formula has {} isomers. Write out the one that you mean.",
        .isomers.map_or("very many".to_owned(), thousands)
    )]
    SeveralIsomers { isomers: Option<u64> },
    #[error("With the hydrogens written, this falls into several molecules.")]
    SeveralMolecules,
    #[error("This carbon is short of its four bonds. A hydrogen is missing, or this is no alkane.")]
    ShortOfBonds,
    #[error("With the hydrogens written, there is no bond left to join this carbon.")]
    NoBondLeft,
}

impl Problem {
    pub fn at(self, span: Span) -> ReadError {
        ReadError { span, problem: self, alternatives: Vec::new() }
    }

    /// At a character of one byte, such as a bracket.
    pub fn at_sign(self, offset: usize) -> ReadError {
        self.at(offset..offset + 1)
    }
}

impl ReadError {
    pub(super) fn offering(self, alternatives: Vec<String>) -> Self {
        Self { alternatives, ..self }
    }

    pub fn code(&self) -> Code {
        use Problem::*;
        match self.problem {
            TooLong | TooManyCarbons | TooDeep => Code::Limit,
            Empty | NoParent | NoBranch | UnclosedBranch | AfterParent | UnknownWord { .. } => Code::Syntax,
            StraySign { .. } | UnclosedBracket => Code::Syntax,
            ForeignWord { .. } | ForeignSign { .. } => Code::NotAlkane,
            Radical { .. } | TooFewHydrogens | ShortOfBonds => Code::NotAlkane,
            LocantOutOfRange { .. } => Code::LocantRange,
            LocantsMiscounted { .. } => Code::LocantCount,
            LocantsNeeded { .. } | SeveralIsomers { .. } => Code::Ambiguous,
            NoRoom { .. } | OverloadedLocant { .. } | OverloadedCarbon { .. } => Code::Valence,
            TooManyHydrogens | SeveralMolecules | NoBondLeft => Code::Valence,
        }
    }

    pub fn overload(&self) -> Option<&Overload> {
        match &self.problem {
            Problem::OverloadedLocant { overload, .. } | Problem::OverloadedCarbon { overload, .. } => {
                Some(overload)
            }
            _ => None,
        }
    }
}
