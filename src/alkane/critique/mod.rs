//! Names a molecule that was read, and finds the first rule that its typed name breaks.

mod mistake;
mod wording;

pub use mistake::{Mistake, Rule};

use self::wording::TypedName;
use super::{
    Molecule, Reading, Tree,
    namer::{Convention, Name, Namer},
};

pub struct Verdict {
    pub preferred: String,
    /// Where it differs.
    pub school: Option<String>,
    pub mistake: Option<Mistake>,
    /// The preferred name's parent chain, where a name breaks a rule and has another.
    pub corrected_chain: Option<Vec<usize>>,
}

/// A molecule's name by one convention.
struct Standard<'a> {
    namer: Namer<'a>,
    name: Name,
}

impl<'a> Standard<'a> {
    fn new(tree: &'a Tree, convention: Convention) -> Self {
        let mut namer = Namer::new(tree, convention);
        Self { name: namer.name(), namer }
    }

    /// Whether a longest chain gives this name, from one end or the other.
    fn has_parent(&mut self, chain: &[usize]) -> bool {
        self.namer.name_along(chain) == self.name.text
            || self.namer.name_along(&reversed(chain)) == self.name.text
    }
}

struct Judge<'a> {
    molecule: &'a Molecule,
    preferred: Standard<'a>,
    school: Standard<'a>,
}

pub fn judge(text: &str, reading: &Reading) -> Verdict {
    let molecule = &reading.molecule;
    let mut judge = Judge {
        molecule,
        preferred: Standard::new(&molecule.tree, Convention::Preferred),
        school: Standard::new(&molecule.tree, Convention::School),
    };
    let mistake = reading.name.as_ref().and_then(|name| judge.first_mistake(&TypedName::new(text, name)));
    let school = judge.distinct_school_name();
    let Name { text: preferred, chain } = judge.preferred.name;
    let is_wrong = mistake.as_ref().is_some_and(|mistake| mistake.rule() != Rule::Style);
    let corrected_chain = (is_wrong && chain != molecule.chain).then_some(chain);
    Verdict { preferred, school, mistake, corrected_chain }
}

impl Judge<'_> {
    fn distinct_school_name(&self) -> Option<String> {
        let school = &self.school.name.text;
        (*school != self.preferred.name.text).then(|| school.clone())
    }

    fn first_mistake(&mut self, typed: &TypedName) -> Option<Mistake> {
        if typed.spells(&self.preferred.name.text) {
            return None;
        }
        self.wrong_parent()
            .or_else(|| self.against_alphabet(typed))
            .or_else(|| typed.first_mistake())
            .or(Some(Mistake::OlderStyle))
    }

    /// The rules on the parent's length, its number of branches and their locants.
    fn wrong_parent(&self) -> Option<Mistake> {
        let Molecule { tree, chain } = self.molecule;
        let best = &self.preferred.name.chain;
        if chain.len() < best.len() {
            return Some(Mistake::ShortParent { typed: chain.len(), longest: best.len() });
        }
        let typed = branch_locants(tree, chain);
        let lowest = branch_locants(tree, best);
        if typed.len() < lowest.len() {
            Some(Mistake::FewBranches { typed: typed.len(), most: lowest.len() })
        } else if typed == lowest {
            None
        } else if branch_locants(tree, &reversed(chain)) == lowest {
            Some(Mistake::WrongEnd { typed, lowest })
        } else {
            Some(Mistake::HighLocants { typed, lowest })
        }
    }

    fn against_alphabet(&mut self, typed: &TypedName) -> Option<Mistake> {
        let chain = &self.molecule.chain;
        // A name with a prefix such as propan-2-yl is held to the rules of 2013 alone.
        let may_be_school = !typed.has_prefix_of_2013();
        let is_parent = self.preferred.has_parent(chain) || (may_be_school && self.school.has_parent(chain));
        if is_parent && !typed.is_numbered_backwards() {
            return None;
        }
        Some(Mistake::AgainstAlphabet { school: self.distinct_school_name().filter(|_| may_be_school) })
    }
}

fn reversed(chain: &[usize]) -> Vec<usize> {
    chain.iter().rev().copied().collect()
}

/// The locant of each branch on a chain that runs from end to end.
fn branch_locants(tree: &Tree, chain: &[usize]) -> Vec<usize> {
    let branches = |(&atom, locant)| std::iter::repeat_n(locant, tree.degree(atom).saturating_sub(2));
    chain.iter().zip(1..).flat_map(branches).collect()
}
