//! Reads games in descriptive notation from the pages of a book.
//!
//! `layout` finds the numbered moves, `chain` follows the numbers to make a game's draft,
//! `readings` plays it on the board, and `verdict` says what was assumed or went wrong.

mod chain;
mod ending;
mod heading;
mod layout;
mod prose;
mod readings;
mod repair;
mod verdict;

use std::collections::VecDeque;

use shakmaty::{Chess, Move, Position};

use self::{
    chain::{Draft, HORIZON, Step},
    layout::{Cell, Entry},
    prose::Footnotes,
    verdict::Judge,
};
use super::{Game, Item, Language, Repairs, algebraic::scan, game::glyph_of};

pub fn count_moves(text: &str, language: Language) -> usize {
    let entries = layout::entries(text, 0..text.len(), language);
    entries.iter().flat_map(|entry| &entry.cells).filter(|cell| cell.pattern.is_some()).count()
}

pub struct Reader {
    language: Language,
    start: Chess,
    repairs: Repairs,
    ahead: VecDeque<Entry>,
    /// How much of the text has been laid out into entries.
    scanned: usize,
    /// Where the next game's text starts.
    at: usize,
}

impl Reader {
    pub fn new(language: Language, start: Chess, repairs: Repairs) -> Self {
        Self { language, start, repairs, ahead: VecDeque::new(), scanned: 0, at: 0 }
    }

    /// Lays out the text a stretch at a time, so that memory does not grow with a book's length.
    fn look_ahead(&mut self, text: &str) {
        const STRETCH: usize = 64 * 1024;
        while self.ahead.len() < HORIZON && self.scanned < text.len() {
            let from = text.ceil_char_boundary(self.scanned + STRETCH);
            let window = &text[from..text.ceil_char_boundary(from + STRETCH)];
            let blank_line = || ["\n\n", "\n\r\n"].iter().find_map(|gap| window.find(gap));
            let cut = heading::starts_game(window)
                .filter(|&at| at > 0)
                .or_else(blank_line)
                .or_else(|| window.find('\n'));
            let end = from + cut.filter(|_| from + window.len() < text.len()).unwrap_or(window.len());
            self.ahead.extend(layout::entries(text, self.scanned..end, self.language));
            self.scanned = end;
        }
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<Game<'a>> {
        let mut game = Game::new(self.at, self.start.clone());
        let mut draft = Draft::default();
        let mut heading_read_to = self.at;
        loop {
            self.look_ahead(text);
            let Some(entry) = self.ahead.front() else { break };
            if entry.span.start < self.at {
                // A right half that stands beside the last game is in that game's text, as a comment.
                self.ahead.pop_front();
                continue;
            }
            if draft.opening.is_none() && entry.span.start > heading_read_to {
                // Only the position is wanted yet: it tells which move may open the game.
                let mut so_far = Game::new(self.at, game.start.clone());
                heading::read(&mut so_far, &text[heading_read_to..entry.span.start], heading_read_to);
                (game.start, heading_read_to) = (so_far.start, entry.span.start);
            }
            match draft.consider(&self.ahead, text, &game.start) {
                Step::Taken => self.ahead.pop_front(),
                Step::NextGame => break,
            };
        }
        let (number, opening) = draft.opening.take()?;
        let next_game = self.ahead.front().map(|entry| entry.span.start.max(draft.end));
        game.span.end =
            next_game.map_or(text.len(), |next| draft.end + heading::boundary(&text[draft.end..next]));
        heading::read(&mut game, &text[self.at.min(opening.start)..opening.start], self.at);
        self.at = game.span.end;
        game.notes.extend(draft.notes);
        game.problem = game.problem.take().or_else(|| game.needs_position(number?, &opening));
        if game.problem.is_some() {
            return Some(game);
        }

        let judge = Judge { text, cells: &draft.cells, language: self.language, repairs: self.repairs };
        let (moves, last) = judge.play(&mut game);
        // In two halves side by side, the last move and its result may stand above the last row.
        let last_end = draft.cells.last().map_or(draft.end, |cell| cell.span.end);
        let closing = text[last_end..draft.end].lines().next().unwrap_or_default();
        let tail =
            &[closing, if closing.is_empty() { "" } else { "\n" }, &text[draft.end..game.span.end]].concat();
        if game.problem.is_none() {
            let on_the_board = last.chess.legal_moves().is_empty().then(|| last.chess.outcome());
            game.result = game.result.or_else(|| ending::result(tail, last.chess.turn()));
            game.check_result(&last.chess, &(draft.end..draft.end));
            game.result = game.result.or(on_the_board);
        }
        annotate(&mut game, text, &draft.cells, &moves, tail);
        crate::order::sort_by_key(&mut game.notes, |note| note.span.start as u64);
        Some(game)
    }
}

/// Adds the moves to the game, each with the marks and the notes that follow it on the page.
fn annotate(game: &mut Game, text: &str, cells: &[Cell], moves: &[Move], tail: &str) {
    let mut starts: Vec<usize> = cells.iter().map(|cell| cell.span.start).collect();
    crate::order::sort_by_key(&mut starts, |&start| start as u64);
    let mut footnotes = Footnotes::default();
    let tail = footnotes.take_from(tail);
    let between = |cell: &Cell| {
        let next = starts.get(starts.partition_point(|&start| start < cell.span.end));
        let is_last = cells.last().is_some_and(|last| last.span == cell.span);
        (!is_last).then(|| next.map_or("", |&next| without_number(&text[cell.span.end..next])))
    };
    let gaps: Vec<Option<String>> = cells
        .iter()
        .map(|cell| {
            between(cell).map(|gap| if gap.len() > 8 { footnotes.take_from(gap) } else { gap.to_owned() })
        })
        .collect();
    for ((cell, &played), gap) in cells.iter().zip(moves).zip(&gaps) {
        game.items.push(Item::Move(Some(played), cell.span.clone()));
        let marks: String = text[cell.span.clone()].matches(['!', '?']).collect();
        game.items.extend(glyph_of(&marks).map(Item::Glyph));
        let mut after = gap.as_deref().unwrap_or(&tail).trim_start_matches(' ');
        while let Some(rest) = after.strip_prefix('$') {
            let (digits, rest) =
                rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            game.items.extend(digits.parse().ok().map(Item::Glyph));
            after = rest.trim_start();
        }
        let evaluation =
            after.split_whitespace().take(2).filter(|word| *word != "N").find_map(scan::evaluation);
        game.items.extend(evaluation.map(Item::Glyph));
        game.items.extend(footnotes.comments(after).into_iter().map(|comment| Item::Comment(comment.into())));
    }
    if game.problem.is_none() {
        game.items.extend(footnotes.unused().map(|note| Item::Comment(note.into())));
    }
}

/// The text before a move, less the move's number and dots.
fn without_number(text: &str) -> &str {
    let before_dots = text
        .trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '.' | '…') || crate::words::is_dash(c));
    let before_number =
        before_dots.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O'));
    let stands_alone = before_number.is_empty() || before_number.ends_with(|c: char| !c.is_alphanumeric());
    if before_number.len() < before_dots.len() && stands_alone { before_number } else { text }
}
