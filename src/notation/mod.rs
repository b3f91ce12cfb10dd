//! Chess games as text: reading algebraic and descriptive notation, and writing either.
//!
//! Both readers make a [`Game`], and one writer prints it. `docs/notation.md` is the manual.

mod algebraic;
mod book;
mod descriptive;
mod game;
mod glyph;
mod names;
mod note;
mod output;
mod position;
mod problem;
mod recognise;
mod setup;
pub mod start;

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

pub use descriptive::{Knight, Language, Spelling, Style};
pub use game::{Game, Item, Status};
pub use glyph::Glyph;
pub use names::{Chessman, MoveNumber};
pub use note::Note;
pub use output::{Format, Layout, Target, write};
pub use position::{Replay, TrackedPosition, san};
pub use problem::{Problem, ProblemKind};
pub use recognise::recognise;
#[cfg(any(test, feature = "page"))]
pub use setup::Preset;
pub use setup::{Change, edited_setup};

pub use crate::board::Side;

/// What a text is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Algebraic,
    Descriptive(Language),
}

/// Whether to search for the repairs of a misprint, which costs more than reading the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repairs {
    Search,
    #[default]
    Skip,
}

/// Reads the games of a text one at a time. It holds no reference to the text, so that a job can
/// own both.
pub struct Reader {
    source: Source,
}

enum Source {
    Algebraic(algebraic::Reader),
    Book(book::Reader),
}

impl Reader {
    /// `start` is the position of every game that gives none of its own.
    pub fn new(notation: Notation, start: Chess, repairs: Repairs) -> Self {
        let source = match notation {
            Notation::Algebraic => Source::Algebraic(algebraic::Reader::new(start)),
            Notation::Descriptive(language) => Source::Book(book::Reader::new(language, start, repairs)),
        };
        Self { source }
    }

    /// The next game. Every call must be given the same text.
    pub fn next<'a>(&mut self, text: &'a str) -> Option<Game<'a>> {
        match &mut self.source {
            Source::Algebraic(reader) => reader.next(text),
            Source::Book(reader) => reader.next(text),
        }
    }
}

#[cfg(test)]
mod tests;
