//! One pass over a stretch of rows: the solver's inner loop, compiled for each kind of machine.

use std::mem;

use super::arrangements::{ARRANGEMENTS, Arrangements};
use super::{
    layout::{Place, Row},
    sweep::{Fresh, Sweep, sets_of},
};
use crate::board::Bits;

/// What a pass over the rows has found, among the positions with every man on the board.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub counts: [u64; ARRANGEMENTS],
    pub example: Option<Place>,
}

impl Tally {
    pub fn merged(mut self, other: Self) -> Self {
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count += more;
        }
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
    pub arrangements: &'a Arrangements,
}

/// The lanes of a symmetric endgame on 8x8. Knowing their number lets the compiler unroll each loop.
const USUAL_LANES: usize = 10;

impl<const N: usize> Shared<'_, N> {
    #[inline(always)]
    fn count(&self, tally: &mut Tally, row: &Row, sets: &[Bits<N>]) {
        let layout = &self.sweep.layout;
        if row.placement[..layout.pieces].contains(&layout.off) {
            return;
        }
        let found: u32 = sets.iter().zip(&layout.lanes).map(|(set, lane)| set.count() * lane.weight).sum();
        // A row is counted for its twins too, which no pass visits.
        for order in &layout.shuffles {
            let twin = order.map(|piece| row.placement[piece]);
            tally.counts[self.arrangements.of(&twin)] += u64::from(found);
        }
        if tally.example.is_none()
            && let Some(lane) = sets.iter().position(|set| set.any())
        {
            sets[lane].each(|bit| tally.example = Some(Place { set: row.number * sets.len() + lane, bit }));
        }
    }

    #[inline(always)]
    fn prepare(&self, stretch: Stretch<N>) -> Tally {
        let layout = &self.sweep.layout;
        let lanes = layout.lanes.len();
        let mut tally = Tally::default();
        let sets = stretch.own.chunks_exact_mut(lanes).zip(stretch.second.chunks_exact_mut(lanes));
        let rows = layout.rows_from(stretch.first).zip(stretch.marks);
        for ((open, undecided), (row, is_marked)) in sets.zip(rows) {
            if *is_marked {
                self.sweep.prepare(&row, open, undecided);
                self.count(&mut tally, &row, open);
            }
        }
        tally
    }

    /// `found` is room for one row, and is empty between rows.
    #[inline(always)]
    fn rows<const ATTACKS: bool, const FRIENDLY: bool>(
        &self,
        stretch: Stretch<N>,
        found: &mut [Bits<N>],
    ) -> Tally {
        let lanes = found.len();
        let mut tally = Tally::default();
        let mut scratch = self.sweep.scratch();
        let sets = stretch.own.chunks_exact_mut(lanes).zip(stretch.second.chunks_exact_mut(lanes));
        let rows = self.sweep.layout.rows_from(stretch.first).zip(stretch.marks);
        for ((own, second), (row, mark)) in sets.zip(rows) {
            if !mem::take(mark) || !own.iter().any(|set| set.any()) {
                continue;
            }
            if ATTACKS {
                self.sweep.attack::<FRIENDLY>(
                    &row,
                    Fresh { sets: self.other, rows: self.is_fresh },
                    found,
                    &mut scratch,
                );
            } else {
                self.sweep.defend::<FRIENDLY>(&row, self.other, own, found);
            }
            for (found, own) in found.iter_mut().zip(own) {
                *found &= *own;
                *own &= !*found;
            }
            if !ATTACKS && self.pass == Pass::FindMates {
                // A king that could stay where he is, is not in check.
                for (found, &safe) in found.iter_mut().zip(sets_of(self.other, row.number, lanes)) {
                    *found &= !safe;
                }
            }
            if Bits::union(found).any() {
                *mark = true;
                self.count(&mut tally, &row, found);
                if !ATTACKS {
                    second.copy_from_slice(found);
                }
                found.fill(Bits::NONE);
            }
        }
        tally
    }
}

/// Each pass gets a function of its own, so that a browser can optimise the two that it needs while
/// the first solve is still young. `LANES` is 0 for any number.
#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"), inline(never))]
fn compiled<const N: usize, const LANES: usize, const ATTACKS: bool, const FRIENDLY: bool>(
    shared: &Shared<'_, N>,
    stretch: Stretch<'_, N>,
) -> Tally {
    match LANES {
        0 => {
            shared.rows::<ATTACKS, FRIENDLY>(stretch, &mut vec![Bits::NONE; shared.sweep.layout.lanes.len()])
        }
        _ => shared.rows::<ATTACKS, FRIENDLY>(stretch, &mut [Bits::NONE; LANES]),
    }
}

#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"), inline(never))]
fn compiled_prepare<const N: usize>(shared: &Shared<'_, N>, stretch: Stretch<'_, N>) -> Tally {
    shared.prepare(stretch)
}

fn moves<const N: usize, const ATTACKS: bool>(shared: &Shared<'_, N>, stretch: Stretch<'_, N>) -> Tally {
    if shared.sweep.has_friendly_steps {
        compiled::<N, 0, ATTACKS, true>(shared, stretch)
    } else if N == 1 && shared.sweep.layout.lanes.len() == USUAL_LANES {
        compiled::<N, USUAL_LANES, ATTACKS, false>(shared, stretch)
    } else {
        compiled::<N, 0, ATTACKS, false>(shared, stretch)
    }
}

pub fn work<const N: usize>(shared: &Shared<'_, N>, stretch: Stretch<'_, N>) -> Tally {
    match shared.pass {
        Pass::Prepare => compiled_prepare(shared, stretch),
        Pass::Attack => moves::<N, true>(shared, stretch),
        Pass::FindMates | Pass::Defend => moves::<N, false>(shared, stretch),
    }
}
