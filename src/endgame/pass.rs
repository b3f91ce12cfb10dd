//! One pass over a stretch of rows: the solver's inner loop, compiled for each kind of machine.

use super::{
    bits::Bits,
    layout::MOST_PIECES,
    sweep::{Row, Sweep, any, sets_of},
};

/// Rows are counted apart by the colours on which their colour-bound pieces stand, a bit a piece.
pub const ARRANGEMENTS: usize = 1 << MOST_PIECES;

/// What a pass over the rows has found, among the positions with every man on the board.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub counts: [u64; ARRANGEMENTS],
    /// The set and the bit of one such position.
    pub example: Option<(usize, usize)>,
}

impl Tally {
    pub fn merged(mut self, other: Self) -> Self {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        Self { example: self.example.or(other.example), ..self }
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Prepare,
    /// The first defence, in which having no move loses only in check.
    FindMates,
    Attack,
    Defend,
}

/// A stretch of rows that one thread works on: their two writable tables, and their marks.
pub struct Stretch<'a, const N: usize> {
    pub first: usize,
    pub own: &'a mut [Bits<N>],
    pub second: &'a mut [Bits<N>],
    pub marks: &'a mut [bool],
}

/// What every thread reads during a pass.
pub struct Shared<'a, const N: usize> {
    pub sweep: &'a Sweep<N>,
    pub pass: Pass,
    /// `fresh` in an attack, and `open` in a defence.
    pub other: &'a [Bits<N>],
    pub is_fresh: &'a [bool],
    pub colours: &'a [Box<[u8]>],
    pub reference: Option<(u8, u8)>,
}

/// The lanes of a symmetric endgame on 8x8. Knowing their number lets the compiler unroll each loop.
const USUAL_LANES: usize = 10;

impl<const N: usize> Shared<'_, N> {
    #[inline(always)]
    fn count(&self, tally: &mut Tally, row: &Row, sets: &[Bits<N>]) {
        let layout = &self.sweep.layout;
        for piece in 0..layout.pieces {
            if row.placement[piece] == layout.off {
                return;
            }
        }
        let mut found = 0;
        for lane in 0..sets.len() {
            found += sets[lane].count() * layout.lanes[lane].1;
        }
        // A row is counted for its twins too, which no pass visits.
        for order in &layout.shuffles {
            let mut colours = 0;
            for piece in 0..self.colours.len() {
                colours |= self.colours[piece][row.placement[order[piece]]];
            }
            let arrangement = match self.reference {
                Some((bit, all)) if colours & bit != 0 => colours ^ all,
                _ => colours,
            };
            tally.counts[usize::from(arrangement) % ARRANGEMENTS] += u64::from(found);
        }
        if tally.example.is_none()
            && let Some(lane) = sets.iter().position(|set| set.any())
        {
            sets[lane].each(|bit| tally.example = Some((row.number * sets.len() + lane, bit)));
        }
    }

    #[inline(never)]
    fn prepare(&self, stretch: Stretch<N>) -> Tally {
        let (layout, mut tally) = (&self.sweep.layout, Tally::default());
        let mut row = Row { number: stretch.first, placement: layout.placement(stretch.first) };
        for ((open, undecided), &mut mark) in stretch
            .own
            .chunks_exact_mut(layout.lanes.len())
            .zip(stretch.second.chunks_exact_mut(layout.lanes.len()))
            .zip(stretch.marks)
        {
            if mark {
                self.sweep.prepare(&row, open, undecided);
                self.count(&mut tally, &row, open);
            }
            row.number += 1;
            layout.advance(&mut row.placement);
        }
        tally
    }

    /// `found` is room for one row, and is empty between rows.
    #[inline(always)]
    fn rows<const ATTACKS: bool>(&self, stretch: Stretch<N>, found: &mut [Bits<N>]) -> Tally {
        let (sweep, lanes) = (self.sweep, found.len());
        let mut row = Row { number: stretch.first, placement: sweep.layout.placement(stretch.first) };
        let (mut tally, mut scratch) = (Tally::default(), sweep.scratch());
        for index in 0..stretch.marks.len() {
            let own = &mut stretch.own[index * lanes..index * lanes + lanes];
            if std::mem::take(&mut stretch.marks[index]) && any(own) {
                if ATTACKS {
                    sweep.attack(&row, self.other, self.is_fresh, found, &mut scratch);
                } else {
                    sweep.defend(&row, self.other, own, found);
                }
                for lane in 0..lanes {
                    found[lane] &= own[lane];
                    own[lane] &= !found[lane];
                }
                if !ATTACKS && self.pass == Pass::FindMates {
                    // A king that could stay where he is, is not in check.
                    let safe = sets_of(self.other, row.number, lanes);
                    for lane in 0..lanes {
                        found[lane] &= !safe[lane];
                    }
                }
                if any(found) {
                    stretch.marks[index] = true;
                    self.count(&mut tally, &row, found);
                    for lane in 0..lanes {
                        let set = std::mem::replace(&mut found[lane], Bits::NONE);
                        if !ATTACKS {
                            stretch.second[index * lanes + lane] = set;
                        }
                    }
                }
            }
            row.number += 1;
            sweep.layout.advance(&mut row.placement);
        }
        tally
    }
}

/// Each pass gets a function of its own, so that a browser can optimise the two that it needs while
/// the first solve is still young. `LANES` is 0 for any number.
#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"), inline(never))]
fn compiled<const N: usize, const LANES: usize, const ATTACKS: bool>(
    shared: &Shared<'_, N>,
    stretch: Stretch<'_, N>,
) -> Tally {
    match LANES {
        0 => shared.rows::<ATTACKS>(stretch, &mut vec![Bits::NONE; shared.sweep.layout.lanes.len()]),
        _ => shared.rows::<ATTACKS>(stretch, &mut [Bits::NONE; LANES]),
    }
}

pub fn work<const N: usize>(shared: &Shared<'_, N>, stretch: Stretch<'_, N>) -> Tally {
    // In WebAssembly the unrolled loops are larger and no faster.
    let is_usual = !cfg!(target_arch = "wasm32") && N == 1 && shared.sweep.layout.lanes.len() == USUAL_LANES;
    match (shared.pass, is_usual) {
        (Pass::Prepare, _) => shared.prepare(stretch),
        (Pass::Attack, true) => compiled::<N, USUAL_LANES, true>(shared, stretch),
        (Pass::Attack, false) => compiled::<N, 0, true>(shared, stretch),
        (_, true) => compiled::<N, USUAL_LANES, false>(shared, stretch),
        (_, false) => compiled::<N, 0, false>(shared, stretch),
    }
}
