//! Judges a typed name: the first rule that it breaks, in a sentence.

use serde::{Deserialize, Serialize};

use super::{
    Convention, Molecule, Namer, Reading, Tree,
    grammar::{Chain, Group},
    prefix::SortKey,
};
use crate::words::{count, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LongestChain,
    MostSubstituents,
    LowestLocants,
    AlphabeticalNumbering,
    Grouping,
    PrefixOrder,
    LocantOrder,
    /// Valid, in an older or a school style.
    Style,
}

pub struct Verdict {
    pub preferred: String,
    /// Where it differs.
    pub school: Option<String>,
    /// The preferred name's parent chain.
    pub chain: Vec<usize>,
    pub fault: Option<(Rule, String)>,
}

type Finding = Option<(Rule, String)>;

fn listed(locants: &[usize]) -> String {
    locants.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// The locant of each substituent on a chain that runs from end to end.
fn locants(tree: &Tree, chain: &[usize]) -> Vec<usize> {
    let branches = |(index, &atom): (usize, &usize)| {
        std::iter::repeat_n(index + 1, tree.neighbours(atom).len().saturating_sub(2))
    };
    chain.iter().enumerate().flat_map(branches).collect()
}

/// The branch as it is alphabetised. Indonesian sorts heksil before heptil.
fn key(group: &Group, is_indonesian: bool) -> SortKey {
    let tidy = &group.branch.tidy;
    let tidy = tidy.strip_prefix("n-").map_or_else(
        || tidy.strip_prefix("t-").map_or(tidy.clone(), |rest| format!("tert-{rest}")),
        str::to_owned,
    );
    SortKey::of(&if is_indonesian { tidy.replace("hex", "heks").replace("dec", "dek") } else { tidy })
}

fn chain_rules(typed: &Molecule, best: &[usize]) -> Finding {
    let (ours, theirs) = (locants(&typed.tree, &typed.chain), locants(&typed.tree, best));
    Some(if typed.chain.len() < best.len() {
        (
            Rule::LongestChain,
            format!(
                "The parent must be the longest chain. Yours has {}, but there is one of {}.",
                count(typed.chain.len(), "carbon"),
                best.len()
            ),
        )
    } else if ours.len() < theirs.len() {
        (
            Rule::MostSubstituents,
            format!(
                "Of chains that are equally long, the parent is the one with most branches: {}, where yours has {}.",
                theirs.len(),
                ours.len()
            ),
        )
    } else if ours != theirs {
        let is_reversed =
            locants(&typed.tree, &typed.chain.iter().rev().copied().collect::<Vec<_>>()) == theirs;
        let how = if is_reversed {
            "It is numbered from the wrong end. The other end"
        } else {
            "Another chain of the same length"
        };
        (
            Rule::LowestLocants,
            format!(
                "{how} gives {} instead of {}, which is lower at the first difference.",
                listed(&theirs),
                listed(&ours)
            ),
        )
    } else {
        return None;
    })
}

/// Whether the other end would give the prefixes, as they were typed, lower locants in their order.
fn is_numbered_backwards(name: &Chain, is_indonesian: bool) -> bool {
    let cited = |locant: &dyn Fn(usize) -> usize| {
        let mut all: Vec<(SortKey, usize)> = name
            .groups
            .iter()
            .flat_map(|group| group.locants.iter().map(|own| (key(group, is_indonesian), locant(own.0))))
            .collect();
        let mut cited = Vec::<(SortKey, usize)>::new();
        all.drain(..).for_each(|one| cited.insert(cited.partition_point(|known| *known < one), one));
        cited.into_iter().map(|(_, locant)| locant).collect::<Vec<_>>()
    };
    let (forwards, backwards) = (cited(&|locant| locant), cited(&|locant| name.length + 1 - locant));
    let sorted = |mut locants: Vec<usize>| {
        crate::order::sort_by_key(&mut locants, |&locant| locant as u64);
        locants
    };
    backwards < forwards && sorted(backwards) == sorted(forwards)
}

impl Chain {
    /// The most carbons in a line out from the one that is attached, and through it.
    fn spans(&self) -> (usize, usize) {
        let mut tree = Tree::default();
        self.grow(&mut tree, None, &mut |_, _, _, _| {});
        let (root, mut heights) =
            (self.attachment.as_ref().map_or(0, |(locant, _)| locant - 1), vec![0; tree.len()]);
        tree.outwards(root)
            .into_iter()
            .rev()
            .filter_map(|(atom, before)| Some((atom, before?)))
            .for_each(|(atom, before)| heights[before] = heights[before].max(heights[atom] + 1));
        let mut arms: Vec<usize> = tree.neighbours(root).iter().map(|&next| heights[next] + 1).collect();
        crate::order::sort_by_key(&mut arms, |&arm| arm as u64);
        (heights[root] + 1, arms.iter().rev().take(2).sum::<usize>() + 1)
    }

    /// The first finding in this chain or any branch that is spelled out.
    fn find(&self, rule: &dyn Fn(&Chain) -> Finding) -> Finding {
        (!self.is_trivial)
            .then(|| rule(self).or_else(|| self.groups.iter().find_map(|group| group.branch.find(rule))))
            .flatten()
    }
}

fn writing_rules(text: &str, name: &Chain, is_indonesian: bool) -> Finding {
    let word = |group: &Group| quoted(&text[group.word.clone()]);
    let grouping = |chain: &Chain| {
        let mut seen = std::collections::BTreeSet::new();
        let repeated = chain.groups.iter().find(|group| !seen.insert(group.branch.tidy.as_str()))?;
        Some((
            Rule::Grouping,
            format!(
                "{} is named twice. Like branches are named once, with di, tri and so on, and a locant for each.",
                word(repeated)
            ),
        ))
    };
    let disorder = |chain: &Chain, is_indonesian| {
        chain.groups.windows(2).position(|pair| key(&pair[0], is_indonesian) > key(&pair[1], is_indonesian))
    };
    let prefix_order = |chain: &Chain| {
        let at = disorder(chain, is_indonesian).and(disorder(chain, false))?;
        let (first, second) = (word(&chain.groups[at]), word(&chain.groups[at + 1]));
        Some((
            Rule::PrefixOrder,
            format!(
                "Branches go in alphabetical order, not counting di, tri, sec- or tert-: {second} comes before {first}."
            ),
        ))
    };
    let locant_order = |chain: &Chain| {
        let group =
            chain.groups.iter().find(|group| !group.locants.is_sorted_by_key(|(locant, _)| locant))?;
        Some((Rule::LocantOrder, format!("The locants of {} must go from the lowest up.", word(group))))
    };
    name.find(&grouping).or_else(|| name.find(&prefix_order)).or_else(|| name.find(&locant_order))
}

fn branch_rules(text: &str, name: &Chain) -> Finding {
    name.find(&|chain| {
        chain.groups.iter().filter(|group| !group.branch.is_trivial && (!group.branch.groups.is_empty() || group.branch.attachment.is_some())).find_map(|group| {
            let (branch, word) = (&group.branch, quoted(&text[group.word.clone()]));
            let ((outward, through), locant) = (branch.spans(), branch.attachment.as_ref().map_or(1, |(locant, _)| *locant));
            let longest = if locant == 1 { outward } else { through };
            if branch.length < longest {
                return Some((Rule::LongestChain, format!("A branch too is named for its longest chain. In {word} that has {longest} carbons.")));
            }
            let other_end = branch.length + 1 - locant;
            (other_end < locant).then(|| (Rule::LowestLocants, format!("{word} is numbered from the wrong end: it can be attached at carbon {other_end}.")))
        })
    })
}

pub fn judge(text: &str, reading: &Reading) -> Verdict {
    let typed = &reading.molecule;
    let mut namers =
        [Convention::Preferred, Convention::School].map(|convention| Namer::new(&typed.tree, convention));
    let [(preferred, chain), (school, _)] = namers.each_mut().map(Namer::name);
    let fault = reading.name.as_ref().and_then(|name| {
        let is_indonesian = text.to_ascii_lowercase().contains("il");
        let reversed: Vec<usize> = typed.chain.iter().rev().copied().collect();
        let letters = |name: &str| name.replace(['-', ','], "");
        // A name with a prefix such as propan-2-yl is held to the rules of 2013 alone.
        let conventions = if name.tidy.contains("an-") { 1 } else { 2 };
        let mut numbering = || {
            let is_parent = namers.iter_mut().zip([&preferred, &school]).take(conventions).any(|(namer, best)| [&typed.chain, &reversed].iter().any(|chain| namer.name_along(chain) == *best));
            let is_backwards = is_numbered_backwards(name, false) && is_numbered_backwards(name, is_indonesian);
            let cause = "The locants tie, so the alphabet decides: the branch that is named first gets the lower number.";
            (!is_parent || is_backwards).then(|| (Rule::AlphabeticalNumbering, if conventions == 2 && school != preferred { format!("{cause} With school prefixes, that gives {school}.") } else { cause.to_owned() }))
        };
        if letters(&name.tidy) == letters(&preferred) && !name.groups.iter().any(|group| group.locants.iter().any(|own| own.1 == group.span)) {
            return None;
        }
        let style = || Some((Rule::Style, "This name is valid, in an older or a school style.".to_owned()));
        chain_rules(typed, &chain).or_else(&mut numbering).or_else(|| branch_rules(text, name)).or_else(|| writing_rules(text, name, is_indonesian)).or_else(style)
    });
    Verdict { school: Some(school).filter(|school| *school != preferred), preferred, chain, fault }
}
