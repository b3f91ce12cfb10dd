//! Endgames: solving one, and the pieces of the opening table.

mod forces;
mod probe;
mod verdict;

use serde::{Deserialize, Serialize};

pub use self::{
    forces::{Forces, Member, Refusal, megabytes},
    probe::{Analysis, Probe, Probed},
};
use super::{Progress, Step, Work, atlas::Mobility, geometry};
pub use crate::endgame::{Figures, Move, Position, Side, Value, Verdict};
use crate::{
    endgame::{Keep, Material, Solution, Solver, memory_needed},
    pieces::atlas,
    words::count,
};

/// The most memory that a solve in the page may take.
pub const PAGE_MEMORY: u64 = 1 << 30;

/// Solves in slices, and reports how far it has come.
pub fn solving(material: Material, keep: Keep) -> Work<Result<Solution, String>> {
    let memory = megabytes(memory_needed(&material, keep));
    let mut solver = Solver::new(material, keep);
    Box::new(move || match solver.advance().transpose() {
        Some(outcome) => Step::Done(outcome),
        None => {
            let (side, level, settled, legal) = solver.progress();
            let text = format!(
                "Finding {}’s wins, level {level}: {} settled. Memory: about {memory}.",
                side.name(),
                count(settled, "position")
            );
            Step::Working(Progress { share: Some(settled as f32 / legal.max(1) as f32), text })
        }
    })
}

/// Asks for an endgame's figures alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Forces);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub members: Vec<Member>,
    pub figures: Figures,
    pub verdict: Verdict,
    pub sentences: Vec<String>,
    /// Of White's first piece.
    pub mobility: Mobility,
    /// The time spent solving.
    pub seconds: f64,
}

impl Solved {
    fn new(forces: &Forces, solution: &Solution, seconds: f64) -> Self {
        let (figures, material) = (solution.figures.clone(), &solution.material);
        let mobility = material.pieces()[0].1.mobility(material.size);
        Self {
            members: forces.members(),
            sentences: forces.sentences(&figures),
            verdict: figures.verdict(),
            figures,
            mobility,
            seconds,
        }
    }
}

/// A job that solves for the page and then makes its answer.
fn solve_then<T: 'static>(
    forces: Forces,
    keep: Keep,
    answer: impl Fn(Solution, Solved) -> T + 'static,
) -> Work<Result<T, Refusal>> {
    let mut job = forces.material(keep, PAGE_MEMORY).map(|material| solving(material, keep));
    let mut spent = std::time::Duration::ZERO;
    Box::new(move || {
        let start = web_time::Instant::now();
        let step = job.as_mut().map(|job| job()).map_err(|refusal| refusal.clone());
        spent += start.elapsed();
        match step {
            Ok(Step::Working(progress)) => Step::Working(progress),
            Ok(Step::Done(Ok(solution))) => {
                let solved = Solved::new(&forces, &solution, spent.as_secs_f64());
                Step::Done(Ok(answer(solution, solved)))
            }
            Ok(Step::Done(Err(cause))) => Step::Done(Err(cause.into())),
            Err(refusal) => Step::Done(Err(refusal)),
        }
    })
}

impl Solve {
    pub fn job(self) -> Work<Result<Solved, Refusal>> {
        solve_then(self.0, Keep::Figures, |_, solved| solved)
    }
}

/// Asks for the pieces of the opening table: the basis of 17 and the nightrider.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster;

/// Where a piece stands among the unions of rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kinship {
    Chess,
    Maharajah,
    Other,
}

impl Roster {
    pub fn answer(&self) -> Vec<(String, Kinship)> {
        let kinship = |entry: &atlas::Entry| match (1..8)
            .filter_map(geometry::union)
            .any(|union| union.name == entry.name)
        {
            true if entry.traditions.contains(&"chess") => Kinship::Chess,
            true => Kinship::Maharajah,
            false => Kinship::Other,
        };
        geometry::basis()
            .chain(atlas::named("Nightrider"))
            .map(|entry| (entry.betza.to_owned(), kinship(entry)))
            .collect()
    }
}
