//! Which cell may hold a side's next move, and at what cost.
//!
//! No order is fixed beforehand. Each side keeps its place in the text: the next cell, or the one below,
//! is cheap, and a jump is dear unless the move's number pays for it.

use shakmaty::{ByColor, Color};

use super::{
    cells::Cell,
    confusions::Costs,
    distance::{Matcher, least},
    wording,
};

/// What a move gains by explaining a cell, in a table, in one that prose announces as a variation, or in a
/// sentence.
const TABLED: f32 = 6.0;
const ANNOUNCED: f32 = 3.0;
const IN_SENTENCE: f32 = -0.5;
/// The costs of going on past one cell or line, and past each further one.
const FIRST_SKIP: f32 = 3.5;
const FURTHER_SKIP: f32 = 1.5;
const MOST_SKIPS: usize = 4;
/// The costs of a jump to a cell that bears the right number, and to the top of a column without any.
const JUMP_TO_NUMBER: f32 = 3.0;
const JUMP_TO_COLUMN: f32 = 6.0;
const BACKWARDS: f32 = 1.5;
/// What a number may cost at most to be jumped to, and what one costs that is plainly another.
const LIKE_NUMBER: f32 = 4.5;
const OTHER_NUMBER: f32 = 7.0;
const BLOTTED_NUMBER: f32 = 2.5;
const NO_NUMBER: f32 = 1.5;
/// The costs of a cell in the other side's column, and of parting two that stand side by side.
const WRONG_SIDE: f32 = 6.0;
const PARTED: f32 = 6.0;
/// The cost of a lone cell just under the other side's, since a column is one side's.
const SAME_COLUMN: f32 = 3.0;
/// The cost of passing over a cell that could well be the move, for a later one.
const PASSED_OVER: f32 = 5.0;

/// The cell of each side's last move.
pub type Places = ByColor<Option<usize>>;

#[derive(Clone, Copy)]
pub struct Offer {
    pub cell: usize,
    /// What it gains, less what it costs.
    pub gain: f32,
}

pub struct Order<'a> {
    cells: &'a [Cell],
    costs: &'a Costs,
    /// The cells in tables.
    tabled: Vec<usize>,
    /// Those without a number that stand alone, under nothing of their kind.
    column_tops: Vec<usize>,
    has_numbers: ByColor<bool>,
}

/// One half-move's view of the cells.
pub struct Turn<'a> {
    order: &'a Order<'a>,
    side: Color,
    /// For each cell, what it gains by its own looks.
    gains: Vec<f32>,
    /// The cells that bear the move's number, or one like it.
    numbered: Vec<usize>,
}

impl<'a> Order<'a> {
    pub fn new(cells: &'a [Cell], costs: &'a Costs) -> Self {
        let tabled: Vec<usize> = (0..cells.len()).filter(|&index| cells[index].is_tabled).collect();
        let is_top = |&index: &usize| {
            let cell = &cells[index];
            let is_under =
                |above: &Cell| above.is_tabled && above.number.is_empty() && above.line + 1 >= cell.line;
            cell.number.is_empty()
                && cell.side != Some(Color::Black)
                && !cells[..index].last().is_some_and(is_under)
        };
        let has_numbers = ByColor::new_with(|side| {
            let own = cells.iter().filter(|cell| cell.is_tabled && cell.side == Some(side));
            2 * own.clone().filter(|cell| !cell.number.is_empty()).count() >= own.count()
        });
        Self {
            cells,
            costs,
            column_tops: tabled.iter().copied().filter(is_top).collect(),
            tabled,
            has_numbers,
        }
    }

    fn number_cost(&self, cell: &Cell, number: &wording::Term, side: Color) -> f32 {
        let is_expected = *self.has_numbers.get(side);
        if cell.number.is_empty() {
            return if is_expected { NO_NUMBER } else { 0.0 };
        }
        let is_figure = cell.number.iter().all(u8::is_ascii_digit);
        let most = if is_figure { OTHER_NUMBER } else { BLOTTED_NUMBER + NO_NUMBER };
        let cost = least(Matcher::new(self.costs, &cell.number).distance(number), most);
        if is_expected { cost } else { cost + NO_NUMBER }
    }

