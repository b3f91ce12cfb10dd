//! The eight leaps among which a piece turns.

use crate::board::{Slope, Vector};

/// A place on a [`Compass`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    pub const COUNT: usize = 8;
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// So many eighths of a circle to the left.
    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % Self::COUNT as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headings(u8);

impl Headings {
    pub fn iter(self) -> impl Iterator<Item = Heading> + Clone {
        Heading::all().filter(move |heading| self.0 >> heading.0 & 1 != 0)
    }
}

impl FromIterator<Heading> for Headings {
    fn from_iter<I: IntoIterator<Item = Heading>>(headings: I) -> Self {
        Self(headings.into_iter().fold(0, |set, heading| set | 1 << heading.0))
    }
}

/// Eight leaps, anticlockwise. An oblique leap has its own eight. A straight one alternates with the diagonal
/// one of its length, so that half a right angle turns `W` into `F`, and `D` into `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compass([Vector; Heading::COUNT]);

impl Compass {
    pub fn of(leap: Vector) -> Self {
        let Vector { x: long, y: short } = leap.leap();
        let mut pair = match leap.slope() {
            Slope::Straight | Slope::Diagonal => [Vector::new(long, 0), Vector::new(long, long)],
            Slope::Oblique => [Vector::new(long, short), Vector::new(short, long)],
        };
        let mut leaps = [leap; Heading::COUNT];
        for quarter in leaps.chunks_exact_mut(2) {
            quarter.copy_from_slice(&pair);
            pair = pair.map(|Vector { x, y }| Vector::new(-y, x));
        }
        Self(leaps)
    }

    pub fn leap(&self, heading: Heading) -> Vector {
        self.0[heading.index()]
    }

    /// The headings whose leaps pass a test.
    pub fn headings(&self, is_kept: impl Fn(Vector) -> bool) -> Headings {
        Heading::all().filter(|&heading| is_kept(self.leap(heading))).collect()
    }
}
