//! Names a skeleton.
//!
//! Every longest chain passes through the tree's centre, and every branch points away from it. So
//! the tree is rooted there, and a chain is two *arms* that run down from one carbon. The rules
//! on length, number of substituents and lowest locants are applied to each arm alone. Only the
//! arms that tie on all three are paired and named.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Molecule, Tree,
    numerals::stem,
    prefix::{Citation, Form, Prefix, SortKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// IUPAC 2013: propan-2-yl.
    Preferred,
    /// The prefixes of 1979: isopropyl, 1-methylbutyl.
    School,
}

/// A branch's systematic name, and the name that each convention keeps in its place.
const RETAINED: [(&str, &str); 9] = [
    ("2-methylpropan-2-yl", "tert-butyl"),
    ("1-methylethyl", "isopropyl"),
    ("1-methylpropyl", "sec-butyl"),
    ("2-methylpropyl", "isobutyl"),
    ("1,1-dimethylethyl", "tert-butyl"),
    ("3-methylbutyl", "isopentyl"),
    ("2,2-dimethylpropyl", "neopentyl"),
    ("1,1-dimethylpropyl", "tert-pentyl"),
    ("4-methylpentyl", "isohexyl"),
];

pub struct Namer<'a> {
    tree: &'a Tree,
    convention: Convention,
    centre: usize,
    above: Vec<Option<usize>>,
    /// The carbons in the longest arm down from each, and the most substituents on such an arm.
    reach: Vec<(usize, usize)>,
    /// Equal for carbons below which the tree has the same shape.
    shapes: Vec<usize>,
    /// By shape.
    prefixes: Vec<Option<Rc<Prefix>>>,
}

impl<'a> Namer<'a> {
    pub fn new(tree: &'a Tree, convention: Convention) -> Self {
        let (longest, mut above) = (tree.longest_chain(), vec![None; tree.len()]);
        let centre = longest[longest.len() / 2];

        let (mut reach, mut shapes, mut known) =
            (vec![(1, 0); tree.len()], vec![0; tree.len()], BTreeMap::new());
        for (atom, before) in tree.outwards(centre).into_iter().rev() {
            above[atom] = before;
            let below = || tree.neighbours(atom).iter().copied().filter(|&other| Some(other) != before);
            if let Some((length, substituents)) = below().map(|next| reach[next]).max() {
                reach[atom] = (length + 1, substituents + below().count() - 1);
            }
            let mut shape = [0; 4];
            shape.iter_mut().zip(below()).for_each(|(slot, next)| *slot = shapes[next] + 1);
            shape.sort_unstable();
            let fresh = known.len();
            shapes[atom] = *known.entry(shape).or_insert(fresh);
        }
        Self { tree, convention, centre, above, reach, shapes, prefixes: vec![None; known.len()] }
    }

    fn below(&self, atom: usize) -> impl Iterator<Item = usize> + Clone {
        self.tree.neighbours(atom).iter().copied().filter(move |&other| Some(other) != self.above[atom])
    }

    /// The best arms down from a carbon, in the direction in which they are to be numbered. Arms
    /// that a symmetry of the tree makes equal come once.
    fn arms(&self, top: usize, upwards: bool) -> Vec<Vec<usize>> {
        let (mut ends, mut open) = (Vec::new(), vec![top]);
        while let Some(atom) = open.pop() {
            let (best, first) = (self.below(atom).map(|next| self.reach[next]).max(), open.len());
            ends.extend(best.is_none().then_some(atom));
            for next in self.below(atom).filter(|&next| Some(self.reach[next]) == best) {
                if !open[first..].iter().any(|&twin| self.shapes[twin] == self.shapes[next]) {
                    open.push(next);
                }
            }
        }
        let arm = |end| {
            let mut arm: Vec<usize> =
                std::iter::successors(Some(end), |&atom| self.above[atom]).take(self.reach[top].0).collect();
            if !upwards {
                arm.reverse();
            }
            arm
        };
        self.most_crowded_first(ends.into_iter().map(arm).collect())
    }

    /// Of chains of one length, those with most substituents, and then with the lowest locants.
    fn most_crowded_first(&self, mut chains: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        if chains.len() > 1 {
            let crowding = |chain: &Vec<usize>| {
                let bonds: Vec<usize> = chain.iter().map(|&atom| self.tree.neighbours(atom).len()).collect();
                (bonds.iter().sum::<usize>(), bonds)
            };
            let best = chains.iter().map(crowding).max();
            chains.retain(|chain| Some(crowding(chain)) == best);
        }
        chains
    }

