//! The pawn race: can a white king, moving first, catch a black pawn that runs for the first rank?

use serde::{Deserialize, Serialize};

use crate::board::{Size, Square};

/// The rank, from zero, on which the pawn may take two steps.
const HOME: u8 = 6;

/// White is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub king: Square,
    pub pawn: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Caught,
    Escaped,
}

impl Race {
    /// From the king's file and rank and the pawn's, as typed, each from 1 to 8.
    pub fn from_numbers(numbers: [&str; 4]) -> Result<Self, String> {
        let read = |index: usize| {
            let what = ["king’s file", "king’s rank", "pawn’s file", "pawn’s rank"][index];
            match numbers[index].trim().parse::<i64>() {
                Ok(number @ 1..=8) => Ok(number as u8 - 1),
                Ok(number) => Err(format!("The {what}, {number}, is off the board: it must be from 1 to 8.")),
                Err(_) => Err(format!(
                    "The {what}, {}, is not a whole number from 1 to 8.",
                    crate::words::quoted(numbers[index])
                )),
            }
        };
        Self::new(Square::new(read(0)?, read(1)?), Square::new(read(2)?, read(3)?))
    }

    pub fn new(king: Square, pawn: Square) -> Result<Self, String> {
        if Size::CHESS.check(king)? == Size::CHESS.check(pawn)? {
            Err(format!("The king and the pawn cannot both stand on {king}."))
        } else if pawn.rank > HOME {
            Err("A black pawn cannot stand on rank 8, its own first rank.".to_owned())
        } else {
            Ok(Self { king, pawn })
        }
    }

    /// The moves that the pawn needs to promote. Its square is one more than that wide.
    pub fn pawn_moves(self) -> u8 {
        self.pawn.rank - u8::from(self.pawn.rank == HOME)
    }

    /// The rule of the square: the king must step into it, or else take the pawn at once.
    pub fn is_caught(self) -> bool {
        let reach = self.pawn_moves() + 1;
        (self.king - self.pawn).length() == 1
            || (self.king.rank <= reach && self.king.file.abs_diff(self.pawn.file) <= reach)
    }

    pub fn king_moves(self) -> impl Iterator<Item = Square> {
        Size::CHESS.squares().filter(move |&square| (square - self.king).length() == 1)
    }

    /// The king's move and the pawn's answer, with the ending if that is one.
    pub fn after(self, king: Square) -> (Self, Option<Ending>) {
        let ending = if king == self.pawn {
            Some(Ending::Caught)
        } else {
            (self.pawn.rank == 0).then_some(Ending::Escaped)
        };
        let steps = (1..=1 + u8::from(self.pawn.rank == HOME)).filter(|_| ending.is_none());
        let ahead = steps
            .map(|step| Square::new(self.pawn.file, self.pawn.rank - step))
            .take_while(|&square| square != king);
        (Self { king, pawn: ahead.last().unwrap_or(self.pawn) }, ending)
    }

    pub fn catches_by(self, king: Square) -> bool {
        let (next, ending) = self.after(king);
        ending.map_or_else(|| next.is_caught(), |ending| ending == Ending::Caught)
    }

    /// A move that catches the pawn if any does, and that closes in on it.
    pub fn best_move(self) -> Option<Square> {
        self.king_moves().min_by_key(|&king| {
            let gap = self.after(king).0.pawn - king;
            (!self.catches_by(king), gap.length(), gap.x.abs() + gap.y.abs())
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
            let mut chase =
                std::iter::successors(Some((race, None)), |(race, _)| Some(race.after(race.best_move()?)));
            assert_eq!(chase.find_map(|(_, ending)| ending) == Some(Ending::Caught), race.is_caught());
        }
    }
}
