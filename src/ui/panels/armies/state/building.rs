//! What the user does to a market and its armies.

use super::{
    roster::Roster,
    table::Table,
    wares::{NoLetterLeft, stock},
};
use crate::{
    board::{Side, Size, Square},
    rules::army::{Army, PAWN_LETTER},
    service::armies::muster::{FreeMarket, TypedWare},
    ui::state::History,
};

/// What a tap on a square does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hand {
    /// It picks up the man there.
    #[default]
    Empty,
    /// The man who stands on this square goes there.
    Man(Square),
    /// It buys a man of this letter, or sells the one that is there.
    Ware(char),
    Eraser,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Hold(Hand),
    Tap(Square),
    Put(Square, char),
    Exchange(Square, Square),
    Name(Side, String),
    Enlist(Side, Roster),
    /// Takes an army that was drawn at random.
    Draw(Side, Army),
    Clear(Side),
    Resize(Size),
    Budget(String),
    Castling(bool),
    Price(char, String),
    Stock(TypedWare),
    Withdraw(char),
}

/// The builder's state apart from its tables. It is not in the link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Builder {
    pub hand: Hand,
    /// How many random armies have been taken.
    pub draws: u64,
    /// These two are about the last edit.
    pub refusal: Option<NoLetterLeft>,
    pub has_dismissed_men: bool,
}

impl Edit {
    pub(super) fn history(&self) -> History {
        match self {
            Self::Name(..) | Self::Budget(_) | Self::Price(..) => History::Adjust,
            _ => History::Step,
        }
    }
}

fn price_of(market: &mut FreeMarket, letter: char) -> Option<&mut String> {
    match letter {
        PAWN_LETTER => Some(&mut market.pawns_price),
        _ => market.pieces.get_mut(&letter).map(|ware| &mut ware.price),
    }
}

impl Builder {
    fn tap(&mut self, table: &mut Table, square: Square) {
        match self.hand {
            Hand::Empty if table.at(square).is_some() => self.hand = Hand::Man(square),
            Hand::Empty => {}
            Hand::Man(from) => {
                table.exchange(from, square);
                self.hand = Hand::Empty;
            }
            Hand::Ware(letter) => {
                table.put(square, Some(letter).filter(|_| table.at(square) != Some(letter)))
            }
            Hand::Eraser => table.put(square, None),
        }
    }

    pub(super) fn apply(&mut self, table: &mut Table, edit: Edit) -> Result<(), NoLetterLeft> {
        self.has_dismissed_men = false;
        match (edit, &mut table.market) {
            (Edit::Hold(hand), _) => self.hand = hand,
            (Edit::Tap(square), _) => self.tap(table, square),
            (Edit::Put(square, letter), _) => table.put(square, Some(letter)),
            (Edit::Name(side, name), _) => table.names[side as usize] = name,
            (Edit::Exchange(from, to), _) => {
                table.exchange(from, to);
                self.hand = Hand::Empty;
            }
            (Edit::Enlist(side, roster), _) => {
                *table = table.with_roster(side, &roster)?;
                self.hand = Hand::Empty;
            }
            (Edit::Draw(side, army), _) => {
                table.armies[side as usize] = army;
                self.draws += 1;
                self.hand = Hand::Empty;
            }
            (Edit::Clear(side), _) => {
                table.armies[side as usize] = Army::lone_king(table.size());
                self.hand = Hand::Empty;
            }
            (Edit::Resize(size), _) => {
                let before = table.armies.clone();
                table.resize(size);
                self.has_dismissed_men = table.armies != before;
                self.hand = Hand::Empty;
            }
            (Edit::Withdraw(letter), _) => {
                table.withdraw(letter);
                self.hand = Hand::Empty;
            }
            (Edit::Budget(budget), Some(market)) => market.budget = budget,
            (Edit::Castling(is_allowed), Some(market)) => market.has_castling = is_allowed,
            (Edit::Price(letter, typed), Some(market)) => {
                _ = price_of(market, letter).map(|price| *price = typed)
            }
            (Edit::Stock(ware), Some(market)) => {
                self.hand = Hand::Ware(stock(&mut market.pieces, &ware, None)?)
            }
            // Maharajah's terms are fixed.
            (Edit::Budget(_) | Edit::Castling(_) | Edit::Price(..) | Edit::Stock(_), None) => {}
        }
        Ok(())
    }
}
