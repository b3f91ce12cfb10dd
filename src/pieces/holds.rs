//! What a square may hold.

use std::ops::{BitAnd, BitOr};

use super::Man;

/// A set of the three things that a square can hold: nobody, a friend or an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holds(u8);

impl Holds {
    /// No square fits it.
    pub const NEVER: Self = Self(0);
    pub const EMPTY: Self = Self(1);
    pub const FRIEND: Self = Self(2);
    pub const ENEMY: Self = Self(4);
    pub const MAN: Self = Self(Self::FRIEND.0 | Self::ENEMY.0);
    pub const ANYTHING: Self = Self(Self::EMPTY.0 | Self::MAN.0);

    pub fn of(man: Option<Man>) -> Self {
        match man {
            None => Self::EMPTY,
            Some(Man::Friend) => Self::FRIEND,
            Some(Man::Enemy) => Self::ENEMY,
        }
    }

    /// Whether the two have something in common.
    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NEVER
    }

    pub fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NEVER }
    }

    /// Each of its members, as a set of one.
    pub fn members(self) -> impl Iterator<Item = Self> {
        [Self::EMPTY, Self::FRIEND, Self::ENEMY].into_iter().filter(move |&one| self.meets(one))
    }
}

impl BitAnd for Holds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Holds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
