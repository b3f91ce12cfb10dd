//! The engine for one variant, whatever the width of its bitboards.

#[cfg(feature = "cli")]
use std::num::NonZeroU8;
use std::sync::Arc;

use super::{
    Limits, Report, Transpositions,
    evaluation::Evaluator,
    level::Handicap,
    ordering::History,
    score::{DRAW, Score, WIN},
    search::Search,
    worth::Told,
};
#[cfg(feature = "cli")]
use crate::{
    board::{Side, Square},
    pieces::diagram,
};
use crate::{
    rules::{Bitboard, Ending, FenError, Move, Position, Rules, RulesError, Variant},
    words::quoted,
};

/// What a search under a handicap may spend on one move, however wild the pieces are.
const MOST_NODES_A_MOVE: u64 = 10_000;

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

    /// The move must be legal.
    fn play(&mut self, name: &str);

    fn ending(&self) -> Option<Ending>;

    /// For the side to move, without a search.
    fn evaluate(&self) -> Score;

    /// Forgets what earlier games have taught it.
    #[cfg(feature = "cli")]
    fn forget(&mut self);

    #[cfg(feature = "cli")]
    fn turn(&self) -> Side;

    #[cfg(feature = "cli")]
    fn fen(&self) -> String;

    #[cfg(feature = "cli")]
    fn diagram(&self) -> String;

    /// The men who give check.
    #[cfg(feature = "cli")]
    fn checkers(&self) -> Vec<Square>;

    /// For each move, the number of lines of this length that begin with it. `None` if it was stopped.
    #[cfg(feature = "cli")]
    fn perft(&mut self, depth: NonZeroU8, is_stopped: &dyn Fn() -> bool) -> Option<Vec<(String, u64)>>;

    /// The move that looks best under a handicap. `None` if there is none.
    fn choose(&mut self, table: &mut Transpositions, handicap: Handicap, seed: u64) -> Option<String>;

    /// Tells of each iteration but the last, which it returns. Without candidates it tries every move, and
    /// one that is not legal is the error.
    fn search_among(
        &mut self,
        candidates: &[String],
        table: &mut Transpositions,
        limits: Limits,
        is_stopped: &dyn Fn() -> bool,
        tell: &mut dyn FnMut(&Report),
    ) -> Result<Report, String>;

    fn search(&mut self, table: &mut Transpositions, limits: Limits) -> Report {
        self.search_among(&[], table, limits, &|| false, &mut |_| {})
            .expect("there is no candidate to refuse")
    }
}

struct Engine<B> {
    rules: Arc<Rules<B>>,
    position: Position<B>,
    evaluator: Evaluator<B>,
    history: History,
}

fn engine<B: Bitboard>(variant: &Variant, told: &Told) -> Result<Box<dyn Player>, RulesError> {
    let rules = Rules::<B>::new(variant)?;
    Ok(Box::new(Engine {
        position: Position::start(rules.clone())?,
        evaluator: Evaluator::new(&rules, told),
        history: History::new(2 * rules.kinds(), rules.size.area()),
        rules,
    }))
}

/// It stands at the variant's start.
pub fn player(variant: &Variant) -> Result<Box<dyn Player>, RulesError> {
    player_told(variant, &[])
}

pub fn player_told(variant: &Variant, told: &Told) -> Result<Box<dyn Player>, RulesError> {
    let is_small = variant.size.area() <= u64::BITS as usize;
    if is_small { engine::<u64>(variant, told) } else { engine::<u128>(variant, told) }
}

impl<B: Bitboard> Engine<B> {
    /// For the side that makes the move.
    fn weigh(&mut self, played: Move, table: &mut Transpositions, replies: u32) -> Score {
        let mover = self.position.turn();
        self.position.make(played);
        let score = match self.position.ending() {
            Some(ending) => {
                ending.winner().map_or(DRAW, |winner| if winner == mover { 2 * WIN } else { -2 * WIN })
            }
            None if replies == 0 => -self.evaluator.evaluate(&self.position),
            None => {
                let limits =
                    Limits { depth: Some(replies), nodes: Some(MOST_NODES_A_MOVE), ..Limits::default() };
                -self.search(table, limits).outlook.rank()
            }
        };
        self.position.unmake();
        score
    }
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

    fn play(&mut self, name: &str) {
        self.position.make(self.position.move_named(name).expect("it is legal"));
    }

    fn ending(&self) -> Option<Ending> {
        self.position.ending()
    }

    fn evaluate(&self) -> Score {
        self.evaluator.evaluate(&self.position)
    }

    #[cfg(feature = "cli")]
    fn forget(&mut self) {
        self.history.clear();
    }

    #[cfg(feature = "cli")]
    fn turn(&self) -> Side {
        self.position.turn()
    }

    #[cfg(feature = "cli")]
    fn fen(&self) -> String {
        self.position.fen()
    }

    #[cfg(feature = "cli")]
    fn diagram(&self) -> String {
        let letter =
            |square| self.position.at(self.rules.index(square)).map_or('.', |man| self.rules.letter(man));
        diagram::grid(self.rules.size, |square| letter(square).to_string())
    }

    #[cfg(feature = "cli")]
    fn checkers(&self) -> Vec<Square> {
        self.position.danger().checkers.squares().map(|index| self.rules.square(index)).collect()
    }

    #[cfg(feature = "cli")]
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

    fn choose(&mut self, table: &mut Transpositions, handicap: Handicap, seed: u64) -> Option<String> {
        let Handicap { replies, error } = handicap;
        let mut random = fastrand::Rng::with_seed(seed ^ self.position.hash());
        let moves = self.position.legal_moves().into_iter();
        let best =
            moves.max_by_key(|&played| self.weigh(played, table, replies) + random.i32(-error..=error))?;
        Some(self.position.name_of(best))
    }

    fn search_among(
        &mut self,
        candidates: &[String],
        table: &mut Transpositions,
        limits: Limits,
        is_stopped: &dyn Fn() -> bool,
        tell: &mut dyn FnMut(&Report),
    ) -> Result<Report, String> {
        let named = candidates.iter().map(|name| self.position.move_named(name).ok_or_else(|| name.clone()));
        let candidates: Vec<Move> = named.collect::<Result<_, _>>()?;
        let search =
            Search::new(&self.position, (&self.evaluator, &mut self.history, table), limits, is_stopped);
        Ok(search.run(candidates, tell))
    }
}
