//! Learns a book's spellings and confusions from a quick reading of some of its games, and then from another.

use shakmaty::Chess;

use super::{
    beam::Breadth,
    confusions::{Confusions, Costs, Sighting},
    decoding::Decoder,
    parts::divide,
};
use crate::fault::Span;

/// How many passages, spread through the book, each round reads at most.
const ROUNDS: [usize; 2] = [20, 80];
const QUICK: Breadth = Breadth { readings: 24, margin: 9.0 };

/// The work is cut into lessons, which may be shared among threads or spread over time.
pub struct Learning {
    passages: Vec<Span>,
    start: Chess,
    round: usize,
    known: Confusions,
    costs: Costs,
}

impl Learning {
    pub fn new(text: &str, start: Chess) -> Self {
        let damaged = divide(text, &start).into_iter().filter(|part| !part.is_sound);
        let passages = damaged.map(|part| part.span).collect();
        let known = Confusions::default();
        Self { passages, start, round: 0, costs: Costs::new(&known), known }
    }

    /// The passages of this round; `None` when all is learnt.
    pub fn lessons(&self) -> Option<Vec<Span>> {
        let all = self.passages.len();
        let count = all.min(*ROUNDS.get(self.round)?);
        Some((0..count).map(|index| self.passages[(2 * index + 1) * all / (2 * count)].clone()).collect())
    }

    pub fn lessons_in_all(&self) -> usize {
        ROUNDS.iter().map(|&most| most.min(self.passages.len())).sum()
    }

    pub fn study(&self, passage: &str) -> Vec<Sighting> {
        Decoder::new(passage, &self.start, &self.costs).sightings(QUICK)
    }

    /// Takes all that the round's lessons gave.
    pub fn end_round(&mut self, sightings: impl IntoIterator<Item = Sighting>) {
        self.known = Confusions::default();
        self.known.extend(sightings);
        self.costs = Costs::new(&self.known);
        self.round += 1;
    }

    pub fn known(&self) -> &Confusions {
        &self.known
    }
}
