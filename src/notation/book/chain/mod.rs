//! Follows the move numbers through a page's entries, to tell one game's moves from its notes.

mod candidate;
mod told;

use shakmaty::{Chess, Position};

use self::{
    candidate::{Candidate, Sequel},
    told::ToldLine,
};
use super::{
    Paper, damage,
    half_move::HalfMove,
    layout::{Cell, Entry, Grade},
    readings,
};
use crate::{
    fault::Span,
    notation::{Notation, Note, Side, note::Remark, start},
};

/// How many entries ahead a decision may look.
pub const HORIZON: usize = 400;

/// A game's first entry.
pub struct Opening {
    pub number: Option<u32>,
    pub span: Span,
    /// Where the heading ends.
    pub lead: usize,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub paper: &'a Paper,
    /// The game's first position, unless a diagram gives another.
    pub start: &'a Chess,
    pub notation: Notation,
    pub section_end: usize,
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
    pub due: HalfMove,
    /// The numbered moves on lines of their own that were passed over.
    pub left_out: Vec<Span>,
    /// The entries whose numbers count the items of a list, and not moves.
    pub list_items: Vec<Span>,
    /// Where the numbers first skip a row.
    pub first_gap: Option<Span>,
    /// Where the first entry that was passed over since the last move starts.
    passed_over: Option<usize>,
    /// Whether the block being read is a numbered list of single moves.
    in_list: bool,
    /// How far into its line the last row that White began starts.
    indent: usize,
    numbered: bool,
    run_in: bool,
    /// Whether the block being read is a displayed variation.
    in_variation: bool,
    /// Whether moves have been met after the result.
    is_over: bool,
    /// Where the line ends that was told in sentences, if the game began as one.
    told_end: Option<usize>,
}

pub enum Step {
    /// The entry has been dealt with, as moves of the game or as part of a comment.
    Taken,
    NextGame,
}

impl Draft {
    /// `at` is where the game's text starts.
    pub fn new(at: usize) -> Self {
        Self { end: at, ..Self::default() }
    }

    /// Where the first entry after the last move starts, if the game went on past any.
    pub fn passed_over(&self) -> Option<usize> {
        self.passed_over
    }

    /// Decides on the first of the entries ahead.
    pub fn consider(&mut self, ahead: &[Entry], context: Context) -> Step {
        let candidate = &Candidate::new(ahead, context.paper, self.end);
        let entry = candidate.entry;
        let cells_before = self.cells.len();
        let step =
            self.consider_told(candidate, context).unwrap_or_else(|| self.decide(candidate, context.start));
        if self.cells.len() > cells_before {
            self.passed_over = None;
            if entry.starts_line && entry.number.is_some() && !entry.dots {
                self.indent = candidate.indent();
            }
        } else if entry.span.start >= self.end {
            self.passed_over.get_or_insert(entry.span.start);
            if entry.grade == Grade::Firm && entry.number.is_some() && entry.has_move() {
                self.left_out.push(entry.span.clone());
            }
        }
        step
    }

    /// Decides on an entry that is part of a line told in sentences.
    fn consider_told(&mut self, candidate: &Candidate, context: Context) -> Option<Step> {
        let entry = candidate.entry;
        if self.told_end.is_some_and(|end| entry.span.start < end) {
            return Some(Step::Taken);
        }
        if entry.number != Some(1) || self.goes_on_past(candidate) {
            return None;
        }
        let ToldLine { entry, notes } = told::line(candidate, context)?;
        if self.opening.is_some() {
            return Some(Step::NextGame);
        }
        self.notes.extend(notes);
        self.open_as_numbered(&entry, context.start);
        self.told_end = Some(self.end);
        Some(Step::Taken)
    }

    /// Whether the game has begun, and takes this entry or later ones.
    fn goes_on_past(&self, candidate: &Candidate) -> bool {
        let resumes = || {
            if self.is_only_told() {
                !self.is_over && candidate.later_firm().next().is_some_and(|next| self.due.fits(next))
            } else {
                candidate.resumes_later(self.due)
            }
        };
        self.opening.is_some() && (self.due.fits(candidate.entry) || resumes())
    }

