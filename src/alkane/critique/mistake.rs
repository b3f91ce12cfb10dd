//! What can be wrong with a name that describes a molecule.

use serde::{Deserialize, Serialize};

use crate::{
    alkane::namer::locant_list,
    words::{count, quoted},
};

/// The rule that a [`Mistake`] breaks, as scripts see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LongestChain,
    MostSubstituents,
    LowestLocants,
    AlphabeticalNumbering,
    Grouping,
    PrefixOrder,
    LocantOrder,
    /// Valid, in an older or a school style.
    Style,
}

/// A `word` is a group's multiplier and branch, as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error(
        "The parent must be the longest chain. Yours has {}, but there is one of {longest}.",
        count(.typed, "carbon")
    )]
    ShortParent { typed: usize, longest: usize },
    #[error(
        "Of chains that are equally long, the parent is the one with most branches: {most}, where yours \
         has {typed}."
    )]
    FewBranches { typed: usize, most: usize },
    #[error(
        "It is numbered from the wrong end. The other end gives {} instead of {}, which is lower at the \
         first difference.",
        locant_list(.lowest), locant_list(.typed)
    )]
    WrongEnd { typed: Vec<usize>, lowest: Vec<usize> },
    #[error(
        "Another chain of the same length gives {} instead of {}, which is lower at the first difference.",
        locant_list(.lowest), locant_list(.typed)
    )]
    HighLocants { typed: Vec<usize>, lowest: Vec<usize> },
    /// `school` is the school name, where the typed one may have aimed at it and it is not the preferred.
    #[error(
        "The locants tie, so the alphabet decides: the branch that is named first gets the lower number.{}",
        with_school_prefixes(.school.as_deref())
    )]
    AgainstAlphabet { school: Option<String> },
    #[error("A branch too is named for its longest chain. In {} that has {longest} carbons.", quoted(.word))]
    ShortBranch { word: String, longest: usize },
    #[error("{} is numbered from the wrong end: it can be attached at carbon {locant}.", quoted(.word))]
    BranchFromWrongEnd { word: String, locant: usize },
    #[error(
        "{} is named twice. Like branches are named once, with di, tri and so on, and a locant for each.",
        quoted(.word)
    )]
    NamedTwice { word: String },
    #[error(
        "Branches go in alphabetical order, not counting di, tri, sec- or tert-: {} comes before {}.",
        quoted(.second), quoted(.first)
    )]
    PrefixesOutOfOrder { first: String, second: String },
    #[error("The locants of {} must go from the lowest up.", quoted(.word))]
    LocantsOutOfOrder { word: String },
    #[error("This name is valid, in an older or a school style.")]
    OlderStyle,
}

fn with_school_prefixes(school: Option<&str>) -> String {
    match school {
        Some(name) => format!(" With school prefixes, that gives {name}."),
        None => String::new(),
    }
}

impl Mistake {
    pub fn rule(&self) -> Rule {
        match self {
            Self::ShortParent { .. } | Self::ShortBranch { .. } => Rule::LongestChain,
            Self::FewBranches { .. } => Rule::MostSubstituents,
            Self::WrongEnd { .. } | Self::HighLocants { .. } | Self::BranchFromWrongEnd { .. } => {
                Rule::LowestLocants
            }
            Self::AgainstAlphabet { .. } => Rule::AlphabeticalNumbering,
            Self::NamedTwice { .. } => Rule::Grouping,
            Self::PrefixesOutOfOrder { .. } => Rule::PrefixOrder,
            Self::LocantsOutOfOrder { .. } => Rule::LocantOrder,
            Self::OlderStyle => Rule::Style,
        }
    }
}
