//! Turns the text between moves into comments, without the furniture of the printed page.

use crate::{fault::Span, notation::lines::lines_in, words::is_blank};

/// A text that is cut at its outermost pairs of one kind of bracket.
enum Part<'a> {
    Outside(&'a str),
    Bracketed { whole: &'a str, inside: &'a str },
}

/// The last part is always an outside one, though it may be empty.
fn parts(text: &str, open: char, close: char) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut depth = 0;
    let mut opened_at = 0;
    let mut done_to = 0;
    for (at, bracket) in text.match_indices([open, close]) {
        if bracket.starts_with(open) {
            if depth == 0 {
                opened_at = at;
            }
            depth += 1;
        } else if depth > 0 {
            depth -= 1;
            if depth == 0 {
                parts.push(Part::Outside(&text[done_to..opened_at]));
                parts
                    .push(Part::Bracketed { whole: &text[opened_at..=at], inside: &text[opened_at + 1..at] });
                done_to = at + 1;
            }
        }
    }
    parts.push(Part::Outside(&text[done_to..]));
    parts
}

/// Whether what stands in brackets is a page number, a picture or the like.
pub fn is_mark(inside: &str) -> bool {
    let rest = ["PGN", "Pg", "Page", "p."]
        .iter()
        .find_map(|word| inside.strip_prefix(word))
        .unwrap_or(inside)
        .trim();
    (!rest.is_empty() && rest.chars().all(|c| c.is_ascii_digit()))
        || inside.starts_with("Illustration")
        || inside.starts_with("Diagram")
}

/// Whether a line is part of a diagram, a rule, a page number or the heads of the columns.
pub fn is_furniture(line: &str) -> bool {
    let words: Vec<String> = line
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .take(9)
        .map(str::to_lowercase)
        .collect();
    let is_rule = words.is_empty() && !line.contains(['{', '}', '(', ')', '[', ']', '$']);
    let is_caption = matches!(&words[..], [only] if only.starts_with("diag"))
        && line.contains(|c: char| c.is_ascii_digit());
    is_rule
        || is_caption
        || line.matches('|').count() > 2
        || words.concat() == "abcdefgh"
        || words == ["white", "black"]
        || words == ["notes"]
}

/// The lines and bracketed marks that no comment keeps. A line of a masked comment is none of them.
pub fn furniture(masked: &str, part: Span) -> impl Iterator<Item = Span> {
    lines_in(masked, part).filter(|line| !line.is_blank()).flat_map(|line| {
        let is_whole = is_furniture(line.text) && !line.text.contains("___");
        let marks = [('[', ']'), ('{', '}')]
            .into_iter()
            .flat_map(move |(open, close)| brackets(line.text, open, close));
        let marks = marks.filter(|(_, inside)| is_mark(inside));
        marks
            .map(move |(span, _)| line.offset + span.start..line.offset + span.end)
            .chain(is_whole.then(|| line.span()))
    })
}

fn without_marks(text: &str, open: char, close: char) -> String {
    let kept = parts(text, open, close).into_iter().map(|part| match part {
        Part::Bracketed { inside, .. } if is_mark(inside) => "",
        Part::Bracketed { whole: text, .. } | Part::Outside(text) => text,
    });
    kept.collect()
}

/// The text without page marks and diagrams, on one line.
fn tidy(text: &str) -> String {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !is_furniture(line)).collect();
    let kept = without_marks(&without_marks(&lines.join(" "), '{', '}'), '[', ']');
    kept.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// One line without its page marks, its spacing kept.
pub fn tidy_line(line: &str) -> String {
    without_marks(&without_marks(line, '{', '}'), '[', ']').trim_matches(is_blank).to_owned()
}

/// A text after the punctuation, glyphs, brackets and footnote marks that start it. Only a bracket may go on
/// past the first line.
pub fn after_marks(text: &str) -> &str {
    let is_filler =
        |c| (is_blank(c) && c != '\n' && c != '\r') || matches!(c, ',' | ';' | '.' | ':' | '†' | '_');
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_filler);
        let after = match rest.chars().next() {
            Some('$') => Some(rest[1..].trim_start_matches(|c: char| c.is_ascii_digit())),
            Some('(') if is_row_number(rest) => None,
            Some('(') => after_bracket(rest, '(', ')'),
            Some('[') => after_bracket(rest, '[', ']'),
            Some('{') => after_bracket(rest, '{', '}'),
            _ => None,
        };
        let Some(after) = after else { return rest };
        rest = after;
    }
}

fn is_row_number(text: &str) -> bool {
    text[1..].trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(')')
}

fn after_bracket(text: &str, open: char, close: char) -> Option<&str> {
    let mut depth = 0;
    text.match_indices([open, close]).find_map(|(at, bracket)| {
        depth += if bracket.starts_with(open) { 1 } else { -1 };
        (depth == 0).then(|| &text[at + 1..])
    })
}

/// A dollar sign that is left in prose starts no glyph, and is kept like a word.
fn is_telling(c: char) -> bool {
    c.is_alphabetic() || c == '$'
}

/// The comment that some prose gives, if it says anything.
pub fn comment(prose: &str) -> Option<String> {
    if !prose.contains(is_telling) {
        return None;
    }
    let tidy = tidy(prose);
    let text = tidy.trim_start_matches([' ', ',', ';', '.']).trim_end();
    // A label whose footnote is not on the page says nothing.
    let is_label = text.len() <= 4 && text.starts_with(['[', '(']) && text.ends_with([']', ')']);
    (!is_label && text.contains(is_telling)).then(|| text.to_owned())
}

/// The places of a text's outermost brackets of one kind, and what stands in them.
pub fn brackets(text: &str, open: char, close: char) -> impl Iterator<Item = (Span, &str)> {
    let mut at = 0;
    parts(text, open, close).into_iter().filter_map(move |part| {
        let (Part::Bracketed { whole, .. } | Part::Outside(whole)) = part;
        at += whole.len();
        let Part::Bracketed { inside, .. } = part else { return None };
        Some((at - whole.len()..at, inside))
    })
}