    fn decide(&mut self, candidate: &Candidate, start: &Chess) -> Step {
        let entry = candidate.entry;
        if entry.starts_block {
            self.in_variation = false;
            self.in_list &= entry.number > Some(1)
                && entry.cells.len() == 1
                && !entry.dots
                && !candidate.before.contains(char::is_alphabetic);
        }
        self.in_list |= self.opening.is_some()
            && candidate.starts_list()
            && !candidate.is_cut_off()
            && !candidate.has_own_diagram();
        if self.in_list {
            self.list_items.push(entry.span.clone());
            return Step::Taken;
        }
        if self.opening.is_none() {
            if can_open(candidate, start) {
                self.open(candidate, start);
            }
            return Step::Taken;
        }
        match entry.number {
            _ if entry.grade < Grade::Firm => self.consider_in_prose(candidate),
            _ if self.is_only_told() && !self.is_next_row(candidate) => self.pass_displayed(candidate),
            Some(number) => self.consider_numbered(candidate, number),
            None => self.consider_unnumbered(candidate, start),
        }
    }

    /// Whether all the game's moves so far are told in sentences.
    fn is_only_told(&self) -> bool {
        self.told_end == Some(self.end)
    }

    fn is_next_row(&self, Candidate { entry, .. }: &Candidate) -> bool {
        entry.number.is_some() && self.due.fits(entry) && !self.is_over
    }

    /// Displayed moves that do not follow on from a told line are no part of it.
    fn pass_displayed(&mut self, candidate: &Candidate) -> Step {
        let entry = candidate.entry;
        if entry.opens_game() || candidate.is_headed() || self.yields_to_diagram(candidate) {
            return Step::NextGame;
        }
        if entry.number.is_some() {
            if !self.is_over && HalfMove::start_of(entry) > self.due {
                self.note(entry, Remark::LeftAfterGap(candidate.printed.to_owned()));
            }
            self.is_over = true;
        }
        Step::Taken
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
        if self.is_indented_variation(candidate) {
            self.in_variation = true;
        } else if due.fits(entry) && !self.is_over && (due.number() == 1 || !candidate.is_cut_off()) {
            self.take(entry);
        } else if only_number_is_wrong() && !self.is_over && !candidate.is_cut_off() {
            self.take_misnumbered(entry, number);
        } else if entry.opens_game() || candidate.is_headed() || self.yields_to_diagram(candidate) {
            if !entry.starts_line && self.cells.len() <= 2 && candidate.before.trim_matches(' ').is_empty() {
                let opening = self.opening.iter().map(|opening| opening.span.clone());
                self.notes.extend(opening.map(|span| Note { span, remark: Remark::OtherMovesBeside }));
            }
            return Step::NextGame;
        } else if self.is_over || candidate.follows_result() {
            if !self.is_over {
                self.note(entry, Remark::MovesAfterTheEnd(candidate.printed.to_owned()));
            }
            self.is_over = true;
        } else if self.numbered && self.is_side_line(candidate, number) {
            self.in_variation = true;
            self.note(entry, Remark::ReadAsVariation(candidate.printed.to_owned()));
        } else {
            self.take_out_of_step(candidate, number);
        }
        Step::Taken
    }

    /// Whether an entry that is out of step stands beside the game. Within a block, the very next number
    /// rather tells of a missing move.
    fn is_side_line(&self, candidate: &Candidate, number: u32) -> bool {
        if candidate.entry.starts_block {
            self.due.is_past(number) || candidate.resumes_later(self.due)
        } else {
            number > self.due.number() + 1 && candidate.resumes_later(self.due)
        }
    }

    /// Whether a block is set further in than the game, which goes on later with the same half-move.
    fn is_indented_variation(&self, candidate: &Candidate) -> bool {
        const FURTHER: usize = 3;
        let entry = candidate.entry;
        let is_whites_row = entry.starts_block && entry.starts_line && !entry.dots && entry.cells.len() > 1;
        is_whites_row
            && self.due.fits(entry)
            && candidate.indent() >= self.indent + FURTHER
            && candidate.resumes_later(self.due)
    }

