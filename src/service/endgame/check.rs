//! The two slow ways in which the command can check the solver.

use web_time::Instant;

use super::{
    forces::Refusal,
    solve::{SolveRequest, Solved},
};
use crate::{
    endgame::{
        Keep,
        plain::{Plain, TooLargeForPlain},
        verify::{WrongEntry, verify},
    },
    service::Work,
};

pub struct Verified {
    pub solved: Solved,
    /// How many entries agree with their successors.
    pub entries: Result<u64, WrongEntry>,
}

impl SolveRequest {
    pub fn verified(self) -> Work<Result<Verified, Refusal>> {
        self.solve_then(Keep::Distances, |solution, solved| {
            Ok(Verified { solved, entries: verify(&solution) })
        })
    }

    /// By the square-by-square solver, which gives only the four main figures.
    pub fn plainly(&self) -> Result<Result<Solved, TooLargeForPlain>, Refusal> {
        let forces = self.forces.check(Keep::Figures, self.memory_limit)?;
        let start = Instant::now();
        let figures = Plain::solve(&forces.material).map(|plain| plain.figures());
        Ok(figures.map(|figures| Solved::new(&forces, figures, start.elapsed())))
    }
}
