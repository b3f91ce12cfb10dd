//! Names a skeleton: of the chains that tie on every other rule, the alphabet chooses one.

mod chains;
mod prefix;

use std::rc::Rc;

pub use prefix::{SortKey, locant_list};

use self::{
    chains::{CentredTree, Course},
    prefix::{Citation, Form, Prefix, WrittenPrefixes},
};
use super::{Molecule, Tree, numerals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// IUPAC 2013: propan-2-yl.
    Preferred,
    /// The prefixes of 1979: isopropyl, 1-methylbutyl.
    School,
}

impl Convention {
    /// The name that it keeps in place of a branch's systematic one.
    fn retained(self, systematic: &str) -> Option<&'static str> {
        Some(match (self, systematic) {
            (Self::Preferred, "2-methylpropan-2-yl") => "tert-butyl",
            (Self::School, "1-methylethyl") => "isopropyl",
            (Self::School, "1-methylpropyl") => "sec-butyl",
            (Self::School, "2-methylpropyl") => "isobutyl",
            (Self::School, "1,1-dimethylethyl") => "tert-butyl",
            (Self::School, "3-methylbutyl") => "isopentyl",
            (Self::School, "2,2-dimethylpropyl") => "neopentyl",
            (Self::School, "1,1-dimethylpropyl") => "tert-pentyl",
            (Self::School, "4-methylpentyl") => "isohexyl",
            _ => return None,
        })
    }

    fn stem(self, carbons: usize) -> String {
        let stem = numerals::stem(carbons);
        match (self, carbons) {
            (Self::School, 20 | 21) => stem.replace("icos", "eicos"),
            _ => stem,
        }
    }

    fn branch_course(self) -> Course {
        match self {
            Self::Preferred => Course::ShorterArmFirst,
            Self::School => Course::Starting,
        }
    }
}

/// A name, and its parent chain from carbon 1.
pub struct Name {
    pub text: String,
    pub chain: Vec<usize>,
}

/// A molecule with its preferred name, numbered as that name is.
pub struct Named {
    pub name: String,
    pub molecule: Molecule,
}

/// A chain that the alphabet may choose.
struct Candidate {
    chain: Vec<usize>,
    /// In the order of citation.
    locants: Vec<usize>,
    prefixes: WrittenPrefixes,
}

impl Candidate {
    fn beats(&self, rival: &Self) -> bool {
        if self.locants != rival.locants {
            return self.locants < rival.locants;
        }
        let ours = &self.prefixes.text;
        let theirs = &rival.prefixes.text;
        ours != theirs && (SortKey::of(ours), ours) < (SortKey::of(theirs), theirs)
    }
}

pub struct Namer<'a> {
    tree: CentredTree<'a>,
    convention: Convention,
    /// By the shape of their branch.
    prefixes: Vec<Option<Rc<Prefix>>>,
}

impl<'a> Namer<'a> {
    pub fn new(tree: &'a Tree, convention: Convention) -> Self {
        let tree = CentredTree::new(tree);
        Self { prefixes: vec![None; tree.shape_count + 1], tree, convention }
    }

    pub fn name(&mut self) -> Name {
        let Candidate { chain, prefixes, .. } = self.choose(self.tree.centre, Course::Through);
        Name { text: self.parent_name(&prefixes, &chain), chain }
    }

    /// The name that a longest chain would give, numbered as it stands.
    pub fn name_along(&mut self, chain: &[usize]) -> String {
        let prefixes = self.cite(chain).write();
        self.parent_name(&prefixes, chain)
    }

    fn parent_name(&self, prefixes: &WrittenPrefixes, chain: &[usize]) -> String {
        format!("{}{}ane", prefixes.text, self.convention.stem(chain.len()))
    }

    /// Every carbon of the chain that is above another must be in it too, save above its top.
    fn cite(&mut self, chain: &[usize]) -> Citation {
        let mut citation = Citation::default();
        for (index, &atom) in chain.iter().enumerate() {
            let beside = [chain[..index].last(), chain.get(index + 1)];
            for top in self.tree.below(atom).filter(|top| !beside.contains(&Some(top))) {
                citation.add(index + 1, self.prefix(top));
            }
        }
        citation
    }

    /// The chain through a carbon that the alphabet chooses.
    fn choose(&mut self, pivot: usize, course: Course) -> Candidate {
        let mut best: Option<Candidate> = None;
        for chain in self.tree.best_chains(pivot, course) {
            let citation = self.cite(&chain);
            let locants = citation.locants();
            // Writing the prefixes is the costly part.
            if best.as_ref().is_some_and(|best| locants > best.locants) {
                continue;
            }
            let candidate = Candidate { chain, locants, prefixes: citation.write() };
            if best.as_ref().is_none_or(|best| candidate.beats(best)) {
                best = Some(candidate);
            }
        }
        best.expect("a carbon alone is a chain")
    }

    /// The prefix for the branch that hangs from this carbon, which is worked out once for each shape.
    fn prefix(&mut self, top: usize) -> Rc<Prefix> {
        let shape = self.tree.shapes[top];
        if let Some(prefix) = &self.prefixes[shape] {
            return prefix.clone();
        }
        let prefix = Rc::new(self.name_branch(top));
        self.prefixes[shape] = Some(prefix.clone());
        prefix
    }

    fn name_branch(&mut self, top: usize) -> Prefix {
        let Candidate { chain, prefixes, .. } = self.choose(top, self.convention.branch_course());
        let stem = self.convention.stem(chain.len());
        let locant = chain.iter().take_while(|&&atom| atom != top).count() + 1;
        let text = match locant {
            1 => format!("{}{stem}yl", prefixes.text),
            _ => format!("{}{stem}an-{locant}-yl", prefixes.text),
        };
        if let Some(retained) = self.convention.retained(&text) {
            return Prefix::new(retained.to_owned(), Form::Simple, 0);
        }
        let form = match chain.len() {
            _ if !prefixes.text.is_empty() => Form::Substituted,
            _ if locant > 1 => Form::Locanted,
            1..=9 | 11 | 20 | 21 => Form::Simple,
            _ => Form::Numeric,
        };
        Prefix::new(text, form, prefixes.depth)
    }
}

impl Tree {
    /// The preferred name.
    pub fn name(&self) -> String {
        Namer::new(self, Convention::Preferred).name().text
    }

    pub fn named(self) -> Named {
        let Name { text, chain } = Namer::new(&self, Convention::Preferred).name();
        Named { name: text, molecule: Molecule { tree: self, chain } }
    }
}
