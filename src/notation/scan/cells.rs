//! The cells of a passage: all that could be a printed move, with what its line says of it.

use shakmaty::{Color, Role};

use super::{
    closing,
    confusions::Costs,
    distance::{Matcher, slips},
    row::{Found, Row},
    segments::Segment,
    symbols::{Gap, Symbol, Symbols},
    wording,
};
use crate::{
    fault::Span,
    notation::{descriptive::Place, lines::lines},
};

pub struct Cell {
    pub span: Span,
    /// Without its signs.
    pub symbols: Vec<Symbol>,
    pub segment: Segment,
    /// What stands in the place of its number.
    pub number: Vec<Symbol>,
    /// Where a bracket says that the mover stands.
    pub origin: Option<Place>,
    /// The piece that is named just after it, as that of a promotion is.
    pub promotion: Option<Role>,
    /// Counting the lines that are not blank.
    pub line: usize,
    /// Whose it is, if it stands beside the other side's.
    pub side: Option<Color>,
    /// Whether it stands in a table of moves, and not in a sentence.
    pub is_tabled: bool,
    /// Whether the prose before it ends as if a variation followed.
    pub is_announced: bool,
    pub is_followed_by_result: bool,
}

/// The square that the inside of a bracket names best, if it is like any.
fn place(inside: &[Symbol], costs: &Costs) -> Option<Place> {
    const FARTHEST: f32 = 5.0;
    let matcher = Matcher::new(costs, inside);
    let squares = wording::file_names().flat_map(|name| (1..=8).map(move |rank| (name, rank)));
    let priced =
        squares.map(|(name, rank)| (matcher.distance(&wording::square(Some(name), rank)), name, rank));
    let (cost, name, rank) = priced.min_by(|first, second| first.0.total_cmp(&second.0))?;
    (cost < FARTHEST).then_some(Place { file: Some(name), rank: Some(rank) })
}

/// The piece of "(R)", "=Kt" or "becoming a Rook" at the start of a text.
fn promotion(after: &str) -> Option<Role> {
    let after = after.trim_start_matches([' ', '.', ',']);
    let name = ["(", "=", "/", "becoming a", "becomes a"].iter().find_map(|sign| after.strip_prefix(sign))?;
    match name.trim_start_matches(' ').split(|c: char| !c.is_alphabetic()).next()? {
        "R" | "Rook" => Some(Role::Rook),
        "B" | "Bishop" => Some(Role::Bishop),
        "Kt" | "N" | "Knight" => Some(Role::Knight),
        _ => None,
    }
}

/// Reads a passage from its first line to its last.
struct Cutter<'a> {
    text: &'a str,
    costs: &'a Costs,
    cells: Vec<Cell>,
    lines_read: usize,
    /// Whether the line just above is part of a paragraph of prose.
    is_in_paragraph: bool,
    /// Whether the last prose announced a variation.
    is_announced: bool,
    /// How many lines just above are neither prose nor moves.
    debris: usize,
    /// The lines just above that hold only a number. One alone belongs to the move under it.
    numbers_above: Vec<Vec<Symbol>>,
    numbers_both: bool,
}

/// So many lines of debris are rather a diagram than the head of a page.
const DIAGRAM_LINES: usize = 5;

/// Whether prose ends as it does before a displayed variation, and not before a diagram.
fn announces(prose: &str) -> bool {
    const LAST_WORDS: usize = 16;
    let is_of_diagram = |word: &str| ["diagram", "position"].iter().any(|known| slips(word, known) <= 2);
    let end = prose.trim_end();
    (end.ends_with([':', '—', '-']) || end.ends_with(".,"))
        && !prose.split_whitespace().rev().take(LAST_WORDS).any(is_of_diagram)
}

/// Whether a line starts a further variation, as "If—", "Or," and "(A.)" do.
fn starts_variation(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_label = line.trim_start().starts_with('(') && line.trim().len() <= "(A.)".len();
    is_label || matches!(words.next(), Some("If" | "Or"))
}

