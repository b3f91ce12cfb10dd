//! The pawn race: can a white king, moving first, catch a black pawn that runs for the first rank?

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Square},
    words::quoted,
};

/// The rank, from zero, on which the pawn may take two steps.
const HOME_RANK: u8 = 6;
const PROMOTION_RANK: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Racer {
    King,
    Pawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    File,
    Rank,
}

/// One of the four numbers that set a race up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coordinate(pub Racer, pub Axis);

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self(Racer::King, Axis::File) => "king’s file",
            Self(Racer::King, Axis::Rank) => "king’s rank",
            Self(Racer::Pawn, Axis::File) => "pawn’s file",
            Self(Racer::Pawn, Axis::Rank) => "pawn’s rank",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum RaceError {
    #[error("The {0}, {1}, is off the board: it must be from 1 to 8.")]
    OffBoard(Coordinate, i64),
    #[error("The {coordinate}, {}, is not a whole number from 1 to 8.", quoted(text))]
    NotANumber { coordinate: Coordinate, text: String },
    #[error("The king and the pawn cannot both stand on {0}.")]
    SameSquare(Square),
    #[error("A black pawn cannot stand on rank 8, its own first rank.")]
    PawnOnFirstRank,
}

/// A square as two numbers from 1 to 8, as they were typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedSquare {
    pub file: String,
    pub rank: String,
}

impl From<Square> for TypedSquare {
    fn from(square: Square) -> Self {
        Self { file: (square.file + 1).to_string(), rank: (square.rank + 1).to_string() }
    }
}

impl TypedSquare {
    /// The racer's square on a chessboard.
    pub fn read(&self, racer: Racer) -> Result<Square, RaceError> {
        let read = |text: &str, coordinate| match text.trim().parse::<i64>() {
            Ok(number @ 1..=8) => Ok(number as u8 - 1),
            Ok(number) => Err(RaceError::OffBoard(coordinate, number)),
            Err(_) => Err(RaceError::NotANumber { coordinate, text: text.to_owned() }),
        };
        let file = read(&self.file, Coordinate(racer, Axis::File))?;
        let rank = read(&self.rank, Coordinate(racer, Axis::Rank))?;
        Ok(Square::new(file, rank))
    }
}

/// A position in which the king is to move, and the pawn is still on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    king: Square,
    pawn: Square,
}

/// Where a move of the king leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Running(Race),
    /// The king stands where he took it.
    Caught {
        king: Square,
        was_queen: bool,
    },
    Escaped {
        king: Square,
        queen: Square,
    },
}

impl Race {
    pub fn read(king: &TypedSquare, pawn: &TypedSquare) -> Result<Self, RaceError> {
        Self::new(king.read(Racer::King)?, pawn.read(Racer::Pawn)?)
    }

    fn new(king: Square, pawn: Square) -> Result<Self, RaceError> {
        if king == pawn {
            Err(RaceError::SameSquare(king))
        } else if pawn.rank > HOME_RANK {
            Err(RaceError::PawnOnFirstRank)
        } else {
            Ok(Self { king, pawn })
        }
    }

    pub fn king(self) -> Square {
        self.king
    }

    pub fn pawn(self) -> Square {
        self.pawn
    }

    /// The king may still take the new queen, if he stands next to her.
    pub fn has_promoted(self) -> bool {
        self.pawn.rank == PROMOTION_RANK
    }

    /// The moves that the pawn needs to promote. Its square is one more than that wide.
    pub fn pawn_moves(self) -> u8 {
        if self.pawn.rank == HOME_RANK { HOME_RANK - 1 } else { self.pawn.rank }
    }

    pub fn is_taken_at_once(self) -> bool {
        (self.king - self.pawn).length() == 1
    }

    /// The rule of the square: the king must step into it, or else take the pawn at once.
    pub fn is_caught(self) -> bool {
        let reach = self.pawn_moves() + 1;
        let reaches_square = self.king.rank <= reach && self.king.file.abs_diff(self.pawn.file) <= reach;
        reaches_square || self.is_taken_at_once()
    }

