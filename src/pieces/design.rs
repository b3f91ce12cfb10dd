//! A symmetric piece as a choice for each orbit: ignore it, leap it or ride it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Piece, Ray, betza::letter_of, orbits};
use crate::board::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Leap,
    Ride,
}

impl Gait {
    /// What a piece can do with an orbit.
    pub const CHOICES: [Option<Self>; 3] = [None, Some(Self::Leap), Some(Self::Ride)];
}

/// The gait of each orbit in use, by [`Vector::leap`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design(pub BTreeMap<Vector, Gait>);

impl Design {
    /// The design of a piece, unless it has moves that no design can give.
    pub fn of(piece: &Piece) -> Option<Self> {
        let gait = |ray: &Ray| (ray.step.leap(), if ray.range == 1 { Gait::Leap } else { Gait::Ride });
        let design = Self(piece.rays().iter().map(gait).collect());
        (design.piece() == *piece).then_some(design)
    }

    /// A fair draw would take half of all orbits, and show nothing. This takes a few, mostly short.
    pub fn random(seed: u64, side: u8) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let leaps: Vec<Vector> = orbits::leaps(side).collect();
        let mut design = Self::default();
        for _ in 0..random.usize(2..=4) {
            let among = random.usize(5..=leaps.len());
            let leap = leaps[random.usize(..among)];
            let rides = orbits::can_ride(leap, side) && random.bool();
            design.0.insert(leap, if rides { Gait::Ride } else { Gait::Leap });
        }
        design
    }

    pub fn gait(&self, leap: Vector) -> Option<Gait> {
        self.0.get(&leap).copied()
    }

    pub fn with(mut self, leap: Vector, gait: Option<Gait>) -> Self {
        match gait {
            Some(gait) => self.0.insert(leap, gait),
            None => self.0.remove(&leap),
        };
        self
    }

    /// The design with an orbit's next choice, on a board of this side.
    pub fn with_next_gait(&self, leap: Vector, side: u8) -> Self {
        let next = match self.gait(leap) {
            None => Some(Gait::Leap),
            Some(Gait::Leap) if orbits::can_ride(leap, side) => Some(Gait::Ride),
            Some(_) => None,
        };
        self.clone().with(leap, next)
    }

    /// Whether the ride of a shorter orbit stops at this leap.
    pub fn rides_to(&self, Vector { x, y }: Vector) -> bool {
        let mut divisors = (2..=x).filter(|steps| x % steps == 0 && y % steps == 0);
        divisors.any(|steps| self.gait(Vector::new(x / steps, y / steps)) == Some(Gait::Ride))
    }

    pub fn piece(&self) -> Piece {
        Piece::new(self.0.iter().flat_map(|(leap, gait)| {
            let range = match gait {
                Gait::Leap => 1,
                Gait::Ride => Ray::UNLIMITED,
            };
            leap.orbit().into_iter().map(move |step| Ray::plain(step, range))
        }))
    }

    /// Atoms from the shortest to the longest, and a rider as a doubled letter.
    pub fn spelled_out(&self) -> String {
        let term = |(&leap, &gait)| match (letter_of(leap), gait) {
            (Some(letter), Gait::Leap) => format!("{letter}"),
            (Some(letter), Gait::Ride) => format!("{letter}{letter}"),
            (None, Gait::Leap) => format!("{leap}"),
            (None, Gait::Ride) => format!("{leap}0"),
        };
        self.0.iter().map(term).collect()
    }

    /// As people write it, with K, Q, R and B.
    pub fn betza(&self) -> String {
        let shorthand = [("WW", "R"), ("FF", "B"), ("RB", "Q"), ("WF", "K"), ("WB", "BW")];
        shorthand.iter().fold(self.spelled_out(), |text, (long, short)| text.replace(long, short))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::pieces::betza;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_design_written_as_betza_reads_back_the_same(
            gaits in prop::collection::vec(select(&Gait::CHOICES), 35),
        ) {
            let chosen = orbits::leaps(8).zip(gaits).filter_map(|(leap, gait)| Some((leap, gait?)));
            let design = Design(chosen.collect());
            for text in [design.betza(), design.spelled_out()] {
                prop_assert_eq!(Design::of(&betza::parse(&text).unwrap().piece()), Some(design.clone()));
            }
        }
    }

    #[test]
    fn a_ride_reaches_the_multiples_of_its_leap_only() {
        let nightrider = Design::default().with(Vector::new(2, 1), Some(Gait::Ride));
        let reached: Vec<Vector> = orbits::leaps(8).filter(|&leap| nightrider.rides_to(leap)).collect();
        assert_eq!(reached, [Vector::new(4, 2), Vector::new(6, 3)]);
    }
}
