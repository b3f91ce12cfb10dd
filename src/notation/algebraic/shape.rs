//! Where an algebraic move ends in a book. Prose stands around it, so its case must be right.

use crate::{
    notation::{Letters, names::figurine},
    words::{is_dash, is_invisible},
};

/// The length of the move that starts a text: `Nf3`, `exd8=Q+`, `Kt-f3`, `Pa2xb3` or `o-o`.
pub fn length(text: &str, letters: Letters) -> Option<usize> {
    let rest = after_castling(text).or_else(|| after_squares(text, letters))?;
    let rest = rest.strip_prefix("e.p.").or_else(|| rest.strip_prefix("ch")).unwrap_or(rest);
    let rest = rest.trim_start_matches(['+', '#']);
    (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}

/// The text after its first character, if that is of this kind.
fn after(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<&str> {
    text.strip_prefix(is_wanted).map(|rest| rest.trim_start_matches(is_invisible))
}

fn after_file(text: &str) -> Option<&str> {
    after(text, |c| matches!(c, 'a'..='h'))
}

fn after_rank(text: &str) -> Option<&str> {
    after(text, |c| matches!(c, '1'..='8'))
}

fn after_square(text: &str) -> Option<&str> {
    after_rank(after_file(text)?)
}

/// A line may break after the dash.
fn after_dash(text: &str) -> Option<&str> {
    after(text, is_dash).map(str::trim_start)
}

fn after_cross(text: &str) -> Option<&str> {
    after(text, |c| matches!(c, 'x' | 'X' | '×' | ':'))
}

fn after_castling(text: &str) -> Option<&str> {
    let is_nought = |c| matches!(c, 'O' | 'o' | '0');
    let again = |text| after(after_dash(text)?, is_nought);
    let twice = again(after(text, is_nought)?)?;
    Some(again(twice).unwrap_or(twice))
}

fn after_piece(text: &str, letters: Letters) -> Option<&str> {
    let usual = after(text, |c| letters.piece(c).or_else(|| figurine(c)).is_some());
    if letters != Letters::English {
        return usual;
    }
    // `Pf3` is a Dutch knight's move, and `P-f3` an English pawn's.
    let has_link = |rest: &&str| {
        let rest = after_square(rest).unwrap_or(rest);
        after_dash(rest).or_else(|| after_cross(rest)).is_some()
    };
    text.strip_prefix("Kt").or(usual).or_else(|| text.strip_prefix('P').filter(has_link))
}

fn after_squares(text: &str, letters: Letters) -> Option<&str> {
    let linked = |text| after_dash(text).or_else(|| after_cross(text)).unwrap_or(text);
    let from_square = |text| after_square(linked(after_square(text)?));
    let rest = match after_piece(text, letters) {
        Some(text) => from_square(text).or_else(|| {
            let origins = [after_file(text), after_rank(text), Some(text)];
            origins.into_iter().flatten().find_map(|origin| after_square(linked(origin)))
        })?,
        None => from_square(text)
            .or_else(|| after_square(text))
            .or_else(|| after_file(text).and_then(|rest| after_square(after_cross(rest).unwrap_or(rest))))?,
    };
    Some(after_promotion(rest, letters).unwrap_or(rest))
}

fn after_promotion(text: &str, letters: Letters) -> Option<&str> {
    match text.strip_prefix('(') {
        Some(inside) => after_piece(inside, letters)?.strip_prefix(')'),
        None => after_piece(text.strip_prefix(['=', '/']).unwrap_or(text), letters),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_told_from_words() {
        for text in ["e4", "exd8=Q+", "Nbd7", "R1a3", "Kt-f3", "Pa2xb3", "K-\nc5", "o-o-o", "e2-e4", "b8(Q)"]
        {
            assert_eq!(length(text, Letters::English), Some(text.len()), "{text}");
        }
        for text in ["Pf3", "b-b4", "B-B4", "bed", "e45", "0-1"] {
            assert_eq!(length(text, Letters::English), None, "{text}");
        }
    }
}
