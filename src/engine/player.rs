//! The engine for one variant, whatever the width of its bitboards.

use std::{num::NonZeroU8, sync::Arc};

use super::{Limits, Report, Transpositions, evaluation::Evaluator, ordering::History, search::Search};
use crate::{
    board::{Side, Square},
    pieces::diagram,
    rules::{Bitboard, FenError, Position, Rules, RulesError, Variant},
    words::quoted,
};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SetUpError {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("Move {number} of the list, {}, is not legal in {fen}.", quoted(name))]
    IllegalMove { number: usize, name: String, fen: String },
}

/// Moves have their names in UCI.
pub trait Player: Send {
    /// From a FEN, or from the variant's start. At a fault the position stays as it was.
    fn set_up(&mut self, fen: Option<&str>, moves: &[&str]) -> Result<(), SetUpError>;

    /// Forgets what earlier games have taught it.
    fn forget(&mut self);

    fn turn(&self) -> Side;

    fn fen(&self) -> String;

    fn diagram(&self) -> String;

    /// The men who give check.
    fn checkers(&self) -> Vec<Square>;

    /// For each move, the number of lines of this length that begin with it. `None` if it was stopped.
    fn perft(&mut self, depth: NonZeroU8, is_stopped: &dyn Fn() -> bool) -> Option<Vec<(String, u64)>>;

    /// Tells of each iteration but the last, which it returns.
    fn search(
        &mut self,
        table: &mut Transpositions,
        limits: Limits,
        is_stopped: &dyn Fn() -> bool,
        tell: &mut dyn FnMut(&Report),
    ) -> Report;
}

struct Engine<B> {
    rules: Arc<Rules<B>>,
    position: Position<B>,
    evaluator: Evaluator<B>,
    history: History,
}

fn engine<B: Bitboard>(variant: &Variant) -> Result<Box<dyn Player>, RulesError> {
    let rules = Rules::<B>::new(variant)?;
    Ok(Box::new(Engine {
        position: Position::start(rules.clone())?,
        evaluator: Evaluator::new(&rules),
        history: History::new(2 * rules.kinds(), rules.size.area()),
        rules,
    }))
}

/// It stands at the variant's start.
pub fn player(variant: &Variant) -> Result<Box<dyn Player>, RulesError> {
    if variant.size.area() <= u64::BITS as usize { engine::<u64>(variant) } else { engine::<u128>(variant) }
}

impl<B: Bitboard> Player for Engine<B> {
    fn set_up(&mut self, fen: Option<&str>, moves: &[&str]) -> Result<(), SetUpError> {
        let mut position = Position::from_fen(self.rules.clone(), fen.unwrap_or(&self.rules.variant.start))?;
        for (number, &name) in (1..).zip(moves) {
            let illegal = || SetUpError::IllegalMove { number, name: name.to_owned(), fen: position.fen() };
            position.make(position.move_named(name).ok_or_else(illegal)?);
        }
        self.position = position;
        Ok(())
    }

    fn forget(&mut self) {
        self.history.clear();
    }

    fn turn(&self) -> Side {
        self.position.turn()
    }

    fn fen(&self) -> String {
        self.position.fen()
    }

    fn diagram(&self) -> String {
        let letter =
            |square| self.position.at(self.rules.index(square)).map_or('.', |man| self.rules.letter(man));
        diagram::grid(self.rules.size, |square| letter(square).to_string())
    }

    fn checkers(&self) -> Vec<Square> {
        self.position.danger().checkers.squares().map(|index| self.rules.square(index)).collect()
    }

    fn perft(&mut self, depth: NonZeroU8, is_stopped: &dyn Fn() -> bool) -> Option<Vec<(String, u64)>> {
        let position = &mut self.position;
        let moves = position.legal_moves();
        let counted = |played| {
            let name = position.name_of(played);
            position.make(played);
            let count = position.perft(depth.get() - 1, is_stopped);
            position.unmake();
            Some((name, count?))
        };
        moves.into_iter().map(counted).collect()
    }

    fn search(
        &mut self,
        table: &mut Transpositions,
        limits: Limits,
        is_stopped: &dyn Fn() -> bool,
        tell: &mut dyn FnMut(&Report),
    ) -> Report {
        Search::new(&self.position, (&self.evaluator, &mut self.history, table), limits, is_stopped).run(tell)
    }
}
