//! Questions about one position, answered from a table that is kept between them.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Forces, Refusal, Solved, solve_then};
use crate::{
    endgame::{Keep, Material, Move, Position, Side, Solution, Value, memory_needed},
    service::{Step, Work},
};

/// Asks about a position; without one, about the longest win. The table is kept for the next probe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub forces: Forces,
    pub position: Option<Position>,
    /// The man to try on every square.
    pub roaming: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub value: Value,
    pub in_check: bool,
    /// Best first.
    pub choices: Vec<(Move, Value)>,
}

impl Analysis {
    pub fn in_words(&self, turn: Side) -> String {
        match self.value {
            Value::Loses(0) => format!("Checkmate. {} has won.", turn.other().name()),
            _ if self.choices.is_empty() => "Stalemate: a draw.".to_owned(),
            value => format!(
                "{} to move{}: {}.",
                turn.name(),
                if self.in_check { ", in check" } else { "" },
                value.in_words(turn)
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probed {
    pub solved: Solved,
    pub memory: u64,
    pub position: Position,
    /// Or why the position cannot occur.
    pub analysis: Result<Analysis, String>,
    /// The value with the roaming man on each square, where that is legal.
    pub map: Vec<Option<Value>>,
}

thread_local! {
    static KEPT: RefCell<Option<Rc<(Forces, Solution, Solved)>>> = const { RefCell::new(None) };
}

/// Some legal position, for an endgame that has no win to show.
fn any_position(material: &Material) -> Position {
    let mut random = fastrand::Rng::with_seed(1);
    let mut draw = || {
        let squares = std::array::from_fn(|man| {
            (man < material.men.len()).then(|| material.size.square(random.usize(..material.size.area())))
        });
        Position { squares, turn: Side::White }
    };
    (0..1000).map(|_| draw()).find(|position| material.is_legal(position)).unwrap_or_else(draw)
}

impl Probe {
    pub fn job(self) -> Work<Result<Probed, Refusal>> {
        // The old table goes before the new one is made.
        if let Some(kept) = KEPT.take().filter(|kept| kept.0 == self.forces) {
            KEPT.set(Some(kept.clone()));
            return Box::new(move || Step::Done(Ok(self.look(&kept.1, &kept.2))));
        }
        solve_then(self.forces.clone(), Keep::Distances, move |solution, solved| {
            let probed = self.look(&solution, &solved);
            KEPT.set(Some(Rc::new((self.forces.clone(), solution, solved))));
            probed
        })
    }

    fn look(&self, solution: &Solution, solved: &Solved) -> Probed {
        let material = &solution.material;
        let longest = solution.figures.histogram.last().and_then(|level| level.1);
        let mut position = self.position.or(longest).unwrap_or_else(|| any_position(material));
        position.squares[material.men.len()..].fill(None);
        let objection = material.objection(&position);
        position
            .squares
            .iter_mut()
            .for_each(|square| *square = square.filter(|&square| material.size.contains(square)));
        let analysis = objection.map_or_else(
            || {
                Ok(Analysis {
                    value: solution.value(&position),
                    in_check: material.in_check(&position, position.turn),
                    choices: solution.choices(&position),
                })
            },
            Err,
        );
        let with = |man: usize, square| {
            let mut moved = position;
            moved.squares[man] = Some(square);
            material.objection(&moved).is_none().then(|| solution.value(&moved))
        };
        let roaming = self.roaming.filter(|&man| man < material.men.len());
        let map = roaming
            .iter()
            .flat_map(|&man| material.size.squares().map(move |square| with(man, square)))
            .collect();
        Probed {
            solved: solved.clone(),
            memory: memory_needed(material, Keep::Distances),
            position,
            analysis,
            map,
        }
    }
}
