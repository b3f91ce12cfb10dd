//! Shows a user where in a text a span lies.

use crate::fault::Span;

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
