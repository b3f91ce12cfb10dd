//! What sides, men and moves are called, in answers and in messages.

use std::{fmt, num::NonZeroU32};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Piece, Position, Role};

use crate::{board::Side, words::quoted};

impl Side {
    pub fn to_move(chess: &Chess) -> Self {
        chess.turn().into()
    }
}

impl From<Color> for Side {
    fn from(colour: Color) -> Self {
        colour.fold_wb(Self::White, Self::Black)
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

/// One of the twelve men of orthodox chess. He converts to and from his letter in a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Chessman {
    pub(super) piece: Piece,
}

impl Chessman {
    /// White's men and then Black's, each from the king down.
    #[cfg(feature = "page")]
    pub fn all() -> impl Iterator<Item = Self> {
        let army = |colour| Role::ALL.into_iter().rev().map(move |role| Self::from(role.of(colour)));
        army(Color::White).chain(army(Color::Black))
    }
}

impl From<Piece> for Chessman {
    fn from(piece: Piece) -> Self {
        Self { piece }
    }
}

impl From<Chessman> for char {
    fn from(man: Chessman) -> Self {
        man.piece.char()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not the letter of a chessman.")]
pub struct UnknownLetter(char);

impl TryFrom<char> for Chessman {
    type Error = UnknownLetter;

    fn try_from(letter: char) -> Result<Self, UnknownLetter> {
        Piece::from_char(letter).map(Self::from).ok_or(UnknownLetter(letter))
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// The role that a figurine of either colour stands for.
pub fn figurine(symbol: char) -> Option<Role> {
    match symbol {
        '♔' | '♚' => Some(Role::King),
        '♕' | '♛' => Some(Role::Queen),
        '♖' | '♜' => Some(Role::Rook),
        '♗' | '♝' => Some(Role::Bishop),
        '♘' | '♞' => Some(Role::Knight),
        '♙' | '♟' => Some(Role::Pawn),
        _ => None,
    }
}

/// Shown as "12." for White's twelfth move, and "12..." for Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveNumber {
    pub number: NonZeroU32,
    pub side: Side,
}

impl MoveNumber {
    /// Of the move that is due in a position.
    pub fn of(chess: &Chess) -> Self {
        Self { number: chess.fullmoves(), side: Side::to_move(chess) }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)?;
        f.write_str(match self.side {
            Side::White => ".",
            Side::Black => "...",
        })
    }
}

/// A move as the text gives it, shown as `12... “Kt-B3”`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedMove {
    number: MoveNumber,
    text: String,
}

impl PrintedMove {
    pub fn new(text: &str, before: &Chess) -> Self {
        Self { number: MoveNumber::of(before), text: text.to_owned() }
    }
}

impl fmt::Display for PrintedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.number, quoted(&self.text))
    }
}
