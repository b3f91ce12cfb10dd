//! The rules that can be checked on a name alone, without naming its molecule.

use std::collections::BTreeSet;

use super::Mistake;
use crate::alkane::{
    name::{Chain, Group},
    namer::SortKey,
};

/// The spelling by which prefixes are sorted. Indonesian puts heksil before heptil.
#[derive(Clone, Copy)]
enum Alphabet {
    English,
    Indonesian,
}

impl Alphabet {
    fn key(self, group: &Group) -> SortKey {
        let tidy = &group.branch.tidy;
        let english = if let Some(rest) = tidy.strip_prefix("n-") {
            rest.to_owned()
        } else if let Some(rest) = tidy.strip_prefix("t-") {
            format!("tert-{rest}")
        } else {
            tidy.clone()
        };
        match self {
            Self::English => SortKey::of(&english),
            Self::Indonesian => SortKey::of(&english.replace("hex", "heks").replace("dec", "dek")),
        }
    }

    /// The first two groups that are the wrong way round.
    fn first_disorder(self, chain: &Chain) -> Option<&[Group; 2]> {
        chain.groups.array_windows().find(|[first, second]| self.key(first) > self.key(second))
    }

    /// The parent's locants, each renumbered, in the order in which their prefixes should be cited.
    fn cited_locants(self, name: &Chain, renumber: impl Fn(usize) -> usize) -> Vec<usize> {
        let mut cited = Vec::new();
        for group in &name.groups {
            let key = self.key(group);
            cited.extend(group.locants.iter().map(|locant| (key.clone(), renumber(locant.number))));
        }
        cited.sort();
        cited.into_iter().map(|(_, locant)| locant).collect()
    }

    fn prefers_other_end(self, name: &Chain) -> bool {
        let mut forwards = self.cited_locants(name, |locant| locant);
        let mut backwards = self.cited_locants(name, |locant| name.length + 1 - locant);
        let is_lower = backwards < forwards;
        forwards.sort_unstable();
        backwards.sort_unstable();
        is_lower && backwards == forwards
    }
}

/// A name as it was typed. It breaks a rule of the alphabet only if it does so both in English and in
/// its own spelling.
pub struct TypedName<'a> {
    text: &'a str,
    parent: &'a Chain,
    alphabet: Alphabet,
}

impl<'a> TypedName<'a> {
    pub fn new(text: &'a str, parent: &'a Chain) -> Self {
        let is_indonesian = text.to_lowercase().contains("il");
        Self { text, parent, alphabet: if is_indonesian { Alphabet::Indonesian } else { Alphabet::English } }
    }

    /// Whether it is this name, but for its language and punctuation.
    pub fn spells(&self, name: &str) -> bool {
        let is_significant = |c: &char| !matches!(c, '-' | ',');
        self.parent.tidy.chars().filter(is_significant).eq(name.chars().filter(is_significant))
            && !self.parent.groups.iter().any(Group::has_implied_locant)
    }

    /// Whether it has a prefix such as propan-2-yl.
    pub fn has_prefix_of_2013(&self) -> bool {
        self.parent.tidy.contains("an-")
    }

    /// Whether the other end would give the prefixes, as they were typed, lower locants in their order.
    pub fn is_numbered_backwards(&self) -> bool {
        Alphabet::English.prefers_other_end(self.parent) && self.alphabet.prefers_other_end(self.parent)
    }

    /// The first mistake in a branch's own chain, or else in the way that the groups are written.
    pub fn first_mistake(&self) -> Option<Mistake> {
        let rules = [Self::misnamed_branch, Self::named_twice, Self::prefix_order, Self::locant_order];
        rules.into_iter().find_map(|rule| self.find(self.parent, rule))
    }

    /// The first mistake in this chain or in any branch that is spelled out.
    fn find(&self, chain: &Chain, rule: fn(&Self, &Chain) -> Option<Mistake>) -> Option<Mistake> {
        if chain.is_trivial {
            return None;
        }
        rule(self, chain).or_else(|| chain.groups.iter().find_map(|group| self.find(&group.branch, rule)))
    }

    fn word(&self, group: &Group) -> String {
        self.text[group.word.clone()].to_owned()
    }

    fn misnamed_branch(&self, chain: &Chain) -> Option<Mistake> {
        chain.groups.iter().find_map(|group| {
            let branch = &group.branch;
            if branch.is_trivial || (branch.groups.is_empty() && branch.attachment.is_none()) {
                return None;
            }
            let longest = longest_chain_of_branch(branch);
            let from_other_end = branch.length + 1 - branch.attached_at();
            if branch.length < longest {
                Some(Mistake::ShortBranch { word: self.word(group), longest })
            } else if from_other_end < branch.attached_at() {
                Some(Mistake::BranchFromWrongEnd { word: self.word(group), locant: from_other_end })
            } else {
                None
            }
        })
    }

    fn named_twice(&self, chain: &Chain) -> Option<Mistake> {
        let mut seen = BTreeSet::new();
        let repeated = chain.groups.iter().find(|group| !seen.insert(&group.branch.tidy))?;
        Some(Mistake::NamedTwice { word: self.word(repeated) })
    }

    fn prefix_order(&self, chain: &Chain) -> Option<Mistake> {
        self.alphabet.first_disorder(chain)?;
        let [first, second] = Alphabet::English.first_disorder(chain)?;
        Some(Mistake::PrefixesOutOfOrder { first: self.word(first), second: self.word(second) })
    }

    fn locant_order(&self, chain: &Chain) -> Option<Mistake> {
        let group = chain.groups.iter().find(|group| !group.locants.is_sorted_by_key(|own| own.number))?;
        Some(Mistake::LocantsOutOfOrder { word: self.word(group) })
    }
}

/// The most carbons that a branch's own chain could have. One that is attached at carbon 1 may be in the
/// style of 1979, so its chain starts there; any other runs through its attached carbon.
fn longest_chain_of_branch(branch: &Chain) -> usize {
    let root = branch.attached_at() - 1;
    let tree = branch.tree();
    let hung = tree.hung_from(root);
    if branch.attached_at() == 1 {
        return hung.height(root);
    }
    let mut arms: Vec<usize> = hung.below(root).map(|top| hung.height(top)).collect();
    arms.sort_unstable();
    arms.iter().rev().take(2).sum::<usize>() + 1
}
