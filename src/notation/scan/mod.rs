//! Reads English descriptive games from the raw text of a scan, and lets the rules of chess mend them.
//!
//! `parts` leaves what is sound to the ordinary reader, and `passages` divides the rest into games. In each,
//! `row` and `cells` find what could be a move. `beam` then searches the legal games, scoring each move by
//! its `fit` to a cell, by the `order` of the cells and by the `habits` of players. `lattice` says how near
//! the other readings come. `learning` first finds the book's own `confusions`.

mod beam;
mod cells;
mod closing;
mod confusions;
mod decoding;
mod distance;
mod fit;
mod game;
mod habits;
mod heading;
mod lattice;
mod learning;
mod order;
mod parts;
mod passages;
mod pins;
mod row;
mod segments;
mod symbols;
mod verdict;
mod wording;

#[cfg(any(test, feature = "cli", feature = "page"))]
pub use self::pins::without_pins;
pub use self::{
    confusions::Confusions,
    decoding::{Decoding, Standing},
    game::{ScannedMove, game},
    learning::Learning,
    parts::{Part, divide, looks_scanned},
    pins::Pins,
    verdict::{Passage, Reading, read},
};

#[cfg(test)]
mod tests;
