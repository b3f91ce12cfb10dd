//! The orbits of move vectors on a square board, and how many pieces they can make.

use std::cmp::Reverse;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::board::{Slope, Symmetry, Vector};

/// Every vector that fits a board of this side, zero included.
pub fn vectors(side: u8) -> impl Iterator<Item = Vector> {
    let reach = side as i8 - 1;
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| Vector::new(x, y)))
}

/// One vector of each orbit but zero's, shortest first.
pub fn leaps(side: u8) -> impl Iterator<Item = Vector> {
    (1..side as i8).flat_map(|x| (0..=x).map(move |y| Vector::new(x, y)))
}

/// Whether riding differs from leaping, which takes room for two steps.
pub fn can_ride(leap: Vector, side: u8) -> bool {
    2 * leap.length() < side
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Power {
    pub base: u32,
    pub exponent: usize,
}

/// A product of powers, less one for the piece that cannot move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Product {
    /// The largest base first.
    pub powers: Vec<Power>,
    /// In decimal: on the largest board it has 47 digits.
    pub less_one: String,
}

impl Product {
    fn new(mut factors: Vec<u32>) -> Self {
        factors.sort_by_key(|&factor| Reverse(factor));
        let powers = factors.chunk_by(u32::eq).map(|equal| Power { base: equal[0], exponent: equal.len() });
        let product: BigUint = factors.iter().product();
        Self { powers: powers.collect(), less_one: (product - 1_u32).to_string() }
    }
}

/// The orbits of one slope.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrbitKind {
    pub slope: Slope,
    pub orbits: usize,
    /// The vectors in each.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// Without the zero vector.
    pub vectors: usize,
    pub kinds: [OrbitKind; 3],
    /// How many vectors each of [`Symmetry::ALL`] leaves in place, zero included.
    pub fixed: [usize; 8],
    /// The mean of `fixed`, which is the number of orbits with zero's.
    pub burnside: usize,
    pub orbits: usize,
    pub ridable: usize,
    pub definitions: Product,
    /// The definitions that differ in their moves.
    pub distinct: Product,
}

/// How many ways to treat the orbits along one line, `length` steps long, give different moves.
///
/// A ride adds nothing to its leap if every further stop is reached by a longer step of the
/// same line, which fewer men can block. Count the choices that have no such ride.
fn distinct_on_line(length: usize) -> u32 {
    let multiples = |step: usize| (step..=length).step_by(step).fold(0_u32, |set, stop| set | 1 << stop);
    // Longer steps are chosen first. `reached[step]` holds the stops that that orbit's choice gives.
    fn count(step: usize, reached: &mut [u32], multiples: &dyn Fn(usize) -> u32) -> u32 {
        if step == 0 {
            return 1;
        }
        let by_longer =
            (2 * step..reached.len()).step_by(step).fold(1 << step, |set, longer| set | reached[longer]);
        let ride = Some(multiples(step)).filter(|stops| stops & !by_longer != 0);
        let choices = [Some(0), Some(1 << step), ride].into_iter().flatten();
        choices
            .map(|stops| {
                reached[step] = stops;
                count(step - 1, reached, multiples)
            })
            .sum()
    }
    count(length, &mut vec![0; length + 1], &multiples)
}

pub fn counts(side: u8) -> Counts {
    let kind = |slope| {
        let of_kind: Vec<Vector> = leaps(side).filter(|leap| leap.slope() == slope).collect();
        let size = of_kind.first().map_or(0, |leap| leap.orbit().len());
        OrbitKind { slope, orbits: of_kind.len(), size }
    };
    let fixed = Symmetry::ALL
        .map(|symmetry| vectors(side).filter(|&vector| symmetry.apply(vector) == vector).count());
    let starts_line = |leap: &Vector| (2..=leap.x).all(|factor| leap.x % factor != 0 || leap.y % factor != 0);
    let lines =
        leaps(side).filter(starts_line).map(|leap| distinct_on_line(usize::from((side - 1) / leap.length())));
    Counts {
        vectors: vectors(side).count() - 1,
        kinds: [Slope::Straight, Slope::Diagonal, Slope::Oblique].map(kind),
        fixed,
        burnside: fixed.iter().sum::<usize>() / fixed.len(),
        orbits: leaps(side).count(),
        ridable: leaps(side).filter(|&leap| can_ride(leap, side)).count(),
        definitions: Product::new(leaps(side).map(|leap| if can_ride(leap, side) { 3 } else { 2 }).collect()),
        distinct: Product::new(lines.collect()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn burnside_agrees_with_listing_the_orbits() {
        for side in [3, 4, 7, 8, 11, 16] {
            let listed: BTreeSet<Vec<Vector>> = vectors(side).map(Vector::orbit).collect();
            let counts = counts(side);
            assert_eq!((counts.burnside, counts.orbits + 1), (listed.len(), listed.len()));
            assert_eq!(
                counts.kinds.iter().map(|kind| kind.orbits * kind.size).sum::<usize>(),
                counts.vectors
            );
        }
    }

    #[test]
    fn an_orbit_times_its_stabiliser_is_the_group() {
        for vector in vectors(8) {
            let stabiliser = Symmetry::ALL.iter().filter(|symmetry| symmetry.apply(vector) == vector).count();
            assert_eq!(vector.orbit().len() * stabiliser, 8);
        }
    }

    #[test]
    fn the_chessboard_has_its_known_counts() {
        let counts = counts(8);
        assert_eq!((counts.vectors, counts.orbits, counts.ridable), (224, 35, 9));
        assert_eq!(counts.definitions.less_one, "1320903770111");
        let powers = counts.distinct.powers.iter().map(|power| (power.base, power.exponent));
        assert_eq!(powers.collect::<Vec<_>>(), [(329, 2), (11, 1), (5, 2), (2, 14)]);
        assert_eq!(counts.distinct.less_one, "487690649599");
    }
}
