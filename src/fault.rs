//! The one shape of error for all text input: a place, a cause and suggestions.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A run of bytes in the input.
pub type Span = Range<usize>;

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub span: Span,
    /// One or two plain sentences.
    pub cause: String,
    /// The best first.
    pub suggestions: Vec<Edit>,
}

/// A change to the input that the user may accept. It is never applied unasked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub span: Span,
    pub text: String,
    /// What to call the change, such as "Use BN".
    pub label: String,
}

impl Fault {
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), suggestions: Vec::new() }
    }

    /// Adds the suggestion to put `text` in place of the faulty span.
    pub fn suggest(mut self, text: impl Into<String>) -> Self {
        self.suggestions.push(Edit::new(self.span.clone(), text.into()));
        self
    }

    /// The same fault, in a text that has this many more bytes before it.
    pub fn shifted(mut self, by: usize) -> Self {
        for span in self.suggestions.iter_mut().map(|edit| &mut edit.span).chain([&mut self.span]) {
            *span = span.start + by..span.end + by;
        }
        self
    }
}

impl Edit {
    /// An edit that is called after its text.
    pub fn new(span: Span, text: String) -> Self {
        let label = if text.is_empty() { "Remove it".to_owned() } else { format!("Use {text}") };
        Self { span, text, label }
    }

    pub fn apply(&self, input: &str) -> String {
        [&input[..self.span.start], &self.text, &input[self.span.end..]].concat()
    }
}

/// The marked text with some of its line on either side, for showing a fault in place.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt<'a> {
    pub before: &'a str,
    pub marked: &'a str,
    pub after: &'a str,
}

impl<'a> Excerpt<'a> {
    /// Keeps at most `context` bytes on each side, and one line of the marked text.
    pub fn new(text: &'a str, span: &Span, context: usize) -> Self {
        const BREAKS: [char; 2] = ['\n', '\r'];
        let first_line = |from: usize, to: usize| {
            let part = &text[from..text.floor_char_boundary(to).max(from)];
            part.split(BREAKS).next().unwrap_or_default()
        };
        let start = text.floor_char_boundary(span.start);
        let before = &text[text.ceil_char_boundary(start.saturating_sub(context))..start];
        let marked = first_line(start, span.end.min(start + 2 * context));
        let end = start + marked.len();
        Self {
            before: before.rsplit(BREAKS).next().unwrap_or_default().trim_start(),
            marked,
            after: first_line(end, end + context),
        }
    }
}

/// Turns byte offsets into lines and columns, both counted from 1. Asking for places in
/// ascending order reads the text once.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1 }
    }

    pub fn locate(&mut self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        for (i, c) in self.text[self.offset..offset].char_indices() {
            let before_newline = self.text.as_bytes().get(self.offset + i + 1) == Some(&b'\n');
            if c == '\n' || (c == '\r' && !before_newline) {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self.offset = offset;
        (self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locates_across_every_kind_of_line_end() {
        let text = "a\r\nb\rc\né x";
        let mut locator = Locator::new(text);
        let places = ['b', 'x', 'c'].map(|c| locator.locate(text.find(c).unwrap()));
        assert_eq!(places, [(2, 1), (4, 3), (3, 1)]);
    }

    #[test]
    fn excerpt_stays_on_its_line_and_between_characters() {
        let excerpt = Excerpt::new("one\néé bad éé\nthree", &(9..12), 4);
        assert_eq!(excerpt, Excerpt { before: "é ", marked: "bad", after: " é" });
    }
}
