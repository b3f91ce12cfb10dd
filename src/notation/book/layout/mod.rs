//! Finds the numbered moves on a page, and judges whether they are the game's or a note's.

mod cells;
mod late_signs;
mod lines;
mod misprints;
mod numbers;
mod page;

use self::page::Page;
use crate::{
    fault::Span,
    notation::descriptive::{
        Language, Pattern, lexer,
        token::{Gap, Symbol, Token},
    },
};

/// How many tokens of one line a decision may look at.
const LONGEST_LINE: usize = 60;

/// What stands in a move's place.
#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Span,
    /// `None` where it is not a move.
    pub pattern: Option<Pattern>,
    /// Another way to divide this move and the next, where spacing does not tell.
    pub other_split: Option<Box<Split>>,
    pub misscanned: bool,
}

impl Cell {
    /// A misprint, or with an empty span a move that is missing.
    pub fn unreadable(span: Span) -> Self {
        Self { span, pattern: None, other_split: None, misscanned: false }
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
}

/// The entries of a part of a text, in the order of play.
pub fn entries(text: &str, part: Span, language: Language) -> Vec<Entry> {
    let mut tokens = lexer::tokens(text, part, language);
    // A dagger is a check sign, unless a footnote starts with one.
    let is_dagger = |token: &Token| &text[token.span()] == "†";
    if tokens.iter().any(|token| token.gap >= Gap::Line && is_dagger(token)) {
        for dagger in tokens.iter_mut().filter(|token| is_dagger(token)) {
            dagger.symbol = Symbol::Other;
        }
    }
    let mut entries = Page::new(text, &tokens, language).scan();
    for block in entries.chunk_by_mut(|_, next| !next.starts_block) {
        unfold_halves(block);
    }
    entries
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
