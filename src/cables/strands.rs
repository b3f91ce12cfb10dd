//! The fewest strands that use every cable, in linear time.
//!
//! Kinds of plug are vertices and cables are edges, so a strand is an Euler trail. Imaginary
//! cables first take up every surplus of one gender. Hierholzer's walk then closes each connected
//! group into a ring, and cutting the rings at the imaginary cables leaves the strands.

use super::{Cable, CableBox, Gender, Placement, Plug};

/// Plugs of one kind and gender for which the box holds no mate.
pub struct Surplus {
    pub plug: Plug,
    pub count: usize,
}

/// In the order of their kinds.
pub fn surpluses(cables: &[Cable], kinds: usize) -> impl Iterator<Item = Surplus> {
    let mut counts = vec![0_usize; 2 * kinds];
    for plug in cables.iter().flat_map(|cable| cable.plugs()) {
        counts[plug.index()] += 1;
    }
    let plugs = (0..kinds).flat_map(|kind| [Gender::Female, Gender::Male].map(|own| Plug::new(kind, own)));
    plugs
        .map(move |plug| Surplus {
            plug,
            count: counts[plug.index()].saturating_sub(counts[plug.mate().index()]),
        })
        .filter(|surplus| surplus.count > 0)
}

/// An end of one cable, by its place in a list of each cable's left plug and then its right.
#[derive(Clone, Copy, PartialEq)]
struct Tip(u32);

impl Tip {
    /// Ends a linked list. An `Option` would double the size of the walk's largest table.
    const NONE: Self = Self(u32::MAX);

    fn left_of(cable: usize) -> Self {
        Self(2 * cable as u32)
    }

    fn index(self) -> usize {
        self.0 as usize
    }

    fn cable(self) -> usize {
        self.index() / 2
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// How its cable lies when this end is on the left.
    fn placement(self) -> Placement {
        Placement { index: self.cable(), is_turned: self != Self::left_of(self.cable()) }
    }
}

/// Hierholzer's walk, over cables in which every plug has a mate.
struct Walk {
    /// By tip.
    plugs: Vec<Plug>,
    /// The untried tips with each plug form a linked list. This holds its head, by plug.
    first: Vec<Tip>,
    /// The rest of those lists, by tip.
    next: Vec<Tip>,
    /// By cable.
    is_used: Vec<bool>,
}

impl Walk {
    fn new(cables: &[Cable], kinds: usize) -> Self {
        let mut plugs: Vec<Plug> = cables.iter().flat_map(|cable| cable.plugs()).collect();
        for Surplus { plug, count } in surpluses(cables, kinds) {
            plugs.extend(std::iter::repeat_n(plug.mate(), count));
        }
        let mut first = vec![Tip::NONE; 2 * kinds];
        let mut next = vec![Tip::NONE; plugs.len()];
        for (index, plug) in plugs.iter().enumerate().rev() {
            next[index] = std::mem::replace(&mut first[plug.index()], Tip(index as u32));
        }
        Self { is_used: vec![false; plugs.len() / 2], plugs, first, next }
    }

    /// Takes an unused cable that has this plug.
    fn take(&mut self, plug: Plug) -> Option<Tip> {
        let head = &mut self.first[plug.index()];
        while *head != Tip::NONE {
            let tip = *head;
            *head = self.next[tip.index()];
            if !self.is_used[tip.cable()] {
                self.is_used[tip.cable()] = true;
                return Some(tip);
            }
        }
        None
    }

    /// The tip by which each cable is entered, round the ring of this cable's whole group.
    /// `None` if the cable is in an earlier ring.
    fn ring_from(&mut self, start: usize) -> Option<Vec<Tip>> {
        if self.is_used[start] {
            return None;
        }
        self.is_used[start] = true;
        let mut path = vec![Tip::left_of(start)];
        let mut ring = Vec::new();
        while let Some(&entered) = path.last() {
            match self.take(self.plugs[entered.opposite().index()].mate()) {
                Some(tip) => path.push(tip),
                None => {
                    path.pop();
                    ring.push(entered);
                }
            }
        }
        ring.reverse();
        Some(ring)
    }
}

pub fn fewest_strands(cables: &[Cable], kinds: usize) -> Vec<Vec<Placement>> {
    let is_imaginary = |tip: &Tip| tip.cable() >= cables.len();
    let mut walk = Walk::new(cables, kinds);
    let mut strands = Vec::new();
    for mut ring in (0..cables.len()).filter_map(|start| walk.ring_from(start)) {
        if let Some(cut) = ring.iter().position(is_imaginary) {
            ring.rotate_left(cut);
        }
        for tips in ring.split(is_imaginary).filter(|tips| !tips.is_empty()) {
            strands.push(tips.iter().map(|tip| tip.placement()).collect());
        }
    }
    strands
}

impl CableBox {
    pub fn strands(&self) -> Vec<Vec<Placement>> {
        fewest_strands(&self.cables, self.kinds())
    }

    /// The fewest extra cables that would make one strand: each joins a strand to the next.
    pub fn adapters(&self, strands: &[Vec<Placement>]) -> impl Iterator<Item = Cable> {
        strands.array_windows().filter_map(|[before, after]| {
            let left = self.as_one(before)?.right.mate();
            let right = self.as_one(after)?.left.mate();
            Some(Cable { left, right, length: 2 })
        })
    }
}
