//! The crate's public interface. It is promised to stay, so it wraps the service and shows none of its types.

mod alkane;
mod board;
mod cables;
mod endgame;
mod error;
mod notation;
mod piece;

pub use self::{
    alkane::{Alkane, name_alkane},
    board::{Board, Square},
    cables::join_cables,
    endgame::{EndgameFigures, solve_endgame},
    error::Error,
    notation::{ConvertedGame, Notation, convert_games},
    piece::Piece,
};
