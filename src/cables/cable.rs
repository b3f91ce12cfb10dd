//! Plugs, cables, and the way that a cable lies.

use serde::{Deserialize, Serialize};

/// A kind of plug that is written with brackets. The signs are those of a cable's right end.
pub struct Bracket {
    pub name: &'static str,
    female: char,
    male: char,
}

pub const BRACKETS: [Bracket; 4] = [
    Bracket { name: "round", female: '(', male: ')' },
    Bracket { name: "square", female: '[', male: ']' },
    Bracket { name: "curly", female: '{', male: '}' },
    Bracket { name: "angle", female: '<', male: '>' },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Female,
    Male,
}

impl Gender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Female => "female",
            Self::Male => "male",
        }
    }
}

/// A plug as seen from outside its cable: a kind and a gender.
///
/// The two are held as one number, by which the solver looks up the cables that end in this plug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Plug(u32);

impl Plug {
    const MALE: u32 = 1;

    pub(super) fn new(kind: usize, gender: Gender) -> Self {
        let female = 2 * kind as u32;
        match gender {
            Gender::Female => Self(female),
            Gender::Male => Self(female | Self::MALE),
        }
    }

    /// The plug that a bracket is at a cable's right end.
    pub(super) fn from_sign(sign: char) -> Option<Self> {
        let kind = BRACKETS.iter().position(|bracket| sign == bracket.female || sign == bracket.male)?;
        let gender = if sign == BRACKETS[kind].male { Gender::Male } else { Gender::Female };
        Some(Self::new(kind, gender))
    }

    pub fn kind(self) -> usize {
        self.index() / 2
    }

    pub fn gender(self) -> Gender {
        if self.0 & Self::MALE == 0 { Gender::Female } else { Gender::Male }
    }

    /// The one plug that joins it.
    pub(super) fn mate(self) -> Self {
        Self(self.0 ^ Self::MALE)
    }

    /// Its place in a table that has two rows for each kind.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// Its bracket at a cable's right end; `None` for a named connector.
    pub(super) fn sign(self) -> Option<char> {
        let bracket = BRACKETS.get(self.kind())?;
        Some(match self.gender() {
            Gender::Female => bracket.female,
            Gender::Male => bracket.male,
        })
    }
}

/// An end of a cable or of a strand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Left,
    Right,
}

impl End {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cable {
    pub left: Plug,
    pub right: Plug,
    /// In dashes.
    pub length: u32,
}

impl Cable {
    pub(super) fn turned(self) -> Self {
        Self { left: self.right, right: self.left, ..self }
    }

    pub(super) fn plug(self, end: End) -> Plug {
        match end {
            End::Left => self.left,
            End::Right => self.right,
        }
    }

    pub fn plugs(self) -> [Plug; 2] {
        [self.left, self.right]
    }
}

/// A cable of a box, by its index, and which way round it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub index: usize,
    pub is_turned: bool,
}

impl Placement {
    pub fn turned(self) -> Self {
        Self { is_turned: !self.is_turned, ..self }
    }
}
