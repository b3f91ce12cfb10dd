//! Prints a game as PGN or in descriptive notation.

mod lines;
mod moves;
mod tags;

use serde::{Deserialize, Serialize};
use shakmaty::Outcome;

use self::{lines::Lines, moves::MovePrinter};
use super::{Game, Note, Spelling, TrackedPosition, position::final_outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Pgn,
    Descriptive(Spelling),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    #[default]
    RunIn,
    /// A line for each move number. PGN is always run in.
    Columns,
    /// The main line's moves and nothing else, on one line.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub target: Target,
    pub layout: Layout,
}

/// Appends the game to `out`. Returns a note for each move whose written form is ambiguous.
pub fn write(game: &Game, format: Format, out: &mut String) -> Vec<Note> {
    let mut lines = Lines::new(out);
    if format.layout == Layout::Bare {
        return MovePrinter::new(lines, format).main_line(game);
    }
    let result = match format.target {
        Target::Pgn => Some(pgn_result(game)),
        Target::Descriptive(_) => game.reached_result(),
    };
    tags::write(game, format.target, result, &mut lines);
    MovePrinter::new(lines, format).whole_game(game, result)
}

/// PGN always has a result. A game that stops at a fault has not reached its own.
fn pgn_result(game: &Game) -> Outcome {
    if game.problem.is_some() {
        return Outcome::Unknown;
    }
    game.result.or_else(|| result_on_the_board(game)).unwrap_or(Outcome::Unknown)
}

fn result_on_the_board(game: &Game) -> Option<Outcome> {
    let mut position = TrackedPosition::new(game.start.clone());
    for played in game.main_line() {
        position.play(played);
    }
    final_outcome(&position.chess)
}
