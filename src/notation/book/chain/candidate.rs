//! The entry that is being decided on, and what the page around it says.

use std::collections::VecDeque;

use super::{HORIZON, half_move::HalfMove};
use crate::notation::book::{
    ending, heading,
    layout::{Entry, Grade},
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
    ahead: &'a VecDeque<Entry>,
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
    pub fn new(ahead: &'a VecDeque<Entry>, text: &'a str, game_end: usize) -> Self {
        let entry = &ahead[0];
        let before = &text[game_end.min(entry.span.start)..entry.span.start];
        Self { entry, before, printed: &text[entry.span.clone()], ahead }
    }

    /// The entries after this one, as far as a decision may look.
    pub fn later(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.ahead.iter().take(HORIZON).skip(1)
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

    /// Whether the entry starts a block under a game's heading.
    pub fn is_headed(&self) -> bool {
        let nearby = self.before.ceil_char_boundary(self.before.len().saturating_sub(HEADING));
        self.entry.starts_block && heading::starts_game(&self.before[nearby..]).is_some()
    }

    pub fn follows_result(&self) -> bool {
        ending::is_final(self.before)
    }

    /// Whether a heading or a result parts the entry from the game so far.
    pub fn is_cut_off(&self) -> bool {
        self.is_headed() || self.follows_result()
    }
}
