//! Follows the move numbers through a page's entries, to tell one game's moves from its notes.

use std::collections::VecDeque;

use shakmaty::{Chess, Position};

use super::{
    ending, heading,
    layout::{Cell, Entry, Grade},
    readings,
};
use crate::{
    fault::Span,
    notation::{Note, start},
    words::quoted,
};

/// How many entries ahead a decision may look.
pub const HORIZON: usize = 400;

/// How many bytes before a move a heading is looked for.
const HEADING: usize = 4096;

/// The printed moves of one game, before any is checked on the board.
#[derive(Default)]
pub struct Draft {
    /// A move that is missing from the page is an empty cell.
    pub cells: Vec<Cell>,
    pub notes: Vec<Note>,
    /// The first entry's number and place.
    pub opening: Option<(Option<u32>, Span)>,
    /// Where the last move ends.
    pub end: usize,
    /// The half-move that comes next by the printed numbers: 0 is White's first.
    ply: u32,
    numbered: bool,
    run_in: bool,
    /// Whether the block being read is a displayed variation.
    aside: bool,
    /// Whether moves have been met after the result.
    is_over: bool,
}

pub enum Step {
    Taken,
    NextGame,
}

/// Whether an entry can hold the half-move `ply`.
fn fits(entry: &Entry, ply: u32) -> bool {
    let is_black = ply % 2 == 1;
    let side_fits = if is_black { entry.dots || entry.cells.len() == 1 } else { !entry.dots };
    side_fits && entry.number.is_none_or(|number| number == ply / 2 + 1)
}

fn firm(ahead: &VecDeque<Entry>) -> impl Iterator<Item = &Entry> + Clone {
    ahead.iter().take(HORIZON).skip(1).filter(|entry| entry.grade == Grade::Firm && entry.number.is_some())
}

impl Draft {
    /// Decides on the first of the entries ahead. `start` is the game's first position.
    pub fn consider(&mut self, ahead: &VecDeque<Entry>, text: &str, start: &Chess) -> Step {
        let entry = &ahead[0];
        self.aside &= !entry.starts_block;
        if self.opening.is_none() {
            self.open(ahead, start);
            return Step::Taken;
        }
        let between = || &text[self.end.min(entry.span.start)..entry.span.start];
        let is_headed = || {
            heading::starts_game(
                &between()[between().ceil_char_boundary(between().len().saturating_sub(HEADING))..],
            )
            .is_some()
        };
        let closed = || (entry.starts_block && is_headed()) || ending::is_final(between());
        let this_game = firm(ahead).take_while(|later| !later.opens_game() || fits(later, self.ply));
        let resumes_later = this_game.clone().any(|later| later.starts_block && fits(later, self.ply));
        // Whether the next two numbers follow on, if this entry holds the moves that are due.
        let follows_on = {
            let mut ply = self.ply + entry.cells.len() as u32;
            let next = firm(ahead).take(2).take_while(|next| !next.opens_game());
            let agree = next.map(|next| {
                ply += next.cells.len() as u32;
                fits(next, ply - next.cells.len() as u32)
            });
            agree.fold(None, |all, agrees| Some(all.unwrap_or(true) && agrees))
        };
        let side_fits = fits(&Entry { number: None, ..entry.clone() }, self.ply);

        if entry.grade < Grade::Firm {
            if entry.opens_game() && entry.grade == Grade::RunIn && closed() {
                return Step::NextGame;
            }
            if !self.is_over && !ending::is_final(between()) {
                self.consider_doubtful(ahead, text);
            }
        } else if entry.number.is_none() {
            if !self.numbered && entry.starts_line && (closed() || self.is_own_game(entry, start)) {
                return Step::NextGame;
            }
            let is_reply = self.ply % 2 == 1 && entry.cells.len() == 1;
            let is_repeated = this_game.clone().next().is_some_and(|next| fits(next, self.ply));
            let belongs = !self.numbered
                || !entry.starts_block
                || (!is_repeated && (is_reply || follows_on == Some(true)));
            if belongs && !self.aside && !closed() && (self.ply % 2 == 1 || !entry.dots) {
                self.take(entry);
            }
        } else if self.aside && !fits(entry, self.ply) {
            // More of the variation.
        } else if self.aside && resumes_later {
            // The variation has reached the number that the game is due to go on with.
        } else if fits(entry, self.ply) && !self.is_over && (self.ply <= 1 || !closed()) {
            self.take(entry);
        } else if side_fits && follows_on == Some(true) && !self.is_over && !closed() {
            self.misnumbered(entry);
        } else if entry.opens_game() || (entry.starts_block && is_headed()) {
            return Step::NextGame;
        } else if self.is_over || closed() {
            if !std::mem::replace(&mut self.is_over, true) {
                self.note(
                    &entry.span,
                    format!(
                        "The moves from {} follow the game’s end, and are kept as a comment.",
                        quoted(&text[entry.span.clone()])
                    ),
                );
            }
        } else if entry.starts_block
            && (resumes_later || entry.number <= Some(self.ply / 2 + self.ply % 2))
            && self.numbered
        {
            self.aside = true;
            self.note(
                &entry.span,
                format!(
                    "The moves from {} are read as a variation, not as the game.",
                    quoted(&text[entry.span.clone()])
                ),
            );
        } else if side_fits
            && (self.ply.is_multiple_of(2) || follows_on.is_none() && entry.number != Some(self.ply / 2 + 2))
        {
            self.misnumbered(entry);
            self.ply = next_ply(entry) & !1 | self.ply & 1;
        } else {
            let gap = self.end..self.end;
            self.cells.push(Cell { span: gap, pattern: None, other_split: None, misscanned: false });
            self.take(entry);
            self.ply = next_ply(entry);
        }
        Step::Taken
    }

