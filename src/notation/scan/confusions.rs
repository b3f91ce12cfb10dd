//! What a scanner makes of each letter, and which spellings a book prefers.
//!
//! A cost is a negative natural logarithm of a probability, here and in all of `scan`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    symbols::{SYMBOLS, Symbol},
    wording::{Slot, WORDS},
};

/// Signs that look alike in worn or old-style type.
const LOOKALIKES: [&str; 16] = [
    "358sS", "sa", "1lIi!L|", "RBKEH", "B8", "tfliI", "oecaw0", "QO0Ga@&", "PFTV", "6Gb", "4Ad", "7T?", "2Z",
    "hbn", "-~_=", "qyg",
];

/// The chances of each slip, before anything is known of a book.
const LOOKALIKE: f32 = 0.012;
const AS_SMALL: f32 = 0.02;
const AS_CAPITAL: f32 = 0.002;
const UNLIKE: f32 = 0.0005;
const DROPPED: f32 = 0.01;
const STRAY_LETTER: f32 = 0.002;
const STRAY_MARK: f32 = 0.02;

/// How many sightings weigh as much as what was believed before them.
const PRIOR_WEIGHT: f32 = 40.0;
/// However much is seen, what was believed weighs this share of it, since a scanner always finds new slips.
const UNSEEN_SHARE: f32 = 0.7;
const STYLE_PRIOR_WEIGHT: f32 = 3.0;

/// One step in the explanation of a printed move. A letter is counted through all of [`WORDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Sighting {
    Word(u16),
    Read { letter: u16, symbol: Symbol },
    Dropped { letter: u16 },
    StrayAfter { letter: u16, symbol: Symbol },
}

/// What has been seen in a book, and how often.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confusions(BTreeMap<Sighting, u32>);

impl Extend<Sighting> for Confusions {
    fn extend<I: IntoIterator<Item = Sighting>>(&mut self, sightings: I) {
        for sighting in sightings {
            *self.0.entry(sighting).or_default() += 1;
        }
    }
}

/// A number for each thing that can become of one letter.
#[derive(Clone)]
pub struct Fates {
    pub read: [f32; SYMBOLS],
    pub dropped: f32,
    pub stray_after: [f32; SYMBOLS],
}

impl Fates {
    const NONE: Self = Self { read: [0.0; SYMBOLS], dropped: 0.0, stray_after: [0.0; SYMBOLS] };

    fn expected(letter: u8) -> Self {
        let stray = |symbol| if (symbol as u8).is_ascii_alphanumeric() { STRAY_LETTER } else { STRAY_MARK };
        let mut read = [UNLIKE; SYMBOLS];
        let groups = LOOKALIKES.iter().map(|group| group.as_bytes()).filter(|group| group.contains(&letter));
        for &alike in groups.flatten() {
            read[usize::from(alike)] = LOOKALIKE;
        }
        read[usize::from(letter.to_ascii_lowercase())] = AS_SMALL;
        read[usize::from(letter.to_ascii_uppercase())] = AS_CAPITAL;
        read[usize::from(letter)] = 1.0;
        Self { read, dropped: DROPPED, stray_after: std::array::from_fn(stray) }
    }

    fn combined(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            read: std::array::from_fn(|at| combine(self.read[at], other.read[at])),
            dropped: combine(self.dropped, other.dropped),
            stray_after: std::array::from_fn(|at| combine(self.stray_after[at], other.stray_after[at])),
        }
    }

    /// These chances, after the counts of `seen`.
    fn updated(&self, seen: &Self) -> Self {
        let total = seen.read.iter().sum::<f32>() + seen.dropped;
        let weight = PRIOR_WEIGHT + UNSEEN_SHARE * total;
        self.combined(seen, |chance, count| (count + weight * chance) / (total + weight))
    }
}

/// The costs that follow from a book's confusions.
pub struct Costs {
    /// Of each of [`WORDS`], among the spellings of its slot.
    pub words: Vec<f32>,
    pub letters: Vec<Fates>,
}

impl Costs {
    pub fn new(confusions: &Confusions) -> Self {
        let spelled: Vec<u8> = WORDS.iter().flat_map(|word| word.text).copied().collect();
        let mut uses = vec![0.0; WORDS.len()];
        let mut seen = vec![Fates::NONE; spelled.len()];
        for (&sighting, &count) in &confusions.0 {
            let is_slip = match sighting {
                Sighting::Word(_) => false,
                Sighting::Read { letter, symbol } => spelled[usize::from(letter)] != symbol,
                Sighting::Dropped { .. } | Sighting::StrayAfter { .. } => true,
            };
            // A slip that was seen once must not vouch for the guess that it came from.
            let count = count - u32::from(is_slip);
            *match sighting {
                Sighting::Word(word) => &mut uses[usize::from(word)],
                Sighting::Read { letter, symbol } => &mut seen[usize::from(letter)].read[usize::from(symbol)],
                Sighting::Dropped { letter } => &mut seen[usize::from(letter)].dropped,
                Sighting::StrayAfter { letter, symbol } => {
                    &mut seen[usize::from(letter)].stray_after[usize::from(symbol)]
                }
            } = count as f32;
        }
        Self { words: word_costs(&uses), letters: letter_costs(&spelled, &seen) }
    }
}

/// A slot's commonest spelling is free.
fn word_costs(uses: &[f32]) -> Vec<f32> {
    let cost = |index: usize| {
        // Whether the wing is named is a matter of the position, and not of style.
        if matches!(WORDS[index].slot, Slot::CastlesOn(_)) {
            return 0.0;
        }
        let rivals = (0..WORDS.len()).filter(|&other| WORDS[other].slot == WORDS[index].slot);
        let most = rivals.map(|rival| uses[rival]).fold(0.0, f32::max);
        ((most + STYLE_PRIOR_WEIGHT) / (uses[index] + STYLE_PRIOR_WEIGHT)).ln()
    };
    (0..WORDS.len()).map(cost).collect()
}

/// The t of "to" fares otherwise than that of "Kt", but is like all other t's until that has been seen.
fn letter_costs(spelled: &[u8], seen: &[Fates]) -> Vec<Fates> {
    let mut pooled: BTreeMap<u8, Fates> = BTreeMap::new();
    for (&letter, seen) in spelled.iter().zip(seen) {
        let pool = pooled.entry(letter).or_insert(Fates::NONE);
        *pool = pool.combined(seen, |sum, count| sum + count);
    }
    for (&letter, pool) in &mut pooled {
        *pool = Fates::expected(letter).updated(pool);
    }
    let cost = |(letter, seen): (&u8, &Fates)| {
        let chances = pooled[letter].updated(seen);
        chances.combined(&chances, |chance, _| -chance.ln())
    };
    spelled.iter().zip(seen).map(cost).collect()
}
