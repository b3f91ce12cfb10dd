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
    /// By where it stands.
    grade: Grade,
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

/// Makes one entry of a row that has its number in both columns. Returns whether it did.
fn join_columns(black: &mut Entry, white: &mut Entry) -> bool {
    let is_row =
        white.number.is_some() && white.number == black.number && !white.dots && white.cells.len() == 1;
    if is_row {
        white.span.end = black.span.end;
        white.cells.append(&mut black.cells);
    }
    is_row
}

impl Page<'_> {
    /// Reads numbers and moves from a token to the end of its line, or to the prose that follows
    /// them. Returns where it stopped.
    pub(super) fn read_line(&mut self, start: usize, grade: Grade) -> usize {
        let continues = self.block_end == start && self.gap(start) == Gap::Line && !self.entries.is_empty();
        let mut line = Line { start, continues, grade, number_before: self.last_number, entries: Vec::new() };
        let mut at = if continues { self.take_late_signs(start).unwrap_or(start) } else { start };
        while !self.ends_line(&line, at)
            && let Some(next) = self.read_part(&mut line, at)
        {
            at = next;
        }
        line.entries.retain(|entry| !entry.cells.is_empty());
        line.entries.dedup_by(join_columns);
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
                || matches!(self.symbol(at - 1), Some(Dot | Numeral(_)))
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
            let value = Some(number.value.into());
            let empty_column = line.entries.pop_if(|entry| entry.cells.is_empty());
            let entry = match empty_column.filter(|empty| empty.number.is_none() || empty.number == value) {
                Some(empty) => Entry { number: value, dots: true, ..empty },
                None => Entry { number: value, dots: number.dots, ..self.new_entry(line, at) },
            };
            line.entries.push(entry);
            self.last_number = number.value;
            return Some(number.end);
        }
        let found = self
            .cell(at, self.side_due(line))
            .or_else(|| self.ditto(at, self.last_entry(line).and_then(|entry| entry.cells.last())))
            .or_else(|| self.misprinted_cell(line, at));
        if found.is_none()
            && let Some(next) = self.after_punctuation(line, at)
        {
            return Some(next);
        }
        let FoundCell { mut cell, end } = found.or_else(|| self.damaged_cell(line, at))?;
        let mut entry = line.entries.pop().unwrap_or_else(|| self.new_entry(line, at));
        if entry.cells.is_empty() {
            cell.lead = entry.span.start;
        }
        entry.span.end = cell.span.end;
        entry.cells.push(cell);
        line.entries.push(entry);
        Some(end)
    }

    pub(super) fn starts_dots(&self, at: usize) -> bool {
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
            starts_line: line.entries.is_empty(),
            starts_block: line.entries.is_empty() && !line.continues,
        }
    }

    /// The last entry with moves, on this line or on the one that it continues.
    fn last_entry<'a>(&'a self, line: &'a Line) -> Option<&'a Entry> {
        let on_line = line.entries.iter().rfind(|entry| !entry.cells.is_empty());
        on_line.or(self.entries.last().filter(|_| line.continues))
    }

    /// Whatever stands in a row where a move is awaited, so that no later move takes its place.
    fn damaged_cell(&self, line: &Line, at: usize) -> Option<FoundCell> {
        let is_numbered = line.entries.last()?.number.is_some();
        if line.grade < Grade::Firm || !is_numbered || !(line.awaits_move() || line.awaits_reply()) {
            return None;
        }
        let end = self.damage(at)?;
        let is_in_row = line.continues || line.has_moves() || self.gap(end) < Gap::Line;
        is_in_row.then(|| FoundCell { cell: Cell::unreadable(self.span(at, end)), end })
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
            Other if self.is_glyph(at) => Some(at + 2),
            Other if !self.is_harmless(at) && (line.awaits_move() || line.awaits_reply()) => None,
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
            _ if words == 1 && self.printed(at) == "etc" && line.continues => Grade::Firm,
            Gap::Wide if starts_sentence => Grade::Firm,
            _ if starts_sentence => Grade::RunIn,
            _ if line.continues && is_brief => Grade::Likely,
            _ => Grade::Doubtful,
        }
    }
}
