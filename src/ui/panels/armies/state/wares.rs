//! A free market's pieces: their letters, and how a link holds them.

use std::collections::BTreeMap;

use crate::{
    board::Size,
    rules::{
        MOST_FILES, MOST_RANKS,
        army::{KING_LETTER, PAWN_LETTER},
    },
    service::armies::muster::{FreeMarket, TypedWare},
    ui::state::{LinkReader, LinkWriter},
    words::quoted,
};

/// In a game's record they would be taken for the orthodox men.
const ORTHODOX_LETTERS: &str = "NBRQ";

pub type Wares = BTreeMap<char, TypedWare>;

fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').filter(|&letter| letter != KING_LETTER && letter != PAWN_LETTER)
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("A market has room for {} pieces, one for each letter. Remove some first.", letters().count())]
pub struct NoLetterLeft;

/// Puts a piece on sale, unless one that is written alike is there already. Gives its letter.
pub fn stock(wares: &mut Wares, ware: &TypedWare, wish: Option<char>) -> Result<char, NoLetterLeft> {
    if let Some((&letter, _)) = wares.iter().find(|(_, other)| other.betza == ware.betza) {
        return Ok(letter);
    }
    let orthodox = ORTHODOX_LETTERS.chars().filter(|letter| ware.betza == letter.to_string());
    let of_name = ware.name.chars().map(|letter| letter.to_ascii_uppercase());
    let unorthodox = of_name.chain(letters()).filter(|&letter| !ORTHODOX_LETTERS.contains(letter));
    let mut candidates = wish.into_iter().chain(orthodox).chain(unorthodox).chain(letters());
    let is_free = |letter: &char| letters().any(|allowed| allowed == *letter) && !wares.contains_key(letter);
    let letter = candidates.find(is_free).ok_or(NoLetterLeft)?;
    wares.insert(letter, ware.clone());
    Ok(letter)
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not a board from {n}x{n} to {MOST_FILES}x{MOST_RANKS}.", quoted(.0), n = Size::MIN)]
struct NotABoard(String);

fn read_size(text: &str) -> Result<Size, NotABoard> {
    let size = text.parse::<Size>().ok();
    let fits = |size: &Size| size.files() <= MOST_FILES && size.ranks() <= MOST_RANKS;
    size.filter(fits).ok_or_else(|| NotABoard(text.to_owned()))
}

fn read_ware(link: &mut LinkReader, letter: char) -> Option<(char, TypedWare)> {
    let betza = link.text(&letter.to_string())?.to_owned();
    let name = link.text_or(&format!("{letter}.name"), &betza);
    let price = link.text_or(&format!("{letter}.price"), "");
    Some((letter, TypedWare { name, betza, price }))
}

/// A link that names no piece has those of `usual`.
pub fn read_market(link: &mut LinkReader, usual: &Wares) -> FreeMarket {
    let pieces: Wares = letters().filter_map(|letter| read_ware(link, letter)).collect();
    FreeMarket {
        size: link.read("board", read_size).unwrap_or(Size::CHESS),
        budget: link.text_or("budget", ""),
        pawns_price: link.text_or("P.price", ""),
        pieces: if pieces.is_empty() { usual.clone() } else { pieces },
        has_castling: link.number("castling", 0..=1_u8) != Some(0),
    }
}

pub fn write_market(link: &mut LinkWriter, market: &FreeMarket, usual: &Wares) {
    link.set_unless("board", market.size, Size::CHESS);
    link.set_unless("budget", market.budget.as_str(), "");
    link.set_unless("castling", u8::from(market.has_castling), 1);
    link.set_unless("P.price", market.pawns_price.as_str(), "");
    if market.pieces != *usual {
        for (letter, TypedWare { name, betza, price }) in &market.pieces {
            link.set(&letter.to_string(), betza);
            link.set_unless(&format!("{letter}.name"), name, betza);
            link.set_unless(&format!("{letter}.price"), price.as_str(), "");
        }
    }
}
