//! The words that close a game, as a scanner leaves them.

use super::distance::slips;
use crate::notation::{book, lines::lines};

/// Each with the most slips that a scanner may make in it.
const VERBS: [(&str, usize); 3] = [("resigns", 2), ("drawn", 1), ("wins", 1)];
const OTHER_RESULTS: [&str; 7] = ["won", "lost", "loses", "mate", "mates", "mated", "resigned"];

/// Whether a text starts as "Resigns", "Drawn game" or "And White wins" does.
pub fn starts(text: &str) -> bool {
    const WITHIN: usize = 120;
    let text = &text[..text.floor_char_boundary(WITHIN)];
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let is_verb = |word: &str| VERBS.iter().any(|&(verb, most)| slips(word, verb) <= most);
    // "And now the centre opens" is a note, and closes nothing.
    let is_and = first.starts_with('A') && first.len() == 3 && slips(first, "and") <= 1;
    let tells_result = |word: &str| is_verb(word) || OTHER_RESULTS.contains(&word);
    (is_and && words.any(tells_result)) || (first.len() > 4 && is_verb(first)) || book::closes_game(text)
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
