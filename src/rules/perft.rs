//! Counts the lines of play of a given length, which is how move generators are compared.

use super::{Bitboard, Danger, Index, Move, MoveList, Position, Wanted, generate::Sink, moves::Effect};

/// Counts legal moves, and tries out only the risky ones.
struct Counter<'a, B> {
    position: &'a Position<B>,
    danger: Danger<B>,
    count: u64,
}

impl<B: Bitboard> Sink<B> for Counter<'_, B> {
    #[inline(always)]
    fn one(&mut self, played: Move) {
        self.count += u64::from(self.position.leaves_king_safe(played));
    }

    #[inline(always)]
    fn by_start(&mut self, from: Index, targets: B) {
        let risky = if self.danger.risky_from.has(from) { targets } else { targets & self.danger.risky_to };
        self.count += u64::from((targets ^ risky).count());
        for to in risky.squares() {
            self.one(Move::new(from, to, Effect::None));
        }
    }

    #[inline(always)]
    fn by_offset(&mut self, offset: i8, targets: B) {
        let Danger { risky_from, risky_to, .. } = self.danger;
        let from_risky =
            if offset > 0 { risky_from << offset as u8 } else { risky_from >> offset.unsigned_abs() };
        let risky = targets & (from_risky | risky_to);
        self.count += u64::from((targets ^ risky).count());
        for to in risky.squares() {
            self.one(Move::new(to.wrapping_sub(offset as u8), to, Effect::None));
        }
    }
}

#[cfg_attr(feature = "cli", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt")))]
fn count_lines<B: Bitboard>(
    position: &mut Position<B>,
    depth: u8,
    moves: &mut MoveList,
    is_stopped: &dyn Fn() -> bool,
) -> u64 {
    let danger = position.danger();
    if depth == 1 {
        let mut counter = Counter { position, danger, count: 0 };
        position.generate(!B::NONE, danger.remedies, Wanted::All, &mut counter);
        return counter.count;
    }
    if depth > 2 && is_stopped() {
        return 0;
    }
    let first = moves.len();
    position.each_try(Wanted::All, &danger, |played| moves.push(played));
    let mut count = 0;
    for index in first..moves.len() {
        if position.is_legal(moves[index], &danger) {
            position.make(moves[index]);
            count += count_lines(position, depth - 1, moves, is_stopped);
            position.unmake();
        }
    }
    moves.truncate(first);
    count
}

impl<B: Bitboard> Position<B> {
    /// A draw does not end a line. `None` if it was stopped.
    pub fn perft(&mut self, depth: u8, is_stopped: &dyn Fn() -> bool) -> Option<u64> {
        let count = if depth == 0 { 1 } else { count_lines(self, depth, &mut MoveList::new(), is_stopped) };
        (!is_stopped()).then_some(count)
    }
}
