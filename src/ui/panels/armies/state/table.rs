//! A market with its two armies.

use super::{
    roster::{Preset, Roster},
    wares::{NoLetterLeft, Wares, read_market, stock, write_market},
};
use crate::{
    board::{Side, Size, Square},
    rules::{
        BySide,
        army::{Army, KING_LETTER, Market, Ware, as_seen_by, own_ranks},
    },
    service::armies::muster::{FreeMarket, MusterRequest, TypedWare},
    ui::state::{Choice, LinkReader, LinkWriter},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// `None` for Maharajah's.
    pub market: Option<FreeMarket>,
    pub armies: BySide<Army>,
    /// As they were typed.
    pub names: BySide<String>,
}

impl Table {
    pub fn maharajahs_opening() -> Self {
        let armies = [Preset::Palace, Preset::Compounds].map(|preset| preset.roster().army);
        Self { market: None, armies, names: BySide::default() }
    }

    /// A free market that sells the pieces of two presets for one board.
    pub fn meeting(presets: BySide<Preset>) -> Self {
        let [white, black] = presets.map(Preset::roster);
        let market = FreeMarket {
            size: white.size,
            budget: String::new(),
            pawns_price: String::new(),
            pieces: white.pieces.into_iter().chain(black.pieces).collect(),
            has_castling: true,
        };
        Self { market: Some(market), armies: [white.army, black.army], names: BySide::default() }
    }

    pub fn free_opening() -> Self {
        Self::meeting([Preset::Clobberers, Preset::Rookies])
    }

    pub fn size(&self) -> Size {
        self.market.as_ref().map_or(Size::CHESS, |market| market.size)
    }

    fn wares(&self) -> Wares {
        let typed =
            |Ware { letter, name, betza, .. }| (letter, TypedWare { name, betza, price: String::new() });
        match &self.market {
            Some(market) => market.pieces.clone(),
            None => Market::maharajah().wares.into_iter().filter(Ware::is_piece).map(typed).collect(),
        }
    }

    pub fn roster(&self, side: Side) -> Roster {
        let army = self.armies[side as usize].clone();
        let mut pieces = self.wares();
        pieces.retain(|&letter, _| army.has(letter));
        Roster { name: self.names[side as usize].clone(), army, size: self.size(), pieces }
    }

    /// The user's name for the army, or else a preset's. It may be empty.
    pub fn name(&self, side: Side) -> String {
        match self.names[side as usize].trim() {
            "" => self.roster(side).preset().map_or("", Choice::label).to_owned(),
            typed => typed.to_owned(),
        }
    }

    pub fn request(&self, seed: u64) -> MusterRequest {
        let names = Side::BOTH.map(|side| self.name(side));
        MusterRequest { market: self.market.clone(), armies: self.armies.clone(), names, seed }
    }

    /// Whose half a square of the board lies in. A middle rank is nobody's.
    pub fn owner(&self, square: Square) -> Option<Side> {
        let size = self.size();
        Side::BOTH.into_iter().find(|&side| as_seen_by(side, size, square).rank < own_ranks(size))
    }

    /// The letter of the man on a square of the board.
    pub fn at(&self, square: Square) -> Option<char> {
        let side = self.owner(square)?;
        self.armies[side as usize].at(as_seen_by(side, self.size(), square))
    }

    /// A king who is put down leaves the square where he stood.
    pub fn put(&mut self, square: Square, letter: Option<char>) {
        let Some(side) = self.owner(square) else { return };
        let own_square = as_seen_by(side, self.size(), square);
        let army = &mut self.armies[side as usize];
        if letter == Some(KING_LETTER) {
            *army = army.men().filter(|&(_, letter)| letter != KING_LETTER).collect();
        }
        army.put(own_square, letter);
    }

    pub fn exchange(&mut self, from: Square, to: Square) {
        let (moved, other) = (self.at(from), self.at(to));
        if self.owner(to).is_some() {
            self.put(from, other);
            self.put(to, moved);
        }
    }

    fn dismiss(&mut self, is_dismissed: impl Fn(Square, char) -> bool) {
        for army in &mut self.armies {
            *army = army.men().filter(|&(square, letter)| !is_dismissed(square, letter)).collect();
        }
    }

    /// The men for whom there is no room leave.
    pub fn resize(&mut self, size: Size) {
        if let Some(market) = &mut self.market {
            market.size = size;
            self.dismiss(|square, _| square.file >= size.files() || square.rank >= own_ranks(size));
        }
    }

    /// Takes a piece off sale and off the board, unless the pawns would have none to promote to.
    pub fn withdraw(&mut self, letter: char) {
        if let Some(market) = self.market.as_mut().filter(|market| market.pieces.len() > 1) {
            market.pieces.remove(&letter);
            self.dismiss(|_, man| man == letter);
        }
    }

    /// With another army for one side, or for both if it brings another board. The pieces that only the old
    /// army had leave a free market with it, unless the user has priced them.
    pub fn with_roster(&self, side: Side, roster: &Roster) -> Result<Self, NoLetterLeft> {
        let sides = if roster.size == self.size() { vec![side] } else { Side::BOTH.to_vec() };
        let mut table = self.clone();
        let mut army = roster.army.clone();
        if let Some(market) = &mut table.market {
            let is_leaving = |letter| {
                let users = Vec::from_iter(
                    Side::BOTH.into_iter().filter(|&user| self.armies[user as usize].has(letter)),
                );
                !users.is_empty() && users.iter().all(|user| sides.contains(user))
            };
            if !roster.pieces.is_empty() {
                market.pieces.retain(|&letter, ware| !is_leaving(letter) || !ware.price.is_empty());
            }
            market.size = roster.size;
            for (&old, ware) in &roster.pieces {
                let new = stock(&mut market.pieces, ware, Some(old))?;
                roster.army.squares_of(old).for_each(|square| army.put(square, Some(new)));
            }
        }
        for side in sides {
            table.armies[side as usize] = army.clone();
            table.names[side as usize] = roster.name.clone();
        }
        Ok(table)
    }

    fn key(&self, side: Side) -> String {
        format!("{}{}", if self.market.is_some() { "free." } else { "" }, side.key())
    }

    /// What the link leaves out is as in `opening`.
    pub fn read(link: &mut LinkReader, opening: &Self) -> Self {
        let army =
            |side| link.parsed(&opening.key(side)).unwrap_or_else(|| opening.armies[side as usize].clone());
        Self {
            armies: Side::BOTH.map(army),
            names: Side::BOTH.map(|side| link.text_or(&format!("{}.name", opening.key(side)), "")),
            market: opening.market.as_ref().map(|usual| read_market(link, &usual.pieces)),
        }
    }

    pub fn write(&self, link: &mut LinkWriter, opening: &Self) {
        for side in Side::BOTH {
            link.set_unless(&self.key(side), &self.armies[side as usize], &opening.armies[side as usize]);
            link.set_unless(&format!("{}.name", self.key(side)), self.names[side as usize].as_str(), "");
        }
        if let Some((market, usual)) = self.market.as_ref().zip(opening.market.as_ref()) {
            write_market(link, market, &usual.pieces);
        }
    }
}
