//! Reads a name as typed, in English or Indonesian. Case, spaces and hyphens carry no meaning.
//!
//! The text is parsed into a [`Chain`], its locants are checked and filled in, and the skeleton is
//! built. A text that does not parse gets a diagnosis.

mod build;
mod completion;
mod diagnosis;
mod letters;
mod parser;
mod vocabulary;

use std::ops::Range;

use super::{ReadError, Reading, Tree};
use crate::fault::Span;

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let name = parser::parse(text).map_err(|stop| diagnosis::explain(text, stop))?;
    build::build(text, name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Parent,
    Branch,
}

/// The number of a carbon in its chain, from 1.
#[derive(Clone, Debug)]
pub struct Locant {
    pub number: usize,
    /// Where it is typed; or its whole group's span, if it is only implied.
    pub span: Span,
}

/// A parent or a branch, with what it bears.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    pub length: usize,
    /// In a branch, the carbon that is bonded to the parent, where that is stated.
    pub attachment: Option<Locant>,
    pub groups: Vec<Group>,
    /// Where its stem is typed.
    pub span: Span,
    /// In tidy English, with its groups.
    pub tidy: String,
    /// Whether its groups are implied by a word such as isobutyl.
    pub is_trivial: bool,
}

/// Locants, a multiplier and a branch, as in `2,3-dimethyl`.
#[derive(Clone, Debug)]
pub struct Group {
    pub locants: Vec<Locant>,
    pub count: usize,
    pub branch: Chain,
    pub span: Span,
    /// The multiplier and the branch.
    pub word: Span,
}

/// One branch of a group, as it was added to a skeleton.
struct GrownBranch<'a> {
    group: &'a Group,
    locant: &'a Locant,
    /// The carbon that bears it.
    host: usize,
    atoms: Range<usize>,
}

impl Group {
    pub fn has_implied_locant(&self) -> bool {
        self.locants.iter().any(|locant| locant.span == self.span)
    }
}

impl Chain {
    /// The locant of the carbon by which it is bonded, if it is a branch.
    pub fn attached_at(&self) -> usize {
        self.attachment.as_ref().map_or(1, |locant| locant.number)
    }

    /// With those of its branches.
    fn carbons(&self) -> usize {
        let in_groups = self.groups.iter().map(|group| group.count.saturating_mul(group.branch.carbons()));
        in_groups.fold(self.length, usize::saturating_add)
    }

    /// Its skeleton, in which its own carbons come first.
    pub fn tree(&self) -> Tree {
        let mut tree = Tree::default();
        self.grow(&mut tree, None, &mut |_| {});
        tree
    }

    /// Adds its own carbons, then each branch, of which `on_branch` hears once it is whole.
    fn grow<'a>(&'a self, tree: &mut Tree, to: Option<usize>, on_branch: &mut impl FnMut(GrownBranch<'a>)) {
        let first = tree.add(None);
        let carbon = |locant: usize| first + locant - 1;
        for locant in 1..self.length {
            tree.add(Some(carbon(locant)));
        }
        if let Some(to) = to {
            tree.join(to, carbon(self.attached_at()));
        }
        for group in &self.groups {
            for locant in &group.locants {
                let start = tree.len();
                let host = carbon(locant.number);
                group.branch.grow(tree, Some(host), on_branch);
                on_branch(GrownBranch { group, locant, host, atoms: start..tree.len() });
            }
        }
    }
}
