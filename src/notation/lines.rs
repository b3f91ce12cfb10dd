//! The lines and stretches of a text, with their places.

use crate::fault::Span;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub offset: usize,
    /// With its line break.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn span(&self) -> Span {
        self.offset..self.end()
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(crate::words::is_blank)
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines_in(text, 0..text.len())
}

/// The lines of a part of a text. LF, CR and CRLF are each one break.
pub fn lines_in(text: &str, part: Span) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut offset = part.start;
    std::iter::from_fn(move || {
        let rest = text.get(offset..part.end).filter(|rest| !rest.is_empty())?;
        let length = match rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')) {
            Some(at) if rest[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => rest.len(),
        };
        let line = Line { offset, text: &rest[..length] };
        offset = line.end();
        Some(line)
    })
}

/// The end of a part of a text: whole characters, and so many bytes at most.
pub fn end_of(text: &str, part: Span, most: usize) -> Span {
    text.ceil_char_boundary(part.end.saturating_sub(most)).max(part.start)..part.end
}

/// Where a span of a part of a text stands in the whole, if that part starts at `offset`.
pub fn shifted(span: &Span, offset: usize) -> Span {
    span.start + offset..span.end + offset
}
