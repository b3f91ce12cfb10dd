//! Playing a box by hand: new puzzles, and hints.

use super::{BRACKETS, Cable, CableBox, Laid, Plug, strands::strands};

/// Whether always taking the first cable that fits, from the first, leaves some over.
pub fn traps_greed(cables: &[Cable]) -> bool {
    let (mut ends, mut left) = (cables[0].ends, cables[1..].to_vec());
    let fit = |cable: &Cable, ends: [Plug; 2]| {
        [(1, 0), (1, 1), (0, 1), (0, 0)].into_iter().find(|&(end, own)| cable.ends[own] == ends[end].mate())
    };
    while let Some((index, (end, own))) =
        left.iter().enumerate().find_map(|(index, cable)| Some((index, fit(cable, ends)?)))
    {
        ends[end] = left.remove(index).ends[1 - own];
    }
    !left.is_empty()
}

/// A box of five cables or more that makes one strand, but not for a greedy player.
pub fn generate(seed: u64, size: usize) -> CableBox {
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut plugs =
            std::iter::repeat_with(|| Plug::new(random.u32(..BRACKETS.len() as u32) as usize, random.bool()))
                .take(size.max(5) + 1)
                .collect::<Vec<_>>();
        let laid = |pair: &[Plug]| {
            Some(Cable { ends: [pair[0].mate(), pair[1]], length: random.u32(1..=4) })
                .map(|cable| if random.bool() { cable.turned() } else { cable })
        };
        let mut cables: Vec<Cable> = std::mem::take(&mut plugs).windows(2).filter_map(laid).collect();
        // Drawn as 32-bit numbers, so that a seed gives the same puzzle on every machine.
        (1..cables.len()).for_each(|index| cables.swap(index, random.u32(..=index as u32) as usize));
        if traps_greed(&cables) {
            return CableBox { cables, connectors: Vec::new() };
        }
    }
}

impl CableBox {
    /// The longest start of a strand that names real cables, each once, with every joint fitting.
    pub fn sound_start<'a>(&self, strand: &'a [Laid]) -> &'a [Laid] {
        let mut is_used = vec![false; self.cables.len()];
        let is_sound = |(at, laid): (usize, &Laid)| {
            let is_free = is_used.get_mut(laid.index).is_some_and(|used| !std::mem::replace(used, true));
            is_free && (at == 0 || self.cable(strand[at - 1]).ends[1].mate() == self.cable(*laid).ends[0])
        };
        &strand[..strand.iter().enumerate().map(is_sound).take_while(|&sound| sound).count()]
    }

    /// The cables that are not in the strand.
    pub fn left_over(&self, strand: &[Laid]) -> Vec<usize> {
        let mut is_used = vec![false; self.cables.len()];
        strand.iter().for_each(|laid| is_used[laid.index] = true);
        (0..self.cables.len()).filter(|&index| !is_used[index]).collect()
    }

    /// A cable, and the end to put it on, after which the strand can still be finished.
    pub fn hint(&self, strand: &[Laid]) -> Option<(Laid, usize)> {
        let rest = self.left_over(strand);
        let cables: Vec<Cable> =
            rest.iter().map(|&index| self.cables[index]).chain(self.as_one(strand)).collect();
        let [solution] = &strands(&cables, self.kinds())[..] else { return None };
        let Some(at) = solution.iter().position(|laid| laid.index == rest.len()) else {
            return Some((solution[0], 1));
        };
        let (neighbour, end) = solution
            .get(at + 1)
            .map(|&next| (next, 1))
            .or_else(|| Some((*solution.get(at.wrapping_sub(1))?, 0)))?;
        // The solution may hold the strand the other way round.
        let flip = solution[at].is_turned;
        Some((
            Laid { index: rest[neighbour.index], is_turned: neighbour.is_turned != flip },
            end ^ usize::from(flip),
        ))
    }
}