    /// Whether an entry that is out of step starts from a diagram of its own, and the game does not
    /// go on later.
    fn yields_to_diagram(&self, candidate: &Candidate) -> bool {
        let entry = candidate.entry;
        let is_first = entry.number == Some(1);
        entry.starts_block
            && !candidate.resumes_later(self.due)
            && (candidate.has_own_diagram() || (is_first && candidate.follows_picture()))
    }

    /// Goes on from an entry's own number. Either the numbers jump, or a move is missing before it.
    fn take_out_of_step(&mut self, candidate: &Candidate, number: u32) {
        let entry = candidate.entry;
        let lacks_no_reply = self.due.side() == Side::White
            || (candidate.sequel(self.due) == Sequel::Absent && number != self.due.after(1).number());
        let gap = self.end..self.passed_over.unwrap_or(entry.span.start).max(self.end);
        let spoilt = damage::leftover(candidate.masked(), gap, self.due.number());
        if self.due.fits_side(entry) && lacks_no_reply && spoilt.is_none() {
            if number > self.due.number() {
                self.first_gap.get_or_insert(self.end..self.end);
            }
            self.take_misnumbered(entry, number);
            self.due = HalfMove::new(HalfMove::end_of(entry).number(), self.due.side());
        } else {
            self.cells.push(Cell::unreadable(spoilt.unwrap_or(self.end..self.end)));
            self.take(entry);
            self.due = HalfMove::end_of(entry);
        }
    }

    fn consider_in_prose(&mut self, candidate: &Candidate) -> Step {
        let entry = candidate.entry;
        let is_first = entry.number == Some(1);
        if (entry.opens_game() && entry.grade == Grade::RunIn && candidate.is_cut_off())
            || (is_first && !self.due.fits(entry) && self.yields_to_diagram(candidate))
        {
            return Step::NextGame;
        }
        if self.is_over || candidate.follows_result() || self.is_only_told() {
            return Step::Taken;
        }
        if self.run_in && self.adjoins(candidate) && self.due.fits(entry) {
            self.take(entry);
        } else if self.could_come_next(candidate) {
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
        let is_needed = next_firm.is_some_and(|next| HalfMove::start_of(next) > self.due);
        let is_usual = next_firm.is_none() && self.run_in && entry.grade == Grade::RunIn;
        let is_listed = entry.starts_line && entry.number.is_some();
        let looks_right = entry.grade > Grade::Doubtful && is_listed;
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
        if entry.grade == Grade::Doubtful {
            self.note(entry, Remark::TakenFromSentence(candidate.printed.to_owned()));
        }
        let follows_first = |next: &Entry| first.after(entry.cells.len()).fits(next);
        if let Some(number @ 2..) = entry.number
            && start::is_initial(start)
            && candidate.later_firm().next().is_some_and(follows_first)
        {
            self.set_opening(entry, Some(first.number()));
            self.due = first;
            return self.take_misnumbered(entry, number);
        }
        self.open_as_numbered(entry, start);
    }

    fn set_opening(&mut self, entry: &Entry, number: Option<u32>) {
        let lead = entry.cells.iter().map(|cell| cell.lead).fold(entry.span.start, usize::min).max(self.end);
        self.opening = Some(Opening { number, span: entry.span.clone(), lead });
    }

    fn open_as_numbered(&mut self, entry: &Entry, start: &Chess) {
        self.set_opening(entry, entry.number);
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
        _ if !entry.has_move() && start::is_initial(start) => false,
        // A lone move in a heading is no game.
        (Grade::Firm, None) => !precedes_game || entry.cells.len() > 2,
        (Grade::Firm, Some(_)) => true,
        (_, None) => false,
        (grade, Some(number)) => {
            let is_first = number == 1 || number == start.fullmoves().get();
            let is_better = |later: &Entry| {
                later.number == entry.number && later.dots == entry.dots && later.grade > grade
            };
            let is_best = || !precedes_game && !candidate.later().any(is_better);
            is_first && (is_best() || candidate.reads_from_diagram() || candidate.follows_picture())
        }
    }
}
