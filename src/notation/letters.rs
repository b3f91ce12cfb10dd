//! The letters that algebraic notation gives the pieces, in each language that is read.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Role};

use super::san;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Letters {
    #[default]
    English,
    German,
    French,
    SpanishOrItalian,
    Dutch,
    Portuguese,
}

const PIECES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

impl Letters {
    pub const EVERY: [Self; 6] =
        [Self::English, Self::German, Self::French, Self::SpanishOrItalian, Self::Dutch, Self::Portuguese];

    /// In the order of [`PIECES`].
    fn alphabet(self) -> [char; 5] {
        match self {
            Self::English => ['K', 'Q', 'R', 'B', 'N'],
            Self::German => ['K', 'D', 'T', 'L', 'S'],
            Self::French => ['R', 'D', 'T', 'F', 'C'],
            Self::SpanishOrItalian => ['R', 'D', 'T', 'A', 'C'],
            Self::Dutch => ['K', 'D', 'T', 'L', 'P'],
            Self::Portuguese => ['R', 'D', 'T', 'B', 'C'],
        }
    }

    pub fn languages(self) -> &'static [&'static str] {
        match self {
            Self::English => &["English"],
            Self::German => &["German"],
            Self::French => &["French"],
            Self::SpanishOrItalian => &["Spanish", "Italian"],
            Self::Dutch => &["Dutch"],
            Self::Portuguese => &["Portuguese"],
        }
    }

    /// The piece that a capital letter stands for.
    pub fn piece(self, letter: char) -> Option<Role> {
        self.alphabet().iter().position(|&known| known == letter).map(|index| PIECES[index])
    }

    /// A legal move in short algebraic notation, in these letters.
    pub fn spell(self, played: Move, before: &Chess) -> String {
        let translated = |c: char| {
            let index = Self::English.alphabet().iter().position(|&known| known == c);
            index.map_or(c, |index| self.alphabet()[index])
        };
        san(played, before).to_string().chars().map(translated).collect()
    }
}
