//! What stands between two moves: comments in braces, glyphs, and runs of other moves.

use super::{Cell, Page, symbols};
use crate::{
    fault::Span,
    notation::{
        Glyph, Notation, Side,
        book::half_move::HalfMove,
        descriptive::token::{Bracket, Gap, Symbol::*},
    },
};

/// Moves that follow each other, with nothing between them but their numbers and brackets.
pub struct Run {
    pub span: Span,
    /// Where it starts by its numbers, if it has any.
    pub first: Option<HalfMove>,
    /// Whether dots or later numbers tell whose move is the first.
    pub is_side_sure: bool,
    pub cells: Vec<Cell>,
}

pub enum Aside {
    Braces(Span),
    Glyph(Glyph, Span),
    /// Round brackets that hold one run and no prose.
    Bracketed(Span, Run),
    /// Numbered moves in a sentence, or displayed.
    Numbered(Run),
}

/// The asides of a part of a text, in order. What lies between them is prose.
pub fn asides(text: &str, part: Span, notation: Notation) -> Vec<Aside> {
    if !text[part.clone()].contains(|c: char| c.is_ascii_digit() || matches!(c, '{' | '(')) {
        return Vec::new();
    }
    let tokens = symbols::tokens(text, part, notation);
    let mut page = Page::new(text, &tokens, notation);
    let mut asides = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let found = page.aside(at);
        at = found.as_ref().map_or(at + 1, |&(_, end)| end);
        asides.extend(found.map(|(aside, _)| aside));
    }
    asides
}

impl Page<'_> {
    /// The aside that starts at a token, and the token after it.
    fn aside(&mut self, at: usize) -> Option<(Aside, usize)> {
        match self.tokens[at].symbol {
            Open(Bracket::Curly) => self.bracket_end(at).map(|end| (Aside::Braces(self.span(at, end)), end)),
            Open(Bracket::Round) => {
                let end = self.bracket_end(at)?;
                let (run, run_end) = self.run(self.after_fillers(at + 1))?;
                let is_line = run.first.is_some() || run.cells.len() > 1;
                (is_line && self.after_fillers(run_end) == end - 1)
                    .then(|| (Aside::Bracketed(self.span(at, end), run), end))
            }
            Other if self.is_glyph(at) => {
                Some((Aside::Glyph(self.printed(at + 1).parse().ok()?, self.span(at, at + 2)), at + 2))
            }
            Number(1..) | Numeral(_) if self.starts_run(at) => {
                self.run(at).map(|(run, end)| (Aside::Numbered(run), end))
            }
            _ => None,
        }
    }

    pub(super) fn is_glyph(&self, at: usize) -> bool {
        self.printed(at) == "$" && matches!(self.symbol(at + 1), Some(Number(_)))
    }

    /// The rank of a move in a sentence is no move number: "after P-K4, Kt-B3".
    fn starts_run(&self, at: usize) -> bool {
        let follows_letter =
            at > 0 && self.gap(at) < Gap::Wide && matches!(self.symbol(at - 1), Some(Piece(_)));
        let is_listed = self.symbol(at + 1) == Some(Comma);
        !follows_letter && !is_listed && self.is_numbered_move(at)
    }

    /// The token after the punctuation, glyphs and brackets that may stand between two moves.
    fn after_fillers(&self, mut at: usize) -> usize {
        loop {
            at = match self.symbol(at) {
                _ if self.gap(at) == Gap::Paragraph => return at,
                Some(Open(_)) if let Some(end) = self.bracket_end(at) => end,
                Some(Other) if self.is_glyph(at) => at + 2,
                Some(Comma | Mark | Equals | Plus) => at + 1,
                _ => return at,
            };
        }
    }

    /// The longest run from a token whose numbers agree, and the token after it.
    fn run(&mut self, start: usize) -> Option<(Run, usize)> {
        let mut run = Run { span: 0..0, first: None, is_side_sure: false, cells: Vec::new() };
        let mut end = start;
        let mut at = start;
        self.last_number = 0;
        while at < self.tokens.len() && (at == start || self.gap(at) < Gap::Paragraph) {
            let lead = self.tokens[at].span().start;
            let mut dots = false;
            while let Some(number) = self.number(at) {
                dots |= number.dots;
                if !run.admits(number.value.into(), dots) {
                    return run.finished(end);
                }
                self.last_number = number.value;
                at = number.end;
            }
            let side = run.first.map_or(Side::White, |first| first.after(run.cells.len()).side());
            let Some(found) = self.cell(at, side) else { break };
            run.cells.push(Cell { lead, ..found.cell });
            end = found.end;
            at = self.after_fillers(end);
        }
        run.finished(end)
    }
}

impl Run {
    /// Whether the next move may bear this number. It may tell whose the first move was.
    fn admits(&mut self, number: u32, dots: bool) -> bool {
        let printed = HalfMove::new(number, if dots { Side::Black } else { Side::White });
        if self.cells.is_empty() {
            self.first = Some(printed);
            self.is_side_sure = dots;
            return true;
        }
        let Some(first) = self.first else { return false };
        let due = first.after(self.cells.len());
        if !self.is_side_sure && self.cells.len() == 1 && due.after(1) == printed {
            self.first = Some(first.after(1));
        } else if due.number() != number || (dots && due.side() == Side::White) {
            return false;
        }
        self.is_side_sure = true;
        true
    }

    fn finished(mut self, end: usize) -> Option<(Self, usize)> {
        self.span = self.cells.first()?.lead..self.cells.last()?.span.end;
        Some((self, end))
    }
}