impl Cutter<'_> {
    fn read(&mut self, row: &Row) {
        let Row { line, printed, .. } = row;
        if line.len() == 0 {
            self.is_in_paragraph = false;
            return;
        }
        let moves = row.moves(self.numbers_both);
        let mut cells: Vec<Cell> = Vec::new();
        self.is_announced &= moves.first().is_none_or(|first| line.symbols[first.number.clone()] != *b"1");
        for run in moves.chunk_by(|_, next| next.follows_on()) {
            let first = cells.len();
            cells.extend(run.iter().map(|found| self.cell(line, found)));
            if let [above] = &self.numbers_above[..]
                && let Some(top) = cells.first_mut().filter(|top| top.segment.whole.start == 0)
            {
                top.number.clone_from(above);
            }
            self.judge_run(line, &mut cells[first..], &run[0]);
        }
        let is_footnote =
            line.brackets.first().is_some_and(|(at, mark)| *at == 0 && mark[0].is_ascii_alphabetic());
        let is_sentence = is_footnote || printed.text.trim_start().starts_with("If ");
        cells.iter_mut().for_each(|cell| cell.is_tabled &= !is_sentence);
        let is_prose = is_sentence || row.plain_words(&moves) >= 2;
        let is_tabled = cells.iter().any(|cell| cell.is_tabled);
        self.is_in_paragraph = !is_tabled && (is_prose || self.is_in_paragraph);
        self.debris = if is_prose || is_tabled { 0 } else { self.debris + 1 };
        if is_prose && !is_tabled {
            self.is_announced = announces(printed.text);
        } else if !is_tabled {
            self.is_announced =
                starts_variation(printed.text) || (self.is_announced && self.debris < DIAGRAM_LINES);
        }
        if line.len() <= 3 && line.symbols.iter().all(u8::is_ascii_digit) {
            self.numbers_above.push(line.symbols.clone());
        } else {
            self.numbers_above.clear();
        }
        self.cells.append(&mut cells);
        self.lines_read += 1;
    }

    fn cell(&self, line: &Symbols, found: &Found) -> Cell {
        let segment = Segment::new(line, found.symbols.clone(), self.costs);
        let whole = &segment.whole;
        let inside = line.brackets.iter().find(|(at, _)| (whole.start + 1..whole.end).contains(at));
        let span = line.span(whole);
        Cell {
            symbols: line.symbols[whole.start..segment.signs].to_vec(),
            number: line.symbols[found.number.clone()].to_vec(),
            origin: inside.and_then(|(_, inside)| place(inside, self.costs)),
            promotion: promotion(&self.text[line.span(&(whole.start..segment.signs)).end..]),
            line: self.lines_read,
            side: None,
            is_tabled: false,
            is_announced: self.is_announced,
            is_followed_by_result: closing::after(self.text, span.end).is_some(),
            span,
            segment,
        }
    }

    /// Finds the pairs among cells that stand together, and says whether they are a table's.
    fn judge_run(&self, line: &Symbols, run: &mut [Cell], first: &Found) {
        for at in 1..run.len() {
            let (white, black) = (&run[at - 1], &run[at]);
            let is_reply = match (white.number.is_empty(), black.number.is_empty()) {
                (true, true) => !self.numbers_both,
                (true, false) => self.numbers_both,
                (false, true) => true,
                (false, false) => is_same_row(white, black),
            };
            let has_own_reply = || run.get(at + 1).is_some_and(|next| next.number.is_empty());
            if white.side.is_none() && is_reply && (black.number.is_empty() || !has_own_reply()) {
                run[at - 1].side = Some(Color::White);
                run[at].side = Some(Color::Black);
            }
        }
        let starts_line = first.before.start == 0 && first.follows_on();
        let is_closed = run.last().is_some_and(|last| last.is_followed_by_result);
        let ends_line = is_closed || line.len() - run[run.len() - 1].segment.whole.end <= 3;
        let has_pauses = run.iter().any(|cell| line.gaps[cell.segment.whole.end] == Gap::Pause);
        let is_numbered = !run[0].number.is_empty();
        let is_row = run[0].side.is_some() && (is_numbered || !run[1].number.is_empty()) && !has_pauses;
        let is_whole_line =
            starts_line && ends_line && !(self.is_in_paragraph && (has_pauses || !is_numbered));
        let heads_line = starts_line
            && run[0].number.iter().any(u8::is_ascii_digit)
            && !has_pauses
            && !self.is_in_paragraph;
        for cell in run {
            cell.is_tabled = is_whole_line || is_row || heads_line;
        }
    }
}

/// Whether two numbers side by side are rather one, misread, than those of two halves of a game.
fn is_same_row(white: &Cell, black: &Cell) -> bool {
    let differing = white.number.iter().zip(&black.number).filter(|(first, second)| first != second).count();
    white.number.len() == black.number.len() && differing <= 1
}

pub fn cells(text: &str, costs: &Costs) -> Vec<Cell> {
    let rows: Vec<Row> = lines(text).map(|line| Row::new(line, costs)).collect();
    let pairs: Vec<bool> = rows.iter().filter_map(Row::numbers_both).collect();
    let numbers_both = 2 * pairs.iter().filter(|&&repeats| repeats).count() >= pairs.len();
    let mut cutter = Cutter {
        text,
        costs,
        cells: Vec::new(),
        lines_read: 0,
        is_in_paragraph: false,
        is_announced: false,
        debris: 0,
        numbers_above: Vec::new(),
        numbers_both,
    };
    rows.iter().for_each(|row| cutter.read(row));
    cutter.cells
}
