//! Reads one line of numbers and moves.

use super::{Cell, Entry, Grade, Page};
use crate::notation::descriptive::{
    Sign,
    lexicon::{Gap, Symbol::*},
    phrase,
};

impl Page<'_> {
    /// Gives the signs that start a line to the move above them. Returns the token after them.
    fn late_signs(&mut self, at: usize) -> Option<usize> {
        let count = self.entries.len();
        let recent = (count.saturating_sub(2)..count)
            .flat_map(|e| (0..self.entries[e].cells.len()).map(move |c| (e, c)));
        let column = self.column(self.tokens[at].span().start);
        let mut choices = Vec::new();
        for (e, c) in recent.rev().take(2) {
            let cell = &self.entries[e].cells[c];
            let parse =
                cell.pattern.and_then(|pattern| phrase::late_signs(pattern, self.tokens, at, self.language));
            let is_above = (0..12).contains(&column.wrapping_sub(self.column(cell.span.start))) && column > 0;
            let in_columns = self.text[cell.span.end..].starts_with("  ");
            if choices.is_empty()
                || (is_above
                    && in_columns
                    && parse.is_some_and(|parse| parse.pattern.sign != Sign::Announced))
            {
                choices.push(parse.map(|parse| (e, c, parse)));
            }
        }
        let (e, c, parse) = choices.into_iter().flatten().next_back()?;
        let end = self.tokens[parse.end - 1].span().end;
        let is_last = e + 1 == count && c + 1 == self.entries[e].cells.len();
        let entry = &mut self.entries[e];
        entry.cells[c].pattern = Some(parse.pattern);
        if is_last {
            (entry.cells[c].span.end, entry.span.end) = (end, end);
        }
        Some(parse.end)
    }

    /// The token after a bracket. One that a column's width wraps ends at the next column.
    fn after_bracket(&self, at: usize) -> Option<usize> {
        let end = self.closers[at] as usize;
        let line = (at + 1..self.tokens.len())
            .take_while(|&i| self.gap(i) < Gap::Line && (end == 0 || i < end))
            .take(60);
        let wraps = end == 0 || self.tokens[at + 1..end].iter().take(60).any(|token| token.gap >= Gap::Line);
        let next_column = line
            .filter(|_| wraps && self.symbol(at) == Some(Open(b'(')))
            .find(|&i| self.gap(i) == Gap::Wide && self.is_numbered_move(i));
        next_column.or((end > 0).then_some(end))
    }

    /// Reads numbers and moves from a token to the end of its line, or to the prose that follows
    /// them. Returns where it stopped.
    pub(super) fn line(&mut self, start: usize, mut grade: Grade) -> usize {
        let continues = self.block_end == start && self.gap(start) == Gap::Line && !self.entries.is_empty();
        let mut at = continues.then(|| self.late_signs(start)).flatten().unwrap_or(start);
        let mut read: Vec<Entry> = Vec::new();
        let outer_number = self.number;
        let entry = |page: &Self, at: usize, number, dots| Entry {
            span: page.tokens[at].span(),
            number,
            dots,
            cells: Vec::new(),
            grade: Grade::Firm,
            starts_line: at == start,
            starts_block: at == start && !continues,
        };
        while at < self.tokens.len() {
            let waiting = read.last().is_some_and(|entry| entry.cells.is_empty());
            let wraps = waiting
                && self.gap(at) == Gap::Line
                && (read.len() > 1 || self.symbol(at - 1) == Some(Dot) || self.number == outer_number + 1);
            if (at > start && self.gap(at) >= Gap::Line && !wraps) || self.is_ending(at) {
                break;
            }
            let has_moves = read.iter().any(|entry| !entry.cells.is_empty());
            let last = read.last().or(self.entries.last().filter(|_| continues));
            let is_black = last.is_some_and(|entry| entry.dots || !entry.cells.is_empty());
            let symbol = self.tokens[at].symbol;
            let dotted = symbol == Ellipsis || (symbol == Dot && self.symbol(at + 1) == Some(Dot));
            if at == start && dotted {
                read.push(entry(self, at, None, true));
            }
            let is_letter =
                waiting && self.gap(at + 1) == Gap::None && matches!(self.symbol(at + 1), Some(Dash | Takes));
            if let Some((number, dots, end)) = self.number(at).filter(|_| !is_letter) {
                // Wrapped text may leave a number at the end of a line.
                read.pop_if(|entry| entry.cells.is_empty());
                read.push(entry(self, at, Some(number.into()), dots));
                (self.number, at) = (number, end);
            } else if let Some((cell, end)) =
                self.cell(at, is_black).or_else(|| self.ditto(at, &read)).or_else(|| {
                    let slot_is_open =
                        waiting || read.last().is_some_and(|entry| entry.cells.len() == 1 && !entry.dots);
                    let is_part = matches!(symbol, Piece(_) | Word | Number(_) | Castles | Takes | Rank(_))
                        || (symbol == Dash && self.gap(at + 1) == Gap::None);
                    let end = self
                        .misprint(at, true)
                        .filter(|_| is_part && (at > start || continues || self.symbol(at) != Some(Word)))?;
                    let before_move = self.gap(end) < Gap::Line
                        && (self.is_numbered_move(end) || (waiting && self.cell(end, true).is_some()));
                    let among_moves = slot_is_open && (before_move || (waiting && has_moves));
                    let stands_alone = at == start && !continues && self.cell(end, true).is_none();
                    (!stands_alone && (among_moves || self.misprint(at, false).is_some())).then(|| {
                        (
                            Cell {
                                span: self.span(at, end),
                                pattern: None,
                                other_split: None,
                                misscanned: false,
                            },
                            end,
                        )
                    })
                })
            {
                if read.is_empty() {
                    read.push(entry(self, at, None, false));
                }
                if let Some(entry) = read.last_mut() {
                    entry.span.end = cell.span.end;
                    entry.cells.push(cell);
                }
                at = end;
            } else if let (Open(_), Some(end)) = (symbol, self.after_bracket(at)) {
                at = end;
            } else if symbol == Bar && has_moves {
                at += 1;
            } else if symbol == Other
                && self.printed(at) == "$"
                && matches!(self.symbol(at + 1), Some(Number(_)))
            {
                at += 2;
            } else if matches!(symbol, Comma | Dot | Ellipsis | Dash | Mark | Other | Equals | Plus | Slash)
                && (at > start || dotted || continues)
            {
                at += 1;
            } else {
                break;
            }
        }
        read.retain(|entry| !entry.cells.is_empty());
        if at < self.tokens.len() && self.gap(at) < Gap::Line && !self.is_ending(at) {
            // Moves that run on into a sentence are its subject; a new sentence may follow the game's.
            let new_sentence = at > 0
                && self.printed(at).starts_with(char::is_uppercase)
                && self.symbol(at - 1) != Some(Comma);
            let numbered = read.first().is_some_and(|entry| entry.number.is_some());
            let words = self.rest_of_line(at).filter(|token| token.symbol != Dot).count();
            let is_brief = words == 1 || matches!(self.printed(at), "and" | "c" | "etc" | "y");
            grade = grade.min(match (self.gap(at), new_sentence && numbered) {
                (Gap::Wide, true) => Grade::Firm,
                (_, true) => Grade::RunIn,
                (_, false) if numbered && continues && is_brief => Grade::Likely,
                (_, false) => Grade::Doubtful,
            });
        } else if self.gap(at) == Gap::Line
            && self.printed(at).starts_with(char::is_lowercase)
            && self.symbol(at) == Some(Word)
        {
            let in_columns =
                self.tokens[start + 1..at.max(start + 1)].iter().skip(2).any(|token| token.gap == Gap::Wide);
            grade = if in_columns || self.is_ending(at) { grade } else { Grade::Doubtful };
        }
        if read.is_empty() {
            self.number = outer_number;
            self.block_end = if continues && self.gap(at) >= Gap::Line { at } else { self.block_end };
        } else {
            // A result in one half of a table does not end the other.
            self.block_end = if self.gap(at) < Gap::Line && self.is_ending(at) {
                at + self.rest_of_line(at).count()
            } else {
                at
            };
        }
        self.entries.extend(read.into_iter().map(|entry| Entry { grade, ..entry }));
        at
    }
}
