//! The orbits of move vectors on a square board, and how many pieces they can make.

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

/// A product of powers, less one for the piece that cannot move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Product {
    /// Bases and exponents, the largest base first.
    pub powers: Vec<(u32, u32)>,
    /// In decimal: on the largest board it has 47 digits.
    pub less_one: String,
}

impl Product {
    fn new(mut factors: Vec<u32>) -> Self {
        crate::order::sort_by_key(&mut factors, |&factor| (!factor).into());
        let mut digits = vec![1_u32];
        for &factor in &factors {
            let mut carry = 0;
            for digit in &mut digits {
                carry += *digit * factor;
                (*digit, carry) = (carry % 10, carry / 10);
            }
            digits.extend(
                std::iter::successors(Some(carry), |rest| Some(rest / 10))
                    .take_while(|&rest| rest > 0)
                    .map(|rest| rest % 10),
            );
        }
        let zeros = digits.iter().take_while(|&&digit| digit == 0).count();
        digits[..zeros].fill(9);
        digits[zeros] -= 1;
        let less_one = digits.iter().rev().skip_while(|&&digit| digit == 0).map(u32::to_string).collect();
        Self {
            powers: factors.chunk_by(|a, b| a == b).map(|equal| (equal[0], equal.len() as u32)).collect(),
            less_one,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// Without the zero vector.
    pub vectors: usize,
    /// Each kind with its number of orbits and their size.
    pub kinds: [(Slope, usize, usize); 3],
    /// How many vectors each symmetry leaves in place, zero included.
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
        (slope, of_kind.len(), of_kind.first().map_or(0, |leap| leap.orbit().len()))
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
        definitions: Product::new(leaps(side).map(|leap| 2 + u32::from(can_ride(leap, side))).collect()),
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
                counts.kinds.iter().map(|(_, orbits, size)| orbits * size).sum::<usize>(),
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
        assert_eq!(counts.distinct.powers, [(329, 2), (11, 1), (5, 2), (2, 14)]);
        assert_eq!(counts.distinct.less_one, "487690649599");
    }
}
