//! Follows the move numbers through a page's entries, to tell one game's moves from its notes.

mod candidate;
mod half_move;

use std::collections::VecDeque;

use shakmaty::{Chess, Position};

use self::{
    candidate::{Candidate, Sequel},
    half_move::HalfMove,
};
use super::{
    layout::{Cell, Entry, Grade},
    readings,
};
use crate::{
    fault::Span,
    notation::{Note, Side, note::Remark, start},
};

/// How many entries ahead a decision may look.
pub const HORIZON: usize = 400;

/// A game's first entry.
pub struct Opening {
    pub number: Option<u32>,
    pub span: Span,
}

/// The printed moves of one game, before any is checked on the board.
#[derive(Default)]
pub struct Draft {
    /// A move that is missing from the page is an empty cell.
    pub cells: Vec<Cell>,
    pub notes: Vec<Note>,
    pub opening: Option<Opening>,
    /// Where the last move ends.
    pub end: usize,
    /// What comes next by the printed numbers.
    due: HalfMove,
    numbered: bool,
    run_in: bool,
    /// Whether the block being read is a displayed variation.
    in_variation: bool,
    /// Whether moves have been met after the result.
    is_over: bool,
}

pub enum Step {
    /// The entry has been dealt with, as moves of the game or as part of a comment.
    Taken,
    NextGame,
}

impl Draft {
    /// Decides on the first of the entries ahead. `start` is the game's first position.
    pub fn consider(&mut self, ahead: &VecDeque<Entry>, text: &str, start: &Chess) -> Step {
        let candidate = &Candidate::new(ahead, text, self.end);
        let entry = candidate.entry;
        if entry.starts_block {
            self.in_variation = false;
        }
        if self.opening.is_none() {
            if can_open(candidate, start) {
                self.open(candidate, start);
            }
            return Step::Taken;
        }
        match entry.number {
            _ if entry.grade < Grade::Firm => self.consider_in_prose(candidate),
            Some(number) => self.consider_numbered(candidate, number),
            None => self.consider_unnumbered(candidate, start),
        }
    }

    fn consider_unnumbered(&mut self, candidate: &Candidate, start: &Chess) -> Step {
        let entry = candidate.entry;
        if !self.numbered && entry.starts_line && (candidate.is_cut_off() || self.is_own_game(entry, start)) {
            return Step::NextGame;
        }
        let is_blacks_turn = self.due.side() == Side::Black;
        let is_reply = is_blacks_turn && entry.cells.len() == 1;
        let is_repeated = candidate.rest_of_game(self.due).next().is_some_and(|next| self.due.fits(next));
        let belongs = !self.numbered
            || !entry.starts_block
            || (!is_repeated && (is_reply || candidate.sequel(self.due) == Sequel::Agrees));
        if belongs && !self.in_variation && !candidate.is_cut_off() && (is_blacks_turn || !entry.dots) {
            self.take(entry);
        }
        Step::Taken
    }

    fn consider_numbered(&mut self, candidate: &Candidate, number: u32) -> Step {
        let entry = candidate.entry;
        let due = self.due;
        // A variation may reach the number that the game is due to go on with.
        if self.in_variation && (!due.fits(entry) || candidate.resumes_later(due)) {
            return Step::Taken;
        }
        let only_number_is_wrong = || due.fits_side(entry) && candidate.sequel(due) == Sequel::Agrees;
        if due.fits(entry) && !self.is_over && (due.number() == 1 || !candidate.is_cut_off()) {
            self.take(entry);
        } else if only_number_is_wrong() && !self.is_over && !candidate.is_cut_off() {
            self.take_misnumbered(entry, number);
        } else if entry.opens_game() || candidate.is_headed() {
            return Step::NextGame;
        } else if self.is_over || candidate.follows_result() {
            if !self.is_over {
                self.note(entry, Remark::MovesAfterTheEnd(candidate.printed.to_owned()));
            }
            self.is_over = true;
        } else if entry.starts_block && self.numbered && (due.is_past(number) || candidate.resumes_later(due))
        {
            self.in_variation = true;
            self.note(entry, Remark::ReadAsVariation(candidate.printed.to_owned()));
        } else {
            self.take_out_of_step(candidate, number);
        }
        Step::Taken
    }

    /// Goes on from an entry's own number. Either the numbers jump, or a move is missing before it.
    fn take_out_of_step(&mut self, candidate: &Candidate, number: u32) {
        let entry = candidate.entry;
        let lacks_no_reply = self.due.side() == Side::White
            || (candidate.sequel(self.due) == Sequel::Absent && number != self.due.after(1).number());
        if self.due.fits_side(entry) && lacks_no_reply {
            self.take_misnumbered(entry, number);
            self.due = HalfMove::new(HalfMove::end_of(entry).number(), self.due.side());
        } else {
            self.cells.push(Cell::unreadable(self.end..self.end));
            self.take(entry);
            self.due = HalfMove::end_of(entry);
        }
    }

    fn consider_in_prose(&mut self, candidate: &Candidate) -> Step {
        let entry = candidate.entry;
        if entry.opens_game() && entry.grade == Grade::RunIn && candidate.is_cut_off() {
            return Step::NextGame;
        }
        if !self.is_over && !candidate.follows_result() && self.could_come_next(candidate) {
            self.take_if_needed(candidate);
        }
        Step::Taken
    }

