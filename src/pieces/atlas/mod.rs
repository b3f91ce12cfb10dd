//! The named pieces, read from `atlas.tsv`.

mod family;
mod tradition;

use std::{
    iter,
    sync::{LazyLock, OnceLock},
};

pub use self::{family::Family, tradition::Tradition};
use super::{
    Paths, Piece,
    betza::{self, Betza, BetzaError, Problem},
    table::Footprint,
};
use crate::board::Size;

/// What a piece's Betza string leaves out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// It has no bearing on an endgame.
    Aside(&'static str),
    /// A solved endgame does not take it into account, and must say so.
    Caveat(&'static str),
}

impl Note {
    pub fn text(self) -> &'static str {
        match self {
            Self::Aside(text) | Self::Caveat(text) => text,
        }
    }
}

/// A piece that has a name in some game.
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub other_names: Vec<&'static str>,
    pub traditions: Vec<Tradition>,
    pub betza: &'static str,
    pub note: Option<Note>,
    pub piece: Piece,
    footprint: OnceLock<Option<Footprint>>,
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = include_str!("atlas.tsv").lines().skip(1);
    rows.map(|row| Entry::from_row(row).expect("the atlas file is well formed")).collect()
});

impl Entry {
    fn from_row(row: &'static str) -> Option<Self> {
        let fields: Vec<&str> = row.split('\t').collect();
        let [name, other_names, traditions, betza, note, note_kind] = fields[..] else { return None };
        let list = |text: &'static str| text.split("; ").filter(|item| !item.is_empty());
        let tradition = |key| Tradition::ALL.into_iter().find(|tradition| tradition.key() == key);
        Some(Self {
            name,
            other_names: list(other_names).collect(),
            traditions: list(traditions).map(tradition).collect::<Option<_>>()?,
            betza,
            note: match note_kind {
                "none" => None,
                "aside" => Some(Note::Aside(note)),
                "caveat" => Some(Note::Caveat(note)),
                _ => return None,
            },
            piece: betza::parse(betza).ok()?.piece(),
            footprint: OnceLock::new(),
        })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        iter::once(self.name).chain(self.other_names.iter().copied())
    }

    /// On a chessboard.
    pub fn paths_from_the_middle(&self) -> Paths {
        self.piece.paths(Size::CHESS, Size::CHESS.centre()).expect("no atlas piece has too many paths")
    }

    pub fn belongs_to(&self, tradition: Tradition) -> bool {
        self.traditions.contains(&tradition)
    }

    /// Whether it comes before the other pieces that move as it does.
    pub fn is_common(&self) -> bool {
        self.belongs_to(Tradition::Chess) || self.belongs_to(Tradition::Basis)
    }

    /// The one entry that an endgame shows for its moves, if this is that one.
    pub fn stands_for_its_moves(&self) -> bool {
        commoner(&self.piece, "").is_some_and(|first| first.name == self.name)
    }
}

/// Lower case without hyphens and spaces, so that "night rider" finds the nightrider.
fn folded(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether the query is a piece's Betza string, or each of its words is part of one of the piece's labels.
pub fn matches<'a>(query: &str, betza: &str, labels: impl Iterator<Item = &'a str>) -> bool {
    let known: Vec<String> = labels.map(folded).collect();
    let is_known = |word: String| known.iter().any(|name| name.contains(&word));
    betza == query.trim() || query.split_whitespace().map(folded).all(is_known)
}

/// The entry with this name, or else with this as another name.
pub fn named(name: &str) -> Option<&'static Entry> {
    let name = folded(name);
    let by_first_name = ENTRIES.iter().find(|entry| folded(entry.name) == name);
    by_first_name.or_else(|| ENTRIES.iter().find(|entry| entry.names().any(|other| folded(other) == name)))
}

/// A name that a user has given, which is any that the atlas does not have.
pub fn own_name(name: Option<&str>) -> Option<&str> {
    name.map(str::trim).filter(|name| !name.is_empty() && named(name).is_none())
}

/// The entries that move as this piece does, however their strings are spelled.
pub fn moving_like(piece: &Piece) -> impl Iterator<Item = &'static Entry> {
    // No bent piece of the atlas moves as a straight one does, so a straight one needs no table.
    let footprint = if piece.is_straight() { None } else { piece.footprint() };
    ENTRIES.iter().filter(move |entry| {
        let may_be_alike =
            footprint.is_some() && footprint == *entry.footprint.get_or_init(|| entry.piece.footprint());
        entry.piece == *piece || (may_be_alike && entry.piece.moves_like(piece))
    })
}

/// The entry to show for a Betza string: the one called `name` if that moves so, or else the first
/// that is spelled so, or else the first that moves so. Chess and the basis of 17 come before the rest.
pub fn identify(piece: &Piece, betza: &str, name: &str) -> Option<&'static Entry> {
    let asked_for = named(name).filter(|entry| entry.piece.moves_like(piece));
    asked_for.or_else(|| {
        moving_like(piece).min_by_key(|entry| {
            let is_spelled_so = entry.betza == betza.trim();
            (!is_spelled_so, !entry.is_common())
        })
    })
}

/// The entry for a piece that is not royal: what moves like a king is then the man.
pub fn commoner(piece: &Piece, betza: &str) -> Option<&'static Entry> {
    identify(piece, betza, "Man")
}

/// The same, where a name may choose among those that move alike.
pub fn commoner_called(piece: &Piece, betza: &str, name: &str) -> Option<&'static Entry> {
    let asked_for = named(name).filter(|entry| entry.piece.moves_like(piece) && entry.name != "King");
    asked_for.or_else(|| commoner(piece, betza))
}

/// The user's name for a piece, or the atlas's, or else its Betza string.
pub fn title(piece: &Piece, betza: &str, name: Option<&str>) -> String {
    let in_atlas = || identify(piece, betza, name.unwrap_or_default()).map(|entry| entry.name);
    own_name(name).or_else(in_atlas).unwrap_or(betza.trim()).to_owned()
}

/// Reads a Betza string. Where the text is a piece's name instead, the error gives its string.
pub fn parse(text: &str) -> Result<Betza, BetzaError> {
    betza::parse(text).map_err(|error| match named(text) {
        Some(entry) if error.problem != Problem::TooLong => {
            Problem::Name { name: entry.name, betza: entry.betza }.at(0..text.len())
        }
        _ => error,
    })
}
