//! One descriptive move: what it says, which legal moves fit it, and how to write and parse it.

pub mod lexer;
mod pattern;
pub mod phrase;
mod shortest;
mod spell;
pub mod token;
pub mod vocabulary;

use serde::{Deserialize, Serialize};

pub use pattern::{Action, FileName, Fit, Man, Pattern, Place, Sign, origin, standing, victim_square};
pub use shortest::describe;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Spanish,
    /// As Spanish, but with B for the bishop.
    Portuguese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// The shortest form that fits one legal move.
    #[default]
    Short,
    /// Always the whole file name, and never a qualifier, even if that is ambiguous.
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Knight {
    #[default]
    Kt,
    N,
}

/// How descriptive moves are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub language: Language,
    pub style: Style,
    pub knight: Knight,
}
