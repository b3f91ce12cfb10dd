//! Questions about one position, answered from a table that is kept between them.

use std::{cell::RefCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    forces::{Forces, Refusal},
    solve::{SolveRequest, Solved},
};
use crate::{
    endgame::{
        EndgameError, IllegalPosition, Keep, ManId, Megabytes, Position, Solution, Value, game::Analysis,
        memory_needed,
    },
    service::{Step, Work},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeRequest {
    pub forces: Forces,
    /// Without one, the longest win.
    pub position: Option<Position>,
    /// The man to try on every square.
    pub roaming: Option<ManId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probed {
    pub solved: Solved,
    pub memory: Megabytes,
    pub position: Position,
    pub analysis: Result<Analysis, IllegalPosition>,
    /// The value with the roaming man on each square, where that is legal. Empty without such a man.
    pub map: Vec<Option<Value>>,
}

struct Table {
    forces: Forces,
    solution: Solution,
    solved: Solved,
}

thread_local! {
    static KEPT: RefCell<Option<Rc<Table>>> = const { RefCell::new(None) };
}

impl Table {
    fn map(&self, position: Position, man: ManId) -> Result<Vec<Option<Value>>, EndgameError> {
        let material = &self.solution.material;
        if !self.solved.members.iter().any(|member| member.id == man) {
            return Err(EndgameError::StrayPiece);
        }
        let value = |moved: Position| material.is_legal(&moved).then(|| self.solution.value(&moved));
        Ok(material.size.squares().map(|square| value(position.with(man, square))).collect())
    }

    fn probe(&self, request: &ProbeRequest) -> Result<Probed, Refusal> {
        let material = &self.solution.material;
        let longest_win = self.solved.figures.histogram.last().and_then(|level| level.example);
        let position = request.position.or(longest_win).unwrap_or_else(|| material.some_position());
        material.check_fit(&position)?;
        Ok(Probed {
            solved: self.solved.clone(),
            memory: memory_needed(material, Keep::Distances),
            position,
            analysis: self.solution.analyse(&position),
            map: match request.roaming {
                Some(man) => self.map(position, man)?,
                None => Vec::new(),
            },
        })
    }
}

impl ProbeRequest {
    pub fn job(self) -> Work<Result<Probed, Refusal>> {
        // The old table goes before the new one is made.
        KEPT.with_borrow_mut(|kept| kept.take_if(|table| table.forces != self.forces));
        if let Some(table) = KEPT.with_borrow(Option::clone) {
            return Box::new(move || Step::Done(table.probe(&self)));
        }
        SolveRequest::in_page(self.forces.clone()).solve_then(Keep::Distances, move |solution, solved| {
            let table = Rc::new(Table { forces: self.forces.clone(), solution, solved });
            KEPT.set(Some(table.clone()));
            table.probe(&self)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        board::{Size, Square},
        endgame::Side,
        service::finish,
    };

    #[test]
    fn a_position_that_does_not_fit_the_endgame_is_refused_and_not_patched() {
        let refusal = |pieces| {
            let forces = Forces { white: vec!["R".into()], black: Vec::new(), size: Size::CHESS };
            let [white_king, black_king] = [Square::new(0, 0), Square::new(7, 7)];
            let position = Some(Position { white_king, black_king, pieces, turn: Side::White });
            finish(ProbeRequest { forces, position, roaming: None }.job()).unwrap_err().to_string()
        };
        assert_eq!(refusal([Some(Square::new(9, 0)), None, None]), "j1 is off the 8x8 board.");
        let stray = [None, Some(Square::new(1, 1)), None];
        assert_eq!(refusal(stray), "The position has more men than the endgame.");
    }
}
