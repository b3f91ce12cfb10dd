//! Finds the numbered moves on a page, and judges whether they are the game's or a note's.

mod cells;
mod lines;

use crate::{
    fault::Span,
    notation::descriptive::{
        Language, Pattern,
        lexicon::{self, Gap, Symbol, Symbol::*, Token},
        phrase::{self, Parse},
    },
};

/// What stands in a move's place.
#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Span,
    /// `None` where it is not a move.
    pub pattern: Option<Pattern>,
    /// Another way to divide this move and the next, where spacing does not tell.
    pub other_split: Option<Box<[Pattern; 2]>>,
    pub misscanned: bool,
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
    let mut tokens = lexicon::tokens(text, part, language);
    // A dagger is a check sign, unless a footnote starts with one.
    let is_dagger = |token: &Token| &text[token.span()] == "†";
    if tokens.iter().any(|token| token.gap >= Gap::Line && is_dagger(token)) {
        tokens.iter_mut().filter(|token| is_dagger(token)).for_each(|token| token.symbol = Other);
    }
    let mut page = Page {
        text,
        closers: closers(&tokens),
        tokens: &tokens,
        language,
        entries: Vec::new(),
        block_end: 0,
        number: 0,
    };
    page.scan();
    let mut entries = page.entries;
    entries.chunk_by_mut(|_, next| !next.starts_block).for_each(unfold_halves);
    entries
}

/// For each opening bracket that closes, the index after its partner; zero elsewhere.
fn closers(tokens: &[Token]) -> Vec<u32> {
    let mut closers = vec![0; tokens.len()];
    let mut open: [Vec<usize>; 3] = Default::default();
    let kind = |bracket| b"({[".iter().position(|&known| known == bracket).unwrap_or(0);
    for (i, token) in tokens.iter().enumerate() {
        // Only footnotes and PGN comments run over several paragraphs.
        if token.gap == Gap::Paragraph {
            open[0].clear();
        }
        match token.symbol {
            Open(bracket) => open[kind(bracket)].push(i),
            Close(bracket) => {
                open[kind(bracket)].pop().into_iter().for_each(|start| closers[start] = i as u32 + 1)
            }
            _ => {}
        }
    }
    closers
}

/// Reorders a block that is printed in two or more halves side by side.
fn unfold_halves(block: &mut [Entry]) {
    let breaks = |entries: &[Entry]| {
        let numbers: Vec<u32> = entries.iter().filter_map(|entry| entry.number).collect();
        numbers.windows(2).filter(|pair| !(pair[0]..=pair[0] + 1).contains(&pair[1])).count()
    };
    if breaks(block) < 2 {
        return;
    }
    let (mut half, mut last) = (0, None);
    let mut halves: Vec<(usize, Entry)> = Vec::new();
    for entry in block.iter() {
        half = if entry.starts_line { 0 } else { half + usize::from(entry.number != last) };
        last = entry.number;
        halves.push((half, entry.clone()));
    }
    crate::order::sort_by_key(&mut halves, |&(half, _)| half as u64);
    let unfolded: Vec<Entry> = halves.into_iter().map(|(_, entry)| entry).collect();
    let is_one_game = unfolded.iter().skip(1).all(|entry| !entry.opens_game());
    if is_one_game && 2 * breaks(&unfolded) < breaks(block) {
        block.clone_from_slice(&unfolded);
    }
}

struct Page<'a> {
    text: &'a str,
    tokens: &'a [Token],
    closers: Vec<u32>,
    language: Language,
    entries: Vec<Entry>,
    /// The token after the last line of moves.
    block_end: usize,
    /// The last move number seen.
    number: u16,
}

