//! A variant that can be played, with all that the page says of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    board::Size,
    pieces::{Paths, betza},
    rules::{Position, Rules, RulesError, Variant},
    service::cards::Thumbnail,
};

const FIRST_MOVES: &str = "It has its first moves on its own two back ranks, moved or not.";
const UNDRAWN_MOVES: &str = "Its castling, en passant and ii moves are left out.";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rank {
    King,
    Pawn,
    Piece,
}

/// A kind of man.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KindCard {
    /// A capital.
    pub letter: char,
    pub name: String,
    pub betza: String,
    pub rank: Rank,
    pub thumbnail: Thumbnail,
    /// Where it does not play as its string says.
    pub remarks: Vec<String>,
}

impl KindCard {
    pub fn new(letter: char, name: &str, betza: &str, rank: Rank) -> Self {
        let size = Size::CHESS;
        let read = betza::parse(betza).ok();
        let paths = read.as_ref().and_then(|read| read.piece().paths(size, size.centre()).ok());
        let remarks = read.iter().flat_map(|read| {
            [(read.piece().has_first_moves(), FIRST_MOVES), (read.has_undrawn_moves(), UNDRAWN_MOVES)]
        });
        Self {
            letter: letter.to_ascii_uppercase(),
            name: name.to_owned(),
            betza: betza.to_owned(),
            rank,
            thumbnail: Thumbnail::new(&paths.unwrap_or(Paths::none(size, size.centre()))),
            remarks: remarks.filter(|&(applies, _)| applies).map(|(_, remark)| remark.to_owned()).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// One word. `None` for orthodox chess, whose PGN needs no variant.
    pub name: Option<String>,
    pub variant: Rc<Variant>,
    /// In the variant's order.
    pub kinds: Vec<KindCard>,
    pub rules: Vec<String>,
    /// `None` for a variant that came from a variants.ini.
    pub ini: Option<String>,
    /// What Fairy-Stockfish would play differently.
    pub warnings: Vec<String>,
}

impl Setup {
    pub(super) fn new(
        name: Option<String>,
        variant: Variant,
        kinds: Vec<KindCard>,
    ) -> Result<Self, RulesError> {
        let start = Position::start(Rules::<u128>::new(&variant)?)?;
        let names: Vec<String> = kinds.iter().map(|kind| kind.name.clone()).collect();
        Ok(Self {
            name,
            rules: start.rules_in_words(&names),
            ini: None,
            warnings: variant.misread_by_fairy_stockfish(),
            variant: Rc::new(variant),
            kinds,
        })
    }
}