    /// The chains through a carbon that tie on every rule before the alphabet. In a branch, the
    /// shorter arm must come first.
    fn chains(&self, pivot: usize, is_branch: bool) -> Vec<Vec<usize>> {
        let tops: Vec<usize> = self.below(pivot).collect();
        let length = |top: Option<usize>| top.map_or(0, |top| self.reach[top].0);
        let may_pair = !is_branch || self.convention == Convention::Preferred;
        let options = || tops.iter().copied().map(Some).chain([None]);
        let pairs = || {
            options()
                .flat_map(|up| options().map(move |down| (up, down)))
                .filter(|&(up, down)| up.is_none() || (may_pair && up != down))
        };
        let merit = |&(up, down): &(Option<usize>, Option<usize>)| {
            (length(up) + length(down), if is_branch { length(down) } else { 0 })
        };
        let best = pairs().map(|pair| merit(&pair)).max();
        let arms = |top: Option<usize>, upwards| top.map_or(vec![Vec::new()], |top| self.arms(top, upwards));
        let mut chains = Vec::new();
        for (up, down) in pairs().filter(|pair| Some(merit(pair)) == best) {
            let downs = arms(down, false);
            chains.extend(
                arms(up, true)
                    .iter()
                    .flat_map(|up| downs.iter().map(move |down| [up, &[pivot][..], down].concat())),
            );
        }
        self.most_crowded_first(chains)
    }

    /// Every carbon of the chain that is above another must be in it too, save above its top.
    fn cite(&mut self, chain: &[usize]) -> Citation {
        let mut substituents = Vec::new();
        for (index, &atom) in chain.iter().enumerate() {
            let beside = [chain.get(index.wrapping_sub(1)), chain.get(index + 1)];
            substituents.extend(
                self.below(atom).filter(|top| !beside.contains(&Some(top))).map(|top| (index + 1, top)),
            );
        }
        Citation::new(substituents.into_iter().map(|(locant, top)| (locant, self.prefix(top))))
    }

    /// The chain that the alphabet chooses, with its substituents' text and that text's depth.
    fn choose(&mut self, chains: Vec<Vec<usize>>) -> (Vec<usize>, String, usize) {
        let mut best: Option<(Vec<usize>, Vec<usize>, String, usize)> = None;
        for chain in chains {
            let citation = self.cite(&chain);
            let locants = citation.locants();
            if best.as_ref().is_none_or(|best| locants <= best.0) {
                let (text, depth) = citation.write();
                if best.as_ref().is_none_or(|best| {
                    locants < best.0
                        || (text != best.2 && (SortKey::of(&text), &text) < (SortKey::of(&best.2), &best.2))
                }) {
                    best = Some((locants, chain, text, depth));
                }
            }
        }
        best.map(|(_, chain, text, depth)| (chain, text, depth)).unwrap_or_default()
    }

    fn stem(&self, carbons: usize) -> String {
        let stem = stem(carbons);
        if self.convention == Convention::School && matches!(carbons, 20 | 21) {
            stem.replace("icos", "eicos")
        } else {
            stem
        }
    }

    fn prefix(&mut self, top: usize) -> Rc<Prefix> {
        if let Some(prefix) = &self.prefixes[self.shapes[top]] {
            return prefix.clone();
        }
        let (chain, substituents, depth) = self.choose(self.chains(top, true));
        let (stem, locant) =
            (self.stem(chain.len()), chain.iter().position(|&atom| atom == top).unwrap_or(0) + 1);
        let text = if locant == 1 {
            format!("{substituents}{stem}yl")
        } else {
            format!("{substituents}{stem}an-{locant}-yl")
        };
        let retained = if self.convention == Convention::Preferred { &RETAINED[..1] } else { &RETAINED[1..] };
        let prefix = match retained.iter().find(|known| known.0 == text) {
            Some(known) => Prefix::new(known.1.to_owned(), Form::Simple, 0),
            None if !substituents.is_empty() => Prefix::new(text, Form::Substituted, depth),
            None if locant > 1 => Prefix::new(text, Form::Locanted, 0),
            None => Prefix::new(
                text,
                if matches!(chain.len(), 1..=9 | 11 | 20 | 21) { Form::Simple } else { Form::Numeric },
                0,
            ),
        };
        self.prefixes[self.shapes[top]].insert(prefix).clone()
    }

    /// The name, and its parent chain from carbon 1.
    pub fn name(&mut self) -> (String, Vec<usize>) {
        let (chain, substituents, _) = self.choose(self.chains(self.centre, false));
        (format!("{substituents}{}ane", self.stem(chain.len())), chain)
    }

    /// The name that a longest chain would give, numbered as it stands.
    pub fn name_along(&mut self, chain: &[usize]) -> String {
        format!("{}{}ane", self.cite(chain).write().0, self.stem(chain.len()))
    }
}

impl Tree {
    pub fn name(&self) -> String {
        Namer::new(self, Convention::Preferred).name().0
    }

    /// The preferred name, and the molecule with that name's parent chain.
    pub fn named(self) -> (String, Molecule) {
        let (name, chain) = Namer::new(&self, Convention::Preferred).name();
        (name, Molecule { tree: self, chain })
    }
}
