//! The entries of a section of a book, laid out a stretch at a time, so that memory stays small.

use super::{
    chain::HORIZON,
    heading,
    layout::{self, Entry},
};
use crate::{fault::Span, notation::Notation};

const STRETCH: usize = 64 * 1024;

pub struct Pages {
    notation: Notation,
    /// The part of the section that has not been laid out.
    rest: Span,
    /// From the start of the current game.
    entries: Vec<Entry>,
    /// How many entries at the front belong to earlier games.
    passed: usize,
}

impl Pages {
    pub fn new(section: Span, notation: Notation) -> Self {
        Self { notation, rest: section, entries: Vec::new(), passed: 0 }
    }

    /// Forgets the entries before a place. Stretches end where they would if all were laid out.
    pub fn pass_to(&mut self, text: &str, at: usize) {
        while self.entries.is_empty() && !self.rest.is_empty() && self.end_of_stretch(text) <= at {
            self.rest.start = self.end_of_stretch(text);
        }
        while self.ahead(text, 0).first().is_some_and(|entry| entry.span.start < at) {
            self.passed += 1;
        }
        if self.passed > self.entries.len() / 2 {
            self.entries.drain(..self.passed);
            self.passed = 0;
        }
    }

    /// The entries from the one with this index in the current game, as far as a decision may look.
    pub fn ahead(&mut self, text: &str, index: usize) -> &[Entry] {
        let first = self.passed + index;
        while self.entries.len() < first + HORIZON && !self.rest.is_empty() {
            let end = self.end_of_stretch(text);
            self.entries.extend(layout::entries(text, self.rest.start..end, self.notation));
            self.rest.start = end;
        }
        &self.entries[first.min(self.entries.len())..self.entries.len().min(first + HORIZON)]
    }

    /// A good way on, and between games if that can be.
    fn end_of_stretch(&self, text: &str) -> usize {
        let earliest = text.ceil_char_boundary(self.rest.start + STRETCH);
        let latest = text.ceil_char_boundary(earliest + STRETCH);
        if latest >= self.rest.end {
            return self.rest.end;
        }
        let window = &text[earliest..latest];
        let heading = heading::starts_game(window).filter(|&at| at > 0);
        let cut = heading.or_else(|| ["\n\n", "\n\r\n", "\n"].iter().find_map(|gap| window.find(gap)));
        cut.map_or(latest, |cut| earliest + cut)
    }
}
