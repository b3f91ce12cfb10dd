//! What a piece is worth, estimated from its moves. `docs/values.md` has the method.

mod fitted;
mod traits;

use serde::{Deserialize, Serialize};

use self::traits::{Amounts, TRAITS};
use super::{Table, betza};

/// In pawns, on any board. It sets the scale.
pub const KNIGHT: f32 = 3.25;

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
    /// Whether it is worth more than any of those, so that the error may be much larger.
    pub is_extrapolated: bool,
}

fn weighed(amounts: Amounts) -> impl Iterator<Item = f32> {
    amounts.into_iter().zip(fitted::WEIGHTS).map(|(amount, weight)| amount * weight)
}

impl Estimate {
    pub fn new(table: &Table) -> Self {
        let knight = betza::parse("N").ok().and_then(|read| read.piece().table(table.size()).ok());
        let scale = KNIGHT / weighed(traits::amounts(&knight.expect("a knight has few paths"))).sum::<f32>();
        let amounts = traits::amounts(table);
        let parts = || weighed(amounts).map(|part| scale * part);
        let pawns = parts().sum::<f32>().max(0.0);
        Self {
            pawns,
            parts: TRAITS.into_iter().map(str::to_owned).zip(parts()).collect(),
            amounts,
            error: fitted::ERROR,
            pieces: fitted::PIECES,
            is_extrapolated: pawns > fitted::MOST_MEASURED,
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
        let [advance, forward_attacks, hops, raids, _, combining, binding] = estimate("N", "8x8").amounts;
        // A knight has 5.25 leaps. Half go forwards, by 1.5 ranks. A quarter meet a man, an eighth a friend.
        assert!((advance - 5.25 / 2.0 * 1.5 * 0.75).abs() < 0.15);
        assert!((forward_attacks - 5.25 / 2.0 * 0.875).abs() < 0.1);
        assert!((combining.sqrt() - 5.25 * 0.875).abs() < 0.15);
        assert_eq!([hops, raids, binding], [0.0; 3]);
        let [.., combining, binding] = estimate("F", "8x8").amounts;
        assert!((binding + combining.sqrt() / 2.0).abs() < 1e-3);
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
