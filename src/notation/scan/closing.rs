//! The words that close a game, as a scanner leaves them.

use super::distance::slips;
use crate::notation::{book, lines::lines};

/// Whether a text starts as "Resigns", "Drawn game" or "And White wins" does.
pub fn starts(text: &str) -> bool {
    const WITHIN: usize = 40;
    let text = &text[..text.floor_char_boundary(WITHIN)];
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let is_near = |word: &str, known, most| slips(word, known) <= most;
    let is_verb =
        |word: &str| is_near(word, "resigns", 2) || is_near(word, "drawn", 1) || is_near(word, "wins", 1);
    let is_and = first.starts_with('A') && first.len() == 3 && is_near(first, "and", 1);
    is_and || (first.len() > 4 && is_verb(first)) || book::closes_game(text)
}

/// The closing words or the score, if they come just after a place: on its line, or at the start of the next.
pub fn after(text: &str, at: usize) -> Option<&str> {
    const WITHIN: usize = 160;
    let rest = &text[at..text.floor_char_boundary(at + WITHIN)];
    let after_marks = rest.trim_start_matches(|c: char| c.is_whitespace() || ".,;!?)".contains(c));
    if after_marks.starts_with(['0', '1', '½']) && book::closes_game(after_marks) {
        return Some(after_marks);
    }
    let first_word = |line: &str| {
        // The marks of notes are single letters.
        line.as_bytes().windows(2).position(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    };
    let start = lines(rest).find_map(|line| Some(line.offset + first_word(line.text)?))?;
    let is_next = !rest[..start].contains(|c: char| c.is_ascii_digit()) || lines(&rest[..start]).count() > 1;
    Some(&rest[start..]).filter(|words| is_next && starts(words))
}
