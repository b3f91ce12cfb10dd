//! Finds the numbered moves on a page, and judges whether they are the game's or a note's.

mod asides;
mod cells;
mod columns;
mod fractions;
mod late_signs;
mod lines;
mod misprints;
mod numbers;
mod page;
mod symbols;

use shakmaty::Move;

pub use self::asides::{Aside, Run, asides};
use self::page::Page;
use crate::{
    fault::Span,
    notation::{Notation, algebraic::word::Word, descriptive::Pattern},
};

/// How many tokens of one line a decision may look at.
const LONGEST_LINE: usize = 60;

/// What the print says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saying {
    Descriptive(Pattern),
    Algebraic(Word),
    Pass,
    /// A move of another game, to which the text refers.
    Borrowed(Move),
}

/// What stands in a move's place.
#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Span,
    /// Where its number or its dots start, or else the move itself.
    pub lead: usize,
    /// `None` where it is not a move.
    pub saying: Option<Saying>,
    /// Another way to divide this move and the next, where spacing does not tell.
    pub other_split: Option<Box<Split>>,
    pub misscanned: bool,
}

impl Cell {
    pub fn new(span: Span, saying: Saying) -> Self {
        Self { saying: Some(saying), ..Self::unreadable(span) }
    }

    /// A misprint, or with an empty span a move that is missing.
    pub fn unreadable(span: Span) -> Self {
        Self { lead: span.start, span, saying: None, other_split: None, misscanned: false }
    }

    pub fn pattern(&self) -> Option<Pattern> {
        match self.saying? {
            Saying::Descriptive(pattern) => Some(pattern),
            _ => None,
        }
    }

    /// The `!` and `?` that the move bears in the text.
    pub fn marks(&self, text: &str) -> String {
        text[self.span.clone()].matches(['!', '?']).collect()
    }
}

/// Two moves in a row.
#[derive(Clone, Debug)]
pub struct Split {
    pub first: Pattern,
    pub second: Pattern,
}

/// How surely moves belong to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Inside a sentence.
    Doubtful,
    /// At the start of a line, but joined to the prose before or after.
    Likely,
    /// After a sentence, on its line.
    RunIn,
    /// On a line of their own.
    Firm,
}

/// A move number and the moves up to the next, or the moves of a line without one.
#[derive(Clone, Debug)]
pub struct Entry {
    pub span: Span,
    pub number: Option<u32>,
    /// Whether dots stand for White's move.
    pub dots: bool,
    pub cells: Vec<Cell>,
    pub grade: Grade,
    pub starts_line: bool,
    /// Whether other text, or a blank line, parts it from the entry before.
    pub starts_block: bool,
}

impl Entry {
    pub fn opens_game(&self) -> bool {
        self.number == Some(1) && !self.dots
    }

    pub fn has_move(&self) -> bool {
        self.cells.iter().any(|cell| cell.saying.is_some())
    }
}

/// The entries of a part of a text, in the order of play.
pub fn entries(text: &str, part: Span, notation: Notation) -> Vec<Entry> {
    let tokens = symbols::tokens(text, part, notation);
    let mut entries = Page::new(text, &tokens, notation).scan();
    columns::settle_sides(&mut entries, text);
    for block in entries.chunk_by_mut(|_, next| !next.starts_block) {
        unfold_halves(block);
    }
    entries
}

/// How far into its line a place is, counting at most a page's width.
pub fn column(text: &str, offset: usize) -> usize {
    text[..offset].chars().rev().take(200).take_while(|&c| c != '\n' && c != '\r').count()
}

/// Reorders a block that is printed in two or more halves side by side.
fn unfold_halves(block: &mut [Entry]) {
    if jumps(block) < 2 {
        return;
    }
    let mut halves: Vec<Vec<Entry>> = Vec::new();
    let mut half = 0;
    let mut last_number = None;
    for entry in block.iter() {
        if entry.starts_line {
            half = 0;
        } else if entry.number != last_number {
            half += 1;
        }
        last_number = entry.number;
        halves.resize_with(halves.len().max(half + 1), Vec::new);
        halves[half].push(entry.clone());
    }
    let unfolded: Vec<Entry> = halves.into_iter().flatten().collect();
    let is_one_game = unfolded.iter().skip(1).all(|entry| !entry.opens_game());
    if is_one_game && 2 * jumps(&unfolded) < jumps(block) {
        block.clone_from_slice(&unfolded);
    }
}

/// How often a move number is neither the one before it nor the next.
fn jumps(entries: &[Entry]) -> usize {
    let numbers = entries.iter().filter_map(|entry| entry.number);
    let pairs = numbers.clone().zip(numbers.skip(1));
    pairs.filter(|&(number, next)| next != number && next != number + 1).count()
}
