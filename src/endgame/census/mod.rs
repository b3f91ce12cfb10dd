//! King and piece against king, for every short-range symmetric piece.

mod definition;
#[cfg(any(test, feature = "page"))]
pub mod filter;
mod findings;

use serde::{Deserialize, Serialize};

#[cfg(any(test, feature = "cli", feature = "page"))]
pub use self::definition::DEFINITIONS;
pub use self::{definition::Definition, findings::Findings};
use super::{EndgameError, Keep, Material, Solver, Verdict};
use crate::{board::Size, pieces::Piece};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub definition: Definition,
    /// Moves from all 64 squares together.
    pub moves: u16,
    pub legal: u32,
    pub wins: u32,
    pub longest: u16,
    pub verdict: Verdict,
}

#[cfg(any(test, feature = "cli", feature = "page"))]
impl Entry {
    /// The mean number of moves from a square.
    pub fn mobility(&self) -> f32 {
        f32::from(self.moves) / Size::CHESS.area() as f32
    }
}

/// The entries as CSV, under a header.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn csv(entries: &[Entry], with_mobility: bool) -> String {
    let line = |fields: String, mobility: String| {
        if with_mobility { format!("{fields},{mobility}\n") } else { format!("{fields}\n") }
    };
    let mut csv = line("betza,legal,wins,longest".to_owned(), "mean_moves".to_owned());
    for entry @ Entry { definition, legal, wins, longest, .. } in entries {
        let betza = definition.design().spelled_out();
        csv += &line(format!("{betza},{legal},{wins},{longest}"), format!("{:.2}", entry.mobility()));
    }
    csv
}

/// On an empty chessboard, a vector is a move from as many squares as leave room for it. Counting so
/// is far quicker than listing the moves, which would take longer than solving the endgame.
fn total_moves(piece: &Piece) -> u16 {
    const SIDE: i8 = 8;
    let mut stops = Vec::new();
    for ray in piece.rays() {
        let steps = ray.range.min((SIDE - 1) as u8 / ray.step.length()) as i8;
        stops.extend((1..=steps).map(|count| (count * ray.step.x, count * ray.step.y)));
    }
    stops.sort_unstable();
    stops.dedup();
    stops.into_iter().map(|(x, y)| ((SIDE - x.abs()) * (SIDE - y.abs())) as u16).sum()
}

impl Definition {
    pub fn solve(self) -> Result<Entry, EndgameError> {
        let piece = self.design().piece();
        let moves = total_moves(&piece);
        let material = Material::new(Size::CHESS, vec![piece], Vec::new())?;
        let figures = Solver::new(material, Keep::Figures).finish()?.figures;
        Ok(Entry {
            definition: self,
            moves,
            legal: figures.legal as u32,
            wins: figures.wins as u32,
            longest: figures.longest as u16,
            verdict: figures.verdict(),
        })
    }
}
