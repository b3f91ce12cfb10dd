//! The piece atlas: its cards, and one piece on a board.

use serde::{Deserialize, Serialize};

pub use crate::pieces::{
    Man, Manner, Men, Mode, Reach, Target,
    mobility::{Colour, Mobility},
};
use crate::{
    board::{Size, Square},
    fault::Fault,
    pieces::{
        Piece,
        atlas::{self, Entry},
        mobility::MoveGraph,
    },
};

/// A piece's moves from the middle of a small board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    pub from: Square,
    pub men: Men,
    pub targets: Vec<Target>,
}

impl Thumbnail {
    pub fn new(piece: &Piece, size: Size) -> Self {
        let from = size.centre();
        let men = piece.hurdles(size, from);
        Self { from, targets: piece.pattern(&men, from), men }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub other_names: Vec<String>,
    pub traditions: Vec<String>,
    pub betza: String,
    /// The rules that the Betza string leaves out.
    pub note: String,
    pub thumbnail: Thumbnail,
}

impl From<&Entry> for Card {
    fn from(entry: &Entry) -> Self {
        let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        Self {
            name: entry.name.to_owned(),
            other_names: owned(&entry.other_names),
            traditions: owned(&entry.traditions),
            betza: entry.betza.to_owned(),
            note: entry.note.to_owned(),
            thumbnail: Thumbnail::new(&entry.piece, Size::CHESS),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub query: String,
    /// Empty for all.
    pub tradition: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub cards: Vec<Card>,
    /// Every tradition, with its number of pieces.
    pub traditions: Vec<(String, usize)>,
    pub total: usize,
}

impl Search {
    pub fn answer(&self) -> Shelf {
        let mut traditions: Vec<(String, usize)> = Vec::new();
        for &tradition in atlas::ENTRIES.iter().flat_map(|entry| &entry.traditions) {
            match traditions.iter_mut().find(|(known, _)| known == tradition) {
                Some((_, count)) => *count += 1,
                None => traditions.push((tradition.to_owned(), 1)),
            }
        }
        let wanted = |entry: &&Entry| {
            (self.tradition.is_empty() || entry.traditions.contains(&self.tradition.as_str()))
                && entry.matches(&self.query)
        };
        Shelf {
            cards: atlas::ENTRIES.iter().filter(wanted).map(Card::from).collect(),
            traditions,
            total: atlas::ENTRIES.len(),
        }
    }
}

/// One piece on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub betza: String,
    /// Chooses among the atlas pieces that move alike.
    pub name: String,
    pub from: Square,
    pub men: Men,
    /// Whether to give a hopper something to hop over, in place of `men`.
    pub hurdles: bool,
    /// A second piece, to compare move counts with.
    pub rival: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub term: String,
    pub meaning: String,
    pub remarks: Vec<String>,
}

/// A value for each square in the order of [`Size::index`]; `None` where there is none.
pub type Heat = Vec<Option<i32>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub name: String,
    /// The first piece's number of moves, less the second's.
    pub difference: Heat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub card: Option<Card>,
    /// The other atlas pieces that move the same way.
    pub namesakes: Vec<String>,
    pub terms: Vec<Explained>,
    pub men: Men,
    pub targets: Vec<Target>,
    pub counts: Heat,
    pub distances: Heat,
    pub comparison: Option<Result<Comparison, Fault>>,
    /// On the empty board.
    pub mobility: Mobility,
    /// Where men are placed.
    pub mobility_among_men: Option<Mobility>,
    /// With the captures and hops that other men could offer.
    pub colour_among_men: Colour,
}

/// The atlas's name for a piece, or else its Betza string.
pub fn title(piece: &Piece, betza: &str) -> String {
    atlas::identify(piece, betza, "").map_or(betza.trim(), |entry| entry.name).to_owned()
}

pub(super) fn heat(values: Vec<Option<usize>>) -> Heat {
    values.into_iter().map(|value| value.map(|value| value as i32)).collect()
}

impl Survey {
    pub fn answer(&self) -> Result<View, Fault> {
        let betza = atlas::parse(&self.betza)?;
        let (piece, size) = (betza.piece(), self.men.size());
        let men = if self.hurdles { piece.hurdles(size, self.from) } else { self.men.clone() };
        let graph = MoveGraph::new(&piece, &men);
        let counts = heat(graph.counts());
        let compare = |text: &String| {
            let rival = atlas::parse(text)?.piece();
            let theirs = heat(MoveGraph::new(&rival, &men).counts());
            let difference =
                counts.iter().zip(theirs).map(|(ours, theirs)| Some((*ours)? - theirs?)).collect();
            Ok(Comparison { name: title(&rival, text), difference })
        };
        let entry = atlas::identify(&piece, &self.betza, &self.name);
        let others =
            atlas::moving_like(&piece).filter(|other| entry.is_none_or(|entry| entry.name != other.name));
        let explain = |term: &crate::pieces::betza::Term| Explained {
            term: self.betza[term.span.clone()].to_owned(),
            meaning: term.meaning(),
            remarks: term.remarks.clone(),
        };
        Ok(View {
            card: entry.map(Card::from),
            namesakes: others.map(|other| other.name.to_owned()).collect(),
            terms: betza.terms.iter().map(explain).collect(),
            targets: piece.pattern(&men, self.from),
            distances: heat(graph.distances(self.from)),
            comparison: self.rival.as_ref().map(compare),
            mobility: piece.mobility(size),
            mobility_among_men: (!men.is_empty()).then(|| graph.mobility()),
            colour_among_men: piece.colour_among_men(size),
            counts,
            men,
        })
    }
}
