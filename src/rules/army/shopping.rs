//! Armies that are bought by a rule, and not by a user.

use fastrand::Rng;

use super::{Army, KING_LETTER, Market, PAWN_LETTER, PURCHASES, Points, Terms, Ware, own_ranks};
use crate::board::{Size, Square};

impl Army {
    /// With its king in the middle of the first rank, and its pawns in front of its pieces or beside them.
    /// A rank that is not filled keeps its men in the middle.
    pub(super) fn arranged(mut men: Vec<char>, size: Size, random: &mut Rng) -> Self {
        random.shuffle(&mut men);
        men.sort_by_key(|&letter| letter == PAWN_LETTER);
        let mut files = Vec::from_iter(0..size.files());
        files.sort_by_key(|&file| file.abs_diff(size.files() / 2));
        let squares = (0..).flat_map(|rank| files.iter().map(move |&file| Square::new(file, rank)));
        squares.zip([KING_LETTER].into_iter().chain(men)).collect()
    }
}

/// Some men without their king, and what is left for more.
struct Basket<'a> {
    market: &'a Market,
    men: Vec<char>,
    left: Points,
}

impl<'a> Basket<'a> {
    fn new(market: &'a Market, budget: Points) -> Self {
        Self { market, men: Vec::new(), left: budget }
    }

    fn pawn(&self) -> &'a Ware {
        self.market.ware(PAWN_LETTER).expect("every market sells pawns")
    }

    fn affordable_pieces(&self, points: Points) -> Vec<&'a Ware> {
        self.market.wares.iter().filter(|ware| ware.is_piece() && ware.price <= points).collect()
    }

    /// Says whether there were the points and the room.
    fn buy(&mut self, ware: &Ware) -> bool {
        let room = usize::from(own_ranks(self.market.size) * self.market.size.files()) - 1;
        let is_bought = ware.price <= self.left && self.men.len() < room;
        if is_bought {
            self.men.push(ware.letter);
            self.left = self.left.abs_diff(ware.price);
        }
        is_bought
    }

    /// Spends the rest on pawns, and where they do not fit, on pieces in their place.
    fn finish(mut self, random: &mut Rng) -> Army {
        let pawn = self.pawn();
        while self.buy(pawn) {}
        while let Some(index) = self.men.iter().position(|&letter| letter == PAWN_LETTER) {
            let points = Points(self.left.0 + pawn.price.0);
            let dearest = self.affordable_pieces(points).into_iter().max_by_key(|ware| ware.price);
            let Some(better) = dearest.filter(|ware| ware.price > pawn.price) else { break };
            self.men[index] = better.letter;
            self.left = points.abs_diff(better.price);
        }
        Army::arranged(self.men, self.market.size, random)
    }
}

impl Market {
    /// As many of one kind as a budget and the board allow.
    pub fn army_of_most(&self, ware: &Ware, budget: Points, random: &mut Rng) -> Army {
        let mut basket = Basket::new(self, budget);
        while basket.buy(ware) {}
        basket.finish(random)
    }

    /// In a free market it has about a rank of pawns, and pieces that are drawn one by one.
    pub fn random_army(&self, budget: Points, random: &mut Rng) -> Army {
        if self.terms == Terms::Maharajah {
            return PURCHASES.random_army(random.u64(..));
        }
        let mut basket = Basket::new(self, budget);
        let files = self.size.files();
        for _ in 0..random.u8(files / 2..=files + files / 2) {
            basket.buy(basket.pawn());
        }
        while random.choice(basket.affordable_pieces(basket.left)).is_some_and(|ware| basket.buy(ware)) {}
        basket.finish(random)
    }
}
