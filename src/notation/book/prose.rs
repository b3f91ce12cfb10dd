//! Turns the text between moves into comments, without the furniture of the printed page.

use crate::words::is_blank;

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
fn is_mark(inside: &str) -> bool {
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
fn is_furniture(line: &str) -> bool {
    let words: Vec<String> = line
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .take(9)
        .map(str::to_lowercase)
        .collect();
    let is_rule = words.is_empty() && !line.contains(['{', '}', '(', ')', '[', ']']);
    let is_caption = matches!(&words[..], [only] if only.starts_with("diag"))
        && line.contains(|c: char| c.is_ascii_digit());
    is_rule
        || is_caption
        || line.matches('|').count() > 2
        || words.concat() == "abcdefgh"
        || words == ["white", "black"]
        || words == ["notes"]
}

fn without_marks(text: &str, open: char, close: char) -> String {
    let kept = parts(text, open, close).into_iter().map(|part| match part {
        Part::Bracketed { inside, .. } if is_mark(inside) => "",
        Part::Bracketed { whole: text, .. } | Part::Outside(text) => text,
    });
    kept.collect()
}

/// The text without page marks and diagrams, on one line.
pub fn tidy(text: &str) -> String {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !is_furniture(line)).collect();
    let kept = without_marks(&without_marks(&lines.join(" "), '{', '}'), '[', ']');
    kept.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

struct Footnote {
    label: String,
    text: String,
}

impl Footnote {
    /// From what stands inside `[Footnote A: …]`.
    fn from_brackets(inside: &str) -> Option<Self> {
        let (label, text) = inside.strip_prefix("Footnote ")?.split_once(':')?;
        Some(Self { label: format!("[{label}]"), text: tidy(text) })
    }

    /// From a line that starts `(a)`, `*` or `†`.
    fn from_line(line: &str) -> Option<Self> {
        let (label, text) = line.trim_start().split_once(' ')?;
        let is_label = matches!(label, "*" | "†") || matches!(label.as_bytes(), [b'(', b'a'..=b'z', b')']);
        (is_label && text.contains(char::is_alphabetic))
            .then(|| Self { label: label.to_owned(), text: tidy(text) })
    }
}

/// The notes at the foot of a game that no move has pointed to yet.
#[derive(Default)]
pub struct Footnotes {
    notes: Vec<Footnote>,
}

impl Footnotes {
    /// Takes the footnotes out of a text, and returns the rest.
    pub fn take_from(&mut self, text: &str) -> String {
        let rest = self.take_bracketed(text);
        self.take_labelled_lines(&rest)
    }

    fn take_bracketed(&mut self, text: &str) -> String {
        let mut rest = String::new();
        for part in parts(text, '[', ']') {
            match part {
                Part::Outside(text) => rest.push_str(text),
                Part::Bracketed { whole, inside } => match Footnote::from_brackets(inside) {
                    Some(note) => self.notes.push(note),
                    None => rest.push_str(whole),
                },
            }
        }
        rest
    }

    /// Such a note runs to the next blank line. The first line is the rest of a move's, and never a note.
    fn take_labelled_lines(&mut self, text: &str) -> String {
        let mut lines = text.split('\n');
        let mut kept = vec![lines.next().unwrap_or_default()];
        let mut in_note = false;
        for line in lines {
            if let Some(note) = Footnote::from_line(line) {
                self.notes.push(note);
                in_note = true;
            } else if in_note
                && !line.trim().is_empty()
                && let Some(note) = self.notes.last_mut()
            {
                note.text.extend([" ", &tidy(line)]);
            } else {
                kept.push(line);
                in_note = false;
            }
        }
        kept.join("\n")
    }

    /// The comments that a stretch between two moves gives: its footnotes, then its own text.
    pub fn comments(&mut self, between: &str) -> Vec<String> {
        if !between.contains(|c: char| c.is_alphabetic() || matches!(c, '*' | '†')) {
            return Vec::new();
        }
        let mut text = between.to_owned();
        let mut comments = Vec::new();
        self.notes.retain_mut(|note| {
            let Some(at) = text.find(&note.label) else { return true };
            text.replace_range(at..at + note.label.len(), "");
            comments.push(std::mem::take(&mut note.text));
            false
        });
        comments.extend(own_comments(&tidy(&text)));
        comments.retain(|comment| comment.contains(char::is_alphabetic));
        comments
    }

    /// The notes that no move pointed to.
    pub fn unused(self) -> impl Iterator<Item = String> {
        self.notes.into_iter().map(|Footnote { label, text }| format!("{label} {text}"))
    }
}

/// What stands in braces is a comment of its own.
fn own_comments(text: &str) -> Vec<String> {
    let text = text.trim_start_matches([' ', ',', ';', '.']).trim_end();
    let mut parts = parts(text, '{', '}');
    // A label whose footnote is not on the page says nothing.
    if text.len() <= 4 && text.starts_with(['[', '(']) && text.ends_with([']', ')']) {
        parts.pop();
    }
    let comment = |(Part::Outside(text) | Part::Bracketed { inside: text, .. }): Part| text.trim().to_owned();
    parts.into_iter().map(comment).collect()
}
