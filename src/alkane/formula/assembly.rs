//! Bonds the units of a condensed formula into a skeleton, by the bonds that their hydrogens leave.

use crate::alkane::{ReadError, Tree, VALENCE, error::Problem};

#[derive(Clone)]
pub enum Unit {
    /// A carbon at an offset of the text, with the bonds that no hydrogen takes.
    Carbon { at: usize, free: usize },
    /// A bracket that has one bond to give.
    Branch(Vec<Unit>),
}

/// The bonds that these units have left once they are joined.
pub fn spare_bonds(units: &[Unit]) -> isize {
    let free = |unit: &Unit| match unit {
        Unit::Carbon { free, .. } => *free as isize,
        Unit::Branch(_) => 1,
    };
    let joints = units.len() as isize - 1;
    units.iter().map(free).sum::<isize>() - 2 * joints
}

pub fn assemble(units: &[Unit]) -> Result<Tree, ReadError> {
    let mut assembly = Assembly::default();
    let free = assembly.join(units, 0)?;
    let Assembly { tree, offsets } = &assembly;
    if offsets.is_empty() {
        return Err(Problem::ShortOfBonds.at(0..0));
    }
    if let Some(&atom) = free.first() {
        return Err(assembly.refuse(Problem::ShortOfBonds, atom));
    }
    let bonds = tree.atoms().map(|atom| tree.degree(atom)).sum::<usize>() / 2;
    if bonds + 1 != tree.len() {
        return Err(assembly.refuse(Problem::SeveralMolecules, tree.len() - 1));
    }
    Ok(assembly.tree)
}

#[derive(Default)]
struct Assembly {
    tree: Tree,
    /// Where each carbon is written.
    offsets: Vec<usize>,
}

/// The bonds that are still open in one row of units.
#[derive(Default)]
struct OpenBonds {
    /// A carbon is here once for each bond that it can still make.
    free: Vec<usize>,
    /// The first carbons of branches that belong to a carbon still to come.
    waiting: Vec<usize>,
}

impl OpenBonds {
    /// The carbon that bears the branch at this index, unless that carbon is still to come.
    fn take_host(&mut self, units: &[Unit], index: usize) -> Option<usize> {
        // In `(CH3)3CH` and `CH3(CH3)CHCH3`, a branch belongs to the carbon after it.
        let mut ahead = units[index + 1..].iter().take(VALENCE);
        let kept_for_chain = if ahead.any(|unit| matches!(unit, Unit::Carbon { .. })) { 1 } else { 0 };
        if self.free.len() > kept_for_chain {
            self.free.pop()
        } else if units.len() == 2 {
            // Two branches alone bear each other, as in `(CH3)2`.
            self.waiting.pop()
        } else {
            None
        }
    }
}

impl Assembly {
    fn refuse(&self, problem: Problem, atom: usize) -> ReadError {
        problem.at_sign(self.offsets[atom])
    }

    /// Bonds each unit to the latest carbon that has a bond free, where `to_give` bonds should be
    /// left over. Returns the carbons that still have one.
    fn join(&mut self, units: &[Unit], to_give: usize) -> Result<Vec<usize>, ReadError> {
        let mut open = OpenBonds::default();
        for (index, unit) in units.iter().enumerate() {
            match unit {
                Unit::Branch(inside) => {
                    let Some(root) = self.join(inside, 1)?.pop() else {
                        return Err(self.refuse(Problem::NoBondLeft, self.tree.len() - 1));
                    };
                    match open.take_host(units, index) {
                        Some(host) => self.tree.join(host, root),
                        None => open.waiting.push(root),
                    }
                }
                &Unit::Carbon { at, free } => {
                    let atom = self.tree.add(None);
                    self.offsets.push(at);
                    let host = open.free.pop();
                    let partners: Vec<usize> = host.into_iter().chain(open.waiting.drain(..)).collect();
                    let is_cut_off = index > 0 && partners.is_empty();
                    if partners.len() > free || is_cut_off {
                        return Err(self.refuse(Problem::NoBondLeft, atom));
                    }
                    open.free.extend(std::iter::repeat_n(atom, free - partners.len()));
                    for partner in partners {
                        self.tree.join(partner, atom);
                    }
                }
            }
        }
        open.free.append(&mut open.waiting);
        if open.free.len() > to_give && spare_bonds(units) <= 0 {
            return Err(self.refuse(Problem::NoBondLeft, open.free[0]));
        }
        Ok(open.free)
    }
}
