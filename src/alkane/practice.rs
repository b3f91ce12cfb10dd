//! A molecule to name, and the grade of an answer.

use super::{ReadError, Reading, isomers::Isomers, namer::Named, read};

pub enum Grade {
    /// A name is judged once it reaches its ending, not at every letter on the way.
    Unfinished,
    Unreadable(ReadError),
    /// The name may still break a rule.
    SameMolecule(Reading),
    OtherMolecule(Reading),
}

pub struct Question {
    pub solution: Named,
}

impl Question {
    /// One of the isomers at random, branched if any is.
    pub fn new(isomers: &Isomers, seed: u64) -> Self {
        // The straight chain is number 0.
        let first = if isomers.count() > 1 { 1 } else { 0 };
        let number = fastrand::Rng::with_seed(seed).u64(first..isomers.count());
        Self { solution: isomers.tree(number).named() }
    }

    pub fn grade(&self, answer: &str) -> Grade {
        if !is_whole(answer) {
            return Grade::Unfinished;
        }
        match read(answer) {
            Ok(reading) if reading.molecule.preferred_name() == self.solution.name => {
                Grade::SameMolecule(reading)
            }
            Ok(reading) => Grade::OtherMolecule(reading),
            Err(error) => Grade::Unreadable(error),
        }
    }
}

/// Whether it has the ending of a parent chain, in English or Indonesian.
fn is_whole(answer: &str) -> bool {
    let answer = answer.trim_end().to_lowercase();
    answer.ends_with("ane") || answer.ends_with("ana")
}
