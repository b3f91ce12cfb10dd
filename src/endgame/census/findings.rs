//! What the census shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Definition, Entry};
use crate::{endgame::Verdict, pieces::atlas};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How many force mate in general.
    pub mating: usize,
    pub least_mobile_mating: Option<Entry>,
    pub most_mobile_failing: Option<Entry>,
    pub slowest: Option<Entry>,
    /// Those that mate in general, and fail without any one of their atoms.
    pub minimal: Vec<Entry>,
    /// The atlas's pieces among them, with their names.
    pub named: Vec<(String, Entry)>,
}

fn mates(entry: &Entry) -> bool {
    entry.verdict == Verdict::General
}

impl Findings {
    /// Of equal pieces, the first is named.
    pub fn new(entries: &[Entry]) -> Self {
        let known: BTreeMap<Definition, Entry> =
            entries.iter().map(|&entry| (entry.definition, entry)).collect();
        let all = || known.values().copied();
        let fails = |definition| known.get(&definition).is_some_and(|entry| !mates(entry));
        let named =
            |piece: &atlas::Entry| Some((piece.name.to_owned(), *known.get(&Definition::of(&piece.piece)?)?));
        Self {
            mating: all().filter(mates).count(),
            least_mobile_mating: all().filter(mates).min_by_key(|entry| entry.moves),
            most_mobile_failing: all().rev().filter(|entry| !mates(entry)).max_by_key(|entry| entry.moves),
            slowest: all().rev().max_by_key(|entry| entry.longest),
            minimal: all().filter(|entry| mates(entry) && entry.definition.smaller().all(fails)).collect(),
            named: atlas::ENTRIES
                .iter()
                .filter(|entry| entry.piece.is_straight() && entry.stands_for_its_moves())
                .filter_map(named)
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_of_the_pieces_made_of_w_and_f_are_minimal() {
        let entries: Vec<Entry> =
            (1..9).map(|number| Definition::new(number).unwrap().solve().unwrap()).collect();
        let findings = Findings::new(&entries);
        let minimal: Vec<String> =
            findings.minimal.iter().map(|entry| entry.definition.design().betza()).collect();
        assert_eq!(minimal, ["R", "K", "BW"]);
        assert_eq!(findings.mating, 5);
    }
}
