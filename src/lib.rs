//! Petak: fairy chess pieces, chess notation and a few puzzles, for a web page and a command.
//!
//! The library exists so that the three programs can share their code. Its whole interface is
//! their entry points; scripts should use the `petak` command. `docs/architecture.md` is the map.

// Each front end uses only its own part of the service. The build with both finds dead code.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod alkane;
mod board;
mod cables;
#[cfg(feature = "cli")]
mod cli;
mod endgame;
mod fault;
#[cfg(test)]
mod fuzz;
mod notation;
mod pieces;
mod race;
mod service;
#[cfg(test)]
mod testing;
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
