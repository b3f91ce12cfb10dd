//! Solves an endgame for each side in turn, in slices, and sums up the result.

use serde::{Deserialize, Serialize};

use super::{
    Material, Position, Side, Solution,
    layout::Layout,
    levels::{self, Record, Search},
    pass::{ARRANGEMENTS, Tally},
    table::Distances,
};
use crate::pieces::mobility::Colour;

/// How much of a solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Figures,
    /// Enough to play it out.
    Distances,
}

/// The positions that share the colours of their colour-bound pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    /// Such as "on opposite colours".
    pub name: String,
    pub legal: u64,
    pub wins: u64,
    pub longest: u32,
}

/// Of the positions with White to move; `docs/endgames.md` defines them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub legal: u64,
    pub wins: u64,
    pub losses: u64,
    pub longest: u32,
    /// For mate in 1, 2 and so on: how many positions, and one of them.
    pub histogram: Vec<(u64, Option<Position>)>,
    /// Empty unless colours divide the positions.
    pub arrangements: Vec<Arrangement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// White wins at least 90% of the legal positions, or of those in one arrangement of colours.
    General,
    Sometimes,
    Never,
}

fn is_general(wins: u64, legal: u64) -> bool {
    wins > 0 && 10 * wins >= 9 * legal
}

impl Arrangement {
    pub fn is_general(&self) -> bool {
        is_general(self.wins, self.legal)
    }
}

impl Figures {
    pub fn verdict(&self) -> Verdict {
        match self.wins {
            0 => Verdict::Never,
            wins if is_general(wins, self.legal) || self.arrangements.iter().any(Arrangement::is_general) => {
                Verdict::General
            }
            _ => Verdict::Sometimes,
        }
    }
}

/// The bytes that a solve will take, if no mate is longer than 127 moves.
pub fn memory_needed(material: &Material, keep: Keep) -> u64 {
    const WORKING_SETS: u64 = 3;
    const DIGITS: u64 = 7;
    let layout = Layout::new(material, Side::White);
    let sides =
        Side::BOTH.into_iter().filter(|&side| keep == Keep::Distances && material.is_armed(side)).count()
            as u64;
    layout.bytes() * (WORKING_SETS + DIGITS * sides) + 3 * layout.rows as u64
}

pub struct Solver {
    material: Material,
    keep: Keep,
    /// The side whose wins are being found, and its search once that has its memory.
    side: Side,
    search: Option<Box<dyn Search>>,
    records: [Record; 2],
}

impl Solver {
    pub fn new(material: Material, keep: Keep) -> Self {
        Self { material, keep, side: Side::White, search: None, records: Default::default() }
    }

    /// Whose wins are being found, the level reached, the positions settled, and the legal ones.
    pub fn progress(&self) -> (Side, usize, u64, u64) {
        let mut totals = self.records[self.side.king()].levels.iter().map(|level| level.total());
        let legal = totals.next().unwrap_or(0);
        (self.side, totals.len(), totals.sum(), legal)
    }

    /// Does a slice of the work. The last one gives the solution.
    pub fn advance(&mut self) -> Result<Option<Solution>, String> {
        let (material, record) = (&self.material, &mut self.records[self.side.king()]);
        let layout = || Layout::new(material, self.side);
        let Some(search) = &mut self.search else {
            record.distances = (self.keep == Keep::Distances).then(|| Distances::new(layout()));
            self.search = Some(levels::search(material, layout())?);
            return Ok(None);
        };
        if search.advance(record)? {
            return Ok(None);
        }
        self.search = None;
        if self.side == Side::White && material.is_armed(Side::Black) {
            self.side = Side::Black;
            return Ok(None);
        }
        let figures = self.figures();
        Ok(Some(Solution {
            material: self.material.clone(),
            figures,
            distances: std::mem::take(&mut self.records).map(|record| record.distances),
        }))
    }

    pub fn finish(mut self) -> Result<Solution, String> {
        loop {
            if let Some(solution) = self.advance()? {
                return Ok(solution);
            }
        }
    }

    fn figures(&self) -> Figures {
        let (levels, layout) = (&self.records[0].levels, Layout::new(&self.material, Side::White));
        let longest =
            |count: &dyn Fn(&Tally) -> u64| levels.iter().rposition(|level| count(level) > 0).unwrap_or(0);
        let won = &levels[1..=longest(&Tally::total)];
        let mut arrangements: Vec<Arrangement> = (0..ARRANGEMENTS)
            .filter(|&colours| levels[0].counts[colours] > 0)
            .map(|colours| Arrangement {
                name: self.arrangement_name(colours, &layout),
                legal: levels[0].counts[colours],
                wins: won.iter().map(|level| level.counts[colours]).sum(),
                longest: longest(&|level| level.counts[colours]) as u32,
            })
            .collect();
        arrangements.truncate(if arrangements.len() > 1 { ARRANGEMENTS } else { 0 });
        Figures {
            legal: levels[0].total(),
            wins: won.iter().map(|level| level.total()).sum(),
            losses: self.records[1].losses,
            longest: won.len() as u32,
            histogram: won
                .iter()
                .map(|level| (level.total(), level.example.map(|(set, bit)| layout.position(set, bit))))
                .collect(),
            arrangements,
        }
    }

    fn arrangement_name(&self, colours: usize, layout: &Layout) -> String {
        let pieces = self.material.pieces().iter().enumerate();
        let bound = pieces.filter(|(_, piece)| piece.1.colour_among_men(layout.size) == Colour::Bound);
        let on_light: Vec<bool> = bound.map(|(index, _)| colours >> index & 1 == 1).collect();
        match (layout.swaps_colours(), &on_light[..]) {
            (true, _) if colours == 0 => "on the same colour".to_owned(),
            (true, [_, _]) => "on opposite colours".to_owned(),
            _ => format!(
                "on {} squares",
                crate::words::list(on_light.iter().map(|&light| if light { "light" } else { "dark" }), "and")
            ),
        }
    }
}
