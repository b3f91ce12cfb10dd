//! Finds the chains that could be a parent, or a branch's own, before the alphabet is asked.
//!
//! Every longest chain passes through the tree's centre, and every branch points away from it. So
//! the tree is rooted there, and a chain is two *arms* that run down from one carbon. The rules
//! on length, number of substituents and lowest locants are applied to each arm alone. Only the
//! arms that tie on all three are paired.

use std::collections::BTreeMap;

use crate::alkane::{Tree, VALENCE, tree::Visit};

/// The best arm down from a carbon. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reach {
    carbons: usize,
    substituents: usize,
}

/// Which way along an arm the locants rise.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    Upwards,
    Downwards,
}

/// How a chain may lie on the carbon that it must hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// A parent passes through it in any way.
    Through,
    /// A branch of 2013 passes through it, with the shorter arm first.
    ShorterArmFirst,
    /// A branch of 1979 starts there.
    Starting,
}

/// The top carbons of a chain's two arms, either of which may be missing.
#[derive(Clone, Copy)]
struct ArmPair {
    first: Option<usize>,
    second: Option<usize>,
}

/// A tree that hangs from its centre.
pub struct CentredTree<'a> {
    tree: &'a Tree,
    pub centre: usize,
    above: Vec<Option<usize>>,
    reach: Vec<Reach>,
    /// Equal for carbons below which the tree has the same shape. They are numbered from 1.
    pub shapes: Vec<usize>,
    pub shape_count: usize,
}

impl<'a> CentredTree<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let longest = tree.longest_chain();
        let centre = longest[longest.len() / 2];
        let mut above = vec![None; tree.len()];
        let mut reach = vec![Reach { carbons: 1, substituents: 0 }; tree.len()];
        let mut shapes = vec![0; tree.len()];
        let mut known_shapes = BTreeMap::new();
        for visit in tree.outwards(centre).into_iter().rev() {
            let below = tree.onward(visit);
            above[visit.atom] = visit.before;
            if let Some(best) = below.clone().map(|next| reach[next]).max() {
                let substituents = best.substituents + below.clone().count() - 1;
                reach[visit.atom] = Reach { carbons: best.carbons + 1, substituents };
            }
            let mut shapes_below = [0; VALENCE];
            for (slot, next) in shapes_below.iter_mut().zip(below) {
                *slot = shapes[next];
            }
            shapes_below.sort_unstable();
            let fresh = known_shapes.len() + 1;
            shapes[visit.atom] = *known_shapes.entry(shapes_below).or_insert(fresh);
        }
        Self { tree, centre, above, reach, shapes, shape_count: known_shapes.len() }
    }

    pub fn below(&self, atom: usize) -> impl Iterator<Item = usize> + Clone + use<'a> {
        self.tree.onward(Visit { atom, before: self.above[atom] })
    }

    /// The chains through a carbon that tie on every rule before the alphabet.
    pub fn best_chains(&self, pivot: usize, course: Course) -> Vec<Vec<usize>> {
        let tops = self.below(pivot).map(Some).chain([None]);
        let pairs = tops
            .clone()
            .flat_map(|first| tops.clone().map(move |second| ArmPair { first, second }))
            .filter(|pair| pair.first.is_none() || (course != Course::Starting && pair.first != pair.second));
        let length = |top: Option<usize>| top.map_or(0, |top| self.reach[top].carbons);
        let merit = |pair: ArmPair| {
            let tie_break = if course == Course::Through { 0 } else { length(pair.second) };
            (length(pair.first) + length(pair.second), tie_break)
        };
        let best = pairs.clone().map(merit).max();
        let mut chains = Vec::new();
        for pair in pairs.filter(|&pair| Some(merit(pair)) == best) {
            let seconds = self.best_arms(pair.second, Numbering::Downwards);
            for first in self.best_arms(pair.first, Numbering::Upwards) {
                chains.extend(seconds.iter().map(|second| [&first[..], &[pivot], second].concat()));
            }
        }
        self.most_crowded_first(chains)
    }

    /// The best arms down from a carbon, each in the order of its locants. A missing arm is empty.
    fn best_arms(&self, top: Option<usize>, numbering: Numbering) -> Vec<Vec<usize>> {
        let Some(top) = top else { return vec![Vec::new()] };
        let arm_from = |end| {
            let upwards = std::iter::successors(Some(end), |&atom| self.above[atom]);
            let mut arm: Vec<usize> = upwards.take(self.reach[top].carbons).collect();
            if numbering == Numbering::Downwards {
                arm.reverse();
            }
            arm
        };
        self.most_crowded_first(self.arm_ends(top).into_iter().map(arm_from).collect())
    }

    /// Where the arms of the best reach end. Arms that a symmetry of the tree makes equal come once.
    fn arm_ends(&self, top: usize) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut open = vec![top];
        while let Some(atom) = open.pop() {
            let Some(best) = self.below(atom).map(|next| self.reach[next]).max() else {
                ends.push(atom);
                continue;
            };
            let siblings = open.len();
            for next in self.below(atom).filter(|&next| self.reach[next] == best) {
                if !open[siblings..].iter().any(|&twin| self.shapes[twin] == self.shapes[next]) {
                    open.push(next);
                }
            }
        }
        ends
    }

    /// Of chains of one length, those with most substituents, and then with the lowest locants.
    fn most_crowded_first(&self, mut chains: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        if chains.len() > 1 {
            let crowding = |chain: &Vec<usize>| {
                let bonds: Vec<usize> = chain.iter().map(|&atom| self.tree.degree(atom)).collect();
                (bonds.iter().sum::<usize>(), bonds)
            };
            let best = chains.iter().map(crowding).max();
            chains.retain(|chain| Some(crowding(chain)) == best);
        }
        chains
    }
}
