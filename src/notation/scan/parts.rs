//! Finds the parts of a text that may need mending, and those that are sound.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use super::{
    cells::{self, Cell},
    confusions::{Confusions, Costs},
    passages,
    pins::Pins,
};
use crate::{
    fault::Span,
    notation::{
        Letters, Notation, Reader, Repairs, Status, book,
        lines::{lines, shifted},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub span: Span,
    /// Whether the ordinary reader reads it to its end, in a text with little damage. Any other part holds
    /// one game at most.
    pub is_sound: bool,
}

/// Whether many of the first rows of moves in a text are damaged.
fn is_damaged(text: &str) -> bool {
    const MOST_ROWS: usize = 400;
    const LONGEST_ROW: usize = 120;
    const FEWEST_DAMAGED: usize = 2;
    const ONE_IN: usize = 20;
    let is_row = |line: &&str| {
        line.len() <= LONGEST_ROW
            && line.trim_start().starts_with(|c: char| c.is_ascii_digit())
            && line.contains(['K', 'Q'])
    };
    let is_of_grid = |line: &str| line.matches('|').count() > 2;
    let rows: String = lines(text)
        .map(|line| line.text)
        .filter(|line| is_row(line) && !is_of_grid(line))
        .take(MOST_ROWS)
        .collect();
    let cells = cells::cells(&rows, &Costs::new(&Confusions::default()));
    let tabled = cells.iter().filter(|cell| cell.is_tabled && cell.segment.likeness > 0.0);
    let is_legible = |cell: &&Cell| {
        let row = format!("1. {}", &rows[cell.span.clone()]);
        [Notation::ENGLISH, Notation::Algebraic(Letters::English)]
            .into_iter()
            .any(|notation| book::count_moves(&row, notation) > 0)
    };
    let damaged = tabled.clone().filter(|cell| !is_legible(cell)).count();
    damaged >= FEWEST_DAMAGED.max(tabled.count() / ONE_IN)
}

/// Whether a text is much damaged, or has been proofread as a scan.
pub fn looks_scanned(text: &str) -> bool {
    !Pins::find(text, 0..text.len()).is_empty() || is_damaged(text)
}

/// In a damaged text, a game that reads may well be cut short.
fn sound_games(text: &str, start: &Chess) -> Vec<Span> {
    const WHOLE_GAME: usize = 20;
    let mut reader = Reader::new(text, None, start.clone(), Repairs::Skip);
    let mut spans = Vec::new();
    let is_damaged = is_damaged(text);
    while let Some((game, _)) = reader.next(text) {
        let leaves_moves_out = reader.strays().last().is_some_and(|stray| stray.start >= game.span.start);
        let is_read =
            game.status() == Status::Clean || (game.status() == Status::Assumed && !leaves_moves_out);
        let is_flawless =
            game.status() == Status::Clean && !leaves_moves_out && game.main_line().count() >= WHOLE_GAME;
        if is_damaged && !is_flawless {
            return Vec::new();
        }
        if is_read && Pins::find(text, game.span.clone()).is_empty() {
            spans.push(game.span);
        }
    }
    spans
}

/// They are in order, and cover the text. `start` is the position of a game that gives none.
pub fn divide(text: &str, start: &Chess) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut at = 0;
    for game in sound_games(text, start).into_iter().chain(std::iter::once(text.len()..text.len())) {
        let part = |span: Span| Part { span: shifted(&span, at), is_sound: false };
        if at < game.start {
            parts.extend(passages::divide(&text[at..game.start]).into_iter().map(part));
        }
        at = game.end;
        match parts.last_mut() {
            Some(last) if last.is_sound => last.span.end = game.end,
            _ if game.is_empty() => {}
            _ => parts.push(Part { span: game, is_sound: true }),
        }
    }
    parts
}
