//! Alkanes: one molecule with all that is said of it, and a page of isomers.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use crate::alkane::{Code, critique::Rule, isomers::MOST_COUNTED, sketch::Sketch, text_drawing::Options};
use crate::{
    alkane::{self, Molecule, Tree, critique, isomers},
    fault::{Fault, Span},
};

/// The most carbons in a drawing.
pub const MOST_DRAWN: usize = 1500;
/// The most carbons in a molecule that is built by tapping.
const MOST_BUILT: usize = 80;
/// The largest formula whose isomers are listed.
pub const MOST_LISTED: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Depict {
    /// A name, a SMILES string or a condensed formula.
    pub text: String,
    pub options: Options,
    /// Whether to work out what a tap on each carbon would make.
    pub is_building: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawings {
    /// Numbered as typed.
    pub sketch: Sketch,
    /// The same picture with the preferred chain, where that is another.
    pub corrected: Option<Sketch>,
    pub svg: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Depiction {
    pub preferred: String,
    pub school: Option<String>,
    pub fault: Option<(Rule, String)>,
    /// The parts of a typed name, with their carbons. Empty for a formula.
    pub parts: Vec<(Span, Range<usize>)>,
    pub carbons: usize,
    pub formula: String,
    pub molar_mass: String,
    pub condensed: String,
    pub smiles: String,
    /// `None` above [`MOST_DRAWN`].
    pub drawings: Option<Drawings>,
    /// For each carbon, the names with one more carbon on it, and without it.
    pub edits: Vec<[Option<String>; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refused {
    pub code: Code,
    pub fault: Fault,
    /// The molecule as described, and its carbon with too many bonds.
    pub overloaded: Option<Box<(Sketch, usize)>>,
}

fn edits(tree: &Tree, atom: usize) -> [Option<String>; 2] {
    let grown = (tree.neighbours(atom).len() < 4 && tree.len() < MOST_BUILT).then(|| {
        let mut grown = tree.clone();
        grown.add(Some(atom));
        grown
    });
    [grown, tree.pruned(atom)].map(|tree| tree.map(|tree| tree.name()))
}

impl Depict {
    pub fn answer(&self) -> Result<Depiction, Refused> {
        let can_draw = |Molecule { tree, .. }: &Molecule| {
            tree.len() <= MOST_DRAWN && (0..tree.len()).all(|atom| tree.neighbours(atom).len() <= 5)
        };
        let reading = alkane::read(&self.text).map_err(|refusal| Refused {
            code: refusal.code,
            fault: refusal.fault,
            overloaded: refusal
                .overloaded
                .filter(|shown| can_draw(&shown.0))
                .map(|shown| Box::new((Sketch::new(&shown.0), shown.1))),
        })?;
        let (verdict, molecule) = (critique::judge(&self.text, &reading), &reading.molecule);
        let (tree, is_wrong) =
            (&molecule.tree, verdict.fault.as_ref().is_some_and(|fault| fault.0 != Rule::Style));
        let drawings = can_draw(molecule).then(|| {
            let sketch = Sketch::new(molecule);
            let corrected = (is_wrong && verdict.chain != molecule.chain)
                .then(|| sketch.clone().numbered(&verdict.chain));
            Drawings {
                svg: sketch.svg(&verdict.preferred),
                text: self.options.draw(molecule),
                sketch,
                corrected,
            }
        });
        Ok(Depiction {
            carbons: tree.len(),
            formula: tree.formula(),
            molar_mass: tree.molar_mass(),
            condensed: molecule.condensed(),
            smiles: molecule.smiles(),
            drawings,
            edits: (0..tree.len())
                .filter(|_| self.is_building && tree.len() <= MOST_BUILT)
                .map(|atom| edits(tree, atom))
                .collect(),
            preferred: verdict.preferred,
            school: verdict.school,
            fault: verdict.fault,
            parts: reading.parts,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// A page of this many, counted from 0. Past the end it is the last page.
    Page { number: u64, each: u64 },
    /// One at random, branched if any is.
    Seed(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Isomers {
    pub carbons: usize,
    pub pick: Pick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    pub total: u64,
    pub isomers: Vec<(String, Sketch)>,
}

impl Isomers {
    pub fn answer(&self) -> Gallery {
        let total = isomers::count(self.carbons).unwrap_or(0);
        let numbers = match self.pick {
            Pick::Page { number, each } => {
                let first = number.min(total.saturating_sub(1) / each) * each;
                first..first + each
            }
            Pick::Seed(seed) => Some(fastrand::Rng::with_seed(seed).u64(u64::from(total > 1)..total.max(1)))
                .map_or(0..0, |number| number..number + 1),
        };
        let drawn = isomers::list(self.carbons, numbers)
            .into_iter()
            .flatten()
            .map(Tree::named)
            .map(|(name, molecule)| (name, Sketch::new(&molecule)));
        Gallery { total, isomers: drawn.collect() }
    }
}
