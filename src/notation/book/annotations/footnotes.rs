//! The notes at the foot of a game, and the labels that point to them.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    fault::Span,
    notation::{book::prose, lines::lines_in},
};

pub struct Footnote {
    /// With its label.
    pub whole: Span,
    pub body: Span,
}

#[derive(Default)]
pub struct Footnotes {
    /// The notes that no move has pointed to yet, by their labels.
    waiting: BTreeMap<String, VecDeque<Footnote>>,
}

impl Footnotes {
    /// Takes the footnotes out of a part of a text, and returns the pieces that are left.
    pub fn take_from(&mut self, text: &str, part: Span) -> Vec<Span> {
        const TOO_SHORT_FOR_A_FOOTNOTE: usize = 8;
        if part.len() <= TOO_SHORT_FOR_A_FOOTNOTE {
            return vec![part];
        }
        let mut found = bracketed(text, part.clone());
        found.extend(on_labelled_lines(text, part.clone()));
        found.sort_by_key(|(_, note)| note.whole.start);
        let mut pieces = Vec::new();
        let mut at = part.start;
        for (label, note) in found {
            if note.whole.start >= at {
                pieces.push(at..note.whole.start);
                at = note.whole.end;
                self.waiting.entry(label).or_default().push_back(note);
            }
        }
        pieces.push(at..part.end);
        pieces
    }

    /// The first label in a piece of text that points to a note, and that note.
    pub fn first_in(&mut self, text: &str, piece: Span) -> Option<(Span, Footnote)> {
        const LONGEST_LABEL: usize = 8;
        if self.waiting.is_empty() {
            return None;
        }
        text[piece.clone()].match_indices(['[', '(', '*', '†']).find_map(|(offset, first)| {
            let start = piece.start + offset;
            let window = &text[start..text.floor_char_boundary(piece.end.min(start + LONGEST_LABEL))];
            let length =
                if matches!(first, "*" | "†") { first.len() } else { window.find([']', ')'])? + 1 };
            Some((start..start + length, self.waiting.get_mut(&window[..length])?.pop_front()?))
        })
    }

    /// The notes that no move pointed to, with their labels, in the order of the page.
    pub fn unused(&mut self) -> Vec<(String, Span)> {
        let waiting = std::mem::take(&mut self.waiting).into_iter();
        let mut notes: Vec<_> = waiting
            .flat_map(|(label, notes)| notes.into_iter().map(move |note| (label.clone(), note.body)))
            .collect();
        notes.sort_by_key(|(_, body)| body.start);
        notes
    }
}

/// `[Footnote A: …]`.
fn bracketed(text: &str, part: Span) -> Vec<(String, Footnote)> {
    let note = |(span, inside): (Span, &str)| {
        let (label, body) = inside.strip_prefix("Footnote ")?.split_once(':')?;
        let whole = part.start + span.start..part.start + span.end;
        Some((format!("[{label}]"), Footnote { body: whole.end - 1 - body.len()..whole.end - 1, whole }))
    };
    prose::brackets(&text[part.clone()], '[', ']').filter_map(note).collect()
}

/// A note that starts `(a)`, `*` or `†` runs to the next blank line. The first line is the rest of a move's.
fn on_labelled_lines(text: &str, part: Span) -> Vec<(String, Footnote)> {
    let mut notes: Vec<(String, Footnote)> = Vec::new();
    for line in lines_in(text, part).skip(1).filter(|line| !line.is_blank()) {
        let (label, body) = line.text.trim_start().split_once(' ').unwrap_or_default();
        let is_label = matches!(label, "*" | "†") || matches!(label.as_bytes(), [b'(', b'a'..=b'z', b')']);
        if is_label && body.contains(char::is_alphabetic) {
            notes.push((
                label.to_owned(),
                Footnote { whole: line.span(), body: line.end() - body.len()..line.end() },
            ));
        } else if let Some((_, note)) = notes.last_mut().filter(|(_, note)| note.whole.end == line.offset) {
            note.whole.end = line.end();
            note.body.end = line.end();
        }
    }
    notes
}
