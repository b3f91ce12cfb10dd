//! Moves printed as fractions: White's above a numbered rule, and Black's below it.

use std::ops::Range;

use super::{Cell, Entry, Grade, LONGEST_LINE, Page, column};
use crate::notation::{
    Side,
    descriptive::token::{Gap, Symbol::*},
};

/// The fewest characters of a rule.
const SHORTEST_RULE: usize = 3;

/// A move number with its rule.
struct Rule {
    number: u16,
    /// The token of the number.
    at: usize,
    /// The columns of the page that both cover.
    columns: Range<usize>,
}

impl Page<'_> {
    /// Reads the three lines that start here, if they are fractions. Returns the token after them.
    pub(super) fn read_fractions(&mut self, start: usize) -> Option<usize> {
        let middle = self.end_of_short_line(start).filter(|&middle| self.gap(middle) == Gap::Line)?;
        let (rules, below) = self.rules(middle)?;
        let has_replies = self.gap(below) == Gap::Line;
        let end = if has_replies { self.end_of_short_line(below)? } else { below };
        let whites = self.cells_by_rule(start..middle, &rules);
        let blacks = self.cells_by_rule(below..end, &rules);
        if whites.iter().chain(&blacks).flatten().all(|cell| cell.saying.is_none()) {
            return None;
        }
        for (index, ((rule, white), black)) in rules.iter().zip(whites).zip(blacks).enumerate() {
            let dots = white.is_none();
            let cells: Vec<Cell> = white.into_iter().chain(black).collect();
            let (Some(first), Some(last)) = (cells.first(), cells.last()) else { continue };
            let number = self.tokens[rule.at].span();
            self.entries.push(Entry {
                span: first.span.start.min(number.start)..last.span.end.max(number.end),
                number: Some(rule.number.into()),
                dots,
                cells,
                grade: Grade::Firm,
                starts_line: true,
                starts_block: index == 0,
            });
            self.last_number = rule.number;
        }
        self.block_end = end;
        Some(end)
    }

    fn end_of_short_line(&self, start: usize) -> Option<usize> {
        (start + 1..=self.tokens.len()).take(2 * LONGEST_LINE).find(|&at| self.gap(at) >= Gap::Line)
    }

    /// The rules of a line that holds nothing else, and the token after it.
    fn rules(&self, start: usize) -> Option<(Vec<Rule>, usize)> {
        let mut rules = Vec::new();
        let mut at = start;
        while at == start || self.gap(at) < Gap::Line {
            let (Number(number @ 1..) | Numeral(number)) = self.symbol(at)? else { return None };
            let rule = if self.symbol(at + 1) == Some(Dot) { at + 2 } else { at + 1 };
            if self.symbol(rule) != Some(Dash) || self.printed(rule).chars().count() < SHORTEST_RULE {
                return None;
            }
            let span = self.span(at, rule + 1);
            rules.push(Rule {
                number,
                at,
                columns: column(self.text, span.start)..column(self.text, span.end),
            });
            at = rule + 1;
        }
        Some((rules, at))
    }

    /// For each rule, what a line holds above or below it.
    fn cells_by_rule(&self, line: Range<usize>, rules: &[Rule]) -> Vec<Option<Cell>> {
        let mut groups: Vec<Option<Range<usize>>> = vec![None; rules.len()];
        let mut owner = 0;
        for at in line.clone() {
            let place = column(self.text, self.tokens[at].span().start);
            let is_past_rule = place > rules[owner].columns.end;
            if at == line.start || self.gap(at) == Gap::Wide || is_past_rule {
                owner =
                    rules.iter().rposition(|rule| rule.columns.start <= place + 1).unwrap_or(0).max(owner);
            }
            groups[owner].get_or_insert(at..at).end = at + 1;
        }
        groups.into_iter().map(|group| self.whole_cell(group?)).collect()
    }

    /// The one move that these tokens make. `None` if they only fill the place, or end the game.
    fn whole_cell(&self, group: Range<usize>) -> Option<Cell> {
        let tokens = &self.tokens[group.clone()];
        let is_filler = tokens.iter().all(|token| matches!(token.symbol, Dot | Ellipsis | Dash | Pass));
        if is_filler || self.is_ending(group.start) {
            return None;
        }
        let found = Page::new(self.text, tokens, self.notation).cell(0, Side::White);
        let whole = found.filter(|found| tokens[found.end..].iter().all(|token| token.symbol == Comma));
        Some(whole.map_or_else(|| Cell::unreadable(self.span(group.start, group.end)), |found| found.cell))
    }
}
