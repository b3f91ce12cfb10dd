//! What a piece can do on boards that are partly filled at random.

use std::collections::BTreeSet;

use crate::{
    board::{Square, Vector},
    pieces::{Holds, Man, Men, Paths, Table, moves::Reach},
};

/// One square in so many holds a friend, and as many an enemy.
const ONE_IN: u32 = 8;
/// About how many pairs of a board and a square are looked at.
const SAMPLES: usize = 2048;

/// Each is a mean over the squares and the boards. More of it is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    /// The empty squares that it can go to.
    Moves,
    /// The squares that it attacks, by their distance in king's steps.
    AdjacentAttacks,
    NearAttacks,
    FarAttacks,
    /// The squares on which it could take a man without staying there.
    Raids,
    /// Its moves and attacks forwards, less those backwards.
    Forwardness,
    /// Less than nothing: its moves and attacks, times the share of the board that it can never walk to.
    Binding,
    /// The pairs of attacked squares that share a side.
    Neighbours,
    /// The pairs of attacked squares at all, each of which is a possible fork.
    Forks,
}

impl Trait {
    pub const ALL: [Self; 9] = [
        Self::Moves,
        Self::AdjacentAttacks,
        Self::NearAttacks,
        Self::FarAttacks,
        Self::Raids,
        Self::Forwardness,
        Self::Binding,
        Self::Neighbours,
        Self::Forks,
    ];
}

/// In the order of [`Trait::ALL`].
pub type Amounts = [f32; Trait::ALL.len()];

/// The share of the board to which it can walk in any number of moves, given the hurdles that it needs.
fn share_within_reach(table: &Table) -> f32 {
    let size = table.size();
    let ends = |paths: &Paths| {
        let walkable = paths.ends().filter(|step| step.ends.meets(Holds::EMPTY));
        walkable.map(|step| size.index(step.square)).collect::<BTreeSet<usize>>()
    };
    let next: Vec<BTreeSet<usize>> = table.iter().map(ends).collect();
    let reached_from = |start: usize| {
        let mut is_reached = vec![false; size.area()];
        let mut waiting = vec![start];
        while let Some(square) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[square], true) {
                waiting.extend(next[square].iter().filter(|&&to| !is_reached[to]));
            }
        }
        is_reached.into_iter().filter(|&is_reached| is_reached).count()
    };
    (0..size.area()).map(reached_from).sum::<usize>() as f32 / size.area().pow(2) as f32
}

/// From one square of one board.
fn sample(paths: &Paths, men: &Men, out_of_reach: f32, mut add: impl FnMut(Trait, f32)) {
    let from = paths.from;
    let pattern = paths.pattern(men);
    let targets = || pattern.targets.iter().filter(|target| target.square != from);
    let moves = targets().filter(|target| target.reach == Reach::Move).map(|target| target.square);
    let is_direct = |reach| matches!(reach, Reach::Move | Reach::Capture | Reach::Guard);
    let attacks = targets().filter(|target| is_direct(target.reach) && target.mode.captures());
    let attacks: Vec<Square> = attacks.map(|target| target.square).collect();
    let on_the_way =
        pattern.raids.iter().flat_map(|raid| raid.takes.iter().filter(|&&taken| taken != raid.to));
    let victims: BTreeSet<&Square> = on_the_way.filter(|&&taken| men.at(taken) == Some(Man::Enemy)).collect();

    add(Trait::Moves, moves.clone().count() as f32);
    add(Trait::Raids, victims.len() as f32 * ONE_IN as f32);
    add(Trait::Forks, (attacks.len() * attacks.len().saturating_sub(1) / 2) as f32);
    for square in moves.chain(attacks.iter().copied()) {
        add(Trait::Forwardness, (square - from).y.signum().into());
        add(Trait::Binding, -out_of_reach);
    }
    for &square in &attacks {
        let by_distance = match (square - from).length() {
            1 => Trait::AdjacentAttacks,
            2 => Trait::NearAttacks,
            _ => Trait::FarAttacks,
        };
        add(by_distance, 1.0);
        let beside = [Vector::new(1, 0), Vector::new(0, 1)].map(|step| paths.size.step(square, step));
        let attacked = beside.iter().flatten().filter(|other| attacks.binary_search(other).is_ok());
        add(Trait::Neighbours, attacked.count() as f32);
    }
}

pub fn amounts(table: &Table) -> Amounts {
    let size = table.size();
    let out_of_reach = 1.0 - share_within_reach(table);
    let boards = SAMPLES.div_ceil(size.area());
    let mut random = fastrand::Rng::with_seed(1);
    let mut sums = Amounts::default();
    for _ in 0..boards {
        let mut men = Men::empty(size);
        for square in size.squares() {
            men.set(square, [Man::Friend, Man::Enemy].get(random.u32(..ONE_IN) as usize).copied());
        }
        for paths in table.iter() {
            sample(paths, &men, out_of_reach, |of, amount| sums[of as usize] += amount);
        }
    }
    sums.map(|sum| sum / (boards * size.area()) as f32)
}
