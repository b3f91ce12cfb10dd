//! Counts the moves that each notation finds in a sample of a text.

use std::cmp::Reverse;

use crate::{
    notation::{Language, Letters, Notation, algebraic::shape, book, lines::lines},
    words::is_blank,
};

/// How many bytes are sampled where a game could start.
const GLANCE: usize = 120;
/// How many bytes are looked at between two counts of the scores.
const WINDOW: usize = 16 * 1024;
/// How many moves settle a question about a whole text.
const ENOUGH: usize = 40;

/// Notations that a few moves tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Algebraic under the tags of PGN.
    Pgn,
    Algebraic,
    English,
    /// Spanish or Portuguese descriptive.
    Iberian,
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| is_blank(c) || matches!(c, '.' | '(' | ')')).filter(|word| !word.is_empty())
}

/// Castling is left out, since it reads the same in every notation.
fn is_algebraic(word: &str) -> bool {
    word.contains(|c| matches!(c, 'a'..='h'))
        && Letters::EVERY.into_iter().any(|letters| shape::length(word, letters).is_some())
}

/// Whether a word could be a move in another notation than English descriptive, as `P4R` or `Nf3`.
fn is_foreign(word: &str) -> bool {
    let mut from_digit = word.trim_start_matches(|c: char| !c.is_ascii_digit()).chars().skip(1);
    from_digit.next().is_some_and(char::is_uppercase) || is_algebraic(word)
}

fn count(text: &str, family: Family) -> usize {
    let in_language = |language| book::count_moves(text, Notation::Descriptive(language));
    match family {
        Family::Pgn | Family::Algebraic => words(text).filter(|word| is_algebraic(word)).count(),
        Family::English => in_language(Language::English),
        Family::Iberian => in_language(Language::Spanish).max(in_language(Language::Portuguese)),
    }
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split('{');
    let before = parts.next();
    before.into_iter().chain(parts.filter_map(|part| Some(part.split_once('}')?.1))).collect()
}

/// The family of the moves at a place, if they show it. The current one wins a tie.
pub fn family_at(text: &str, at: usize, current: Option<Family>) -> Option<Family> {
    const FEWEST: usize = 2;
    let glance = &text[at..text.floor_char_boundary(at + GLANCE)];
    let glance =
        ["\n\n", "\n\r\n"].iter().filter_map(|gap| glance.split(gap).next()).min_by_key(|part| part.len())?;
    let glance = &without_comments(glance);
    let mut first_words =
        words(glance).filter(|word| word.contains(char::is_alphabetic)).take(FEWEST).peekable();
    // A PGN file is the commonest large text, and is told without laying out any page.
    if first_words.peek().is_some()
        && first_words.all(is_algebraic)
        && count(glance, Family::Algebraic) >= FEWEST
    {
        return Some(Family::Algebraic);
    }
    // Most samples of a book only confirm its notation, and need no trial of the others.
    let in_english = count(glance, Family::English);
    if current == Some(Family::English) && in_english >= FEWEST && !words(glance).any(is_foreign) {
        return current;
    }
    let others = [Family::Iberian, Family::Algebraic].map(|family| (count(glance, family), family));
    let candidates = [(in_english, Family::English)].into_iter().chain(others);
    let (moves, best) =
        candidates.min_by_key(|&(moves, family)| (Reverse(moves), Some(family) != current))?;
    (moves >= FEWEST && best != Family::Algebraic).then_some(best)
}

/// The candidate that finds most in the text's first stretch that has any number of moves. The
/// first wins a tie.
fn best<T: Copy, const N: usize>(text: &str, candidates: [T; N], count: impl Fn(&str, T) -> usize) -> T {
    let mut scores = [0; N];
    let mut rest = text;
    while !rest.is_empty() && scores.iter().all(|&score| score < ENOUGH) {
        let (window, after) = rest.split_at(rest.ceil_char_boundary(WINDOW));
        for (score, &candidate) in scores.iter_mut().zip(&candidates) {
            *score += count(window, candidate);
        }
        rest = after;
    }
    let winner = (0..N).min_by_key(|&index| Reverse(scores[index]));
    candidates[winner.unwrap_or_default()]
}

/// The family of a text in which no line plainly starts a game.
pub fn commonest(text: &str) -> Family {
    let count = |window: &str, family| match family {
        Family::Algebraic => {
            count(window, family) + window.matches("O-O").count() + window.matches("0-0").count()
        }
        _ => count(window, family),
    };
    best(text, [Family::Algebraic, Family::English, Family::Iberian], count)
}

pub fn iberian_language(text: &str) -> Language {
    let count = |window: &str, language| book::count_moves(window, Notation::Descriptive(language));
    best(text, [Language::Spanish, Language::Portuguese], count)
}

/// The letters of an algebraic book.
pub fn letters(text: &str) -> Letters {
    best(text, Letters::EVERY, |window, letters| {
        let is_move = |word: &&str| shape::length(word, letters).is_some();
        let moves = words(window).filter(is_move);
        // A book that gives its pawns no letter means a Dutch knight by P.
        let has_bare_pawns = moves.clone().any(|word| word.starts_with(char::is_lowercase));
        moves.filter(|word| !(letters == Letters::English && has_bare_pawns && word.starts_with('P'))).count()
    })
}

/// Each line's text before any comment, without the lines of tags.
fn uncommented_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut comment_end = 0;
    lines(text).filter(|line| !line.text.trim_start().starts_with(['[', '%', ';'])).map(move |line| {
        let open_text = &text[comment_end.clamp(line.offset, line.end())..line.end()];
        if let Some(open) = open_text.rfind('{') {
            comment_end = book::comment_end(text, line.end() - open_text.len() + open).unwrap_or(text.len());
        }
        open_text.split(['{', ';']).next().unwrap_or_default()
    })
}

fn is_sentence(line: &str) -> bool {
    const FEWEST_WORDS: usize = 3;
    let is_small =
        |word: &&str| word.len() > 1 && word.trim_end_matches([',', '.']).chars().all(char::is_lowercase);
    line.split_whitespace().filter(is_small).count() >= FEWEST_WORDS || book::tells_result(line)
}

/// Whether algebraic moves stand among things that only a book prints. A title above a game is none,
/// and neither are stray words on a line of moves: the stricter reader of PGN deals with both.
pub fn is_book(text: &str) -> bool {
    let mut follows_sentence = false;
    let mut has_numbers = false;
    let mut has_moves = false;
    for line in uncommented_lines(text) {
        let first = words(line).next().unwrap_or_default();
        let number: Option<u32> = first.parse().ok();
        if book::is_printed_matter(line) {
            return true;
        } else if number.is_some() || is_algebraic(first) {
            if book::tells_result(line) || (follows_sentence && number > Some(1)) {
                return true;
            }
            follows_sentence = false;
            has_numbers |= number.is_some();
            has_moves = true;
        } else if is_sentence(line) {
            if words(line).filter(|word| is_algebraic(word)).count() > 1 {
                return true;
            }
            follows_sentence = true;
        }
    }
    follows_sentence && (has_numbers || !has_moves)
}
