//! A text box slows with its length, so it holds a long text one part at a time.

use std::rc::Rc;

use crate::fault::Span;

/// In bytes.
pub const WHOLE_UP_TO: usize = 60_000;
const PART: usize = 20_000;

/// A text, and the span of it that is in the box.
#[derive(Clone, Default)]
pub struct Part {
    text: Rc<String>,
    span: Span,
}

impl Part {
    /// The part around an offset, in whole lines unless they are very long.
    pub fn around(text: Rc<String>, offset: usize) -> Self {
        if text.len() <= WHOLE_UP_TO {
            return Self { span: 0..text.len(), text };
        }
        let line_start = |at: usize| {
            let at = text.floor_char_boundary(at);
            let near = text.floor_char_boundary(at.saturating_sub(PART / 8));
            let line_break = text[near..at].rfind('\n').filter(|_| at < text.len());
            line_break.map_or(at, |found| near + found + 1)
        };
        let span = line_start(offset.saturating_sub(PART / 2))..line_start(offset + PART / 2);
        Self { text, span }
    }

    /// The part to show of the text as it is now: this one, unless something is wanted or has changed.
    pub fn following(&self, text: &Rc<String>, wanted: Option<&Span>) -> Self {
        if let Some(wanted) = wanted.filter(|wanted| !self.span.contains(&wanted.start)) {
            return Self::around(text.clone(), wanted.start);
        }
        if *text == self.text && self.span.len() <= 2 * WHOLE_UP_TO {
            return self.clone();
        }
        let unchanged = text.bytes().zip(self.text.bytes()).take_while(|(new, old)| new == old).count();
        Self::around(
            text.clone(),
            if unchanged == text.len() { self.span.start.min(unchanged) } else { unchanged },
        )
    }

    /// The whole text after the box has come to hold this.
    pub fn retyped(&self, typed: &str) -> Self {
        let Self { text, span } = self;
        let text = Rc::new([&text[..span.start], typed, &text[span.end..]].concat());
        Self { text, span: span.start..span.start + typed.len() }
    }

    pub fn text(&self) -> &Rc<String> {
        &self.text
    }

    pub fn shown(&self) -> &str {
        &self.text[self.span.clone()]
    }

    pub fn start(&self) -> usize {
        self.span.start
    }

    pub fn is_whole(&self) -> bool {
        self.span.len() == self.text.len()
    }

    /// A span of the whole text as one of the box, if it lies there.
    pub fn locate(&self, span: &Span) -> Option<Span> {
        let inside = span.start.checked_sub(self.span.start)?..span.end.checked_sub(self.span.start)?;
        self.shown().get(inside.clone()).map(|_| inside)
    }

    pub fn earlier(&self) -> Option<Self> {
        (self.span.start > 0)
            .then(|| Self::around(self.text.clone(), self.span.start.saturating_sub(PART / 3)))
    }

    pub fn later(&self) -> Option<Self> {
        (self.span.end < self.text.len()).then(|| Self::around(self.text.clone(), self.span.end + PART / 3))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_into_a_part_leaves_the_rest_of_the_text() {
        let text = Rc::new((0..20_000).map(|line| format!("é{line}\n")).collect::<String>());
        let part = Part::around(text.clone(), 70_000);
        assert!(part.shown().starts_with('é') && part.shown().ends_with('\n') && !part.is_whole());
        let edited = part.retyped(&format!("new{}", part.shown()));
        assert_eq!(**edited.text(), [&text[..part.start()], "new", &text[part.start()..]].concat());
        assert_eq!(part.locate(&(0..2)), None);
        assert_eq!(part.following(&text, Some(&(0..2))).locate(&(0..2)), Some(0..2));
    }
}
