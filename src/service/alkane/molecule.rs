//! One molecule, with all that the page says of it.

use serde::{Deserialize, Serialize};

use super::{Naming, Refusal};
use crate::{
    alkane::{
        self, NamePart, ReadError, Reading,
        building::{self, CarbonEdits},
        critique::{self, Verdict},
        sketch::Sketch,
        text_drawing::TextStyle,
    },
    fault::Fault,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoleculeRequest {
    /// A name, a SMILES string or a condensed formula.
    pub text: String,
    pub style: TextStyle,
    /// Whether to work out what a tap on each carbon would make.
    pub with_edits: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoleculeView {
    /// The text that was read.
    pub text: String,
    pub naming: Naming,
    /// Empty for a formula.
    pub parts: Vec<NamePart>,
    pub carbons: usize,
    pub formula: String,
    /// In g/mol.
    pub molar_mass: f64,
    pub condensed: String,
    pub smiles: String,
    /// `None` for a molecule that is too large.
    pub drawings: Option<Drawings>,
    /// For each carbon, if they were asked for and the molecule is not too large.
    pub edits: Vec<CarbonEdits>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawings {
    /// Numbered as typed.
    pub sketch: Sketch,
    /// The same picture with the preferred chain, where that is another.
    pub corrected: Option<Sketch>,
    /// Numbered for the preferred name, which is its title.
    pub svg: String,
    pub text: String,
}

/// A text that gives no alkane.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefusalView {
    /// The text that the fault lies in.
    pub text: String,
    pub fault: Fault,
    pub overload: Option<Box<OverloadView>>,
}

/// The molecule as it was described, and its carbon with too many bonds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OverloadView {
    pub sketch: Sketch,
    pub atom: usize,
}

impl MoleculeRequest {
    pub fn answer(&self) -> Result<MoleculeView, RefusalView> {
        let reading = alkane::read(&self.text).map_err(|error| RefusalView::new(&self.text, &error))?;
        let edits = if self.with_edits { building::edits(&reading.molecule) } else { Vec::new() };
        Ok(MoleculeView { edits, ..MoleculeView::new(&self.text, reading, self.style) })
    }
}

impl MoleculeView {
    pub(super) fn new(text: &str, reading: Reading, style: TextStyle) -> Self {
        let verdict = critique::judge(text, &reading);
        let Reading { molecule, parts, .. } = reading;
        Self {
            text: text.to_owned(),
            parts,
            carbons: molecule.carbons(),
            formula: molecule.formula(),
            molar_mass: molecule.molar_mass(),
            condensed: molecule.condensed(),
            smiles: molecule.smiles(),
            drawings: Drawings::new(&molecule, &verdict, style),
            naming: verdict.into(),
            edits: Vec::new(),
        }
    }
}

impl Drawings {
    fn new(molecule: &alkane::Molecule, verdict: &Verdict, style: TextStyle) -> Option<Self> {
        molecule.check_drawable().ok()?;
        let sketch = Sketch::new(molecule);
        let corrected = verdict.corrected_chain.as_ref().map(|chain| sketch.clone().numbered(chain));
        Some(Self {
            svg: corrected.as_ref().unwrap_or(&sketch).svg(&verdict.preferred),
            corrected,
            text: style.draw(molecule),
            sketch,
        })
    }
}

impl RefusalView {
    pub(super) fn new(text: &str, error: &ReadError) -> Self {
        let drawable = error.overload().filter(|overload| overload.molecule.check_drawable().is_ok());
        let overload = drawable.map(|overload| {
            Box::new(OverloadView { sketch: Sketch::new(&overload.molecule), atom: overload.atom })
        });
        Self { text: text.to_owned(), fault: Refusal::new(text, error).fault, overload }
    }
}
