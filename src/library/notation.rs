use std::rc::Rc;

use super::Error;
use crate::{
    notation::Repairs,
    service::notation::convert::{self, ConvertRequest, Destination, Extras},
};

/// A notation to write games in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Standard algebraic notation, as PGN.
    Pgn,
    /// English descriptive notation, in its shortest unambiguous form.
    Descriptive,
}

/// One game of a converted text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvertedGame {
    /// The game in the other notation, as far as it could be read.
    pub text: String,
    /// What had to be assumed to read it.
    pub notes: Vec<String>,
    /// Why its moves stop early, if they do. The span is in the whole text.
    pub error: Option<Error>,
}

impl ConvertedGame {
    fn new(game: convert::ConvertedGame) -> Self {
        Self {
            text: game.output,
            notes: game.assumptions.into_iter().map(|note| note.text).collect(),
            error: game.error.map(|error| Error::placed(error.fault)),
        }
    }
}

/// Converts the games of a text one at a time. One notation is recognised for the whole text, and moves
/// in another may be taken for comments. Text that holds no moves gives no game, or one with an error.
///
/// ```
/// let games: Vec<_> = petak::convert_games("1. P-K4 P-K4 2. Kt-KB3", petak::Notation::Pgn).collect();
/// assert!(games[0].text.contains("1. e4 e5 2. Nf3"));
/// assert_eq!(games[0].error, None);
/// ```
pub fn convert_games(text: &str, to: Notation) -> impl Iterator<Item = ConvertedGame> + use<> {
    let to = match to {
        Notation::Pgn => Destination::Pgn,
        Notation::Descriptive => Destination::Descriptive,
    };
    let request = ConvertRequest { text: Rc::new(text.to_owned()), to, ..ConvertRequest::default() };
    let extras = Extras { repairs: Repairs::Search, san: false };
    request.stream(extras).expect("only a FEN can be refused, and none is given").map(ConvertedGame::new)
}