    /// Moves among prose count only where the game cannot do without them, or is itself run in.
    fn consider_doubtful(&mut self, ahead: &VecDeque<Entry>, text: &str) {
        let entry = &ahead[0];
        let before_firm =
            ahead.iter().skip(1).take(HORIZON / 8).take_while(|later| later.grade < Grade::Firm);
        let is_repeated = before_firm
            .filter(|later| later.starts_block && later.grade >= entry.grade && later.number.is_some())
            .any(|later| fits(later, self.ply));
        let next_firm = firm(ahead).next().filter(|next| !next.opens_game() || fits(next, self.ply));
        let is_needed = next_firm
            .is_some_and(|next| next_ply(next) - next.cells.len() as u32 > self.ply && !fits(next, self.ply));
        let follows = !entry.starts_block
            && self.end <= entry.span.start
            && !text[self.end..entry.span.start].contains(char::is_alphabetic);
        let is_usual = next_firm.is_none() && self.run_in && (entry.grade == Grade::RunIn || follows);
        let has_number = entry.number.is_some() || follows;
        if !fits(entry, self.ply)
            || !has_number
            || is_repeated
            || next_firm.is_some_and(|next| fits(next, self.ply))
        {
            return;
        }
        let printed = quoted(&text[entry.span.clone()]);
        let is_listed = entry.starts_line && entry.number.is_some() && entry.grade > Grade::Doubtful;
        if is_needed || is_usual || is_listed || (follows && self.run_in && entry.grade > Grade::Doubtful) {
            if entry.grade < Grade::RunIn && !is_usual && (entry.starts_block || entry.starts_line) {
                self.note(
                    &entry.span,
                    format!("{printed} is joined to a sentence, but is read as part of the game."),
                );
            }
            self.take(entry);
        } else if entry.starts_line && entry.number.is_some() {
            self.note(
                &entry.span,
                format!("{printed} would come next, but stands in a sentence. It is kept as a comment."),
            );
        }
    }

    fn open(&mut self, ahead: &VecDeque<Entry>, start: &Chess) {
        let entry = &ahead[0];
        let next = firm(ahead).next();
        let is_game = match (entry.grade, entry.number) {
            // A lone move in a heading is no game.
            (Grade::Firm, None) => next.is_none_or(|next| !next.opens_game()) || entry.cells.len() > 2,
            (Grade::Firm, Some(_)) => true,
            (_, None) => false,
            (grade, Some(number)) => {
                let is_first = number == 1 || number == start.fullmoves().get();
                let better = |later: &Entry| {
                    later.number == Some(number) && later.dots == entry.dots && later.grade > grade
                };
                is_first && !next.is_some_and(Entry::opens_game) && !ahead.iter().take(HORIZON).any(better)
            }
        };
        if !is_game {
            return;
        }
        let is_black = start.turn().is_black();
        let number = entry.number.unwrap_or(start.fullmoves().get());
        self.opening = Some((entry.number, entry.span.clone()));
        self.ply = 2 * (number - 1) + u32::from(is_black);
        if entry.number > Some(1)
            && start::is_initial(start)
            && next.is_some_and(|next| fits(next, entry.cells.len() as u32))
        {
            (self.ply, self.opening) = (0, Some((Some(1), entry.span.clone())));
            return self.misnumbered(entry);
        }
        if entry.dots && !is_black {
            let gap = entry.span.start..entry.span.start;
            self.cells.push(Cell { span: gap, pattern: None, other_split: None, misscanned: false });
            self.ply += 1;
        }
        self.take(entry);
    }

    /// In a list without numbers, whether a line reads from the start and not from here.
    fn is_own_game(&self, line: &Entry, start: &Chess) -> bool {
        let reach = |cells: &[Cell]| readings::read(start, cells).moves.len();
        let alone = if line.cells.len() > 2 && self.cells.len() > 2 { reach(&line.cells) } else { 0 };
        // Reading a very long game again for each of its lines would take quadratic time.
        let goes_on = || {
            self.cells.len() > HORIZON
                || reach(&[&self.cells[..], &line.cells].concat()) >= self.cells.len() + alone
        };
        alone >= 12 || (alone > 2 && !goes_on())
    }

    fn misnumbered(&mut self, entry: &Entry) {
        let (printed, due) = (entry.number.unwrap_or_default(), self.ply / 2 + 1);
        self.note(&entry.span, format!("Move {due} is numbered {printed}."));
        self.take(entry);
    }

    fn note(&mut self, span: &Span, text: String) {
        self.notes.push(Note { span: span.clone(), text });
    }

    fn take(&mut self, entry: &Entry) {
        self.cells.extend_from_slice(&entry.cells);
        self.ply += entry.cells.len() as u32;
        self.end = self.end.max(entry.span.end);
        self.numbered |= entry.number.is_some();
        self.run_in = (entry.grade < Grade::Firm && (entry.grade != Grade::Likely || entry.cells.len() == 1))
            || (!entry.starts_line && entry.cells.len() > 1)
            || (self.run_in && !entry.starts_block);
        self.aside = false;
    }
}

/// The half-move after an entry, by its own number. A lone move without dots counts as White's.
fn next_ply(entry: &Entry) -> u32 {
    2 * entry.number.unwrap_or(1).saturating_sub(1) + u32::from(entry.dots) + entry.cells.len() as u32
}
