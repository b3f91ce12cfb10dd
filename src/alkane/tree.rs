//! A carbon skeleton, and the formulas that follow from it.

use std::fmt::Write;

use crate::words::decimal;

/// Carbons are numbered from zero. Hydrogens are implied.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    bonds: Vec<Vec<usize>>,
}

impl Tree {
    pub fn len(&self) -> usize {
        self.bonds.len()
    }

    /// Adds a carbon, bonded to another unless it is the first.
    pub fn add(&mut self, to: Option<usize>) -> usize {
        let new = self.len();
        self.bonds.push(Vec::with_capacity(4));
        to.into_iter().for_each(|to| self.join(to, new));
        new
    }

    pub fn join(&mut self, a: usize, b: usize) {
        self.bonds[a].push(b);
        self.bonds[b].push(a);
    }

    pub fn neighbours(&self, atom: usize) -> &[usize] {
        &self.bonds[atom]
    }

    /// Every carbon with the one before it, breadth first from a root.
    pub fn outwards(&self, root: usize) -> Vec<(usize, Option<usize>)> {
        let mut order = Vec::with_capacity(self.len());
        order.push((root, None));
        for next in 0..self.len() {
            let (atom, before) = order[next];
            order.extend(
                self.bonds[atom]
                    .iter()
                    .filter(|&&other| Some(other) != before)
                    .map(|&other| (other, Some(atom))),
            );
        }
        order
    }

    /// Any one of the longest chains.
    pub fn longest_chain(&self) -> Vec<usize> {
        let furthest = |order: &[(usize, Option<usize>)]| order[order.len() - 1].0;
        let (order, mut before) = (self.outwards(furthest(&self.outwards(0))), vec![None; self.len()]);
        order.iter().for_each(|&(atom, earlier)| before[atom] = earlier);
        std::iter::successors(Some(furthest(&order)), |&atom| before[atom]).collect()
    }

    /// The tree without a carbon at the end of a chain.
    pub fn pruned(&self, leaf: usize) -> Option<Self> {
        let &[stem] = self.neighbours(leaf) else { return None };
        let (mut pruned, mut renamed) = (Self::default(), vec![0; self.len()]);
        for (atom, before) in self.outwards(stem).into_iter().filter(|&(atom, _)| atom != leaf) {
            renamed[atom] = pruned.add(before.map(|before| renamed[before]));
        }
        Some(pruned)
    }

    pub fn formula(&self) -> String {
        format!(
            "C{}H{}",
            if self.len() > 1 { self.len().to_string() } else { String::new() },
            2 * self.len() + 2
        )
    }

    /// In g/mol, by IUPAC's abridged atomic weights.
    pub fn molar_mass(&self) -> String {
        decimal(12.011 * self.len() as f64 + 1.008 * (2 * self.len() + 2) as f64, 2)
    }
}

/// A skeleton with the chain that is taken as its parent, from carbon 1.
#[derive(Clone, Debug)]
pub struct Molecule {
    pub tree: Tree,
    pub chain: Vec<usize>,
}

/// A chain with the branches on each of its carbons, shortest first. Each branch is a limb too,
/// along its longest way out.
pub struct Limb(pub Vec<(usize, Vec<Limb>)>);

impl Molecule {
    pub fn limbs(&self) -> Limb {
        let (mut heights, mut before) = (vec![1; self.tree.len()], vec![None; self.tree.len()]);
        for (atom, parent) in self.tree.outwards(self.chain[0]).into_iter().rev() {
            before[atom] = parent;
            parent.into_iter().for_each(|parent| heights[parent] = heights[parent].max(heights[atom] + 1));
        }
        self.limb(&self.chain, &heights, &before)
    }

    fn limb(&self, chain: &[usize], heights: &[usize], before: &[Option<usize>]) -> Limb {
        let onward = |atom: usize| {
            self.tree.neighbours(atom).iter().copied().filter(move |&other| Some(other) != before[atom])
        };
        let branch = |first| {
            let chain: Vec<usize> = std::iter::successors(Some(first), |&atom| {
                onward(atom).rev().max_by_key(|&next| heights[next])
            })
            .collect();
            self.limb(&chain, heights, before)
        };
        let link = |(index, &atom): (usize, &usize)| {
            let mut firsts: Vec<usize> =
                onward(atom).filter(|other| Some(other) != chain.get(index + 1)).collect();
            if firsts.len() > 1 {
                crate::order::sort_by_key(&mut firsts, |&first| heights[first] as u64);
            }
            (atom, firsts.into_iter().map(branch).collect())
        };
        Limb(chain.iter().enumerate().map(link).collect())
    }

    pub fn smiles(&self) -> String {
        fn write(limb: &Limb, out: &mut String) {
            for (_, branches) in &limb.0 {
                out.push('C');
                for branch in branches {
                    out.push('(');
                    write(branch, out);
                    out.push(')');
                }
            }
        }
        let mut out = String::new();
        write(&self.limbs(), &mut out);
        out
    }

    /// Such as `CH3CH(CH3)(CH2)3CH3`.
    pub fn condensed(&self) -> String {
        self.condense(&self.limbs())
    }

    fn condense(&self, limb: &Limb) -> String {
        let groups = limb.0.iter().map(|(atom, branches)| {
            let mut group =
                ["CH4", "CH3", "CH2", "CH", "C"][self.tree.neighbours(*atom).len().min(4)].to_owned();
            for like in branches
                .iter()
                .map(|branch| self.condense(branch))
                .collect::<Vec<_>>()
                .chunk_by(|a, b| a == b)
            {
                let _ = write!(
                    group,
                    "({}){}",
                    like[0],
                    if like.len() > 1 { like.len().to_string() } else { String::new() }
                );
            }
            group
        });
        let groups: Vec<String> = groups.collect();
        let run = |like: &[String]| {
            if like.len() > 2 && like[0] == "CH2" { format!("(CH2){}", like.len()) } else { like.concat() }
        };
        groups.chunk_by(|a, b| a == b).map(run).collect()
    }
}
