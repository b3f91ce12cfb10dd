//! Turns the text between moves into comments, without the furniture of the printed page.

use crate::words::is_blank;

/// The pairs of brackets in a text that are not inside others of their kind: `(start, end)`.
fn bracketed(text: &str, open: char, close: char) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut start) = (0_usize, 0);
    text.match_indices([open, close]).filter_map(move |(at, bracket)| {
        if bracket.starts_with(open) {
            start = if depth == 0 { at } else { start };
            depth += 1;
            return None;
        }
        let closes = depth == 1;
        depth = depth.saturating_sub(1);
        closes.then_some((start, at + 1))
    })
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
    let is_caption =
        words.len() == 1 && words[0].starts_with("diag") && line.contains(|c: char| c.is_ascii_digit());
    is_rule
        || is_caption
        || line.matches('|').count() > 2
        || words.concat() == "abcdefgh"
        || words == ["white", "black"]
        || words == ["notes"]
}

/// The text without page marks and diagrams, on one line.
pub fn tidy(text: &str) -> String {
    let mut kept = text.split(['\n', '\r']).filter(|line| !is_furniture(line)).collect::<Vec<_>>().join(" ");
    for (open, close) in [('{', '}'), ('[', ']')] {
        let (mut rest, mut from) = (String::new(), 0);
        for (start, end) in
            bracketed(&kept, open, close).filter(|&(start, end)| is_mark(&kept[start + 1..end - 1]))
        {
            rest.push_str(&kept[from..start]);
            from = end;
        }
        kept = rest + &kept[from..];
    }
    kept.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The notes at the foot of a game, by label.
#[derive(Default)]
pub struct Footnotes(Vec<(String, String)>);

impl Footnotes {
    /// Takes `[Footnote A: …]` and lines that start `(a)`, `*` or `†` out of a text.
    pub fn take_from(&mut self, text: &str) -> String {
        let (mut rest, mut from) = (String::new(), 0);
        for (start, end) in bracketed(text, '[', ']') {
            if let Some((label, note)) =
                text[start + 1..end - 1].strip_prefix("Footnote ").and_then(|note| note.split_once(':'))
            {
                self.0.push((format!("[{label}]"), tidy(note)));
                rest.push_str(&text[from..start]);
                from = end;
            }
        }
        rest.push_str(&text[from..]);
        let mut lines = rest.split('\n');
        let (mut kept, mut in_note) = (vec![lines.next().unwrap_or_default()], false);
        for line in lines {
            let is_label =
                |label: &&str| matches!(label.as_bytes(), [b'(', b'a'..=b'z', b')'] | b"*") || *label == "†";
            let note = line
                .trim_start()
                .split_once(' ')
                .filter(|(label, note)| is_label(label) && note.contains(char::is_alphabetic));
            in_note = note.is_some() || (in_note && !line.trim().is_empty());
            match (note, self.0.last_mut().filter(|_| in_note)) {
                (Some((label, note)), _) => self.0.push((label.to_owned(), tidy(note))),
                (None, Some((_, note))) => note.extend([" ", &tidy(line)]),
                (None, None) => kept.push(line),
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
        self.0.retain_mut(|(label, note)| {
            let Some(at) = text.find(label.as_str()) else { return true };
            text.replace_range(at..at + label.len(), "");
            comments.push(std::mem::take(note));
            false
        });
        let text = tidy(&text);
        let text = text.trim_start_matches([' ', ',', ';', '.']).trim_end();
        // A label whose footnote is not on the page says nothing.
        let is_label = text.len() <= 4 && text.starts_with(['[', '(']) && text.ends_with([']', ')']);
        let mut from = 0;
        for (start, end) in bracketed(text, '{', '}') {
            comments
                .extend([&text[from..start], &text[start + 1..end - 1]].map(|part| part.trim().to_owned()));
            from = end;
        }
        comments.extend((!is_label).then(|| text[from..].trim().to_owned()));
        comments.retain(|comment| comment.contains(char::is_alphabetic));
        comments
    }

    /// The notes that no move pointed to.
    pub fn unused(self) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(label, note)| format!("{label} {note}"))
    }
}
