//! An endgame's position in a link: the white king's square, the black king's, then each piece's or a dash.

use crate::{
    board::{BoardError, Square},
    endgame::{MOST_PIECES, ManId, Position, Side},
    service::endgame::forces::Forces,
    ui::state::{Choice, LinkWriter},
    words::quoted,
};

const CAPTURED: &str = "-";

#[derive(Debug, thiserror::Error)]
pub enum PositionError {
    #[error(transparent)]
    Square(#[from] BoardError),
    #[error("It needs a square for each of the {0} men.")]
    WrongCount(usize),
    #[error("The endgame has too many men.")]
    TooManyMen,
    #[error("Both kings must be on the board.")]
    NoKing,
    #[error("{} does not end in :white or :black.", quoted(.0))]
    NoTurn(String),
}

pub fn parse(text: &str, turn: Side, forces: &Forces) -> Result<Position, PositionError> {
    let square = |name: &str| match name {
        CAPTURED => Ok(None),
        _ => forces.size.check(name.parse()?).map(Some),
    };
    let squares: Vec<Option<Square>> = text.split(',').map(square).collect::<Result<_, BoardError>>()?;
    let men = ManId::all(forces.piece_count()).count();
    if squares.len() != men {
        return Err(PositionError::WrongCount(men));
    }
    let [Some(white_king), Some(black_king), ref others @ ..] = squares[..] else {
        return Err(PositionError::NoKing);
    };
    let mut pieces = [None; MOST_PIECES];
    pieces.get_mut(..others.len()).ok_or(PositionError::TooManyMen)?.copy_from_slice(others);
    Ok(Position { white_king, black_king, pieces, turn })
}

pub fn text(position: &Position, forces: &Forces) -> String {
    let name = |man| position.square_of(man).map_or(CAPTURED.to_owned(), |square| square.to_string());
    LinkWriter::joined(ManId::all(forces.piece_count()).map(name))
}

/// Several positions, each with its turn: `c6,b8,h1:white/c6,c8,a1:white`.
pub fn parse_line(text: &str, forces: &Forces) -> Result<Vec<Position>, PositionError> {
    let with_turn = |text: &str| {
        let parts = text.split_once(':').and_then(|(squares, turn)| Some((squares, Side::with_key(turn)?)));
        let (squares, turn) = parts.ok_or_else(|| PositionError::NoTurn(text.to_owned()))?;
        parse(squares, turn, forces)
    };
    text.split('/').map(with_turn).collect()
}

pub fn line_text(line: &[Position], forces: &Forces) -> String {
    let with_turn = |position: &Position| format!("{}:{}", text(position, forces), position.turn.key());
    line.iter().map(with_turn).collect::<Vec<_>>().join("/")
}
