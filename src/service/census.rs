//! The census of short-range pieces: solving a part of it, and reading what it shows.

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Progress, Step, Work, endgame::Verdict};
pub use crate::endgame::census::{ATOMS, DEFINITIONS, Entry, design, gait};
use crate::{
    endgame::census,
    pieces::{atlas, betza::LETTERS},
};

pub const CSV_HEADER: &str = "betza,legal,wins,longest";

pub fn atom_letter(atom: usize) -> char {
    LETTERS[atom].0
}

pub fn csv_row(entry: &Entry) -> String {
    format!("{},{},{},{}", design(entry.definition).spelled_out(), entry.legal, entry.wins, entry.longest)
}

/// Solves these definitions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll(pub Range<u16>);

impl Poll {
    pub fn job(mut self) -> Work<Result<Vec<Entry>, String>> {
        let mut entries = Vec::new();
        Box::new(move || match self.0.next().map(census::solve) {
            None => Step::Done(Ok(std::mem::take(&mut entries))),
            Some(Err(cause)) => Step::Done(Err(cause)),
            Some(Ok(entry)) => {
                entries.push(entry);
                Step::Working(Progress { share: None, text: String::new() })
            }
        })
    }
}

/// Asks what the entries show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conclude(pub Rc<Vec<Entry>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How many force mate in general.
    pub mating: usize,
    pub least_mobile_mating: Option<Entry>,
    pub most_mobile_failing: Option<Entry>,
    pub slowest: Option<Entry>,
    /// Those that mate in general, and fail without any one of their atoms.
    pub minimal: Vec<Entry>,
    /// The atlas's pieces among them.
    pub named: Vec<(String, Entry)>,
}

impl Conclude {
    pub fn answer(&self) -> Findings {
        let mut by_definition = vec![None; usize::from(DEFINITIONS) + 1];
        self.0
            .iter()
            .for_each(|entry| by_definition[usize::from(entry.definition.min(DEFINITIONS))] = Some(*entry));
        let entries = || by_definition.iter().flatten().copied();
        let mates = |entry: &Entry| entry.verdict == Verdict::General;
        let is_minimal = |entry: &Entry| {
            let smaller = (0..ATOMS)
                .map(|atom| census::without(entry.definition, atom))
                .filter(|&smaller| smaller != entry.definition);
            smaller.into_iter().all(|smaller| {
                smaller == 0 || by_definition[usize::from(smaller)].is_some_and(|smaller| !mates(&smaller))
            })
        };
        let named = atlas::ENTRIES
            .iter()
            .filter(|entry| atlas::commoner(&entry.piece, "").is_some_and(|first| first.name == entry.name));
        let named = named.filter_map(|entry| {
            Some((entry.name.to_owned(), by_definition[usize::from(census::definition(&entry.piece)?)]?))
        });
        Findings {
            mating: entries().filter(mates).count(),
            least_mobile_mating: entries().filter(mates).min_by_key(|entry| entry.moves),
            most_mobile_failing: entries()
                .filter(|entry| !mates(entry))
                .rev()
                .max_by_key(|entry| entry.moves),
            slowest: entries().rev().max_by_key(|entry| entry.longest),
            minimal: entries().filter(mates).filter(is_minimal).collect(),
            named: named.collect(),
        }
    }
}
