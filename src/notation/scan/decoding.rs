//! The likeliest game of one passage, and how sure each of its moves is.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, Role};

use super::{
    beam::{Breadth, Search},
    cells::{self, Cell},
    confusions::{Costs, Sighting},
    distance::Matcher,
    fit::Names,
    habits, heading,
    lattice::{self, Step},
    pins::{Pinned, Pins},
    symbols::Symbols,
    wording,
};
use crate::{
    fault::Span,
    notation::{
        Game, MoveNumber, Notation, TrackedPosition,
        lines::{Line, lines_in},
    },
};

/// How many bytes of a passage are searched for its game.
pub const LONGEST_PASSAGE: usize = 48 * 1024;
/// A move is doubtful below this confidence, in percent.
const SURE: u8 = 98;
const MOST_RIVALS: usize = 3;

/// A legal move, in a form that can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveCode {
    from: u8,
    to: u8,
    promotion: u8,
}

impl MoveCode {
    fn of(played: Move) -> Self {
        Self {
            from: played.from().map_or(0, u8::from),
            to: played.to().into(),
            promotion: played.promotion().map_or(0, |role: Role| role as u8),
        }
    }

    pub fn on(self, chess: &Chess) -> Option<Move> {
        chess.legal_moves().into_iter().find(|&played| Self::of(played) == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Sure,
    Doubtful,
    Pinned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadMove {
    pub played: MoveCode,
    /// In the passage. It is empty, and follows the move before, if the move is lost from the text.
    pub span: Span,
    /// In percent.
    pub confidence: u8,
    pub standing: Standing,
    /// What else a doubtful move could be, the likeliest first.
    pub rivals: Vec<MoveCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Reached,
    /// The text that should hold the next move cannot be read.
    Lost(Span),
    /// No reading has the move of this pin, or it names none.
    PinUnmet(Span),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoding {
    pub moves: Vec<ReadMove>,
    pub end: End,
    /// The first of many tabled moves that are no part of the game, nor announced as a variation.
    pub left_over: Option<Span>,
}

/// A passage made ready for the search.
pub struct Decoder<'a> {
    /// With its pins blanked.
    text: String,
    start: Chess,
    pins: Pins,
    cells: Vec<Cell>,
    costs: &'a Costs,
}

impl<'a> Decoder<'a> {
    pub fn new(passage: &str, start: &Chess, costs: &'a Costs) -> Self {
        let passage = &passage[..passage.floor_char_boundary(LONGEST_PASSAGE)];
        let pins = Pins::find(passage, 0..passage.len());
        let text = pins.replaced(passage, 1);
        let mut headed = Game { span: 0..text.len(), ..Game::new(0, start.clone(), Notation::ENGLISH) };
        heading::read(&mut headed, &text, 0);
        Self {
            start: headed.start.clone(),
            cells: cells::cells(&text, costs),
            text: text.clone(),
            pins,
            costs,
        }
    }

    pub fn has_pins(&self) -> bool {
        !self.pins.is_empty()
    }

    /// The best reading, with the position before each of its moves and after the last.
    fn search(&self, breadth: Breadth) -> (Search<'_>, Vec<Step>, Vec<TrackedPosition>) {
        let mut search = Search::new(&self.cells, self.costs, &self.pins);
        let steps = lattice::best_reading(&search.run(&self.start, breadth));
        let mut positions = vec![TrackedPosition::new(self.start.clone())];
        for (ply, step) in steps.iter().enumerate() {
            positions.push(positions[ply].after(step.played));
        }
        (search, steps, positions)
    }

    /// How the moves that are fairly sure, and their numbers, were printed.
    pub fn sightings(&self, breadth: Breadth) -> Vec<Sighting> {
        const FAIRLY_SURE: f32 = 1.0;
        let (mut search, steps, positions) = self.search(breadth);
        let mut sightings = Vec::new();
        for (step, position) in steps.iter().zip(&positions) {
            let Some(cell) = step.source.cell.filter(|_| !step.source.is_guess && step.margin > FAIRLY_SURE)
            else {
                continue;
            };
            sightings.extend(search.fitter(cell).explain(&Names::of(step.played, position)));
            let printed = &self.cells[cell].number;
            if !printed.is_empty() {
                let number = wording::number(position.chess.fullmoves().get());
                sightings.extend(Matcher::new(self.costs, printed).explain(&number));
            }
        }
        sightings
    }

    pub fn decode(&self, breadth: Breadth) -> Decoding {
        let (mut search, steps, positions) = self.search(breadth);
        let mut moves: Vec<ReadMove> = Vec::new();
        for (step, position) in steps.iter().zip(&positions) {
            let last_end = moves.last().map_or(0, |last| last.span.end);
            let confidence = confidence(step, &self.cells);
            let standing = if self.pins.at(MoveNumber::of(&position.chess)).is_some() {
                Standing::Pinned
            } else if confidence < SURE {
                Standing::Doubtful
            } else {
                Standing::Sure
            };
            moves.push(ReadMove {
                played: MoveCode::of(step.played),
                span: step.source.cell.map_or(last_end..last_end, |cell| self.cells[cell].span.clone()),
                confidence: if standing == Standing::Pinned { 100 } else { confidence },
                rivals: if standing == Standing::Doubtful {
                    rivals(step, position, &mut search)
                } else {
                    Vec::new()
                },
                standing,
            });
        }
        let end = self.end(&steps, &positions[steps.len()].chess);
        Decoding { left_over: self.left_over(&steps).filter(|_| end == End::Reached), end, moves }
    }

    fn unused_in_tables(&self, steps: &[Step]) -> impl Iterator<Item = &Cell> {
        let is_unused =
            |&(index, _): &(usize, &Cell)| steps.iter().all(|step| step.source.cell != Some(index));
        self.cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.is_tabled)
            .filter(is_unused)
            .map(|(_, cell)| cell)
    }

    fn left_over(&self, steps: &[Step]) -> Option<Span> {
        const MANY: usize = 12;
        let is_clear = |cell: &&Cell| !cell.is_announced && cell.segment.likeness > 0.0;
        let cells: Vec<&Cell> = self.unused_in_tables(steps).filter(is_clear).collect();
        (cells.len() >= MANY).then(|| cells[0].span.clone())
    }

    /// Whether many lines are neither prose nor moves, as where a scanner has made noise of a column.
    pub fn has_debris(&self) -> bool {
        const MANY: usize = 8;
        let holds_cell = |line: &Line| {
            let next = self.cells.partition_point(|cell| cell.span.start < line.offset);
            self.cells.get(next).is_some_and(|cell| cell.span.start < line.end())
        };
        let others =
            lines_in(&self.text, 0..self.text.len()).filter(|line| !holds_cell(line)).map(Symbols::of);
        others.filter(|line| line.len() > 0 && line.plain_words(0..line.len()) == 0).count() >= MANY
    }

    fn end(&self, steps: &[Step], last: &Chess) -> End {
        let due = MoveNumber::of(last);
        let used: Vec<usize> = steps.iter().filter_map(|step| step.source.cell).collect();
        let last_cell = used.last().map(|&cell| &self.cells[cell]);
        let is_closed = used.iter().rev().take(2).any(|&cell| self.cells[cell].is_followed_by_result)
            || last.legal_moves().is_empty();
        let is_later = |cell: &&Cell| {
            let number = str::from_utf8(&cell.number).ok().and_then(|number| number.parse::<u32>().ok());
            number.is_some_and(|number| number >= due.number.get())
        };
        let later = self.unused_in_tables(steps).find(is_later).map(|cell| cell.span.clone());
        if let Some(span) = self.pins.first_malformed() {
            return End::PinUnmet(span);
        }
        match self.pins.first_from(due) {
            Some(pin) if pin.pinned == Pinned::End && pin.number == due => End::Reached,
            Some(pin) if pin.pinned != Pinned::End => End::PinUnmet(pin.span.clone()),
            _ if is_closed => End::Reached,
            _ => self
                .debris_after(last_cell.map_or(0, |cell| cell.span.end))
                .or(later)
                .map_or(End::Reached, End::Lost),
        }
    }

    /// The first line after a place that is no prose, and so may have held moves.
    fn debris_after(&self, at: usize) -> Option<Span> {
        const MOST_LINES: usize = 3;
        let printed =
            lines_in(&self.text, at..self.text.len()).map(Symbols::of).filter(|line| line.len() > 2);
        let debris = printed.take(MOST_LINES).find(|line| line.plain_words(0..line.len()) < 2)?;
        Some(debris.span(&(0..debris.len())))
    }
}

/// In percent. A move that the print does not bear out is never sure, even where no other reading was kept.
fn confidence(step: &Step, cells: &[Cell]) -> u8 {
    const ILL_FITTING: f32 = 6.0;
    let is_in_sentence = step.source.cell.is_some_and(|cell| !cells[cell].is_tabled);
    let most =
        if is_in_sentence || step.source.is_guess || step.source.misfit > ILL_FITTING { 90.0 } else { 99.0 };
    (100.0 / (1.0 + (-step.margin).exp())).clamp(50.0, most) as u8
}

/// The moves of other readings, and then those that fit the cell best.
fn rivals(step: &Step, position: &TrackedPosition, search: &mut Search) -> Vec<MoveCode> {
    let mut by_looks = habits::priced_moves(&position.chess, None);
    if let Some(cell) = step.source.cell {
        for (played, cost) in &mut by_looks {
            *cost += search.fitter(cell).misfit(*played, &Names::of(*played, position), position);
        }
    }
    by_looks.sort_by(|first, second| first.1.total_cmp(&second.1));
    let mut codes = vec![MoveCode::of(step.played)];
    for code in step.rivals.iter().chain(&by_looks).map(|&(played, _)| MoveCode::of(played)) {
        if codes.len() <= MOST_RIVALS && !codes.contains(&code) && code.on(&position.chess).is_some() {
            codes.push(code);
        }
    }
    codes.split_off(1)
}
