//! Counts the isomers of a formula, and makes the nth without making the others.
//!
//! A tree has one centroid, a carbon none of whose branches holds half of it, or else one bond that
//! halves it. So an isomer is a multiset of alkyl groups round one or the other, and an alkyl
//! group is a carbon with a multiset of smaller ones.

use std::ops::Range;

use super::Tree;

/// The counts fit in 64 bits up to here.
pub const MOST_COUNTED: usize = 50;

/// The ways to choose `count` of `kinds`, with repeats.
fn multisets(kinds: u64, count: usize) -> u64 {
    (0..count as u128).fold(1, |ways, i| ways * (u128::from(kinds) + i) / (i + 1)) as u64
}

struct Counts {
    /// The alkyl groups of each size.
    groups: Vec<u64>,
    /// `forests[largest][slots][carbons]`: the multisets of at most `slots` groups.
    forests: Vec<[Vec<u64>; 5]>,
}

impl Counts {
    fn new(carbons: usize) -> Self {
        let only_empty = || (0..carbons).map(|total| u64::from(total == 0)).collect();
        let mut counts = Self { groups: vec![0], forests: vec![std::array::from_fn(|_| only_empty())] };
        for size in 1..=carbons / 2 {
            counts.groups.push(counts.forests[size - 1][3][size - 1]);
            let row = |slots| {
                (0..carbons)
                    .map(|total| {
                        counts.splits(total, slots, size).map(|(_, chosen, rest)| chosen * rest).sum()
                    })
                    .collect()
            };
            counts.forests.push(std::array::from_fn(row));
        }
        counts
    }

    /// For each number of groups of exactly this size: the ways to choose them, and to choose the smaller rest.
    fn splits(&self, total: usize, slots: usize, size: usize) -> impl Iterator<Item = (usize, u64, u64)> {
        let numbers = (0..=slots.min(total / size)).rev();
        numbers.map(move |number| {
            (
                number,
                multisets(self.groups[size], number),
                self.forests[size - 1][slots - number][total - number * size],
            )
        })
    }

    /// The isomers that a bond halves, and those with a centroid.
    fn kinds(&self, carbons: usize) -> (u64, u64) {
        let halved = if carbons.is_multiple_of(2) { multisets(self.groups[carbons / 2], 2) } else { 0 };
        (halved, self.forests[(carbons - 1) / 2][4][carbons - 1])
    }

    /// The groups of the nth multiset of `number` groups of one size.
    fn chosen(&self, size: usize, number: usize, mut index: u64) -> Vec<u64> {
        let largest = |left: usize| {
            let (mut low, mut high) = (0, self.groups[size]);
            while high - low > 1 {
                let middle = low.midpoint(high);
                (low, high) = if multisets(middle, left) <= index { (middle, high) } else { (low, middle) };
            }
            index -= multisets(low, left);
            low
        };
        (1..=number).rev().map(largest).collect()
    }

    fn add_group(&self, tree: &mut Tree, to: Option<usize>, size: usize, index: u64) -> usize {
        let root = tree.add(to);
        self.add_forest(tree, root, (size - 1, 3, size - 1), index);
        root
    }

    fn add_forest(
        &self,
        tree: &mut Tree,
        root: usize,
        (total, slots, size): (usize, usize, usize),
        mut index: u64,
    ) {
        for (number, chosen, rest) in self.splits(total, slots, size.max(1)).filter(|_| total > 0) {
            if index < chosen * rest {
                self.chosen(size, number, index / rest)
                    .into_iter()
                    .for_each(|group| _ = self.add_group(tree, Some(root), size, group));
                return self.add_forest(
                    tree,
                    root,
                    (total - number * size, slots - number, size - 1),
                    index % rest,
                );
            }
            index -= chosen * rest;
        }
    }
}

pub fn count(carbons: usize) -> Option<u64> {
    (1..=MOST_COUNTED)
        .contains(&carbons)
        .then(|| Counts::new(carbons).kinds(carbons))
        .map(|(halved, centred)| halved + centred)
}

/// The isomers with these numbers, made as they are asked for. The straight chain is number 0.
pub fn list(carbons: usize, numbers: Range<u64>) -> Option<impl Iterator<Item = Tree>> {
    let (total, counts) = (count(carbons)?, Counts::new(carbons.max(2)));
    let (halved, _) = counts.kinds(carbons);
    Some((numbers.start..numbers.end.min(total)).map(move |index| {
        let mut tree = Tree::default();
        if index < halved {
            counts
                .chosen(carbons / 2, 2, index)
                .into_iter()
                .fold(None, |other, group| Some(counts.add_group(&mut tree, other, carbons / 2, group)));
        } else {
            let root = tree.add(None);
            counts.add_forest(&mut tree, root, (carbons - 1, 4, (carbons - 1) / 2), index - halved);
        }
        tree
    }))
}
