//! An engine for any variant: all that it knows of a piece comes from the piece's moves.

mod evaluation;
mod exchange;
mod level;
mod limits;
mod ordering;
mod player;
mod score;
mod search;
mod transpositions;
mod worth;

pub use level::{Handicap, Level};
pub use limits::Limits;
pub use player::{Player, player, player_told};
pub use score::{Outlook, Score};
pub use search::Report;
pub use transpositions::Transpositions;
pub use worth::estimate;

#[cfg(test)]
mod tests;
