//! A few men that show the moves which a piece does not have on an empty board.

use std::cmp::Reverse;

use super::{Holds, Man, Men, Paths, table::Step};
use crate::board::Vector;

/// For a piece that has no move without men. Any other needs one example, and should keep most of its moves.
const MOST_EXAMPLES: usize = 3;
/// A gap before the first man, where there is room, shows that he need not be a neighbour.
const BEST_PLACE: usize = 1;

/// A path that needs a man before its end.
struct Example {
    first_step: Vector,
    /// How many steps come before that man.
    hurdle: usize,
    steps: Vec<Step>,
}

impl Example {
    fn needs_victim(&self) -> bool {
        self.steps.last().is_some_and(|end| !end.ends.meets(Holds::EMPTY))
    }

    /// Forwards first, and there the diagonals, from the right. Then the clearest in that direction.
    fn rank(&self) -> impl Ord + use<> {
        let Vector { x, y } = self.first_step;
        let beyond = self.steps.len() - 1 - self.hurdle;
        let best_beyond = if self.needs_victim() { 2 } else { 1 };
        let place = (self.hurdle.abs_diff(BEST_PLACE), self.hurdle);
        (Reverse(y.signum()), x == 0, Reverse(x), y, place, beyond.abs_diff(best_beyond), beyond)
    }

    fn set_up(&self, men: &mut Men) {
        let last = self.steps.len() - 1;
        for (index, step) in self.steps.iter().enumerate() {
            let holds = if index == last { step.ends } else { step.passes };
            if !holds.meets(Holds::EMPTY) {
                men.set(step.square, Some(if holds.meets(Holds::FRIEND) { Man::Friend } else { Man::Enemy }));
            }
        }
    }
}

impl Paths {
    fn examples(&self) -> Vec<Example> {
        let mut examples = Vec::new();
        self.follow((), |trail, ()| {
            if trail.step.ends != Holds::NEVER {
                let steps = trail.steps();
                let passed = &steps[..steps.len() - 1];
                if let Some(hurdle) = passed.iter().position(|step| !step.passes.meets(Holds::EMPTY)) {
                    examples.push(Example { first_step: steps[0].square - self.from, hurdle, steps });
                }
            }
            Some(())
        });
        examples.sort_by_key(Example::rank);
        examples.dedup_by_key(|example| example.first_step);
        examples
    }

    /// Hurdles for a hopper, and victims for a piece that captures on the way. None for any other.
    pub fn hurdles(&self) -> Men {
        let mut men = Men::empty(self.size);
        if !self.need_men() {
            return men;
        }
        let mut wanted = if self.pattern(&men).ends().next().is_none() { MOST_EXAMPLES } else { 1 };
        for example in self.examples() {
            if wanted > 0 && example.steps.iter().all(|step| men.at(step.square).is_none()) {
                example.set_up(&mut men);
                wanted -= 1;
            }
        }
        men
    }
}
