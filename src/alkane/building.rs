//! Building a molecule a carbon at a time.

use serde::{Deserialize, Serialize};

use super::{Molecule, Tree, VALENCE};

/// The most carbons in a molecule that is built by tapping.
const MOST_BUILT: usize = 80;

/// The names of the molecules that one step at a carbon would make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CarbonEdits {
    /// With one more carbon on it, where there is room.
    pub added: Option<String>,
    /// Without it, where it is the end of a chain.
    pub removed: Option<String>,
}

/// For each carbon; empty if the molecule is too large to be built on.
pub fn edits(Molecule { tree, .. }: &Molecule) -> Vec<CarbonEdits> {
    if tree.len() > MOST_BUILT {
        return Vec::new();
    }
    let edits_at = |atom| CarbonEdits {
        added: grown(tree, atom).map(|tree| tree.name()),
        removed: pruned(tree, atom).map(|tree| tree.name()),
    };
    tree.atoms().map(edits_at).collect()
}

fn grown(tree: &Tree, host: usize) -> Option<Tree> {
    if tree.degree(host) >= VALENCE || tree.len() >= MOST_BUILT {
        return None;
    }
    let mut grown = tree.clone();
    grown.add(Some(host));
    Some(grown)
}

fn pruned(tree: &Tree, leaf: usize) -> Option<Tree> {
    let &[stem] = tree.neighbours(leaf) else { return None };
    let mut pruned = Tree::default();
    let mut renumbered = vec![0; tree.len()];
    for visit in tree.outwards(stem).into_iter().filter(|visit| visit.atom != leaf) {
        renumbered[visit.atom] = pruned.add(visit.before.map(|before| renumbered[before]));
    }
    Some(pruned)
}
