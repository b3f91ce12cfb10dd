//! The market of the game Maharajah, and every army that it allows.

use std::{iter, sync::LazyLock};

use super::{Army, KING_LETTER, Market, Points, Terms, Ware, own_ranks};
use crate::board::Size;

pub(super) const BUDGET: Points = Points::whole(39);
const PIECES: [(char, &str, &str, u32); 7] = [
    ('N', "Knight", "N", 3),
    ('B', "Bishop", "B", 3),
    ('R', "Rook", "R", 5),
    ('A', "Archbishop", "BN", 6),
    ('C', "Chancellor", "RN", 8),
    ('Q', "Queen", "Q", 9),
    ('M', "Maharajah", "QN", 13),
];

impl Market {
    pub fn maharajah() -> Self {
        let pieces =
            PIECES.map(|(letter, name, betza, price)| Ware::new(letter, name, betza, Points::whole(price)));
        let wares = Ware::king_and_pawn(Points::whole(1)).into_iter().chain(pieces).collect();
        Self { size: Size::CHESS, wares, terms: Terms::Maharajah }
    }
}

/// Each way to spend exactly so much, as the letters of its men.
fn ways_to_spend(left: Points, wares: &[Ware]) -> Vec<Vec<char>> {
    let Some((ware, others)) = wares.split_first() else {
        return Vec::from_iter((left == Points(0)).then(Vec::new));
    };
    let with = |number: u32| {
        let rests = ways_to_spend(Points(left.0 - number * ware.price.0), others);
        rests.into_iter().map(move |rest| iter::repeat_n(ware.letter, number as usize).chain(rest).collect())
    };
    (0..=left.0 / ware.price.0).flat_map(with).collect()
}

/// The sets of men that spend the budget and fit the board, each without its king.
pub struct Purchases(Vec<Vec<char>>);

pub static PURCHASES: LazyLock<Purchases> = LazyLock::new(Purchases::all);

impl Purchases {
    fn all() -> Self {
        let Market { size, mut wares, .. } = Market::maharajah();
        wares.retain(|ware| ware.letter != KING_LETTER);
        wares.reverse();
        let room = usize::from(own_ranks(size) * size.files());
        Self(ways_to_spend(BUDGET, &wares).into_iter().filter(|men| men.len() < room).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Each purchase is as likely as any other.
    pub fn random_army(&self, seed: u64) -> Army {
        let mut random = fastrand::Rng::with_seed(seed);
        let men = self.0[random.u32(..self.0.len() as u32) as usize].clone();
        Army::arranged(men, Size::CHESS, &mut random)
    }
}
