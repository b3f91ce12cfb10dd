//! Says why a word is no move here, and offers the moves that it might have meant.

use shakmaty::{Chess, Move, Position};

use super::word::{Mismatch, Word};
use crate::{
    fault::{Edit, Span},
    notation::{Letters, Problem, names::PrintedMove, problem::Cause, san},
};

/// The problem of a text that has not the form of a move.
pub fn unreadable(text: &str, span: Span, chess: &Chess, letters: Letters) -> Box<Problem> {
    let cause = if text.starts_with('[') {
        Cause::MalformedTag(text.to_owned())
    } else {
        Cause::NotAlgebraic(PrintedMove::new(text, chess))
    };
    offering(&near_misses(text, chess, letters), Problem::new(span, cause, chess), letters)
}

/// The problem of a word, printed as `text`, that means no single move.
pub fn mismatched(
    word: Word,
    mismatch: Mismatch,
    text: &str,
    span: Span,
    chess: &Chess,
    letters: Letters,
) -> Box<Problem> {
    let printed = PrintedMove::new(text, chess);
    match mismatch {
        Mismatch::NoMove => {
            let cause = Cause::Illegal { printed, reason: word.why_illegal(chess) };
            offering(&near_misses(text, chess, letters), Problem::new(span, cause, chess), letters)
        }
        Mismatch::SeveralMoves => {
            let candidates = word.candidates(chess);
            let choices = candidates.iter().map(|&played| san(played, chess)).collect();
            offering(&candidates, Problem::new(span, Cause::Ambiguous { printed, choices }, chess), letters)
        }
    }
}

pub fn offering(moves: &[Move], mut problem: Box<Problem>, letters: Letters) -> Box<Problem> {
    for &played in moves {
        let text = letters.spell(played, &problem.position);
        let edit = Edit { span: problem.span.clone(), label: format!("Use {text}"), text };
        problem.suggest(edit, Some(played));
    }
    problem
}

/// The likeliest of the legal moves that are one slip of the keyboard away from a text.
pub fn near_misses(text: &str, chess: &Chess, letters: Letters) -> Vec<Move> {
    const LONGEST: usize = 8;
    const OFFERED: usize = 4;
    if text.len() > LONGEST {
        return Vec::new();
    }
    let typed = text.replace(['+', '#'], "");
    let is_near = |&played: &Move| {
        strsim::osa_distance(letters.spell(played, chess).trim_end_matches(['+', '#']), &typed) == 1
    };
    // A slip in the letter is likelier than one in the square.
    let keeps_square = |played: &Move| text.contains(&played.to().to_string());
    let (likelier, others): (Vec<Move>, Vec<Move>) =
        chess.legal_moves().into_iter().filter(is_near).partition(keeps_square);
    likelier.into_iter().chain(others).take(OFFERED).collect()
}
