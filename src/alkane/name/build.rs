//! Checks a parsed name, and builds the skeleton that it describes.

use super::{Chain, Group, completion::complete};
use crate::{
    alkane::{
        MOST_CARBONS, Molecule, NamePart, ReadError, Reading, Tree, VALENCE,
        error::{Overload, Problem},
        numerals::multiplier,
    },
    fault::Span,
};

pub fn build(text: &str, name: Chain) -> Result<Reading, ReadError> {
    check_locants(text, &name)?;
    if name.carbons() > MOST_CARBONS {
        return Err(Problem::TooManyCarbons.at(0..text.len()));
    }
    let name = complete(text, name)?;
    let mut tree = Tree::default();
    let mut branches = Vec::new();
    name.grow(&mut tree, None, &mut |branch| branches.push(branch));
    let molecule = Molecule { tree, chain: (0..name.length).collect() };

    if let Some(branch) = branches.iter().rfind(|branch| molecule.tree.degree(branch.host) > VALENCE) {
        let span = branch.locant.span.clone();
        let problem = Problem::OverloadedLocant {
            locant: text[span.clone()].to_owned(),
            bonds: molecule.tree.degree(branch.host),
            overload: Box::new(Overload { molecule, atom: branch.host }),
        };
        return Err(problem.at(span));
    }
    let mut parts = vec![NamePart { span: name.span.clone(), atoms: 0..name.length }];
    for branch in branches.into_iter().filter(|branch| branch.host < name.length) {
        parts.push(NamePart { span: branch.locant.span.clone(), atoms: branch.atoms.clone() });
        parts.push(NamePart { span: branch.group.word.clone(), atoms: branch.atoms });
    }
    Ok(Reading { molecule, parts, name: Some(name) })
}

/// Checks the number and the range of every locant.
fn check_locants(text: &str, chain: &Chain) -> Result<(), ReadError> {
    for group in &chain.groups {
        if !group.locants.is_empty() && group.locants.len() != group.count {
            let problem = Problem::LocantsMiscounted {
                word: text[group.word.clone()].to_owned(),
                needed: group.count,
                given: group.locants.len(),
            };
            return Err(problem.at(group.span.clone()).offering(recounted(text, group)));
        }
        check_locants(text, &group.branch)?;
    }
    for locant in chain.groups.iter().flat_map(|group| &group.locants).chain(&chain.attachment) {
        if !(1..=chain.length).contains(&locant.number) {
            let problem = Problem::LocantOutOfRange {
                locant: text[locant.span.clone()].to_owned(),
                chain: text[chain.span.clone()].to_owned(),
                length: chain.length,
            };
            return Err(problem.at(locant.span.clone()));
        }
    }
    Ok(())
}

/// The name with a group's locants made to fit its multiplier, and with the multiplier made to fit them.
fn recounted(text: &str, group: &Group) -> Vec<String> {
    let replacing = |span: Span, new: &str| [&text[..span.start], new, &text[span.end..]].concat();
    let given = group.locants.len();
    let first = group.locants[0].span.clone();
    let typed = &text[first.clone()];
    // As in "22-dimethyl".
    let lacks_commas = given == 1 && typed.len() == group.count;
    let mut names = Vec::new();
    if given == 1 && group.count <= VALENCE {
        let locants: Vec<String> = if lacks_commas {
            typed.chars().map(String::from).collect()
        } else {
            vec![typed.to_owned(); group.count]
        };
        names.push(replacing(first, &locants.join(",")));
    }
    let is_plain_word = group.branch.groups.is_empty() && group.branch.span.end == group.span.end;
    if !lacks_commas && is_plain_word && given < MOST_CARBONS {
        let fitting = if given > 1 { multiplier(given) } else { String::new() };
        names.push(replacing(group.word.start..group.branch.span.start, &fitting));
    }
    names
}