impl Page<'_> {
    fn symbol(&self, at: usize) -> Option<Symbol> {
        self.tokens.get(at).map(|token| token.symbol)
    }

    fn gap(&self, at: usize) -> Gap {
        self.tokens.get(at).map_or(Gap::Paragraph, |token| token.gap)
    }

    fn span(&self, from: usize, to: usize) -> Span {
        self.tokens[from].span().start..self.tokens[to - 1].span().end
    }

    fn printed(&self, at: usize) -> &str {
        &self.text[self.tokens[at].span()]
    }

    /// How far into its line a token stands, counting at most a page's width.
    fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().rev().take(200).take_while(|&c| c != '\n' && c != '\r').count()
    }

    fn parses(&self, at: usize) -> Vec<Parse> {
        phrase::parses(self.tokens, at, self.language)
    }

    fn scan(&mut self) {
        let (mut at, mut line_start) = (0, 0);
        while at < self.tokens.len() {
            let after_sentence =
                at > 0 && matches!(self.symbol(at - 1), Some(Dot | Mark | Colon | Close(_) | Dash));
            if self.gap(at) >= Gap::Line && self.is_footnote(at) {
                line_start = at;
                at = (at + 1..self.tokens.len())
                    .find(|&next| self.gap(next) >= Gap::Line)
                    .unwrap_or(self.tokens.len());
                continue;
            }
            let grade = if self.gap(at) >= Gap::Line {
                let previous = std::mem::replace(&mut line_start, at);
                Some(self.grade_of_line(at, previous))
            } else {
                let resumes = matches!(self.symbol(at), Some(Number(1..)))
                    && (after_sentence || self.gap(at) == Gap::Wide);
                resumes.then_some(Grade::RunIn)
            };
            let end = grade.map_or(at, |grade| self.line(at, grade));
            at = end.max(at + 1).max(self.closers[at] as usize);
        }
    }

    /// Whether a line starts with "(a)", a star or a dagger.
    fn is_footnote(&self, at: usize) -> bool {
        let lettered = self.closers[at] as usize == at + 3
            && self.symbol(at + 1) == Some(Word)
            && self.printed(at) == "(";
        (lettered && self.printed(at + 1).len() == 1) || matches!(self.printed(at), "*" | "†")
    }

    /// A line that continues a sentence is part of it, unless it is set off as a column.
    fn grade_of_line(&self, at: usize, previous: usize) -> Grade {
        if self.gap(at) == Gap::Paragraph {
            return Grade::Firm;
        }
        let indent = |at: usize| self.column(self.tokens[at].span().start);
        let set_off = indent(at) >= indent(previous) + 3
            || self.rest_of_line(at).skip(3).any(|token| token.gap == Gap::Wide);
        let is_move_stop = self.symbol(at - 1) == Some(Dot)
            && self.tokens[..at]
                .iter()
                .rev()
                .nth(1)
                .is_some_and(|token| matches!(token.symbol, Number(_) | Dot));
        let ends_in_move = matches!(self.symbol(at - 1), Some(Number(..9) | Piece(_) | Check | Comma))
            && self.printed(at - 1).len() <= 2;
        let is_list = self.rest_of_line(at).any(|token| token.symbol == Comma);
        match self.entries.last().filter(|_| self.block_end == at) {
            _ if set_off => Grade::Firm,
            Some(last)
                if !last.starts_line
                    || last.grade == Grade::Doubtful
                    || self.symbol(at - 1) == Some(Comma) =>
            {
                last.grade
            }
            Some(_) => Grade::Firm,
            None if matches!(self.symbol(at - 1), Some(Dot | Mark | Close(_) | Bar)) && !is_move_stop => {
                if is_list {
                    Grade::RunIn
                } else {
                    Grade::Firm
                }
            }
            None if self.symbol(at) == Some(Number(1)) => Grade::RunIn,
            None if ends_in_move || is_move_stop || is_list => Grade::Doubtful,
            None => Grade::Likely,
        }
    }

    fn rest_of_line(&self, at: usize) -> impl Iterator<Item = &Token> {
        let rest = self.tokens[at..].iter().enumerate();
        rest.take_while(|(i, token)| *i == 0 || token.gap < Gap::Line).map(|(_, token)| token).take(60)
    }
}
