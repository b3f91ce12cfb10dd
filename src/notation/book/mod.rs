//! Reads games in descriptive notation from the pages of a book.
//!
//! `layout` finds the numbered moves, `chain` follows the numbers to make a game's draft,
//! `readings` plays it on the board, and `check` says what was assumed or went wrong.

mod annotations;
mod chain;
mod check;
mod ending;
mod heading;
mod layout;
mod prose;
mod readings;
mod repair;

use std::collections::VecDeque;

use shakmaty::{Chess, Position};

use self::{
    chain::{Draft, HORIZON, Step},
    check::{Played, PrintedGame},
    layout::Entry,
};
use super::{Game, Language, Repairs, position::final_outcome};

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
        while self.ahead.len() < HORIZON && self.scanned < text.len() {
            let end = end_of_stretch(text, self.scanned);
            self.ahead.extend(layout::entries(text, self.scanned..end, self.language));
            self.scanned = end;
        }
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<Game<'a>> {
        let mut game = Game::new(self.at, self.start.clone());
        let mut draft = self.draft(text, &mut game);
        let opening = draft.opening.take()?;
        game.span.end = match self.ahead.front() {
            Some(next) => draft.end + heading::boundary(&text[draft.end..next.span.start.max(draft.end)]),
            None => text.len(),
        };
        heading::read(&mut game, &text[self.at.min(opening.span.start)..opening.span.start], self.at);
        self.at = game.span.end;
        game.notes.append(&mut draft.notes);
        if let Some(number) = opening.number {
            game.check_first_number(number, opening.span);
        }
        if game.problem.is_none() {
            self.play(&draft, text, &mut game);
        }
        Some(game)
    }

    /// Takes the entries of one game. Its heading may change the game's start.
    fn draft(&mut self, text: &str, game: &mut Game) -> Draft {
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
                game.start = so_far.start;
                heading_read_to = entry.span.start;
            }
            match draft.consider(&self.ahead, text, &game.start) {
                Step::Taken => self.ahead.pop_front(),
                Step::NextGame => break,
            };
        }
        draft
    }

    /// Gives the game its moves, its notes and its result.
    fn play(&self, draft: &Draft, text: &str, game: &mut Game) {
        let printed = PrintedGame { text, cells: &draft.cells, language: self.language };
        let Played { moves, last_position } = printed.play(game, self.repairs);
        let tail = text_after_moves(draft, text, game.span.end);
        if game.problem.is_none() {
            game.result = game.result.or_else(|| ending::result(&tail, last_position.turn()));
            game.check_result(&last_position, &(draft.end..draft.end));
            game.result = game.result.or_else(|| final_outcome(&last_position));
        }
        annotations::add_moves(game, text, &draft.cells, &moves, &tail);
        game.notes.sort_by_key(|note| note.span.start);
    }
}

/// Where to stop laying out a text: a good way after `start`, and between games if that can be.
fn end_of_stretch(text: &str, start: usize) -> usize {
    const STRETCH: usize = 64 * 1024;
    let earliest = text.ceil_char_boundary(start + STRETCH);
    let latest = text.ceil_char_boundary(earliest + STRETCH);
    if latest == text.len() {
        return latest;
    }
    let window = &text[earliest..latest];
    let heading = heading::starts_game(window).filter(|&at| at > 0);
    let cut = heading.or_else(|| ["\n\n", "\n\r\n", "\n"].iter().find_map(|gap| window.find(gap)));
    cut.map_or(latest, |cut| earliest + cut)
}

fn text_after_moves(draft: &Draft, text: &str, game_end: usize) -> String {
    let below = &text[draft.end..game_end];
    // In two halves side by side, the last move and its result may stand above the last row.
    let last_move_end = draft.cells.last().map_or(draft.end, |cell| cell.span.end);
    match text[last_move_end..draft.end].lines().next() {
        None | Some("") => below.to_owned(),
        Some(beside) => format!("{beside}\n{below}"),
    }
}