    /// Whether an entry among prose holds the moves that are due, and no better one repeats them.
    fn could_come_next(&self, candidate: &Candidate) -> bool {
        let entry = candidate.entry;
        if !self.due.fits(entry) || (entry.number.is_none() && !self.adjoins(candidate)) {
            return false;
        }
        let before_firm = candidate.later().take(HORIZON / 8).take_while(|later| later.grade < Grade::Firm);
        let is_repeated = before_firm
            .filter(|later| later.starts_block && later.grade >= entry.grade && later.number.is_some())
            .any(|later| self.due.fits(later));
        !is_repeated && !candidate.rest_of_game(self.due).next().is_some_and(|next| self.due.fits(next))
    }

    /// Whether no word parts an entry from the game's last move.
    fn adjoins(&self, Candidate { entry, before, .. }: &Candidate) -> bool {
        !entry.starts_block && self.end <= entry.span.start && !before.contains(char::is_alphabetic)
    }

    /// Moves among prose count only where the game cannot do without them, or is itself run in.
    fn take_if_needed(&mut self, candidate: &Candidate) {
        let entry = candidate.entry;
        let next_firm = candidate.rest_of_game(self.due).next();
        let adjoins = self.adjoins(candidate);
        let is_needed = next_firm.is_some_and(|next| HalfMove::start_of(next) > self.due);
        let is_usual = next_firm.is_none() && self.run_in && (entry.grade == Grade::RunIn || adjoins);
        let is_listed = entry.starts_line && entry.number.is_some();
        let looks_right = entry.grade > Grade::Doubtful && (is_listed || (adjoins && self.run_in));
        if is_needed || is_usual || looks_right {
            if entry.grade < Grade::RunIn && !is_usual && (entry.starts_block || entry.starts_line) {
                self.note(entry, Remark::TakenFromSentence(candidate.printed.to_owned()));
            }
            self.take(entry);
        } else if is_listed {
            self.note(entry, Remark::LeftInSentence(candidate.printed.to_owned()));
        }
    }

    fn open(&mut self, candidate: &Candidate, start: &Chess) {
        let entry = candidate.entry;
        let first = HalfMove::default();
        let follows_first = |next: &Entry| first.after(entry.cells.len()).fits(next);
        if let Some(number @ 2..) = entry.number
            && start::is_initial(start)
            && candidate.later_firm().next().is_some_and(follows_first)
        {
            self.opening = Some(Opening { number: Some(first.number()), span: entry.span.clone() });
            self.due = first;
            return self.take_misnumbered(entry, number);
        }
        self.opening = Some(Opening { number: entry.number, span: entry.span.clone() });
        self.due = HalfMove::new(entry.number.unwrap_or(start.fullmoves().get()), Side::to_move(start));
        if entry.dots && self.due.side() == Side::White {
            self.cells.push(Cell::unreadable(entry.span.start..entry.span.start));
            self.due = self.due.after(1);
        }
        self.take(entry);
    }

    /// In a list without numbers, whether a line reads from the start and not from here.
    fn is_own_game(&self, line: &Entry, start: &Chess) -> bool {
        const TOO_FEW: usize = 2;
        const CONVINCING: usize = 12;
        if line.cells.len() <= TOO_FEW || self.cells.len() <= TOO_FEW {
            return false;
        }
        let reach = |cells: &[Cell]| readings::read(start, cells).moves.len();
        let alone = reach(&line.cells);
        // Reading a very long game again for each of its lines would take quadratic time.
        let goes_on = || {
            self.cells.len() > HORIZON
                || reach(&[&self.cells[..], &line.cells].concat()) >= self.cells.len() + alone
        };
        alone >= CONVINCING || (alone > TOO_FEW && !goes_on())
    }

    fn note(&mut self, entry: &Entry, remark: Remark) {
        self.notes.push(Note { span: entry.span.clone(), remark });
    }

    fn take_misnumbered(&mut self, entry: &Entry, printed: u32) {
        self.note(entry, Remark::Misnumbered { due: self.due.number(), printed });
        self.take(entry);
    }

    fn take(&mut self, entry: &Entry) {
        self.cells.extend_from_slice(&entry.cells);
        self.due = self.due.after(entry.cells.len());
        self.end = self.end.max(entry.span.end);
        self.numbered |= entry.number.is_some();
        let is_among_prose = match entry.grade {
            Grade::Doubtful | Grade::RunIn => true,
            Grade::Likely => entry.cells.len() == 1,
            Grade::Firm => false,
        };
        let shares_line = !entry.starts_line && entry.cells.len() > 1;
        self.run_in = is_among_prose || shares_line || (self.run_in && !entry.starts_block);
        self.in_variation = false;
    }
}

/// Whether an entry is a game's first, rather than part of its heading.
fn can_open(candidate: &Candidate, start: &Chess) -> bool {
    let entry = candidate.entry;
    let precedes_game = candidate.later_firm().next().is_some_and(Entry::opens_game);
    match (entry.grade, entry.number) {
        // A lone move in a heading is no game.
        (Grade::Firm, None) => !precedes_game || entry.cells.len() > 2,
        (Grade::Firm, Some(_)) => true,
        (_, None) => false,
        (grade, Some(number)) => {
            let is_first = number == 1 || number == start.fullmoves().get();
            let is_better = |later: &Entry| {
                later.number == entry.number && later.dots == entry.dots && later.grade > grade
            };
            is_first && !precedes_game && !candidate.later().any(is_better)
        }
    }
}
