//! Finds the locants that a name leaves out.

use super::{Chain, Group, Locant, Role};
use crate::alkane::{ReadError, VALENCE, error::Problem};

/// How many candidates are offered for an ambiguous name.
const MOST_CANDIDATES: usize = 12;
/// How many carbons may be placed in the search for them.
const MOST_EFFORT: usize = 2_000_000;

/// Where a branch without a locant may go.
#[derive(Clone, Copy, PartialEq)]
enum Freedom {
    /// Only where the stated parent is still a longest chain.
    KeepingParent,
    Anywhere,
}

/// A group that lacks a locant, with the places that it might take.
struct Vacancy<'a> {
    group: &'a mut Group,
    places: Vec<usize>,
}

impl Chain {
    /// The bonds to carbon that each of its carbons has so far, by locant.
    fn bonds_by_locant(&self, attachment: Option<usize>) -> Vec<usize> {
        let mut bonds = vec![0; self.length + 1];
        for locant in 1..self.length {
            bonds[locant] += 1;
            bonds[locant + 1] += 1;
        }
        let branches = self.groups.iter().flat_map(|group| &group.locants).map(|locant| locant.number);
        for locant in branches.chain(attachment) {
            bonds[locant] += 1;
        }
        bonds
    }

    fn first_incomplete_group(&self) -> Option<&Group> {
        self.groups.iter().find_map(|group| {
            if group.locants.len() == group.count {
                group.branch.first_incomplete_group()
            } else {
                Some(group)
            }
        })
    }

    fn first_vacancy(&mut self, role: Role, freedom: Freedom) -> Option<Vacancy<'_>> {
        let attachment = (role == Role::Branch).then(|| self.attached_at());
        let bonds = self.bonds_by_locant(attachment);
        let length = self.length;
        // A branch on an end would lengthen the chain that the name states.
        let is_inner = |locant| Some(locant) == attachment || (1 < locant && locant < length);
        let is_open =
            |&locant: &usize| bonds[locant] < VALENCE && (freedom == Freedom::Anywhere || is_inner(locant));
        self.groups.iter_mut().find_map(|group| {
            if group.locants.len() == group.count {
                return group.branch.first_vacancy(Role::Branch, freedom);
            }
            let lowest = group.locants.last().map_or(1, |locant| locant.number);
            Some(Vacancy { group, places: (lowest..=length).filter(is_open).collect() })
        })
    }
}

/// A name with every locant filled in.
struct Candidate {
    name: Chain,
    preferred: String,
}

impl Candidate {
    fn new(name: Chain, freedom: Freedom) -> Option<Self> {
        let tree = name.tree();
        if tree.atoms().any(|atom| tree.degree(atom) > VALENCE) {
            return None;
        }
        let named = tree.named();
        let is_allowed = freedom == Freedom::Anywhere || named.molecule.chain.len() == name.length;
        is_allowed.then_some(Self { name, preferred: named.name })
    }
}

struct Search {
    /// Each is another molecule.
    candidates: Vec<Candidate>,
    /// Whether every way was tried.
    is_exhaustive: bool,
}

/// A name that is partly filled in, and the place that was last tried for its first vacancy.
struct Attempt {
    name: Chain,
    tried: Option<usize>,
}

fn search(name: &Chain, freedom: Freedom) -> Search {
    let carbons = name.carbons();
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut open = vec![Attempt { name: name.clone(), tried: None }];
    let mut effort = 0;
    while let Some(Attempt { name, tried }) = open.pop() {
        effort += carbons;
        if candidates.len() == MOST_CANDIDATES || effort > MOST_EFFORT {
            return Search { candidates, is_exhaustive: false };
        }
        let mut fuller = name.clone();
        if let Some(Vacancy { group, places }) = fuller.first_vacancy(Role::Parent, freedom) {
            if let Some(place) = places.into_iter().find(|&place| Some(place) > tried) {
                group.locants.push(Locant { number: place, span: group.span.clone() });
                open.push(Attempt { name, tried: Some(place) });
                open.push(Attempt { name: fuller, tried: None });
            }
        } else if let Some(candidate) = Candidate::new(name, freedom)
            && candidates.iter().all(|known| known.preferred != candidate.preferred)
        {
            candidates.push(candidate);
        }
    }
    Search { candidates, is_exhaustive: true }
}

/// The name with all its locants, if they can be filled in to make only one molecule.
pub fn complete(text: &str, name: Chain) -> Result<Chain, ReadError> {
    let Some(group) = name.first_incomplete_group() else { return Ok(name) };
    let span = group.span.clone();
    let word = text[span.clone()].to_owned();
    let mut found = search(&name, Freedom::KeepingParent);
    if found.is_exhaustive && found.candidates.is_empty() {
        found = search(&name, Freedom::Anywhere);
    }
    match found.is_exhaustive.then_some(found.candidates.len()) {
        Some(0) => Err(Problem::NoRoom { word }.at(span)),
        Some(1) => Ok(found.candidates.remove(0).name),
        molecules => {
            let names = found.candidates.into_iter().map(|candidate| candidate.preferred).collect();
            Err(Problem::LocantsNeeded { word, molecules }.at(span).offering(names))
        }
    }
}
