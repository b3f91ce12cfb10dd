//! A molecule to name, with the grade of the answer so far.

use serde::{Deserialize, Serialize};

use super::{
    isomers::{Isomer, listed},
    molecule::{MoleculeView, RefusalView},
};
use crate::{
    alkane::{
        practice::{Grade, Question},
        sketch::Sketch,
        text_drawing::TextStyle,
    },
    fault::Fault,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeRequest {
    pub carbons: usize,
    /// Chooses the molecule.
    pub seed: u64,
    /// The name that is being typed.
    pub attempt: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeAnswer {
    pub question: Isomer,
    pub grade: GradeView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GradeView {
    Unfinished,
    Unreadable(RefusalView),
    SameMolecule(MoleculeView),
    OtherMolecule(MoleculeView),
}

impl PracticeRequest {
    pub fn answer(&self) -> Result<PracticeAnswer, Fault> {
        let question = Question::new(&listed(self.carbons)?, self.seed);
        let view = |reading| MoleculeView::new(&self.attempt, reading, TextStyle::default());
        let grade = match question.grade(&self.attempt) {
            Grade::Unfinished => GradeView::Unfinished,
            Grade::Unreadable(error) => GradeView::Unreadable(RefusalView::new(&self.attempt, &error)),
            Grade::SameMolecule(reading) => GradeView::SameMolecule(view(reading)),
            Grade::OtherMolecule(reading) => GradeView::OtherMolecule(view(reading)),
        };
        let sketch = Sketch::new(&question.solution.molecule);
        Ok(PracticeAnswer { question: Isomer { name: question.solution.name, sketch }, grade })
    }
}
