//! Which notation a text is in.

use super::{Language, Notation, algebraic, book};

/// How many bytes are looked at between two counts of the scores.
const WINDOW: usize = 16 * 1024;
/// How many moves settle the question.
const ENOUGH: usize = 40;
/// The first wins a tie: `Rb1` and `O-O` read either way, and `PxP` in either language.
const CANDIDATES: [Notation; 3] =
    [Notation::Algebraic, Notation::Descriptive(Language::English), Notation::Descriptive(Language::Spanish)];

#[derive(Clone, Copy)]
struct Score {
    notation: Notation,
    moves: usize,
}

/// The notation that finds most moves in the text's first stretch that has any number of them.
pub fn recognise(text: &str) -> Notation {
    let mut scores = CANDIDATES.map(|notation| Score { notation, moves: 0 });
    let mut rest = text;
    while !rest.is_empty() && scores.iter().all(|score| score.moves < ENOUGH) {
        let (window, after) = rest.split_at(rest.ceil_char_boundary(WINDOW));
        for score in &mut scores {
            score.moves += match score.notation {
                Notation::Algebraic => algebraic::count_moves(window),
                Notation::Descriptive(language) => book::count_moves(window, language),
            };
        }
        rest = after;
    }
    let [mut best, others @ ..] = scores;
    for score in others {
        if score.moves > best.moves {
            best = score;
        }
    }
    best.notation
}
