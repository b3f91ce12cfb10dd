//! Runs of piece letters, which name men and files alike.

use shakmaty::{CastlingSide as Wing, Role};

use crate::notation::descriptive::{FileName, Language, Man};

/// Up to three letters in English order, such as `Q Kt P`.
#[derive(Clone, Copy)]
pub enum Letters {
    One(Role),
    Two(Role, Role),
    Three(Role, Role, Role),
}

pub fn wing(role: Role) -> Option<Wing> {
    match role {
        Role::King => Some(Wing::KingSide),
        Role::Queen => Some(Wing::QueenSide),
        _ => None,
    }
}

/// Whether each wing has a file of this name.
fn is_paired(role: Role) -> bool {
    matches!(role, Role::Rook | Role::Knight | Role::Bishop)
}

impl Letters {
    /// With the letter that is printed next, if there is room. Spanish prints them in reverse.
    pub fn followed_by(self, next: Role, language: Language) -> Option<Self> {
        match (self, language) {
            (Self::One(only), Language::English) => Some(Self::Two(only, next)),
            (Self::One(only), _) => Some(Self::Two(next, only)),
            (Self::Two(left, right), Language::English) => Some(Self::Three(left, right, next)),
            (Self::Two(left, right), _) => Some(Self::Three(next, left, right)),
            (Self::Three(..), _) => None,
        }
    }

    pub fn file_name(self) -> Option<FileName> {
        match self {
            Self::One(role) if is_paired(role) => Some(FileName { wing: None, piece: Some(role) }),
            Self::One(royal) => Some(FileName { wing: Some(wing(royal)?), piece: None }),
            Self::Two(royal, role) if is_paired(role) => {
                Some(FileName { wing: Some(wing(royal)?), piece: Some(role) })
            }
            _ => None,
        }
    }

    pub fn man(self) -> Option<Man> {
        let (role, prefix) = match self {
            Self::One(role) => return Some(Man::plain(role)),
            Self::Two(file, Role::Pawn) => (Role::Pawn, Self::One(file).file_name()?),
            Self::Three(royal, file, Role::Pawn) => (Role::Pawn, Self::Two(royal, file).file_name()?),
            Self::Two(_, role) => (role, FileName { piece: None, ..self.file_name()? }),
            Self::Three(..) => return None,
        };
        Some(Man { role, prefix: Some(prefix), place: None })
    }
}
