//! Prints a game as PGN or in descriptive notation.

mod lines;
mod moves;
mod tags;

use serde::{Deserialize, Serialize};
use shakmaty::Outcome;

pub use self::lines::Lines;
use self::moves::MovePrinter;
#[cfg(any(test, feature = "page"))]
pub use self::tags::tag_pair;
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
    let result = game.result.or_else(|| result_on_the_board(game)).unwrap_or(Outcome::Unknown);
    tags::write(game, format.target, result, &mut lines);
    let has_marker = format.target == Target::Pgn || needs_marker(game);
    MovePrinter::new(lines, format).whole_game(game, has_marker.then_some(result))
}

/// Descriptive text ends in a star only where the game would not read back without it.
fn needs_marker(game: &Game) -> bool {
    match game.result {
        _ if game.main_line().next().is_none() => true,
        Some(Outcome::Known(_)) => true,
        Some(Outcome::Unknown) => game.tags.is_empty() && result_on_the_board(game).is_some(),
        None => false,
    }
}

fn result_on_the_board(game: &Game) -> Option<Outcome> {
    let mut position = TrackedPosition::new(game.start.clone());
    for played in game.main_line() {
        position.play(played);
    }
    final_outcome(&position.chess)
}
