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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn excerpt_stays_on_its_line_and_between_characters() {
        let excerpt = Excerpt::new("one\néé bad éé\nthree", &(9..12), 4);
        assert_eq!(excerpt, Excerpt { before: "é ", marked: "bad", after: " é" });
    }
}
