//! What is on sale, and on which terms.

use serde::{Deserialize, Serialize};

use super::{Army, Points};
use crate::board::Size;

pub const KING_LETTER: char = 'K';
pub const PAWN_LETTER: char = 'P';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    /// A capital.
    pub letter: char,
    pub name: String,
    pub betza: String,
    pub price: Points,
}

impl Ware {
    pub fn new(letter: char, name: &str, betza: &str, price: Points) -> Self {
        Self { letter, name: name.to_owned(), betza: betza.to_owned(), price }
    }

    /// The free king, and the pawn.
    pub fn king_and_pawn(pawns_price: Points) -> [Self; 2] {
        [
            Self::new(KING_LETTER, "King", "K", Points(0)),
            Self::new(PAWN_LETTER, "Pawn", "mfWcfF", pawns_price),
        ]
    }

    pub fn is_piece(&self) -> bool {
        !matches!(self.letter, KING_LETTER | PAWN_LETTER)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Terms {
    /// The whole budget must be spent, and a rank must be full before the next is used.
    Maharajah,
    Free {
        budget: Option<Points>,
        has_castling: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Market {
    pub size: Size,
    /// With the king and the pawn. No two have one letter.
    pub wares: Vec<Ware>,
    pub terms: Terms,
}

impl Market {
    pub fn ware(&self, letter: char) -> Option<&Ware> {
        self.wares.iter().find(|ware| ware.letter == letter)
    }

    pub fn budget(&self) -> Option<Points> {
        match self.terms {
            Terms::Maharajah => Some(super::maharajah::BUDGET),
            Terms::Free { budget, .. } => budget,
        }
    }

    /// Of the men who are on sale.
    pub fn cost(&self, army: &Army) -> Points {
        army.men().filter_map(|(_, letter)| self.ware(letter)).map(|ware| ware.price).sum()
    }
}
