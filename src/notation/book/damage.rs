//! Tells a spoilt move from a remark in words, where either could stand.

use super::{ending, heading, prose};
use crate::{
    fault::Span,
    notation::{
        descriptive::{Language, vocabulary},
        lines::lines,
    },
    words::is_blank,
};

/// Words that close a line of moves without saying anything of its result.
const AND_SO_ON: [&str; 4] = ["etc", "&c", "u.s.w", "usw"];

fn is_near(word: &str, known: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), known) <= 2
}

/// Whether a word belongs to a sentence, and could be no part of a move.
fn is_plain(word: &str) -> bool {
    let word = word.split(['\'', '’']).next().unwrap_or(word);
    let mut tail = word.chars().skip(1);
    let is_spelled = word.chars().count() > 2
        && word.starts_with(char::is_alphabetic)
        && (tail.clone().all(char::is_lowercase) || (word.len() > 4 && tail.all(char::is_uppercase)))
        && word.to_lowercase().contains(|c| "aeiouyáéíóúäöü".contains(c));
    is_spelled
        && vocabulary::whole_word(&word.to_lowercase(), Language::English).is_none()
        && !is_near(word, "castles")
        && strsim::osa_distance(word, "takes") > 1
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let bare = text.split(is_blank).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric() && c != '&'));
    bare.filter(|word| !word.is_empty())
}

/// Whether a text starts as a sentence does.
pub fn is_prose(text: &str) -> bool {
    words(text).take(8).filter(|word| is_plain(word)).count() >= 2
}

pub fn is_spoilt_move(text: &str) -> bool {
    let Some(first) = words(text).next() else { return false };
    let is_small = |word: &str| word.len() > 1 && word.chars().all(char::is_lowercase);
    let is_remark = is_prose(text)
        || (is_plain(first) && words(text).take(2).all(is_small))
        || (is_plain(first) && !text.contains(|c: char| c.is_ascii_digit()))
        || matches!(first, "and" | "or" | "is" | "if" | "If" | "as" | "so" | "y")
        || AND_SO_ON.contains(&first);
    !is_remark && !ending::starts(text)
}

/// What is left in a move's place at the start of `gap`, which follows a game's last readable move.
/// It must stand on that move's line or on the next, or else bear the number that is due.
pub fn leftover(text: &str, gap: Span, due: u32) -> Option<Span> {
    const MOST_LINES: usize = 12;
    let mut rest = &text[gap.clone()];
    let mut is_adjacent = true;
    for index in 0..MOST_LINES {
        let whole_line = lines(rest).next()?;
        let is_footnote =
            index > 0 && matches!(whole_line.text.trim_start().as_bytes(), [b'(', b'a'..=b'z', b')', ..]);
        let unmarked = prose::after_marks(rest);
        let line = lines(unmarked).next()?.text;
        rest = &unmarked[line.len()..];
        let body = line.trim_end();
        if body.is_empty() {
            is_adjacent &= index == 0 || !whole_line.is_blank();
            continue;
        }
        let may_be_move =
            std::mem::take(&mut is_adjacent) && looks_like_notation(body) && !prose::is_furniture(body);
        let spoilt = after_number(body, due).or(may_be_move.then_some(body));
        if let Some(spoilt) = spoilt.filter(|spoilt| !is_footnote && is_spoilt_move(spoilt)) {
            let end = gap.end - unmarked.len() + body.len();
            return Some(end - spoilt.len()..end);
        }
    }
    None
}

/// The rest of a row that bears this number.
fn after_number(line: &str, number: u32) -> Option<&str> {
    let rest = line.trim_start_matches('(').strip_prefix(&number.to_string())?;
    rest.starts_with(['.', ')', ' ', '\t']).then(|| rest.trim_start_matches(['.', '…', ')', ' ', '\t']))
}

/// Whether a text has both a man or a file, and a rank or a link.
fn looks_like_notation(text: &str) -> bool {
    let has_link = text.contains(|c: char| matches!(c, '1'..='8' | '-' | '—' | 'x' | '×'))
        || words(text).any(|word| matches!(word, "to" | "takes") || is_near(word, "castles"));
    has_link
        && text.contains(char::is_alphabetic)
        && heading::starts_game(text).is_none()
        && !words(text).any(is_plain)
}
