//! Which notation a text is in.

use super::{Language, Notation, algebraic, book};

/// The notation that finds most moves in the text's first stretch that has any number of them.
pub fn recognise(text: &str) -> Notation {
    const WINDOW: usize = 16 * 1024;
    const ENOUGH: usize = 40;
    // The first wins a tie: `Rb1` and `O-O` read either way, and `PxP` in either language.
    let mut scores = [
        (Notation::Algebraic, 0),
        (Notation::Descriptive(Language::English), 0),
        (Notation::Descriptive(Language::Spanish), 0),
    ];
    let mut rest = text;
    while !rest.is_empty() && scores.iter().all(|&(_, score)| score < ENOUGH) {
        let window;
        (window, rest) = rest.split_at(rest.ceil_char_boundary(WINDOW));
        for (notation, score) in &mut scores {
            *score += match *notation {
                Notation::Algebraic => algebraic::count_moves(window),
                Notation::Descriptive(language) => book::count_moves(window, language),
            };
        }
    }
    scores.into_iter().rev().max_by_key(|&(_, score)| score).map_or(Notation::Algebraic, |best| best.0)
}
