//! Gives each move the marks and the notes that follow it on the page.

use shakmaty::Move;

use super::{layout::Cell, prose::Footnotes};
use crate::{
    notation::{Game, Glyph, Item},
    words::is_dash,
};

/// Adds the moves to the game, with their annotations. `tail` is the text after the last cell.
pub fn add_moves(game: &mut Game, text: &str, cells: &[Cell], moves: &[Move], tail: &str) {
    // A footnote may stand after the move that points to it, so all are gathered first.
    let mut footnotes = Footnotes::default();
    let tail = footnotes.take_from(tail);
    let gaps = gaps(text, cells, &mut footnotes);
    for ((cell, &played), gap) in cells.iter().zip(moves).zip(&gaps) {
        game.items.push(Item::Move(Some(played), cell.span.clone()));
        if let Some(glyph) = Glyph::from_marks(&cell.marks(text)) {
            game.items.push(Item::Glyph(glyph));
        }
        let prose = take_glyphs(gap.as_deref().unwrap_or(&tail), &mut game.items);
        game.items.extend(footnotes.comments(prose).into_iter().map(|comment| Item::Comment(comment.into())));
    }
    if game.problem.is_none() {
        game.items.extend(footnotes.unused().map(|note| Item::Comment(note.into())));
    }
}

/// For each cell but the last, the text up to the next one on the page, less its footnotes.
fn gaps(text: &str, cells: &[Cell], footnotes: &mut Footnotes) -> Vec<Option<String>> {
    const TOO_SHORT_FOR_A_FOOTNOTE: usize = 8;
    let mut starts: Vec<usize> = cells.iter().map(|cell| cell.span.start).collect();
    starts.sort_unstable();
    let gap_after = |cell: &Cell| {
        if cells.last().is_some_and(|last| last.span == cell.span) {
            return None;
        }
        let next = starts.get(starts.partition_point(|&start| start < cell.span.end));
        let gap = next.map_or("", |&next| without_number(&text[cell.span.end..next]));
        Some(if gap.len() > TOO_SHORT_FOR_A_FOOTNOTE { footnotes.take_from(gap) } else { gap.to_owned() })
    };
    cells.iter().map(gap_after).collect()
}

/// Adds the `$14` and the evaluation that start a text, and returns what follows the former.
fn take_glyphs<'a>(text: &'a str, items: &mut Vec<Item>) -> &'a str {
    let mut rest = text.trim_start_matches(' ');
    while let Some(number) = rest.strip_prefix('$') {
        let (digits, after) =
            number.split_at(number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len()));
        if let Ok(glyph) = digits.parse() {
            items.push(Item::Glyph(glyph));
        }
        rest = after.trim_start();
    }
    // In a book, N is a knight and not a novelty.
    let mut first_words = rest.split_whitespace().take(2).filter(|word| *word != "N");
    if let Some(glyph) = first_words.find_map(Glyph::from_evaluation) {
        items.push(Item::Glyph(glyph));
    }
    rest
}

/// The text before a move, less the move's number and dots.
fn without_number(text: &str) -> &str {
    let before_dots =
        text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '.' | '…') || is_dash(c));
    let before_number =
        before_dots.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, 'l' | 'I' | 'O'));
    let stands_alone = !before_number.ends_with(char::is_alphanumeric);
    if before_number.len() < before_dots.len() && stands_alone { before_number } else { text }
}
