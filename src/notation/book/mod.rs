//! Reads games from the pages of a book, where moves stand among prose and diagrams.
//!
//! `paper` masks what only looks like moves, `layout` finds the numbered moves, and `chain` follows the
//! numbers to make a game's draft. `starts` finds its position, `readings` plays it on the board, `check`
//! says what was assumed or went wrong, and `annotations` makes comments and variations of the rest.

mod annotations;
mod borrowed;
mod chain;
mod check;
mod damage;
mod diagram;
mod ending;
mod half_move;
pub(super) mod heading;
mod layout;
mod pages;
mod paper;
mod prose;
mod readings;
mod repair;
mod scoresheet;
mod starts;

use shakmaty::{Chess, Color, Outcome};

use self::{
    chain::{Context, Draft, Step},
    pages::Pages,
    scoresheet::Scoresheet,
};
pub use self::{
    heading::boundary,
    paper::{Paper, comment_end},
};
use super::{Game, Notation, Repairs};
use crate::fault::Span;

pub fn count_moves(text: &str, notation: Notation) -> usize {
    let entries = layout::entries(text, 0..text.len(), notation);
    entries.iter().flat_map(|entry| &entry.cells).filter(|cell| cell.pattern().is_some()).count()
}

/// Whether a line has what only a book prints: a diagram or an old style of move.
pub fn is_printed_matter(line: &str) -> bool {
    let is_old_style = |word: &str| {
        word == "(1)" || (word.starts_with("Kt") && word.ends_with(|c: char| c.is_ascii_digit()))
    };
    line.split_whitespace().any(is_old_style) || diagram::shows_in(line)
}

/// Whether a line says in words that a game is over.
pub fn tells_result(line: &str) -> bool {
    line.split_whitespace().any(ending::is_verb)
}

/// Whether a text starts as "Resigns" or "and White wins" does.
pub fn closes_game(text: &str) -> bool {
    ending::starts(text)
}

/// The result that the words after a game give, when `turn` is to move.
pub fn result_in(tail: &str, turn: Color) -> Option<Outcome> {
    ending::result(tail, turn)
}

/// How a section is to be read.
#[derive(Clone)]
pub struct Rules {
    pub notation: Notation,
    /// The position of every game that gives none.
    pub start: Chess,
    pub repairs: Repairs,
}

pub struct Reader {
    rules: Rules,
    pages: Pages,
    /// From the next game's start to the section's end.
    rest: Span,
    /// How many games wait for this one, to borrow its opening.
    borrowers: usize,
}

impl Reader {
    /// `at` is the section's start, or the end of one of its games.
    pub fn new(section: Span, at: usize, rules: Rules) -> Self {
        Self { rest: at..section.end, pages: Pages::new(section, rules.notation), rules, borrowers: 0 }
    }

    /// Moves on lines of their own that become part of no game are added to `strays`.
    pub fn next<'a>(&mut self, text: &'a str, paper: &Paper, strays: &mut Vec<Span>) -> Option<Game<'a>> {
        let mut game = Game::new(self.rest.start, self.rules.start.clone(), self.rules.notation);
        let mut draft = self.draft(text, paper, &mut game);
        self.rest.start = game.span.end;
        // The draft may have looked at entries that are the next game's.
        draft.notes.retain(|note| note.span.start < game.span.end);
        let mut left_out = std::mem::take(&mut draft.left_out);
        left_out.retain(|span| span.start < game.span.end);
        if draft.opening.is_none() && paper.tag_blocks_in(game.span.clone()).is_empty() {
            strays.extend(left_out);
            return None;
        }
        let sheet = Scoresheet { text, paper, rules: &self.rules, borrowers: self.borrowers };
        let in_variations = sheet.fill(&mut game, draft);
        let is_stray = |span: &Span| {
            let later = in_variations.partition_point(|variation| variation.start < span.end);
            in_variations[..later].last().is_none_or(|variation| variation.end <= span.start)
        };
        strays.extend(left_out.into_iter().filter(is_stray));
        Some(game)
    }

    /// Takes the entries of one game, and sets where its text ends. Its heading may change its start.
    fn draft(&mut self, text: &str, paper: &Paper, game: &mut Game) -> Draft {
        let Span { start: at, end } = self.rest;
        let mut draft = Draft::new(at);
        let mut heading_read_to = at;
        self.pages.pass_to(&paper.masked, at);
        for index in 0.. {
            let ahead = self.pages.ahead(&paper.masked, index);
            let next_start = ahead.first().map_or(end, |entry| entry.span.start);
            // Tags head a game, so no game goes on past the next one's.
            let own_blocks = usize::from(draft.opening.is_none());
            let next_block = paper.tag_blocks_in(draft.end..next_start).get(own_blocks);
            if let Some(limit) = next_block.map(|block| block.start).or(ahead.is_empty().then_some(end)) {
                game.span.end = heading_passed_over(&draft, paper).unwrap_or(limit);
                break;
            }
            if next_start < at {
                // A right half that stands beside the last game is in that game's text, as a comment.
                continue;
            }
            if draft.opening.is_none() && next_start > heading_read_to {
                heading::read_start(game, text, heading_read_to..next_start);
                heading_read_to = next_start;
            }
            let context =
                Context { paper, start: &game.start, notation: self.rules.notation, section_end: end };
            if let Step::NextGame = draft.consider(ahead, context) {
                let between = draft.end..next_start.max(draft.end);
                game.span.end = heading::boundary_on(paper, between, ahead[0].starts_line);
                break;
            }
        }
        draft
    }
}

/// Where a game is headed between the draft's last move and the first moves that it passed over.
fn heading_passed_over(draft: &Draft, paper: &Paper) -> Option<usize> {
    let passed_over = draft.passed_over().filter(|_| draft.opening.is_some())?;
    Some(draft.end + heading::starts_game(paper.masked.get(draft.end..passed_over)?)?)
}
