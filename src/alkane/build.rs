//! Builds the skeleton that a parsed name describes, finding any locants that were left out.

use std::ops::Range;

use super::{
    Code, MOST_CARBONS, Molecule, Refusal, Tree,
    grammar::{Chain, Group},
    numerals::multiplier,
};
use crate::{
    fault::Span,
    words::{count, quoted},
};

pub struct Reading {
    /// Its chain is the parent as typed. For a formula, it is the preferred one.
    pub molecule: Molecule,
    /// The parts of a name, each with the carbons that it stands for.
    pub parts: Vec<(Span, Range<usize>)>,
    /// With its locants filled in.
    pub(super) name: Option<Chain>,
}

impl Reading {
    pub(super) fn of_structure(tree: Tree) -> Self {
        Self { molecule: tree.named().1, parts: Vec::new(), name: None }
    }
}

impl Chain {
    pub fn carbons(&self) -> usize {
        self.groups.iter().fold(self.length, |sum, group| {
            sum.saturating_add(group.count.saturating_mul(group.branch.carbons()))
        })
    }

    /// Adds its own carbons, then each branch. `made` hears of each: its locant, its host and its carbons.
    pub fn grow(
        &self,
        tree: &mut Tree,
        to: Option<usize>,
        made: &mut impl FnMut(&Group, &Span, usize, Range<usize>),
    ) {
        let first = tree.add(None);
        (1..self.length).for_each(|index| _ = tree.add(Some(first + index - 1)));
        to.into_iter().for_each(|to| {
            tree.join(to, first + self.attachment.as_ref().map_or(0, |(locant, _)| locant - 1))
        });
        for group in &self.groups {
            for (locant, span) in &group.locants {
                let (start, host) = (tree.len(), first + locant - 1);
                group.branch.grow(tree, Some(host), made);
                made(group, span, host, start..tree.len());
            }
        }
    }

    fn tree(&self) -> Tree {
        let mut tree = Tree::default();
        self.grow(&mut tree, None, &mut |_, _, _, _| {});
        tree
    }

    /// Checks the number and the range of every locant.
    fn check(&self, text: &str) -> Result<(), Refusal> {
        for group in &self.groups {
            if !group.locants.is_empty() && group.locants.len() != group.count {
                return Err(miscounted(text, group));
            }
            group.branch.check(text)?;
        }
        let mut locants = self.groups.iter().flat_map(|group| &group.locants).chain(&self.attachment);
        locants.find(|(locant, _)| !(1..=self.length).contains(locant)).map_or(Ok(()), |(_, span)| {
            let (chain, locant) = (quoted(&text[self.span.clone()]), quoted(&text[span.clone()]));
            Err(Refusal::new(
                Code::LocantRange,
                span.clone(),
                format!(
                    "There is no carbon {locant}: {chain} has {}, numbered from 1.",
                    count(self.length, "carbon")
                ),
            ))
        })
    }

    /// The first group that lacks a locant, with the places that it might take.
    fn vacancy(&mut self, is_branch: bool, anywhere: bool) -> Option<(&mut Group, Vec<usize>)> {
        let attachment = self.attachment.as_ref().map_or(usize::from(is_branch), |(locant, _)| *locant);
        let mut bonds: Vec<usize> = (0..=self.length)
            .map(|locant| {
                usize::from(locant > 1)
                    + usize::from(locant < self.length)
                    + usize::from(locant == attachment)
            })
            .collect();
        self.groups.iter().flat_map(|group| &group.locants).for_each(|(locant, _)| bonds[*locant] += 1);
        // A branch on an end would lengthen the chain that the name states.
        let (is_inner, length) =
            (|locant: usize, length| locant == attachment || (1 < locant && locant < length), self.length);
        self.groups.iter_mut().find_map(|group| {
            if group.locants.len() == group.count {
                return group.branch.vacancy(true, anywhere);
            }
            let lowest = group.locants.last().map_or(1, |(locant, _)| *locant);
            Some((
                group,
                (lowest..=length)
                    .filter(|&locant| bonds[locant] < 4 && (anywhere || is_inner(locant, length)))
                    .collect(),
            ))
        })
    }
}

