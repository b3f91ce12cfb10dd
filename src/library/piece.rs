use std::str::FromStr;

use super::{Board, Error, Square};
use crate::pieces::{self, Men, atlas};

/// A fairy chess piece, read from its Betza string.
///
/// ```
/// use petak::{Board, Piece, Square};
///
/// let knight: Piece = "N".parse()?;
/// let moves = knight.moves(Board::CHESS, "a1".parse()?, &["c2".parse()?], &[])?;
/// assert_eq!(moves, ["b3".parse::<Square>()?]);
/// # Ok::<(), petak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Piece {
    pub(super) betza: String,
    piece: pieces::Piece,
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(betza: &str) -> Result<Self, Error> {
        let piece = atlas::parse(betza).map_err(|error| Error::placed(error.into()))?.piece();
        Ok(Self { betza: betza.to_owned(), piece })
    }
}

impl Piece {
    /// The squares that it can move to or capture on, among other men. Forward is up the board.
    ///
    /// # Errors
    /// If a square is off the board, or is given to two different men, or if the piece has too many paths.
    pub fn moves(
        &self,
        board: Board,
        from: Square,
        friends: &[Square],
        enemies: &[Square],
    ) -> Result<Vec<Square>, Error> {
        let inner = |squares: &[Square]| squares.iter().map(|square| square.0).collect::<Vec<_>>();
        let men = Men::around(from.0, board.0, &inner(friends), &inner(enemies)).map_err(Error::unplaced)?;
        let paths = self.piece.paths(board.0, from.0).map_err(Error::unplaced)?;
        Ok(paths.pattern(&men).ends().map(Square).collect())
    }
}
