//! A carbon skeleton, and walks over it.

use std::ops::Range;

use super::VALENCE;

/// Carbons are numbered from zero. Hydrogens are implied.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    bonds: Vec<Vec<usize>>,
}

/// A carbon on a walk out from a root.
#[derive(Clone, Copy)]
pub struct Visit {
    pub atom: usize,
    /// Its neighbour towards the root.
    pub before: Option<usize>,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.bonds.len()
    }

    pub fn atoms(&self) -> Range<usize> {
        0..self.len()
    }

    /// Adds a carbon, bonded to another if one is given.
    pub fn add(&mut self, to: Option<usize>) -> usize {
        let new = self.len();
        self.bonds.push(Vec::with_capacity(VALENCE));
        if let Some(to) = to {
            self.join(to, new);
        }
        new
    }

    pub fn join(&mut self, a: usize, b: usize) {
        self.bonds[a].push(b);
        self.bonds[b].push(a);
    }

    pub fn neighbours(&self, atom: usize) -> &[usize] {
        &self.bonds[atom]
    }

    /// The neighbours of a carbon, apart from the one that it was reached from.
    pub fn onward(&self, Visit { atom, before }: Visit) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.bonds[atom].iter().copied().filter(move |&other| Some(other) != before)
    }

    /// How many carbons a carbon is bonded to.
    pub fn degree(&self, atom: usize) -> usize {
        self.bonds[atom].len()
    }

    /// Every carbon, breadth first from a root.
    pub fn outwards(&self, root: usize) -> Vec<Visit> {
        let mut order = Vec::with_capacity(self.len());
        order.push(Visit { atom: root, before: None });
        for next in self.atoms() {
            let visit = order[next];
            order.extend(self.onward(visit).map(|atom| Visit { atom, before: Some(visit.atom) }));
        }
        order
    }

    /// Any one of the longest chains.
    pub fn longest_chain(&self) -> Vec<usize> {
        let furthest = |order: &[Visit]| order[order.len() - 1].atom;
        let order = self.outwards(furthest(&self.outwards(0)));
        let mut before = vec![None; self.len()];
        for visit in &order {
            before[visit.atom] = visit.before;
        }
        std::iter::successors(Some(furthest(&order)), |&atom| before[atom]).collect()
    }

    pub fn hung_from(&self, root: usize) -> HungTree<'_> {
        let mut above = vec![None; self.len()];
        let mut heights = vec![1; self.len()];
        for Visit { atom, before } in self.outwards(root).into_iter().rev() {
            above[atom] = before;
            if let Some(before) = before {
                heights[before] = heights[before].max(heights[atom] + 1);
            }
        }
        HungTree { tree: self, above, heights }
    }
}

/// A tree that hangs from one of its carbons.
pub struct HungTree<'a> {
    tree: &'a Tree,
    above: Vec<Option<usize>>,
    heights: Vec<usize>,
}

impl HungTree<'_> {
    pub fn below(&self, atom: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.tree.onward(Visit { atom, before: self.above[atom] })
    }

    /// The carbons in the longest line down from one, itself included.
    pub fn height(&self, atom: usize) -> usize {
        self.heights[atom]
    }
}
