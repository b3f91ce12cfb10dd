//! The weighted edit distance between printed symbols and a set of spellings.

use super::{
    confusions::{Costs, Fates, Sighting},
    symbols::Symbol,
    wording::{Term, WORDS},
};

/// The most symbols of one move.
pub const LONGEST: usize = 27;
pub const NEVER: f32 = 1e6;
/// The cost of a symbol before a move's first letter.
const STRAY_BEFORE: f32 = 6.0;

/// For each number of symbols, the least cost at which what has been spelled so far gives just those.
pub type Row = [f32; LONGEST + 1];

pub fn lesser(mut row: Row, other: &Row) -> Row {
    for (cost, &other) in row.iter_mut().zip(other) {
        *cost = least(*cost, other);
    }
    row
}

/// Quicker than `f32::min`, which must care for NaN.
pub fn least(first: f32, second: f32) -> f32 {
    if second < first { second } else { first }
}

#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    costs: &'a Costs,
    symbols: &'a [Symbol],
}

impl<'a> Matcher<'a> {
    /// Symbols past the longest move are left out.
    pub fn new(costs: &'a Costs, symbols: &'a [Symbol]) -> Self {
        Self { costs, symbols: &symbols[..symbols.len().min(LONGEST)] }
    }

    /// Before anything is spelled.
    pub fn start(self) -> Row {
        std::array::from_fn(
            |read| if read <= self.symbols.len() { STRAY_BEFORE * read as f32 } else { NEVER },
        )
    }

    pub fn distance(self, term: &Term) -> f32 {
        self.after(&self.start(), term)[self.symbols.len()]
    }

    pub fn after(self, row: &Row, term: &Term) -> Row {
        match term {
            Term::Word(word) => {
                let start = row.map(|cost| cost + self.costs.words[*word]);
                self.letters(*word).iter().fold(start, |row, fates| self.after_letter(&row, fates))
            }
            Term::Toll(toll) => row.map(|cost| cost + toll),
            Term::Chain(terms) => terms.iter().fold(*row, |row, term| self.after(&row, term)),
            Term::Choice(terms) => {
                terms.iter().fold([NEVER; LONGEST + 1], |best, term| lesser(best, &self.after(row, term)))
            }
        }
    }

    /// For each place among the symbols, the least cost at which a term gives all from there on.
    pub fn ending_with(self, term: &Term) -> Row {
        let mut end = [NEVER; LONGEST + 1];
        end[self.symbols.len()] = 0.0;
        self.before(&end, term)
    }

    fn before(self, row: &Row, term: &Term) -> Row {
        match term {
            Term::Word(word) => {
                let end = row.map(|cost| cost + self.costs.words[*word]);
                self.letters(*word).iter().rfold(end, |row, fates| self.before_letter(&row, fates))
            }
            Term::Toll(toll) => row.map(|cost| cost + toll),
            Term::Chain(terms) => terms.iter().rfold(*row, |row, term| self.before(&row, term)),
            Term::Choice(terms) => {
                terms.iter().fold([NEVER; LONGEST + 1], |best, term| lesser(best, &self.before(row, term)))
            }
        }
    }

    fn letters(self, word: usize) -> &'a [Fates] {
        &self.costs.letters[WORDS[word].first_letter..][..WORDS[word].text.len()]
    }

    fn after_letter(self, row: &Row, fates: &Fates) -> Row {
        let mut next = [NEVER; LONGEST + 1];
        next[0] = row[0] + fates.dropped;
        for (at, &symbol) in self.symbols.iter().enumerate() {
            let spelled = least(row[at] + fates.read[usize::from(symbol)], row[at + 1] + fates.dropped);
            next[at + 1] = least(spelled, next[at] + fates.stray_after[usize::from(symbol)]);
        }
        next
    }

    fn before_letter(self, row: &Row, fates: &Fates) -> Row {
        let mut earlier = [NEVER; LONGEST + 1];
        let mut onward = row[self.symbols.len()];
        earlier[self.symbols.len()] = onward + fates.dropped;
        for (at, &symbol) in self.symbols.iter().enumerate().rev() {
            let read = onward + fates.read[usize::from(symbol)];
            onward = least(row[at], onward + fates.stray_after[usize::from(symbol)]);
            earlier[at] = least(read, onward + fates.dropped);
        }
        earlier
    }

    /// How the cheapest spelling of a term becomes the symbols.
    pub fn explain(self, term: &Term) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        self.trace(&self.start(), term, self.symbols.len(), &mut sightings);
        sightings
    }

    /// Explains the symbols that a term gives up to `end`, and returns where they start.
    fn trace(self, row: &Row, term: &Term, end: usize, sightings: &mut Vec<Sighting>) -> usize {
        match term {
            Term::Word(word) => self.trace_word(row, *word, end, sightings),
            Term::Toll(_) => end,
            Term::Chain(terms) => {
                let mut rows = vec![*row];
                for (at, term) in terms.iter().enumerate() {
                    rows.push(self.after(&rows[at], term));
                }
                terms
                    .iter()
                    .zip(&rows)
                    .rev()
                    .fold(end, |end, (term, row)| self.trace(row, term, end, sightings))
            }
            Term::Choice(terms) => {
                let priced = terms.iter().map(|term| (self.after(row, term)[end], term));
                let cheapest = priced.min_by(|first, second| first.0.total_cmp(&second.0));
                cheapest.map_or(end, |(_, term)| self.trace(row, term, end, sightings))
            }
        }
    }

    fn trace_word(self, row: &Row, word: usize, mut end: usize, sightings: &mut Vec<Sighting>) -> usize {
        sightings.push(Sighting::Word(word as u16));
        let mut rows = vec![*row];
        for (at, fates) in self.letters(word).iter().enumerate() {
            rows.push(self.after_letter(&rows[at], fates));
        }
        for (at, fates) in self.letters(word).iter().enumerate().rev() {
            let letter = (WORDS[word].first_letter + at) as u16;
            // Each cost is one of three sums, and so equals it exactly.
            while rows[at + 1][end] != rows[at][end] + fates.dropped {
                end -= 1;
                let symbol = self.symbols[end];
                if rows[at + 1][end + 1] == rows[at][end] + fates.read[usize::from(symbol)] {
                    sightings.push(Sighting::Read { letter, symbol });
                    break;
                }
                sightings.push(Sighting::StrayAfter { letter, symbol });
            }
            if !matches!(sightings.last(), Some(&Sighting::Read { letter: read, .. }) if read == letter) {
                sightings.push(Sighting::Dropped { letter });
            }
        }
        end
    }
}

/// By how many letters a word of prose, whatever its case and the marks around it, differs from a known one.
pub fn slips(word: &str, known: &str) -> usize {
    strsim::levenshtein(&word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase(), known)
}
