//! The converter's requests: a whole text, one game of it on a board, and a starting position.

pub mod convert;
pub mod diagram;
pub mod game;
pub mod mend;
pub mod proof;
pub mod scan;
pub mod setup;
#[cfg(any(feature = "cli", feature = "page"))]
pub mod totals;

use serde::{Deserialize, Serialize};

use crate::{
    fault::{Fault, Span},
    notation::{self, Problem, start::StartError},
};

/// Something that had to be assumed, or that could not be written clearly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub span: Span,
    pub text: String,
}

fn worded(notes: &[notation::Note]) -> Vec<Note> {
    notes.iter().map(|note| Note { span: note.span.clone(), text: note.remark.to_string() }).collect()
}

fn problem_fault(problem: &Problem) -> Fault {
    Fault {
        span: problem.span.clone(),
        cause: problem.to_string(),
        suggestions: problem.suggestions.iter().map(|suggestion| suggestion.edit.clone()).collect(),
    }
}

/// Its span is in the FEN, and not in the text of the games.
fn fen_fault(fen: &str, error: &StartError) -> Fault {
    Fault::new(0..fen.len(), error.to_string())
}

fn shortened(title: &str, most_chars: usize) -> String {
    title.chars().take(most_chars).collect()
}

#[cfg(test)]
mod editing_tests;
#[cfg(test)]
mod tests;
