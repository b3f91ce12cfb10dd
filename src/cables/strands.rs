//! The fewest strands that use every cable, in linear time.
//!
//! Kinds of plug are vertices and cables are edges, so a strand is an Euler trail. Imaginary
//! cables first take up every surplus of one gender. Hierholzer's walk then closes each connected
//! group into a ring, and cutting the rings at the imaginary cables leaves the strands.

use super::{Cable, CableBox, Laid, Plug};
use crate::words::{count, list};

const NONE: u32 = u32::MAX;

/// For each kind, how many more male plugs there are than female.
fn surpluses(cables: &[Cable], kinds: usize) -> Vec<isize> {
    let mut surpluses = vec![0; kinds];
    cables
        .iter()
        .flat_map(|cable| cable.ends)
        .for_each(|plug| surpluses[plug.kind()] += if plug.is_male() { 1 } else { -1 });
    surpluses
}

pub fn strands(cables: &[Cable], kinds: usize) -> Vec<Vec<Laid>> {
    // End 2i is the left of cable i, and end 2i + 1 its right.
    let mut plugs: Vec<Plug> = cables.iter().flat_map(|cable| cable.ends).collect();
    for (kind, surplus) in surpluses(cables, kinds).into_iter().enumerate() {
        plugs.extend(std::iter::repeat_n(Plug::new(kind, surplus < 0), surplus.unsigned_abs()));
    }
    // The ends with each plug form a linked list.
    let (mut first, mut next) = (vec![NONE; 2 * kinds], vec![NONE; plugs.len()]);
    for (end, plug) in plugs.iter().enumerate().rev() {
        next[end] = std::mem::replace(&mut first[plug.0 as usize], end as u32);
    }
    let (mut is_used, mut strands) = (vec![false; plugs.len() / 2], Vec::new());
    let (mut walk, mut ring) = (Vec::new(), Vec::new());
    for start in 0..cables.len() {
        // The walk holds the end by which each cable was entered.
        walk.extend((!std::mem::replace(&mut is_used[start], true)).then_some(2 * start));
        while let Some(&entered) = walk.last() {
            let waiting = &mut first[plugs[entered ^ 1].mate().0 as usize];
            if *waiting == NONE {
                ring.extend(walk.pop());
                continue;
            }
            let end = *waiting as usize;
            *waiting = next[end];
            walk.extend((!std::mem::replace(&mut is_used[end / 2], true)).then_some(end));
        }
        let is_imaginary = |end: &usize| end / 2 >= cables.len();
        ring.reverse();
        let cut = ring.iter().position(is_imaginary).unwrap_or(0);
        ring.rotate_left(cut);
        let laid = |ends: &[usize]| {
            ends.iter().map(|end| Laid { index: end / 2, is_turned: end % 2 == 1 }).collect()
        };
        strands.extend(ring.split(is_imaginary).filter(|ends| !ends.is_empty()).map(laid));
        ring.clear();
    }
    strands
}

impl CableBox {
    pub fn strands(&self) -> Vec<Vec<Laid>> {
        strands(&self.cables, self.kinds())
    }

    /// A strand as one cable; `None` if it is empty.
    pub fn as_one(&self, strand: &[Laid]) -> Option<Cable> {
        Some(Cable {
            ends: [self.cable(*strand.first()?).ends[0], self.cable(*strand.last()?).ends[1]],
            length: 0,
        })
    }

    /// The fewest extra cables that would make one strand: each joins a strand to the next.
    pub fn adapters(&self, strands: &[Vec<Laid>]) -> impl Iterator<Item = Cable> {
        let ends = strands.windows(2).filter_map(|pair| self.as_one(&pair[0]).zip(self.as_one(&pair[1])));
        ends.map(|(left, right)| Cable { ends: [left.ends[1].mate(), right.ends[0].mate()], length: 2 })
    }

    /// The kinds in use, in groups that no cable joins.
    fn groups(&self) -> Vec<Vec<usize>> {
        let (mut leaders, mut is_used): (Vec<usize>, _) =
            ((0..self.kinds()).collect(), vec![false; self.kinds()]);
        let leader = |leaders: &mut [usize], mut kind: usize| {
            while leaders[kind] != kind {
                leaders[kind] = leaders[leaders[kind]];
                kind = leaders[kind];
            }
            kind
        };
        for [a, b] in self.cables.iter().map(|cable| cable.ends.map(Plug::kind)) {
            (is_used[a], is_used[b]) = (true, true);
            let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
            leaders[a.max(b)] = a.min(b);
        }
        let mut groups = vec![Vec::new(); self.kinds()];
        (0..self.kinds())
            .filter(|&kind| is_used[kind])
            .for_each(|kind| groups[leader(&mut leaders, kind)].push(kind));
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// Why the box makes no single strand.
    pub fn why_not(&self) -> String {
        fn some(mut items: impl Iterator<Item = String>) -> String {
            let mut named: Vec<String> = items.by_ref().take(6).collect();
            named.extend(
                Some(items.count())
                    .filter(|&rest| rest > 0)
                    .map(|rest| format!("{} more", crate::words::thousands(rest))),
            );
            list(named, "and")
        }
        let (groups, surpluses) = (self.groups(), surpluses(&self.cables, self.kinds()));
        let spare: usize = surpluses.iter().map(|surplus| surplus.unsigned_abs()).sum();
        let apart = (groups.len() > 1).then(|| {
            let named = groups.iter().map(|group| {
                format!("({})", some(group.iter().map(|&kind| self.kind_name(kind).to_owned())))
            });
            format!("The plugs fall into groups that no cable joins: {}.", some(named))
        });
        let unmatched = (spare > 2).then(|| {
            let each = surpluses.iter().enumerate().filter(|(_, surplus)| **surplus != 0);
            let named = each.map(|(kind, &surplus)| {
                format!("{} × {}", surplus.abs(), self.plug_name(Plug::new(kind, surplus > 0)))
            });
            format!(
                "A strand has only two free ends, but {} have no mate: {}.",
                count(spare, "plug"),
                some(named)
            )
        });
        apart.into_iter().chain(unmatched).collect::<Vec<_>>().join(" ")
    }
}