    pub fn turn(&'a self, number: u32, side: Color) -> Turn<'a> {
        let number = wording::number(number);
        let mut turn = Turn { order: self, side, gains: Vec::new(), numbered: Vec::new() };
        for (index, cell) in self.cells.iter().enumerate() {
            let number_cost = self.number_cost(cell, &number, side);
            let is_others = cell.side == Some(!side);
            let has_figure = cell.number.iter().any(u8::is_ascii_digit);
            if has_figure && number_cost < LIKE_NUMBER && !is_others {
                turn.numbered.push(index);
            }
            let setting = match (cell.is_tabled, cell.is_announced) {
                (true, false) => TABLED,
                (true, true) => ANNOUNCED,
                (false, _) => IN_SENTENCE,
            };
            let looks = setting + cell.segment.likeness.clamp(-3.0, 0.0);
            turn.gains.push(looks - number_cost - if is_others { WRONG_SIDE } else { 0.0 });
        }
        turn
    }

    /// The cells in tables after one, or from the start.
    fn tabled_after(&self, cell: Option<usize>) -> &[usize] {
        &self.tabled[self.tabled.partition_point(|&other| Some(other) <= cell)..]
    }
}

fn skips(count: usize) -> f32 {
    if count == 0 { 0.0 } else { FIRST_SKIP + FURTHER_SKIP * (count - 1) as f32 }
}

impl Turn<'_> {
    /// The best first.
    pub fn offers(&self, places: Places) -> Vec<Offer> {
        let (own, other) = (*places.get(self.side), *places.get(!self.side));
        let leaps = self.following(other).chain(self.jumps(other));
        let leaps = leaps.map(|(cell, cost)| (cell, cost + self.passing_over(cell, other)));
        let offer =
            |(cell, cost)| Offer { cell, gain: self.gains[cell] - cost - self.misplacement(cell, other) };
        let mut offers: Vec<Offer> = leaps.chain(self.below(own)).map(offer).collect();
        offers.sort_unstable_by(|first, second| {
            first.cell.cmp(&second.cell).then(second.gain.total_cmp(&first.gain))
        });
        offers.dedup_by_key(|offer| offer.cell);
        offers.sort_by(|first, second| second.gain.total_cmp(&first.gain));
        offers
    }

    /// The cells that come next after the other side's move.
    fn following(&self, other: Option<usize>) -> impl Iterator<Item = (usize, f32)> {
        let tabled = self.order.tabled_after(other).iter().take(MOST_SKIPS).enumerate();
        let next = Some(other.map_or(0, |other| other + 1)).filter(|&next| next < self.order.cells.len());
        tabled.map(|(skipped, &cell)| (cell, skips(skipped))).chain(next.map(|next| (next, 0.0)))
    }

    /// The cells on the next few lines under the side's own last move.
    fn below(&self, own: Option<usize>) -> impl Iterator<Item = (usize, f32)> {
        const STEP_DOWN: f32 = 0.5;
        let cells = self.order.cells;
        let later = if own.is_some() { self.order.tabled_after(own) } else { &[] };
        let lines = later.chunk_by(|&first, &second| cells[first].line == cells[second].line);
        let lower = lines.filter(move |line| Some(cells[line[0]].line) != own.map(|own| cells[own].line));
        let priced = lower.take(MOST_SKIPS).enumerate();
        // A column that has lost its numbers has paid for that at its top.
        let is_bare = |cell: usize| cells[cell].number.is_empty() && *self.order.has_numbers.get(self.side);
        let refund = move |cell| if own.is_some_and(is_bare) && is_bare(cell) { NO_NUMBER } else { 0.0 };
        priced.flat_map(move |(skipped, line)| {
            line.iter().map(move |&cell| (cell, STEP_DOWN + skips(skipped) - refund(cell)))
        })
    }

    fn jumps(&self, other: Option<usize>) -> impl Iterator<Item = (usize, f32)> {
        const PER_DOUBLING: f32 = 0.2;
        let from = other.unwrap_or(0);
        let way = move |cell: usize| {
            let length = PER_DOUBLING * (1 + cell.abs_diff(from)).ilog2() as f32;
            if cell < from { length + BACKWARDS } else { length }
        };
        let numbered = self.numbered.iter().map(move |&cell| (cell, JUMP_TO_NUMBER + way(cell)));
        numbered.chain(self.order.column_tops.iter().map(move |&cell| (cell, JUMP_TO_COLUMN + way(cell))))
    }

    fn passing_over(&self, cell: usize, other: Option<usize>) -> f32 {
        let could_be_the_move =
            |next: usize| self.gains[next] > TABLED - 1.0 && self.numbered.contains(&next);
        let next = self.order.tabled_after(other).first();
        if next.is_some_and(|&next| next < cell && could_be_the_move(next)) { PASSED_OVER } else { 0.0 }
    }

    /// What speaks against a cell, by how it stands to the other side's last.
    fn misplacement(&self, index: usize, other: Option<usize>) -> f32 {
        let Some(other_index) = other else { return 0.0 };
        let (cell, other) = (&self.order.cells[index], &self.order.cells[other_index]);
        let is_beside = other_index + 1 == index && other.line == cell.line;
        let is_paired = cell.side == Some(Color::Black) || other.side == Some(Color::White);
        let are_lone = cell.side.is_none() && other.side.is_none();
        if self.side == Color::Black && is_paired && !is_beside {
            PARTED
        } else if are_lone && other.line + 1 == cell.line {
            SAME_COLUMN
        } else {
            0.0
        }
    }
}
