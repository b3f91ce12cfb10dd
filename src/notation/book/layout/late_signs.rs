//! Signs, such as "ch", that a narrow column puts on the line below their move.

use super::{Cell, Page, Saying, column};
use crate::notation::descriptive::{
    Sign,
    phrase::{self, Parse},
};

/// How many characters to the right of its move's start a sign may stand.
const OVERHANG: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
struct CellIndex {
    entry: usize,
    cell: usize,
}

impl Page<'_> {
    /// Gives the signs that start a line to the move above them. Returns the token after them.
    pub(super) fn take_late_signs(&mut self, at: usize) -> Option<usize> {
        let mut recent = self.cells_backwards();
        let last = recent.next()?;
        let in_left_column = recent.next().and_then(|index| {
            let parse = self.with_signs(index, at)?;
            let is_its_own =
                parse.pattern.sign != Sign::Announced && self.stands_under(at, self.cell_at(index));
            is_its_own.then_some((index, parse))
        });
        drop(recent);
        let (index, parse) = in_left_column.or_else(|| Some((last, self.with_signs(last, at)?)))?;
        let entry = &mut self.entries[index.entry];
        let cell = &mut entry.cells[index.cell];
        cell.saying = Some(Saying::Descriptive(parse.pattern));
        if index == last {
            cell.span.end = self.tokens[parse.end - 1].span().end;
            entry.span.end = cell.span.end;
        }
        Some(parse.end)
    }

    fn cells_backwards(&self) -> impl Iterator<Item = CellIndex> {
        let entries = self.entries.iter().enumerate().rev();
        entries
            .flat_map(|(entry, read)| (0..read.cells.len()).rev().map(move |cell| CellIndex { entry, cell }))
    }

    fn cell_at(&self, index: CellIndex) -> &Cell {
        &self.entries[index.entry].cells[index.cell]
    }

    fn with_signs(&self, index: CellIndex, at: usize) -> Option<Parse> {
        phrase::late_signs(self.cell_at(index).pattern()?, self.tokens, at, self.notation.language())
    }

    /// Whether a token stands under a move that is printed in a column.
    fn stands_under(&self, at: usize, cell: &Cell) -> bool {
        let place = column(self.text, self.tokens[at].span().start);
        let left = column(self.text, cell.span.start);
        place > 0 && (left..left + OVERHANG).contains(&place) && self.text[cell.span.end..].starts_with("  ")
    }
}
