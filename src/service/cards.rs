//! The atlas's cards.

use serde::{Deserialize, Serialize};

use crate::{
    board::Square,
    pieces::{
        Men, Paths, Target,
        atlas::{self, Entry, Tradition},
    },
};

/// A piece as it goes from one panel to another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChosenPiece {
    pub betza: String,
    /// Chooses among the atlas pieces that move alike.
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
    pub traditions: Vec<Tradition>,
    pub betza: String,
    /// The rules that the Betza string leaves out.
    pub note: Option<String>,
    pub thumbnail: Thumbnail,
}

impl From<&Entry> for Card {
    fn from(entry: &Entry) -> Self {
        Self {
            name: entry.name.to_owned(),
            other_names: entry.other_names.iter().map(|&name| name.to_owned()).collect(),
            traditions: entry.traditions.clone(),
            betza: entry.betza.to_owned(),
            note: entry.note.map(|note| note.text().to_owned()),
            thumbnail: Thumbnail::new(&entry.paths_from_the_middle()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardsRequest {
    pub query: String,
    /// `None` for all.
    pub tradition: Option<Tradition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    pub found: Vec<Card>,
    /// Every tradition, with its number of pieces.
    pub traditions: Vec<(Tradition, usize)>,
    pub total: usize,
}

impl CardsRequest {
    pub fn answer(&self) -> Cards {
        let entries = || atlas::ENTRIES.iter();
        let is_wanted = |entry: &&Entry| {
            self.tradition.is_none_or(|tradition| entry.belongs_to(tradition)) && entry.matches(&self.query)
        };
        let counted = |tradition| (tradition, entries().filter(|entry| entry.belongs_to(tradition)).count());
        Cards {
            found: entries().filter(is_wanted).map(Card::from).collect(),
            traditions: Tradition::ALL.map(counted).into(),
            total: entries().count(),
        }
    }
}
