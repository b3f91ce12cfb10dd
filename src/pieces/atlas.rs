//! The named pieces, read from `atlas.tsv`.

use std::sync::LazyLock;

use super::{Piece, betza};
use crate::fault::Fault;

/// A piece that has a name in some game.
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub other_names: Vec<&'static str>,
    pub traditions: Vec<&'static str>,
    pub betza: &'static str,
    /// The rules that the Betza string leaves out; often empty.
    pub note: &'static str,
    pub piece: Piece,
}

pub static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| include_str!("atlas.tsv").lines().skip(1).map(Entry::from_row).collect());

impl Entry {
    fn from_row(row: &'static str) -> Self {
        let mut fields = row.split('\t');
        let mut field = || fields.next().unwrap_or_default();
        let list = |text: &'static str| text.split("; ").filter(|item| !item.is_empty()).collect();
        let (name, other_names, traditions, betza, note) = (field(), field(), field(), field(), field());
        Self {
            name,
            other_names: list(other_names),
            traditions: list(traditions),
            betza,
            note,
            piece: betza::parse(betza).expect("the atlas holds valid Betza").piece(),
        }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.other_names.iter().copied())
    }

    /// Whether the query is the Betza string, or each of its words is part of a name or tradition.
    pub fn matches(&self, query: &str) -> bool {
        let words =
            folded(&self.names().chain(self.traditions.iter().copied()).collect::<Vec<_>>().join("|"));
        self.betza == query.trim() || query.split_whitespace().all(|word| words.contains(&folded(word)))
    }
}

/// Lower case without hyphens and spaces, so that "night rider" finds the nightrider.
fn folded(text: &str) -> String {
    text.chars().filter(|&c| c.is_alphanumeric() || c == '|').flat_map(char::to_lowercase).collect()
}

/// The entry with this name, or else with this as another name.
pub fn named(name: &str) -> Option<&'static Entry> {
    let name = folded(name);
    let by_first_name = ENTRIES.iter().find(|entry| folded(entry.name) == name);
    by_first_name.or_else(|| ENTRIES.iter().find(|entry| entry.names().any(|other| folded(other) == name)))
}

/// The entries that move as this piece does, however their strings are spelled.
pub fn moving_like(piece: &Piece) -> impl Iterator<Item = &'static Entry> {
    ENTRIES.iter().filter(move |entry| entry.piece == *piece)
}

/// The entry to show for a Betza string: the one called `name` if that moves so, or else the first
/// that is spelled so, or else the first that moves so. Chess and the basis of 17 come before the rest.
pub fn identify(piece: &Piece, betza: &str, name: &str) -> Option<&'static Entry> {
    let asked_for = named(name).filter(|entry| entry.piece == *piece);
    asked_for.or_else(|| {
        moving_like(piece).min_by_key(|entry| {
            (
                entry.betza != betza.trim(),
                !entry.traditions.iter().any(|name| ["chess", "basis17"].contains(name)),
            )
        })
    })
}

/// The entry for a piece that is not royal: what moves like a king is then the man.
pub fn commoner(piece: &Piece, betza: &str) -> Option<&'static Entry> {
    identify(piece, betza, "Man")
}

/// Reads a Betza string. Where the text is a piece's name instead, the fault offers its string.
pub fn parse(text: &str) -> Result<betza::Betza, Fault> {
    betza::parse(text).map_err(|fault| match named(text).filter(|_| text.len() <= betza::LONGEST) {
        Some(entry) => {
            let cause =
                format!("That is a name, not a Betza string. {} is written {}.", entry.name, entry.betza);
            Fault::new(0..text.len(), cause).suggest(entry.betza)
        }
        None => fault,
    })
}
