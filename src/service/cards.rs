//! The atlas's cards.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Square},
    fault::Fault,
    pieces::{
        Men, Paths, Target,
        atlas::{self, Entry, Family, Note, Tradition},
    },
};

/// A piece as it goes from one panel to another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChosenPiece {
    pub betza: String,
    /// The user's own, or one that chooses among the atlas pieces that move alike.
    pub name: Option<String>,
}

impl<T: AsRef<str>> From<T> for ChosenPiece {
    fn from(betza: T) -> Self {
        Self { betza: betza.as_ref().to_owned(), name: None }
    }
}

/// A piece's moves from the middle of a small board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub from: Square,
    pub men: Men,
    pub targets: Vec<Target>,
}

impl Thumbnail {
    pub fn new(paths: &Paths) -> Self {
        let men = paths.hurdles();
        Self { from: paths.from, targets: paths.pattern(&men).targets, men }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub other_names: Vec<String>,
    /// None for a user's own piece.
    pub traditions: Vec<Tradition>,
    pub family: Family,
    pub betza: String,
    pub note: Option<String>,
    /// Whether the note has rules that the Betza string leaves out.
    pub has_caveat: bool,
    pub thumbnail: Thumbnail,
}

impl From<&Entry> for Card {
    fn from(entry: &Entry) -> Self {
        Self {
            other_names: entry.other_names.iter().map(|&name| name.to_owned()).collect(),
            traditions: entry.traditions.clone(),
            note: entry.note.map(|note| note.text().to_owned()),
            has_caveat: matches!(entry.note, Some(Note::Caveat(_))),
            ..Self::new(entry.name, entry.betza, &entry.paths_from_the_middle())
        }
    }
}

impl Card {
    fn new(name: &str, betza: &str, paths: &Paths) -> Self {
        Self {
            name: name.to_owned(),
            other_names: Vec::new(),
            traditions: Vec::new(),
            family: Family::of(paths),
            betza: betza.to_owned(),
            note: None,
            has_caveat: false,
            thumbnail: Thumbnail::new(paths),
        }
    }

    /// A piece that cannot be drawn on a chessboard keeps its card, with no moves on it. A tap then tells
    /// why.
    fn own(OwnPiece { name, betza }: &OwnPiece) -> Self {
        let size = Size::CHESS;
        let paths = atlas::parse(betza).ok().and_then(|read| read.piece().paths(size, size.centre()).ok());
        Self::new(name, betza, &paths.unwrap_or(Paths::none(size, size.centre())))
    }

    pub fn is_own(&self) -> bool {
        self.traditions.is_empty()
    }

    fn matches(&self, query: &str) -> bool {
        let names = self.other_names.iter().chain([&self.name]).map(String::as_str);
        let kinds = self.traditions.iter().map(|tradition| tradition.key()).chain([self.family.key()]);
        atlas::matches(query, &self.betza, names.chain(kinds).chain(self.is_own().then_some("your own")))
    }
}

static ATLAS_CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| atlas::ENTRIES.iter().map(Card::from).collect());

/// A piece that the user has named and kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnPiece {
    pub name: String,
    pub betza: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub query: String,
    /// `None` for all.
    pub tradition: Option<Tradition>,
    pub family: Option<Family>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardsRequest {
    pub search: Search,
    pub own: Vec<OwnPiece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    /// The user's own come first.
    pub found: Vec<Card>,
    /// The traditions and the family of every card, found or not.
    pub kinds: Vec<(Vec<Tradition>, Family)>,
}

impl CardsRequest {
    pub fn answer(&self) -> Cards {
        let Search { query, tradition, family } = &self.search;
        let own: Vec<Card> = self.own.iter().map(Card::own).collect();
        let all = || own.iter().chain(ATLAS_CARDS.iter());
        let is_wanted = |card: &&Card| {
            tradition.is_none_or(|tradition| card.traditions.contains(&tradition))
                && family.is_none_or(|family| card.family == family)
                && card.matches(query)
        };
        Cards {
            found: all().filter(is_wanted).cloned().collect(),
            kinds: all().map(|card| (card.traditions.clone(), card.family)).collect(),
        }
    }
}

/// Asks whether a user may give a piece this name. The answer says why not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NameRequest(pub String);

impl NameRequest {
    pub fn answer(&self) -> Result<(), Fault> {
        const LONGEST: usize = 40;
        let name = self.0.as_str();
        if let Some(entry) = atlas::named(name) {
            let cause = format!("The atlas has that name already, for {}.", entry.betza);
            return Err(
                Fault::new(0..name.len(), cause).suggest(format!("My {}", name.trim().to_lowercase()))
            );
        }
        // A comma parts the names in an endgame's link.
        if let Some(comma) = name.find(',') {
            return Err(Fault::new(comma..comma + 1, "A name cannot hold a comma.").suggest(""));
        }
        match name.char_indices().nth(LONGEST) {
            Some((end, _)) => {
                Err(Fault::new(end..name.len(), format!("A name may have {LONGEST} letters at most.")))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(search: Search) -> Vec<String> {
        let own = [("Ogre", "[W?B]N"), ("Broken", "?")];
        let own = own.map(|(name, betza)| OwnPiece { name: name.to_owned(), betza: betza.to_owned() }).into();
        CardsRequest { search, own }.answer().found.into_iter().map(|card| card.name).collect()
    }

    #[test]
    fn a_family_is_told_from_the_moves() {
        let family = |name| Card::from(atlas::named(name).unwrap()).family;
        let members = ["Camel", "Nightrider", "Amazon", "Xiangqi horse", "Pawn", "Rose", "Cannon", "Siren"];
        assert_eq!(members.map(family), Family::ALL);
    }

    #[test]
    fn own_pieces_are_found_beside_the_others() {
        let bent = found(Search { family: Some(Family::Bent), ..Search::default() });
        assert_eq!(bent[..2], ["Ogre", "Griffon"]);
        assert_eq!(found(Search { query: "your own".to_owned(), ..Search::default() }), ["Ogre", "Broken"]);
        assert_eq!(found(Search { query: "bent ogre".to_owned(), ..Search::default() }), ["Ogre"]);
    }
}
