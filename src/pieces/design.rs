//! A symmetric piece as a choice for each orbit: ignore it, leap it or ride it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Hop, Mode, Piece, Ray, betza::LETTERS};
use crate::board::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Leap,
    Ride,
}

/// The gait of each orbit in use, by [`Vector::leap`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design(pub BTreeMap<Vector, Gait>);

impl FromIterator<(Vector, Gait)> for Design {
    /// Collecting the map itself would add another sort to the download.
    fn from_iter<I: IntoIterator<Item = (Vector, Gait)>>(gaits: I) -> Self {
        let mut design = Self::default();
        design.0.extend(gaits);
        design
    }
}

impl Design {
    /// The design of a piece, unless it has moves that no design can give.
    pub fn of(piece: &Piece) -> Option<Self> {
        let gait = |ray: &Ray| (ray.step.leap(), if ray.range == 1 { Gait::Leap } else { Gait::Ride });
        Some(piece.rays().iter().map(gait).collect::<Self>()).filter(|design| design.piece() == *piece)
    }

    pub fn with(mut self, leap: Vector, gait: Option<Gait>) -> Self {
        self.0.remove(&leap);
        self.0.extend(gait.map(|gait| (leap, gait)));
        self
    }

    pub fn piece(&self) -> Piece {
        Piece::new(self.0.iter().flat_map(|(leap, &gait)| {
            let range = if gait == Gait::Leap { 1 } else { Ray::UNLIMITED };
            leap.orbit().into_iter().map(move |step| Ray {
                step,
                range,
                mode: Mode::Both,
                hop: Hop::Never,
                lame: false,
            })
        }))
    }

    /// Atoms from the shortest to the longest, and a rider as a doubled letter.
    pub fn spelled_out(&self) -> String {
        let term = |(leap, &gait): (&Vector, &Gait)| match (LETTERS.iter().find(|atom| atom.1 == *leap), gait)
        {
            (Some(atom), Gait::Leap) => atom.0.to_string(),
            (Some(atom), Gait::Ride) => atom.0.to_string().repeat(2),
            (None, Gait::Leap) => leap.to_string(),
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
    use proptest::prelude::*;

    use super::*;
    use crate::pieces::{betza, orbits};

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn a_design_written_as_betza_reads_back_the_same(gaits in prop::collection::vec(0..4_usize, 35)) {
            let chosen = orbits::leaps(8).zip(gaits).filter_map(|(leap, gait)| Some((leap, *[Gait::Leap, Gait::Ride].get(gait)?)));
            let design: Design = chosen.collect();
            for text in [design.betza(), design.spelled_out()] {
                prop_assert_eq!(Design::of(&betza::parse(&text).unwrap().piece()), Some(design.clone()));
            }
        }
    }
}