    /// The squares from which a king would catch this pawn.
    pub fn catching_squares(self) -> impl Iterator<Item = Square> {
        Size::CHESS.squares().filter(move |&king| Self::new(king, self.pawn).is_ok_and(Self::is_caught))
    }

    pub fn king_moves(self) -> impl Iterator<Item = Square> {
        Size::CHESS.squares().filter(move |&square| (square - self.king).length() == 1)
    }

    /// One of the king's moves, and the pawn's answer.
    fn after(self, king: Square) -> Stage {
        if king == self.pawn {
            return Stage::Caught { king, was_queen: self.has_promoted() };
        }
        if self.has_promoted() {
            return Stage::Escaped { king, queen: self.pawn };
        }
        let longest_step = if self.pawn.rank == HOME_RANK { 2 } else { 1 };
        let ahead = (1..=longest_step).map(|step| Square::new(self.pawn.file, self.pawn.rank - step));
        let pawn = ahead.take_while(|&square| square != king).last().unwrap_or(self.pawn);
        Stage::Running(Self { king, pawn })
    }

    /// Follows the king's moves as far as they are legal. Gives where they lead, and how many those are.
    pub fn follow(self, path: &[Square]) -> (Stage, usize) {
        let mut stage = Stage::Running(self);
        for (made, &to) in path.iter().enumerate() {
            match stage {
                Stage::Running(race) if race.king_moves().any(|legal| legal == to) => stage = race.after(to),
                _ => return (stage, made),
            }
        }
        (stage, path.len())
    }

    /// A move that catches the pawn if any does, and else one that comes nearest.
    pub fn best_move(self) -> Option<Square> {
        self.king_moves().min_by_key(|&king| {
            let (catches, pawn) = match self.after(king) {
                Stage::Running(race) => (race.is_caught(), race.pawn),
                Stage::Caught { .. } => (true, king),
                Stage::Escaped { queen, .. } => (false, queen),
            };
            let gap = pawn - king;
            (!catches, gap.length(), gap.x.abs() + gap.y.abs())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game, searched with no knowledge of the square.
    fn search(king: (i32, i32), pawn: (i32, i32)) -> bool {
        let steps = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (king.0 + dx, king.1 + dy)));
        let mut moves: Vec<_> =
            steps.filter(|&to| to != king && (1..=8).contains(&to.0) && (1..=8).contains(&to.1)).collect();
        if moves.contains(&pawn) {
            return true;
        }
        moves.retain(|to| pawn.1 > 1 && (to.0 - pawn.0).abs() < pawn.1);
        moves.into_iter().any(|to| {
            let is_free = |y| to != (pawn.0, y);
            let y = if pawn.1 == 7 && is_free(6) && is_free(5) {
                5
            } else {
                pawn.1 - i32::from(is_free(pawn.1 - 1))
            };
            search(to, (pawn.0, y))
        })
    }

    #[test]
    fn the_rule_and_the_chase_agree_with_a_search_of_the_game() {
        let all = || Size::CHESS.squares();
        let races: Vec<Race> =
            all().flat_map(|king| all().filter_map(move |pawn| Race::new(king, pawn).ok())).collect();
        assert_eq!((races.len(), races.iter().filter(|race| race.is_caught()).count()), (3528, 1764));
        for race in races {
            let numbers = |square: Square| (i32::from(square.file) + 1, i32::from(square.rank) + 1);
            assert_eq!(race.is_caught(), search(numbers(race.king), numbers(race.pawn)), "{race:?}");
            let mut stage = Stage::Running(race);
            while let Stage::Running(now) = stage {
                stage = now.after(now.best_move().unwrap());
            }
            assert_eq!(matches!(stage, Stage::Caught { .. }), race.is_caught());
        }
    }

    #[test]
    fn a_path_is_followed_up_to_its_first_illegal_move() {
        let [king, pawn, step, leap] = ["e3", "c2", "d2", "a8"].map(|name| name.parse().unwrap());
        let (stage, made) = Race::new(king, pawn).unwrap().follow(&[step, leap, step]);
        assert_eq!(made, 1);
        assert!(matches!(stage, Stage::Running(race) if race.has_promoted() && race.is_caught()));
    }
}
