//! The entry that is being decided on, and what the page around it says.

use shakmaty::Chess;

use crate::{
    fault::Span,
    notation::{
        book::{
            Paper, ending,
            half_move::HalfMove,
            heading,
            layout::{self, Cell, Entry, Grade},
            starts::Fragment,
        },
        lines::end_of,
    },
};

/// How many bytes before a move a heading is looked for.
const HEADING: usize = 4096;

pub struct Candidate<'a> {
    pub entry: &'a Entry,
    /// The text from the game's last move to the entry.
    pub before: &'a str,
    /// The entry's own text.
    pub printed: &'a str,
    /// The entry, and those after it.
    ahead: &'a [Entry],
    paper: &'a Paper,
}

/// What the next numbers on the page say of a guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Agrees,
    Disagrees,
    Absent,
}

impl<'a> Candidate<'a> {
    /// The first of the entries ahead, in a game whose last move ends at `game_end`.
    pub fn new(ahead: &'a [Entry], paper: &'a Paper, game_end: usize) -> Self {
        let text = &paper.masked;
        let entry = &ahead[0];
        let before = &text[game_end.min(entry.span.start)..entry.span.start];
        Self { entry, before, printed: &text[entry.span.clone()], ahead, paper }
    }

    pub fn masked(&self) -> &'a str {
        &self.paper.masked
    }

    /// The entries after this one, as far as a decision may look.
    pub fn later(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.ahead.iter().skip(1)
    }

    /// The later entries that are numbered, and on lines of their own.
    pub fn later_firm(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.later().filter(|entry| entry.grade == Grade::Firm && entry.number.is_some())
    }

    /// Those of them that come before the next game.
    pub fn rest_of_game(&self, due: HalfMove) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.later_firm().take_while(move |later| !later.opens_game() || due.fits(later))
    }

    /// Whether a later block goes on with the half-move that is due.
    pub fn resumes_later(&self, due: HalfMove) -> bool {
        self.rest_of_game(due).any(|later| later.starts_block && due.fits(later))
    }

    /// Whether the next two numbers follow on, if this entry holds the moves that are due.
    pub fn sequel(&self, due: HalfMove) -> Sequel {
        let mut due = due.after(self.entry.cells.len());
        let mut sequel = Sequel::Absent;
        for next in self.later_firm().take(2).take_while(|next| !next.opens_game()) {
            if !due.fits(next) {
                return Sequel::Disagrees;
            }
            sequel = Sequel::Agrees;
            due = due.after(next.cells.len());
        }
        sequel
    }

    /// The part of the text before the entry that may hold its heading.
    fn heading(&self) -> Span {
        let end = self.entry.span.start;
        end_of(self.masked(), end - self.before.len()..end, HEADING)
    }

    /// Whether the entry starts a block under a game's heading.
    pub fn is_headed(&self) -> bool {
        self.entry.starts_block && heading::starts_game(&self.masked()[self.heading()]).is_some()
    }

    /// The entry, and those that follow on from it without a break in the numbers.
    fn run(&self) -> Vec<Cell> {
        const ENOUGH: usize = 12;
        let entry = self.entry;
        let gap = |at: usize| Cell::unreadable(at..at);
        let mut cells: Vec<Cell> = entry.dots.then(|| gap(entry.span.start)).into_iter().collect();
        cells.extend_from_slice(&entry.cells);
        let mut due = HalfMove::end_of(entry);
        for next in self.later().take_while(|next| next.grade >= entry.grade || !next.starts_block) {
            if cells.len() == 1 && due.after(1).fits(next) {
                cells.push(gap(next.span.start));
                due = due.after(1);
            }
            if !due.fits(next) || cells.len() >= ENOUGH {
                break;
            }
            cells.extend_from_slice(&next.cells);
            due = due.after(next.cells.len());
        }
        cells
    }

    fn as_fragment<T>(&self, ask: impl FnOnce(Fragment) -> T) -> T {
        ask(Fragment { paper: self.paper, heading: &self.heading(), cells: &self.run() })
    }

    /// Whether the moves from here read from a diagram that stands, or is named, after the game's last move.
    pub fn has_own_diagram(&self) -> bool {
        !self.paper.diagrams.is_empty() && self.as_fragment(|fragment| fragment.has_own_diagram())
    }

    /// Whether all of some cells that start here read, from the usual start or from a diagram.
    pub fn reads_to_the_end(&self, cells: &[Cell], usual: &Chess) -> bool {
        Fragment { paper: self.paper, heading: &self.heading(), cells }.reads_to_the_end(usual)
    }

    pub fn reads_from_diagram(&self) -> bool {
        self.as_fragment(|fragment| fragment.reads_from_diagram())
    }

    pub fn follows_picture(&self) -> bool {
        !self.paper.diagrams.is_empty() && self.as_fragment(|fragment| fragment.follows_picture())
    }

    /// Whether the entry is the first of a numbered list of single moves, such as the defences to a threat.
    pub fn starts_list(&self) -> bool {
        let is_item = |(entry, number): &(&Entry, u32)| {
            entry.number == Some(*number) && entry.cells.len() == 1 && !entry.dots && entry.starts_line
        };
        let items = self.ahead.iter().zip(1..).take_while(is_item).count();
        let is_announced = self.before.trim_end().ends_with([':', '-', '—']);
        let ends_with_reply = self.ahead.get(items).is_some_and(|next| next.dots || next.number.is_none());
        items >= if is_announced { 2 } else { 3 } && !ends_with_reply
    }

    /// How far into its line the entry starts.
    pub fn indent(&self) -> usize {
        layout::column(&self.paper.masked, self.entry.span.start)
    }

    pub fn follows_result(&self) -> bool {
        ending::is_final(self.before)
    }

    /// Whether a heading or a result parts the entry from the game so far.
    pub fn is_cut_off(&self) -> bool {
        self.is_headed() || self.follows_result()
    }
}
