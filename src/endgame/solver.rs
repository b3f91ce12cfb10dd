//! Solves an endgame for each side in turn, in slices, and sums up the result.

use std::mem;

use super::{
    EndgameError, Figures, Material, Megabytes, Side, Solution,
    arrangements::{ARRANGEMENTS, Arrangements},
    figures::{Arrangement, Level},
    layout::Layout,
    levels::{self, Record, Search},
    pass::Tally,
    table::Distances,
};
use crate::board::Size;

/// How much of a solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Figures,
    /// Enough to play it out.
    Distances,
}

/// What a solve will take, if no mate is longer than 127 moves.
pub fn memory_needed(material: &Material, keep: Keep) -> Megabytes {
    const WORKING_TABLES: u64 = 3;
    const DIGITS: u64 = 7;
    const MARKS_A_ROW: u64 = 3;
    let layout = Layout::new(material, Side::White);
    let kept_sides = match keep {
        Keep::Figures => 0,
        Keep::Distances => Side::BOTH.into_iter().filter(|&side| material.is_armed(side)).count() as u64,
    };
    let tables = WORKING_TABLES + DIGITS * kept_sides;
    Megabytes { bytes: layout.bytes() * tables + MARKS_A_ROW * layout.rows as u64 }
}

/// Refuses an endgame that needs more than the limit, and names the largest square board that would do.
pub fn check_memory(material: &Material, keep: Keep, limit: Megabytes) -> Result<(), EndgameError> {
    let needed = memory_needed(material, keep);
    if needed.bytes <= limit.bytes {
        return Ok(());
    }
    let sides = Size::MIN..material.size.files().max(material.size.ranks());
    let mut boards = sides.rev().filter_map(|side| Size::new(side, side));
    let fits = |smaller: Material| memory_needed(&smaller, keep).bytes <= limit.bytes;
    let fitting = boards.find(|&size| material.on(size).is_ok_and(fits));
    Err(EndgameError::TooLarge { needed, limit, fitting })
}

/// How far the search for one side's wins has come.
pub struct SolverProgress {
    pub side: Side,
    pub level: usize,
    pub settled: u64,
    pub legal: u64,
}

pub struct Solver {
    material: Material,
    keep: Keep,
    /// White's results, once they are complete and Black's are being found.
    white: Option<Record>,
    /// The search that is under way, once it has its memory, and what it has found.
    search: Option<Box<dyn Search>>,
    record: Record,
}

impl Solver {
    pub fn new(material: Material, keep: Keep) -> Self {
        Self { material, keep, white: None, search: None, record: Record::default() }
    }

    fn attacker(&self) -> Side {
        if self.white.is_none() { Side::White } else { Side::Black }
    }

    pub fn progress(&self) -> SolverProgress {
        let mut totals = self.record.levels.iter().map(Tally::total);
        let legal = totals.next().unwrap_or(0);
        SolverProgress { side: self.attacker(), level: totals.len(), settled: totals.sum(), legal }
    }

    /// Does a slice of the work. The last one gives the solution.
    pub fn advance(&mut self) -> Result<Option<Solution>, EndgameError> {
        let Some(search) = &mut self.search else {
            self.begin_search()?;
            return Ok(None);
        };
        if search.advance(&mut self.record)? {
            return Ok(None);
        }
        self.search = None;
        let record = mem::take(&mut self.record);
        Ok(match self.white.take() {
            Some(white) => Some(self.solution(white, record)),
            None if self.material.is_armed(Side::Black) => {
                self.white = Some(record);
                None
            }
            None => Some(self.solution(record, Record::default())),
        })
    }

    pub fn finish(mut self) -> Result<Solution, EndgameError> {
        loop {
            if let Some(solution) = self.advance()? {
                return Ok(solution);
            }
        }
    }

    fn begin_search(&mut self) -> Result<(), EndgameError> {
        let attacker = self.attacker();
        let layout = || Layout::new(&self.material, attacker);
        self.record.distances = (self.keep == Keep::Distances).then(|| Distances::new(layout()));
        self.search = Some(levels::search(&self.material, layout())?);
        Ok(())
    }

    fn solution(&self, white: Record, black: Record) -> Solution {
        Solution {
            material: self.material.clone(),
            figures: figures(&self.material, &white.levels, black.losses),
            white_distances: white.distances,
            black_distances: black.distances,
        }
    }
}

/// `levels` are the legal positions, then the wins in one, two and so on.
fn figures(material: &Material, levels: &[Tally], losses: u64) -> Figures {
    let layout = Layout::new(material, Side::White);
    let longest =
        |count: &dyn Fn(&Tally) -> u64| levels.iter().rposition(|level| count(level) > 0).unwrap_or(0);
    let arrangements = Arrangements::new(material, &layout);
    let legal = &levels[0];
    let won = &levels[1..=longest(&Tally::total)];
    let arrangement = |bits: usize| Arrangement {
        colours: arrangements.colours(bits),
        legal: legal.counts[bits],
        wins: won.iter().map(|level| level.counts[bits]).sum(),
        longest: longest(&|level| level.counts[bits]) as u32,
    };
    let occurring: Vec<usize> = (0..ARRANGEMENTS).filter(|&bits| legal.counts[bits] > 0).collect();
    let level = |tally: &Tally| Level {
        positions: tally.total(),
        example: tally.example.map(|place| layout.position(place)),
    };
    Figures {
        legal: legal.total(),
        wins: won.iter().map(Tally::total).sum(),
        losses,
        longest: won.len() as u32,
        histogram: won.iter().map(level).collect(),
        arrangements: if occurring.len() > 1 {
            occurring.into_iter().map(arrangement).collect()
        } else {
            Vec::new()
        },
    }
}
