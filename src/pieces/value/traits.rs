//! What a piece can do on boards that are partly filled at random.

use std::collections::BTreeSet;

use crate::{
    board::Square,
    pieces::{Holds, Man, Manner, Men, Paths, Pattern, Table, Target, moves::Reach},
};

/// One square in so many holds a friend, and as many an enemy.
const ONE_IN: u32 = 8;
/// About how many pairs of a board and a square are looked at.
const SAMPLES: usize = 2048;

/// What a value comes from. These were chosen from some forty, by how well they foretold measured pieces that
/// the fit had not seen.
pub const TRAITS: [&str; 7] = [
    "Moves forwards",
    "Captures forwards",
    "Hops",
    "Captures on the way",
    "Threats in a move",
    "Combining",
    "Binding",
];

/// Of each of the [`TRAITS`]. More is better.
pub type Amounts = [f32; TRAITS.len()];

/// Sums over squares and boards.
#[derive(Default)]
struct Tally {
    /// The ranks that its moves gain.
    advance: usize,
    /// The squares that it attacks: in any way, directly and forwards, and directly by a hop.
    attacks: usize,
    forward_attacks: usize,
    hops: usize,
    /// Its moves that take a man without staying on his square.
    raids: usize,
    /// The squares that it attacks now or after one move.
    threats: usize,
}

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

fn attacks(pattern: &Pattern) -> impl Iterator<Item = &Target> {
    let is_direct = |reach| matches!(reach, Reach::Move | Reach::Capture | Reach::Guard);
    pattern.targets.iter().filter(move |target| is_direct(target.reach) && target.mode.captures())
}

impl Tally {
    /// `patterns` are from every square of the board.
    fn add(&mut self, from: Square, patterns: &[Pattern], men: &Men) {
        let size = men.size();
        let pattern = &patterns[size.index(from)];
        let mut is_threatened = vec![false; size.area()];
        for target in attacks(pattern).filter(|target| target.square != from) {
            is_threatened[size.index(target.square)] = true;
            self.attacks += 1;
            self.forward_attacks += usize::from(target.square.rank > from.rank);
            self.hops += usize::from(target.manner == Manner::Hop);
        }
        // A raid needs an enemy there, so each that is seen stands for several.
        let is_new_victim =
            |&&square: &&Square| men.at(square) == Some(Man::Enemy) && !is_threatened[size.index(square)];
        let on_the_way =
            pattern.raids.iter().flat_map(|raid| raid.takes.iter().filter(|&&taken| taken != raid.to));
        self.attacks += ONE_IN as usize * on_the_way.filter(is_new_victim).collect::<BTreeSet<_>>().len();
        self.raids += ONE_IN as usize * pattern.raids.len();
        for step in
            pattern.targets.iter().filter(|target| target.reach == Reach::Move && target.square != from)
        {
            self.advance += usize::from(step.square.rank.saturating_sub(from.rank));
            for target in attacks(&patterns[size.index(step.square)]) {
                is_threatened[size.index(target.square)] = true;
            }
        }
        self.threats += is_threatened.into_iter().filter(|&is_threatened| is_threatened).count();
    }
}

pub fn amounts(table: &Table) -> Amounts {
    let size = table.size();
    let boards = SAMPLES.div_ceil(size.area());
    let mut random = fastrand::Rng::with_seed(1);
    let mut tally = Tally::default();
    for _ in 0..boards {
        let mut men = Men::empty(size);
        for square in size.squares() {
            men.set(square, [Man::Friend, Man::Enemy].get(random.u32(..ONE_IN) as usize).copied());
        }
        let patterns: Vec<Pattern> = table.iter().map(|paths| paths.pattern(&men)).collect();
        size.squares().for_each(|from| tally.add(from, &patterns, &men));
    }
    let mean = |sum: usize| sum as f32 / (boards * size.area()) as f32;
    // Any two attacks can be a fork.
    let combining = mean(tally.attacks).powi(2);
    let binding = mean(tally.attacks) * (share_within_reach(table) - 1.0);
    let Tally { advance, forward_attacks, hops, raids, threats, .. } = tally;
    [mean(advance), mean(forward_attacks), mean(hops), mean(raids), mean(threats), combining, binding]
}
