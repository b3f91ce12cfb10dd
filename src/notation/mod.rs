//! Chess games as text: reading algebraic and descriptive notation, and writing either.
//!
//! Both readers make a [`Game`], and one writer prints it. `docs/notation.md` is the manual.

mod algebraic;
mod book;
mod descriptive;
mod forsyth;
mod game;
mod glyph;
mod letters;
mod lines;
mod names;
mod note;
mod output;
mod position;
mod problem;
mod reader;
#[cfg(any(test, feature = "page"))]
mod retag;
mod roles;
pub mod scan;
mod score;
mod sections;
mod setup;
pub mod start;

use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "cli", feature = "page"))]
pub use descriptive::{Knight, Style};
pub use descriptive::{Language, Spelling};
pub use game::{Game, Item, Status};
pub use glyph::Glyph;
pub use letters::Letters;
pub use names::{Chessman, MoveNumber};
pub use note::Note;
pub use output::{Format, Layout, Target, write};
#[cfg(feature = "page")]
pub use output::{Lines, tag_pair};
pub use position::{Replay, TrackedPosition, san};
pub use problem::{Problem, ProblemKind};
pub use reader::{Bookmark, Reader};
#[cfg(any(test, feature = "page"))]
pub use retag::retagged;
pub use roles::Role;
#[cfg(any(test, feature = "page"))]
pub use setup::Preset;
pub use setup::{Change, edited_setup};

pub use crate::board::Side;

/// What a text is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Algebraic(Letters),
    Descriptive(Language),
}

impl Notation {
    pub const ENGLISH: Self = Self::Descriptive(Language::English);

    /// The language of the words around the moves, such as "takes" and "ch".
    pub fn language(self) -> Language {
        match self {
            Self::Algebraic(_) => Language::English,
            Self::Descriptive(language) => language,
        }
    }
}

/// Whether to search for the repairs of a misprint, which costs more than reading the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repairs {
    Search,
    #[default]
    Skip,
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod trust_tests;
