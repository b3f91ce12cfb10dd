//! A piece's captures, listed by their victim's square.

use super::Condition;
use crate::rules::{Bitboard, Index};

pub struct Threats<B> {
    area: usize,
    /// By the victim's square, and then by the piece's.
    conditions: Vec<Condition<B>>,
    /// Where each pair of squares starts among them.
    starts: Vec<u32>,
}

impl<B: Bitboard> Threats<B> {
    /// From each capture's victim, start and condition.
    pub(super) fn new(mut all: Vec<(Index, Index, Condition<B>)>, area: usize) -> Self {
        let pair = |&(victim, from, _): &(Index, Index, Condition<B>)| {
            usize::from(victim) * area + usize::from(from)
        };
        all.sort_by_key(pair);
        all.dedup();
        let mut starts = vec![0; area * area + 1];
        for threat in &all {
            starts[pair(threat) + 1] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        Self { area, starts, conditions: all.into_iter().map(|(_, _, condition)| condition).collect() }
    }

    /// The ways in which the piece could take a man. One is enough.
    #[inline(always)]
    pub fn between(&self, from: Index, victim: Index) -> &[Condition<B>] {
        let pair = usize::from(victim) * self.area + usize::from(from);
        &self.conditions[self.starts[pair] as usize..self.starts[pair + 1] as usize]
    }

    /// The squares from which it could take a man, if the others stood right.
    pub fn sources(&self, victim: Index) -> B {
        B::of((0..self.area as Index).filter(|&from| !self.between(from, victim).is_empty()))
    }
}
