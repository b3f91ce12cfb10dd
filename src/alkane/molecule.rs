//! A skeleton with its parent chain, and the formulas that follow from them.

use super::{MOST_DRAWN, Tree, VALENCE, tree::HungTree};
use crate::words::thousands;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawError {
    #[error("A drawing may have {} carbons at most.", thousands(MOST_DRAWN))]
    TooManyCarbons,
    #[error("A drawing has no room for a carbon with more than five bonds.")]
    TooManyBonds,
}

/// The hydrogens of an alkane with so many carbons.
pub fn hydrogens(carbons: usize) -> usize {
    2 * carbons + 2
}

/// A skeleton with the chain that is taken as its parent, from carbon 1.
#[derive(Clone, Debug)]
pub struct Molecule {
    pub(super) tree: Tree,
    pub(super) chain: Vec<usize>,
}

/// A chain with its branches. Each branch is a limb too, along its longest way out.
pub struct Limb {
    pub links: Vec<Link>,
}

/// A carbon of a limb's chain.
pub struct Link {
    pub atom: usize,
    /// The shortest first.
    pub branches: Vec<Limb>,
}

impl Limb {
    fn along(chain: &[usize], tree: &HungTree) -> Self {
        let link = |(index, &atom): (usize, &usize)| {
            let next = chain.get(index + 1);
            let mut firsts: Vec<usize> = tree.below(atom).filter(|other| Some(other) != next).collect();
            firsts.sort_by_key(|&first| tree.height(first));
            Link { atom, branches: firsts.into_iter().map(|first| Self::down_from(first, tree)).collect() }
        };
        Self { links: chain.iter().enumerate().map(link).collect() }
    }

    fn down_from(first: usize, tree: &HungTree) -> Self {
        let tallest_below = |&atom: &usize| tree.below(atom).rev().max_by_key(|&next| tree.height(next));
        let chain: Vec<usize> = std::iter::successors(Some(first), tallest_below).collect();
        Self::along(&chain, tree)
    }

    fn write_smiles(&self, out: &mut String) {
        for link in &self.links {
            out.push('C');
            for branch in &link.branches {
                out.push('(');
                branch.write_smiles(out);
                out.push(')');
            }
        }
    }
}

/// A formula leaves out the number 1.
fn repeated(symbol: &str, times: usize) -> String {
    match times {
        1 => symbol.to_owned(),
        _ => format!("{symbol}{times}"),
    }
}

impl Molecule {
    pub fn carbons(&self) -> usize {
        self.tree.len()
    }

    pub fn preferred_name(&self) -> String {
        self.tree.name()
    }

    /// A drawing has room for one bond too many, so that it can show that mistake.
    pub fn check_drawable(&self) -> Result<(), DrawError> {
        if self.carbons() > MOST_DRAWN {
            Err(DrawError::TooManyCarbons)
        } else if self.tree.atoms().any(|atom| self.tree.degree(atom) > VALENCE + 1) {
            Err(DrawError::TooManyBonds)
        } else {
            Ok(())
        }
    }

    /// Such as `C5H12`.
    pub fn formula(&self) -> String {
        repeated("C", self.carbons()) + &repeated("H", hydrogens(self.carbons()))
    }

    /// In g/mol to two places, by IUPAC's abridged atomic weights.
    pub fn molar_mass(&self) -> f64 {
        let mass = 12.011 * self.carbons() as f64 + 1.008 * hydrogens(self.carbons()) as f64;
        (mass * 100.0).round() / 100.0
    }

    pub(super) fn parent_limb(&self) -> Limb {
        Limb::along(&self.chain, &self.tree.hung_from(self.chain[0]))
    }

    pub fn smiles(&self) -> String {
        let mut out = String::new();
        self.parent_limb().write_smiles(&mut out);
        out
    }

    /// Such as `CH3CH(CH3)(CH2)3CH3`.
    pub fn condensed(&self) -> String {
        self.condense_limb(&self.parent_limb())
    }

    fn condense_limb(&self, limb: &Limb) -> String {
        let is_plain = |link: &Link| link.branches.is_empty() && self.tree.degree(link.atom) == 2;
        let mut out = String::new();
        for run in limb.links.chunk_by(|a, b| is_plain(a) && is_plain(b)) {
            if run.len() > 2 {
                out += &repeated("(CH2)", run.len());
            } else {
                out.extend(run.iter().map(|link| self.condense_link(link)));
            }
        }
        out
    }

    fn condense_link(&self, link: &Link) -> String {
        let mut out = match VALENCE.saturating_sub(self.tree.degree(link.atom)) {
            0 => "C".to_owned(),
            hydrogens => repeated("CH", hydrogens),
        };
        let branches: Vec<String> = link.branches.iter().map(|branch| self.condense_limb(branch)).collect();
        for alike in branches.chunk_by(|a, b| a == b) {
            out += &repeated(&format!("({})", alike[0]), alike.len());
        }
        out
    }
}
