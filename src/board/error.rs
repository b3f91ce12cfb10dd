use serde::{Deserialize, Serialize};

use super::{Size, Square};
use crate::words::quoted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BoardError {
    #[error("{} is not a board. Write files x ranks, from 3x3 to 16x16, such as 10x8.", quoted(.0))]
    NotASize(String),
    #[error(
        "{} is not a square. Write a file from a to p, then a rank from 1 to 16, such as d4.",
        quoted(.0)
    )]
    NotASquare(String),
    #[error("{0} is off the {1} board.")]
    OffBoard(Square, Size),
}
