//! What a box makes, and why that is not one strand.

use std::fmt::{self, Display};

use super::{CableBox, strands::surpluses};
use crate::words::{count, list, thousands};

pub enum Outcome<'a> {
    Empty,
    OneStrand { cables: usize },
    SeveralStrands { strands: usize, obstacles: Vec<Obstacle<'a>> },
}

/// A reason that a box makes no single strand.
pub enum Obstacle<'a> {
    /// The names of the kinds, in groups that no cable joins.
    SeparateGroups(Vec<Vec<&'a str>>),
    /// More plugs lack a mate than a strand has ends.
    UnmatchedPlugs(Vec<Unmatched>),
}

pub struct Unmatched {
    plug_name: String,
    count: usize,
}

/// A list in words, of which only the start is spelled out.
pub fn abridged(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 6;
    let unnamed = items.len().saturating_sub(MOST_NAMED);
    let mut named: Vec<String> = items.take(MOST_NAMED).collect();
    if unnamed > 0 {
        named.push(format!("{} more", thousands(unnamed)));
    }
    list(named, "and")
}

impl Display for Obstacle<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SeparateGroups(groups) => {
                let named = groups
                    .iter()
                    .map(|group| format!("({})", abridged(group.iter().map(|&kind| kind.to_owned()))));
                write!(out, "The plugs fall into groups that no cable joins: {}.", abridged(named))
            }
            Self::UnmatchedPlugs(plugs) => {
                let total = count(plugs.iter().map(|plug| plug.count).sum::<usize>(), "plug");
                let named = abridged(plugs.iter().map(|plug| format!("{} × {}", plug.count, plug.plug_name)));
                write!(out, "A strand has only two free ends, but {total} have no mate: {named}.")
            }
        }
    }
}

impl Display for Outcome<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "The box is empty."),
            Self::OneStrand { cables: 1 } => write!(out, "One strand uses the only cable."),
            Self::OneStrand { cables } => write!(out, "One strand uses all {}.", count(cables, "cable")),
            Self::SeveralStrands { strands, obstacles } => {
                write!(out, "There is no single strand. ")?;
                for obstacle in obstacles {
                    write!(out, "{obstacle} ")?;
                }
                let extra = count(strands - 1, "extra cable");
                write!(out, "The fewest is {}; {extra} would join them.", count(strands, "strand"))
            }
        }
    }
}

/// Disjoint sets of kinds, each led by its lowest.
struct KindSets {
    leaders: Vec<usize>,
}

impl KindSets {
    fn leader(&mut self, mut kind: usize) -> usize {
        while self.leaders[kind] != kind {
            self.leaders[kind] = self.leaders[self.leaders[kind]];
            kind = self.leaders[kind];
        }
        kind
    }

    fn unite(&mut self, one: usize, other: usize) {
        let one = self.leader(one);
        let other = self.leader(other);
        self.leaders[one.max(other)] = one.min(other);
    }
}

impl CableBox {
    /// What the box makes, given the fewest strands that use it up.
    pub fn outcome(&self, strands: usize) -> Outcome<'_> {
        match strands {
            0 => Outcome::Empty,
            1 => Outcome::OneStrand { cables: self.cables.len() },
            _ => Outcome::SeveralStrands { strands, obstacles: self.obstacles() },
        }
    }

    pub(super) fn obstacles(&self) -> Vec<Obstacle<'_>> {
        let mut obstacles = Vec::new();
        let groups = self.groups();
        if groups.len() > 1 {
            obstacles.push(Obstacle::SeparateGroups(groups));
        }
        let unmatched: Vec<Unmatched> = surpluses(&self.cables, self.kinds())
            .map(|surplus| Unmatched { plug_name: self.plug_name(surplus.plug), count: surplus.count })
            .collect();
        if unmatched.iter().map(|plug| plug.count).sum::<usize>() > 2 {
            obstacles.push(Obstacle::UnmatchedPlugs(unmatched));
        }
        obstacles
    }

    /// The names of the kinds in use, in groups that no cable joins.
    fn groups(&self) -> Vec<Vec<&str>> {
        let mut sets = KindSets { leaders: (0..self.kinds()).collect() };
        let mut is_used = vec![false; self.kinds()];
        for cable in &self.cables {
            is_used[cable.left.kind()] = true;
            is_used[cable.right.kind()] = true;
            sets.unite(cable.left.kind(), cable.right.kind());
        }
        let mut groups = vec![Vec::new(); self.kinds()];
        for kind in (0..self.kinds()).filter(|&kind| is_used[kind]) {
            groups[sets.leader(kind)].push(self.kind_name(kind));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}
