//! A box that has been read and joined, in words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    cables::{self, Cable, CableBox, ParseError, Placement, Plug, abridged},
    fault::Fault,
    words::quoted,
};

/// How many lines of a drawer are shown as they were understood.
const MOST_READINGS: usize = 500;

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        let fault = Self::new(error.span.clone(), error.to_string());
        error.replacements().into_iter().fold(fault, Self::suggest)
    }
}

/// A box, joined into the fewest strands.
pub struct SolvedBox {
    pub(super) cables: CableBox,
    pub(super) strands: Vec<Vec<Placement>>,
}

impl SolvedBox {
    pub(super) fn new(cables: CableBox) -> Self {
        Self { strands: cables.strands(), cables }
    }

    pub fn read(text: &str) -> Result<Self, Fault> {
        Ok(Self::new(cables::parse(text)?))
    }

    /// Each strand as text, written when it is asked for.
    pub fn strands(&self) -> impl ExactSizeIterator<Item = String> {
        self.strands.iter().map(|strand| self.cables.write_strand(strand))
    }

    /// What the box makes, in a sentence or two.
    pub fn verdict(&self) -> String {
        self.cables.outcome(self.strands.len()).to_string()
    }

    /// The extra cables that would make one strand. Those that are alike share a line.
    pub fn adapters(&self) -> Vec<String> {
        let mut alike: BTreeMap<[Plug; 2], (Cable, usize)> = BTreeMap::new();
        for cable in self.cables.adapters(&self.strands) {
            let mut either_way = cable.plugs();
            either_way.sort();
            alike.entry(either_way).or_insert((cable, 0)).1 += 1;
        }
        alike.into_values().map(|(cable, copies)| self.cables.write_counted(cable, copies)).collect()
    }

    /// Points out the names that Petak does not know, since one may be a slip.
    pub fn unknown_connectors(&self) -> Option<String> {
        let names: Vec<String> = self.cables.unknown_connectors().map(quoted).collect();
        let names = (!names.is_empty()).then(|| abridged(names.into_iter()))?;
        Some(format!("Petak knows no connector called {names}. Such a name joins only the same name."))
    }

    /// The strands, a line each, and then what to buy.
    pub(super) fn as_text(&self) -> String {
        let adapters = self.adapters();
        let heading = (!adapters.is_empty()).then(|| "\nExtra cables that would make one strand:".to_owned());
        self.strands().chain(heading).chain(adapters).map(|line| line + "\n").collect()
    }

    pub(super) fn readings(&self, text: &str) -> Readings {
        let Self { cables, .. } = self;
        let lines = cables.lines.iter().take(MOST_READINGS).map(|line| Reading {
            typed: text[line.span.clone()].to_owned(),
            understood: cables.write_counted(line.cable, line.copies),
        });
        Readings { lines: lines.collect(), total: cables.lines.len(), unknown: self.unknown_connectors() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub typed: String,
    pub understood: String,
}

/// How the lines that are in words were understood.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Readings {
    /// The first of them.
    pub lines: Vec<Reading>,
    pub total: usize,
    pub unknown: Option<String>,
}
