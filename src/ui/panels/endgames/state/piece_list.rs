//! Lists of Betza strings. Commas part them, but for the one inside a leap such as `(1,4)`.

use crate::{fault::Span, service::cards::ChosenPiece};

/// Ends a bracket that is still being typed, so that it does not swallow the next piece.
/// No field can hold it.
const BRACKET_BREAK: char = '\n';

fn is_bracket_open_after(was_open: bool, c: char) -> bool {
    c == '(' || (was_open && c != ')' && c != BRACKET_BREAK)
}

fn ends_in_open_bracket(text: &str) -> bool {
    text.chars().fold(false, is_bracket_open_after)
}

/// Where each piece stands. An empty text has none.
pub fn spans(text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut start = 0;
    let mut is_open = false;
    for (at, c) in text.char_indices() {
        is_open = is_bracket_open_after(is_open, c);
        if c == ',' && !is_open {
            spans.push(start..at);
            start = at + 1;
        }
    }
    if !text.is_empty() {
        spans.push(start..text.len());
    }
    spans
}

pub fn split(text: &str) -> Vec<ChosenPiece> {
    let piece = |span: Span| text[span].trim_start().trim_end_matches(BRACKET_BREAK).into();
    spans(text).into_iter().map(piece).collect()
}

/// The inverse of [`split`], but for the names.
pub fn join(pieces: &[ChosenPiece]) -> String {
    let written = |piece: &ChosenPiece| match piece.betza.as_str() {
        // A lone field that has been emptied must not vanish.
        "" => " ".to_owned(),
        piece if ends_in_open_bracket(piece) => format!("{piece}{BRACKET_BREAK}"),
        piece => piece.to_owned(),
    };
    pieces.iter().map(written).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_commas_outside_brackets_part_pieces() {
        assert_eq!(split("WD, (1,2)A,"), ["WD", "(1,2)A", ""].map(ChosenPiece::from));
        let half_typed = ["(1,", "N"].map(ChosenPiece::from);
        assert_eq!(split(&join(&half_typed)), half_typed);
    }
}
