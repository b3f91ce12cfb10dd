//! What a piece is worth, estimated from its moves. `docs/values.md` has the method.

mod fitted;
mod traits;

use serde::{Deserialize, Serialize};

use self::traits::{Amounts, Trait};
use super::{Table, betza};

/// In pawns, on any board. It sets the scale.
pub const KNIGHT: f32 = 3.25;

/// What a user is told that a value comes from.
const SOURCES: [(&str, &[Trait]); 6] = [
    ("Moves", &[Trait::Moves]),
    ("Captures", &[Trait::AdjacentAttacks, Trait::NearAttacks, Trait::FarAttacks]),
    ("Captures on the way", &[Trait::Raids]),
    ("Forwardness", &[Trait::Forwardness]),
    ("Binding", &[Trait::Binding]),
    ("Combining", &[Trait::Neighbours, Trait::Forks]),
];

/// All in pawns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub pawns: f32,
    /// They add up to the value, unless that would be less than nothing.
    pub parts: Vec<(String, f32)>,
    pub amounts: Amounts,
    /// The model's root mean square error on 8x8, and the number of pieces that it was measured on.
    pub error: f32,
    pub pieces: usize,
}

fn weighed(amounts: &Amounts, traits: &[Trait]) -> f32 {
    traits.iter().map(|&of| amounts[of as usize] * fitted::WEIGHTS[of as usize]).sum()
}

impl Estimate {
    pub fn new(table: &Table) -> Self {
        let knight = betza::parse("N").ok().and_then(|read| read.piece().table(table.size()).ok());
        let scale = KNIGHT / weighed(&traits::amounts(&knight.expect("a knight has few paths")), &Trait::ALL);
        let amounts = traits::amounts(table);
        let part = |(name, traits): (&str, &[Trait])| (name.to_owned(), scale * weighed(&amounts, traits));
        Self {
            pawns: (scale * weighed(&amounts, &Trait::ALL)).max(0.0),
            parts: SOURCES.map(part).into(),
            amounts,
            error: fitted::ERROR,
            pieces: fitted::PIECES,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    fn estimate(betza: &str, size: &str) -> Estimate {
        let size: Size = size.parse().unwrap();
        Estimate::new(&betza::parse(betza).unwrap().piece().table(size).unwrap())
    }

    #[test]
    fn a_knight_sets_the_scale_on_every_board_and_a_rook_gains_with_room() {
        for size in ["3x3", "8x8", "16x16"] {
            assert!((estimate("N", size).pawns - KNIGHT).abs() < 1e-4);
        }
        assert!(["6x6", "8x8", "12x12"].map(|size| estimate("R", size).pawns).is_sorted());
    }

    #[test]
    fn the_traits_are_those_that_can_be_worked_out_by_hand() {
        let amount = |betza, of: Trait| estimate(betza, "8x8").amounts[of as usize];
        // A knight has 5.25 leaps. A quarter of them meet a man, and an eighth a friend.
        assert!((amount("N", Trait::Moves) - 5.25 * 0.75).abs() < 0.15);
        assert!((amount("N", Trait::NearAttacks) - 5.25 * 0.875).abs() < 0.15);
        assert!((amount("mN", Trait::Forwardness)).abs() < 0.1 && amount("mN", Trait::NearAttacks) == 0.0);
        assert!((amount("mF", Trait::Binding) + amount("mF", Trait::Moves) / 2.0).abs() < 1e-3);
        assert_eq!([Trait::Binding, Trait::Neighbours].map(|of| amount("N", of)), [0.0; 2]);
        assert!(amount("cabW", Trait::Raids) > 3.0);
    }

    #[test]
    fn estimates_come_near_mullers_values() {
        let rows = include_str!("../../../tests/data/published-values.tsv").lines().skip(1);
        let miss = |row: &str| {
            let [_, betza, board, value, knight, _] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            estimate(betza, board).pawns
                - value.parse::<f32>().unwrap() * KNIGHT / knight.parse::<f32>().unwrap()
        };
        let squares: Vec<f32> = rows.map(|row| miss(row).powi(2)).collect();
        assert!((squares.iter().sum::<f32>() / squares.len() as f32).sqrt() < 0.95);
    }
}
