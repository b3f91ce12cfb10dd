//! Where a piece can stand after exactly so many moves from the middle of a chessboard.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Square},
    fault::Fault,
    pieces::atlas,
    service::piece::in_whole,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReachRequest {
    pub betza: String,
    pub moves: usize,
}

impl ReachRequest {
    pub fn answer(&self) -> Result<Vec<Square>, Fault> {
        let table = atlas::parse(&self.betza)?.piece().table(Size::CHESS).map_err(in_whole(&self.betza))?;
        Ok(table.reach(Size::CHESS.centre(), self.moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_string_is_a_fault_and_not_a_piece_without_moves() {
        let reach = |betza: &str| ReachRequest { betza: betza.to_owned(), moves: 2 }.answer();
        assert_eq!(reach("W").unwrap().len(), 9);
        assert_eq!(reach("WE").unwrap_err().span, 1..2);
    }
}
