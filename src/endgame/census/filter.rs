//! Choosing among the census's pieces by their atoms.

use super::Definition;
use crate::pieces::betza::LETTERED_LEAPS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Demand {
    #[default]
    Optional,
    Required,
    Excluded,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{0} is not one of the atoms W F D N A H C Z G.")]
pub struct NotAnAtom(char);

/// A demand on each atom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter([Demand; LETTERED_LEAPS.len()]);

impl Filter {
    /// Each atom's letter, with the demand on it.
    pub fn demands(self) -> impl Iterator<Item = (char, Demand)> {
        LETTERED_LEAPS.into_iter().map(|(letter, _)| letter).zip(self.0)
    }

    pub fn with(mut self, letter: char, demand: Demand) -> Result<Self, NotAnAtom> {
        let atom = self.demands().position(|(known, _)| known == letter).ok_or(NotAnAtom(letter))?;
        self.0[atom] = demand;
        Ok(self)
    }

    pub fn admits(self, definition: Definition) -> bool {
        self.0.into_iter().enumerate().all(|(atom, demand)| match demand {
            Demand::Optional => true,
            Demand::Required => definition.gait(atom).is_some(),
            Demand::Excluded => definition.gait(atom).is_none(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::endgame::census::DEFINITIONS;

    #[test]
    fn a_required_atom_has_two_gaits_and_an_excluded_one_none() {
        let filter =
            Filter::default().with('W', Demand::Required).unwrap().with('G', Demand::Excluded).unwrap();
        let admitted = (1..=DEFINITIONS).filter_map(Definition::new).filter(|&one| filter.admits(one));
        assert_eq!(admitted.count(), 2 * 3_usize.pow(7));
        assert_eq!(filter.with('X', Demand::Required), Err(NotAnAtom('X')));
    }
}
