//! What earlier searches found about a position.

use super::score::{LEAST_WIN, Score};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bound {
    /// The slot is unused.
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// It may be another position's, and must be checked before it is played.
    pub best: Move,
    pub score: Score,
    pub evaluation: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Finding {
    /// Whether the true score is known to lie on the same side of `bar` as this one.
    #[inline(always)]
    pub fn settles(&self, bar: Score) -> bool {
        self.bound == Bound::Exact
            || self.bound == if self.score >= bar { Bound::AtLeast } else { Bound::AtMost }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    check: u32,
    best: Move,
    score: i16,
    evaluation: i16,
    depth: u8,
    bound: Bound,
    age: u8,
}

pub struct Transpositions {
    slots: Vec<Slot>,
    age: u8,
}

/// A win is kept as its distance from the position, and searched as its distance from the root.
fn shifted(score: Score, plies: i32) -> Score {
    if score.abs() >= LEAST_WIN { score + score.signum() * plies } else { score }
}

impl Transpositions {
    /// `None` if there is not that much memory.
    pub fn new(megabytes: usize) -> Option<Self> {
        let count = (megabytes.checked_mul(1 << 20)? / size_of::<Slot>()).max(1);
        let mut slots = Vec::new();
        slots.try_reserve_exact(count).ok()?;
        slots.resize(count, Slot::default());
        Some(Self { slots, age: 0 })
    }

    #[cfg(feature = "cli")]
    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// From the hash's high bits. Its low ones are the check.
    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Has the slot fetched from memory, which takes as long as all else that a node does.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub(super) fn expect(&self, hash: u64) {
        // SAFETY: a prefetch reads nothing that the program can see, and every x86-64 has it.
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code)]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(&self.slots[self.index(hash)]).cast());
        }
    }

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, ply: usize) -> Option<Finding> {
        let Slot { check, best, score, evaluation, depth, bound, .. } = self.slots[self.index(hash)];
        (check == hash as u32 && bound != Bound::Unknown).then(|| Finding {
            best,
            score: shifted(score.into(), -(ply as i32)),
            evaluation: evaluation.into(),
            depth: depth.into(),
            bound,
        })
    }

    /// A much deeper finding of the same search is not given up for it.
    #[inline(always)]
    pub(super) fn keep(&mut self, hash: u64, ply: usize, finding: Finding) {
        const DEPTH_TO_SPARE: i32 = 3;
        let index = self.index(hash);
        let slot = &mut self.slots[index];
        let is_deeper = slot.age == self.age && i32::from(slot.depth) > finding.depth + DEPTH_TO_SPARE;
        if is_deeper && finding.bound != Bound::Exact {
            return;
        }
        let keeps_move = finding.best == Move::NONE && slot.check == hash as u32;
        *slot = Slot {
            check: hash as u32,
            best: if keeps_move { slot.best } else { finding.best },
            score: shifted(finding.score, ply as i32) as i16,
            evaluation: finding.evaluation as i16,
            depth: finding.depth as u8,
            bound: finding.bound,
            age: self.age,
        };
    }
}
