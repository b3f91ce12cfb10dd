//! Reads one line of numbers and moves.

use super::{Cell, Entry, Grade, LONGEST_LINE, Page, cells::FoundCell, misprints::Setting};
use crate::notation::{
    Side,
    descriptive::token::{Bracket::Round, Gap, Symbol::*},
};

/// A line as far as it has been read.
struct Line {
    /// Its first token.
    start: usize,
    /// Whether the line above it is one of moves.
    continues: bool,
    /// The last move number before it.
    number_before: u16,
    entries: Vec<Entry>,
}

impl Line {
    /// Whether a number has been read, and none of its moves.
    fn awaits_move(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.cells.is_empty())
    }

    fn awaits_reply(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.cells.len() == 1 && !entry.dots)
    }

    fn has_moves(&self) -> bool {
        self.entries.iter().any(|entry| !entry.cells.is_empty())
    }
}

impl Page<'_> {
    /// Reads numbers and moves from a token to the end of its line, or to the prose that follows
    /// them. Returns where it stopped.
    pub(super) fn read_line(&mut self, start: usize, grade: Grade) -> usize {
        let continues = self.block_end == start && self.gap(start) == Gap::Line && !self.entries.is_empty();
        let mut line = Line { start, continues, number_before: self.last_number, entries: Vec::new() };
        let mut at = if continues { self.take_late_signs(start).unwrap_or(start) } else { start };
        while !self.ends_line(&line, at)
            && let Some(next) = self.read_part(&mut line, at)
        {
            at = next;
        }
        line.entries.retain(|entry| !entry.cells.is_empty());
        let grade = grade.min(self.grade_by_what_follows(&line, at));
        if line.entries.is_empty() {
            self.last_number = line.number_before;
            if continues && self.gap(at) >= Gap::Line {
                self.block_end = at;
            }
        } else if self.gap(at) < Gap::Line && self.is_ending(at) {
            // A result in one half of a table does not end the other.
            self.block_end = at + self.rest_of_line(at).count();
        } else {
            self.block_end = at;
        }
        self.entries.extend(line.entries.into_iter().map(|entry| Entry { grade, ..entry }));
        at
    }

    fn ends_line(&self, line: &Line, at: usize) -> bool {
        // Wrapped text may leave a number at the end of a line.
        let wraps = line.awaits_move()
            && self.gap(at) == Gap::Line
            && (line.entries.len() > 1
                || self.symbol(at - 1) == Some(Dot)
                || self.last_number == line.number_before + 1);
        at >= self.tokens.len()
            || (at > line.start && self.gap(at) >= Gap::Line && !wraps)
            || self.is_ending(at)
    }

    /// Reads one number, move or piece of punctuation. Returns the token after it.
    fn read_part(&mut self, line: &mut Line, at: usize) -> Option<usize> {
        if at == line.start && self.starts_dots(at) {
            line.entries.push(Entry { dots: true, ..self.new_entry(line, at) });
            return Some(at + 1);
        }
        // A digit before a dash or a cross is a misprinted letter.
        let is_letter = line.awaits_move()
            && self.gap(at + 1) == Gap::None
            && matches!(self.symbol(at + 1), Some(Dash | Takes));
        if !is_letter && let Some(number) = self.number(at) {
            line.entries.pop_if(|entry| entry.cells.is_empty());
            let entry =
                Entry { number: Some(number.value.into()), dots: number.dots, ..self.new_entry(line, at) };
            line.entries.push(entry);
            self.last_number = number.value;
            return Some(number.end);
        }
        let found = self
            .cell(at, self.side_due(line))
            .or_else(|| self.ditto(at, &line.entries))
            .or_else(|| self.misprinted_cell(line, at));
        let Some(FoundCell { cell, end }) = found else { return self.after_punctuation(line, at) };
        let mut entry = line.entries.pop().unwrap_or_else(|| self.new_entry(line, at));
        entry.span.end = cell.span.end;
        entry.cells.push(cell);
        line.entries.push(entry);
        Some(end)
    }

    fn starts_dots(&self, at: usize) -> bool {
        self.symbol(at) == Some(Ellipsis)
            || (self.symbol(at) == Some(Dot) && self.symbol(at + 1) == Some(Dot))
    }

    fn new_entry(&self, line: &Line, at: usize) -> Entry {
        Entry {
            span: self.tokens[at].span(),
            number: None,
            dots: false,
            cells: Vec::new(),
            grade: Grade::Firm,
            starts_line: at == line.start,
            starts_block: at == line.start && !line.continues,
        }
    }

    fn side_due(&self, line: &Line) -> Side {
        let last = line.entries.last().or(self.entries.last().filter(|_| line.continues));
        if last.is_some_and(|entry| entry.dots || !entry.cells.is_empty()) {
            Side::Black
        } else {
            Side::White
        }
    }

    fn misprinted_cell(&self, line: &Line, at: usize) -> Option<FoundCell> {
        let starts_block = at == line.start && !line.continues;
        let may_start_move = match self.tokens[at].symbol {
            Piece(_) | Number(_) | Castles | Takes | Rank(_) => true,
            Word => !starts_block,
            Dash => self.gap(at + 1) == Gap::None,
            _ => false,
        };
        if !may_start_move {
            return None;
        }
        let end = self.misprint(at, Setting::AmongMoves)?;
        let precedes_reply = || self.cell(end, Side::Black).is_some();
        if starts_block && !precedes_reply() {
            return None;
        }
        let is_on_line = self.gap(end) < Gap::Line;
        let precedes_number = is_on_line && self.is_numbered_move(end);
        let is_among_moves = if line.awaits_move() {
            precedes_number || (is_on_line && precedes_reply()) || line.has_moves()
        } else {
            line.awaits_reply() && precedes_number
        };
        let is_misprint = is_among_moves || self.misprint(at, Setting::Anywhere).is_some();
        is_misprint.then(|| FoundCell { cell: Cell::unreadable(self.span(at, end)), end })
    }

    /// The token after something that may stand between moves.
    fn after_punctuation(&self, line: &Line, at: usize) -> Option<usize> {
        match self.tokens[at].symbol {
            Open(_) => self.after_bracket(at),
            Bar if line.has_moves() => Some(at + 1),
            Other if self.printed(at) == "$" && matches!(self.symbol(at + 1), Some(Number(_))) => {
                Some(at + 2)
            }
            Comma | Dot | Ellipsis | Dash | Mark | Other | Equals | Plus | Slash
                if at > line.start || line.continues =>
            {
                Some(at + 1)
            }
            _ => None,
        }
    }

    /// The token after a bracket. One that a column's width wraps ends at the next column.
    fn after_bracket(&self, at: usize) -> Option<usize> {
        let end = self.bracket_end(at);
        let inside = at + 1..end.unwrap_or(self.tokens.len());
        let wraps =
            end.is_none() || inside.clone().take(LONGEST_LINE).any(|next| self.gap(next) >= Gap::Line);
        if !wraps || self.symbol(at) != Some(Open(Round)) {
            return end;
        }
        let mut on_this_line = inside.take_while(|&next| self.gap(next) < Gap::Line).take(LONGEST_LINE);
        on_this_line.find(|&next| self.gap(next) == Gap::Wide && self.is_numbered_move(next)).or(end)
    }

    /// The best grade that the moves of a line can have, when they stop before this token.
    fn grade_by_what_follows(&self, line: &Line, at: usize) -> Grade {
        if self.gap(at) < Gap::Line && !self.is_ending(at) {
            return self.grade_before_prose(line, at);
        }
        let sentence_goes_on = self.gap(at) == Gap::Line
            && self.symbol(at) == Some(Word)
            && self.printed(at).starts_with(char::is_lowercase);
        let in_columns = || self.tokens[line.start..at].iter().skip(3).any(|token| token.gap == Gap::Wide);
        if sentence_goes_on && !in_columns() && !self.is_ending(at) { Grade::Doubtful } else { Grade::Firm }
    }

    /// Moves that run on into a sentence are its subject; a new sentence may follow the game's.
    fn grade_before_prose(&self, line: &Line, at: usize) -> Grade {
        if line.entries.first().is_none_or(|entry| entry.number.is_none()) {
            return Grade::Doubtful;
        }
        let starts_sentence =
            self.printed(at).starts_with(char::is_uppercase) && self.symbol(at - 1) != Some(Comma);
        let words = self.rest_of_line(at).filter(|token| token.symbol != Dot).count();
        let is_brief = words == 1 || matches!(self.printed(at), "and" | "c" | "etc" | "y");
        match self.gap(at) {
            Gap::Wide if starts_sentence => Grade::Firm,
            _ if starts_sentence => Grade::RunIn,
            _ if line.continues && is_brief => Grade::Likely,
            _ => Grade::Doubtful,
        }
    }
}
