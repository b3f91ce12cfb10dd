//! What a page's columns say of whose move an entry holds.

use super::{Entry, Grade, Saying, column};

/// The least distance, in characters, between White's column and Black's.
const COLUMN_WIDTH: usize = 8;
/// How far to the left of its column a move may start.
const SLACK: usize = 2;

pub fn settle_sides(entries: &mut [Entry], text: &str) {
    drop_placeholders(entries);
    for at in 0..entries.len() {
        let nearby = &entries[at.saturating_sub(1)..entries.len().min(at + 2)];
        if nearby.iter().any(|row| stands_in_blacks_column(&entries[at], row, text)) {
            entries[at].dots = true;
        }
    }
}

/// Where two rows bear one number, their dashes only fill the empty columns, and are no passes.
fn drop_placeholders(entries: &mut [Entry]) {
    let mut above: Option<&mut Entry> = None;
    for row in entries.iter_mut().filter(|entry| entry.grade == Grade::Firm && entry.number.is_some()) {
        if let Some(above) = above.filter(|above| above.number == row.number && !above.dots) {
            if let [_, black] = &above.cells[..]
                && black.saying == Some(Saying::Pass)
                && (row.dots || row.cells[0].saying == Some(Saying::Pass))
            {
                above.cells.pop();
            }
            if above.cells.len() == 1
                && !row.dots
                && row.cells[0].saying == Some(Saying::Pass)
                && row.cells.len() > 1
            {
                row.cells.remove(0);
                row.cells[0].lead = row.span.start;
                row.dots = true;
            }
        }
        above = Some(row);
    }
}

/// Whether a lone move stands under, or over, Black's move of a full row.
fn stands_in_blacks_column(entry: &Entry, row: &Entry, text: &str) -> bool {
    let ([lone], [white, black]) = (&entry.cells[..], &row.cells[..]) else { return false };
    if !entry.starts_line || !row.starts_line || entry.grade.min(row.grade) < Grade::Firm {
        return false;
    }
    let place = column(text, lone.span.start);
    text[..black.lead].ends_with("  ")
        && place + SLACK >= column(text, black.span.start)
        && place >= column(text, white.span.start) + COLUMN_WIDTH
}
