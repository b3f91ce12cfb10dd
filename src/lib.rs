//! Petak: fairy chess pieces, chess notation and a few puzzles, for a web page and a command.
//!
//! | To | Use |
//! | --- | --- |
//! | List a fairy piece's moves | [`Piece`] |
//! | Solve an endgame | [`solve_endgame`] |
//! | Convert games between algebraic and descriptive notation | [`convert_games`] |
//! | Name an alkane | [`name_alkane`] |
//! | Join cables | [`join_cables`] |
//!
//! These need no feature. `cli`, which is on by default, adds the command and solves large endgames
//! on every core; `web` adds the page and its worker. `docs/architecture.md` is the map of the source.

mod alkane;
mod board;
mod cables;
#[cfg(feature = "cli")]
mod cli;
mod endgame;
mod engine;
#[cfg(any(test, feature = "cli", feature = "page"))]
mod excerpt;
mod fault;
#[cfg(test)]
mod fuzz;
mod library;
mod notation;
mod pieces;
mod race;
mod rules;
mod service;
#[cfg(test)]
mod testing;
mod trials;
#[cfg(feature = "page")]
mod ui;
mod words;
#[cfg(feature = "browser")]
mod worker;

#[cfg(feature = "cli")]
pub use cli::run_command;
#[cfg(feature = "page")]
pub use ui::run_page;
#[cfg(feature = "worker")]
pub use worker::run_worker;

pub use library::*;