fn miscounted(text: &str, group: &Group) -> Refusal {
    let (word, given) = (quoted(&text[group.word.clone()]), group.locants.len());
    let cause =
        format!("{word} needs {}, one for each branch, but has {given}.", count(group.count, "locant"));
    let mut refusal = Refusal::new(Code::LocantCount, group.span.clone(), cause);
    let typed = &text[group.locants[0].1.clone()];
    let with = |span: Span, new: &str| [&text[..span.start], new, &text[span.end..]].concat();
    if given == 1 && group.count <= 4 {
        let locants: Vec<String> = if typed.len() == group.count {
            typed.chars().map(String::from).collect()
        } else {
            vec![typed.to_owned(); group.count]
        };
        refusal.offer(text, with(group.locants[0].1.clone(), &locants.join(",")));
    }
    if !(given == 1 && typed.len() == group.count)
        && group.branch.groups.is_empty()
        && group.branch.span.end == group.span.end
        && given < MOST_CARBONS
    {
        refusal.offer(
            text,
            with(
                group.word.start..group.branch.span.start,
                &if given > 1 { multiplier(given) } else { String::new() },
            ),
        );
    }
    refusal
}

/// How many candidates are offered for an ambiguous name, and how much work may go into finding them.
const CANDIDATES: usize = 12;
const EFFORT: usize = 2_000_000;

/// Ways to fill in the missing locants that give different molecules, each with its preferred
/// name. Also says whether all ways were tried.
fn completions(name: &Chain, anywhere: bool) -> (Vec<(String, Chain)>, bool) {
    let (mut found, mut open, carbons) =
        (Vec::<(String, Chain)>::new(), vec![(name.clone(), None::<usize>)], name.carbons());
    let mut effort = 0;
    // Each entry is a name, and the place that was last tried for its first vacancy.
    while let Some((name, tried)) = open.pop() {
        effort += carbons;
        if found.len() == CANDIDATES || effort > EFFORT {
            return (found, false);
        }
        let mut next = name.clone();
        if let Some((group, places)) = next.vacancy(false, anywhere) {
            if let Some(place) = places.into_iter().find(|&place| Some(place) > tried) {
                group.locants.push((place, group.span.clone()));
                open.extend([(name, Some(place)), (next, None)]);
            }
        } else if let tree = name.tree()
            && (0..tree.len()).all(|atom| tree.neighbours(atom).len() <= 4)
            && let (preferred, molecule) = tree.named()
            && (anywhere || molecule.chain.len() == name.length)
            && found.iter().all(|known| known.0 != preferred)
        {
            found.push((preferred, name));
        }
    }
    (found, true)
}

fn complete(text: &str, mut name: Chain) -> Result<Chain, Refusal> {
    let Some(span) = name.vacancy(false, true).map(|(group, _)| group.span.clone()) else { return Ok(name) };
    let (mut found, is_all) = Some(completions(&name, false))
        .filter(|(found, is_all)| !found.is_empty() || !is_all)
        .unwrap_or_else(|| completions(&name, true));
    let word = quoted(&text[span.clone()]);
    match (found.len(), is_all) {
        (1, true) => Ok(found.remove(0).1),
        (0, true) => Err(Refusal::new(
            Code::Valence,
            span,
            format!("There is no room for {word}: some carbon would have more than four bonds."),
        )),
        (several, _) => {
            let how_many = if is_all { several.to_string() } else { "many".to_owned() };
            let mut refusal = Refusal::new(
                Code::Ambiguous,
                span,
                format!("{word} needs locants: without them, {how_many} molecules fit."),
            );
            found.into_iter().for_each(|(candidate, _)| refusal.offer(text, candidate));
            Err(refusal)
        }
    }
}

pub fn build(text: &str, name: Chain) -> Result<Reading, Refusal> {
    name.check(text)?;
    if name.carbons() > MOST_CARBONS {
        return Err(Refusal::too_large(0..text.len()));
    }
    let name = complete(text, name)?;
    let (mut tree, mut parts, mut hosts) =
        (Tree::default(), vec![(name.span.clone(), 0..name.length)], Vec::new());
    name.grow(&mut tree, None, &mut |group, locant, host, atoms| {
        hosts.push((host, locant.clone()));
        if host < name.length {
            parts.extend([(locant.clone(), atoms.clone()), (group.word.clone(), atoms)]);
        }
    });
    let molecule = Molecule { tree, chain: (0..name.length).collect() };
    let Some((atom, span)) = hosts.into_iter().rfind(|(host, _)| molecule.tree.neighbours(*host).len() > 4)
    else {
        return Ok(Reading { molecule, parts, name: Some(name) });
    };
    let cause = format!(
        "Carbon {} would have {} bonds, and a carbon has only four.",
        &text[span.clone()],
        molecule.tree.neighbours(atom).len()
    );
    Err(Refusal { overloaded: Some(Box::new((molecule, atom))), ..Refusal::new(Code::Valence, span, cause) })
}
