//! Which armies of a market are bargains, and what its men would cost if none were.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Fixture, Inquiry, Pair, Share,
    statistics::{SLOPE, expected_share},
};
use crate::{
    board::Side,
    engine::estimate,
    rules::{
        BySide,
        army::{Army, KING_LETTER, Market, PAWN_LETTER, Points, Ware},
    },
};

/// In a setting, for an army that was drawn at random. Any other has the letter that it has most of.
const RANDOM: char = '?';
/// Before any game, a piece's estimate is doubted by this share of it, and by so many pawns more.
const DOUBT: (f64, f64) = (0.25, 0.5);
/// How many single games a pair is as good as.
const PAIRS_WEIGHT: f64 = 2.0;
const ROUNDS: usize = 60;
const SWEEPS: usize = 100;
/// With fewer, the prices would be little but the estimates and chance.
const PAIRS_FOR_PRICES: usize = 100;
const PRICE_STEP: f64 = 25.0;

/// The army with the most of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bargain {
    pub letter: char,
    pub army: Army,
    /// Against random armies.
    pub share: Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The best first.
    pub bargains: Vec<Bargain>,
    /// Of each ware but the king, with its fairer price. It is empty while the games are few.
    pub prices: Vec<(Ware, Points)>,
}

pub struct Prices {
    pub market: Market,
    pub budget: Points,
}

struct Played {
    label: char,
    armies: BySide<Army>,
    share: f64,
}

fn read(pair: &Pair) -> Option<Played> {
    let [label, white, black] = pair.setting.split(',').collect::<Vec<_>>()[..] else { return None };
    Some(Played {
        label: label.parse().ok()?,
        armies: [white.parse().ok()?, black.parse().ok()?],
        share: pair.share(),
    })
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Solves a positive definite system by Gauss and Seidel's sweeps.
fn solve(matrix: &[Vec<f64>], sums: &[f64]) -> Vec<f64> {
    let mut solution = vec![0.0; sums.len()];
    for index in (0..sums.len()).cycle().take(SWEEPS * sums.len()) {
        solution[index] += (sums[index] - dot(&matrix[index], &solution)) / matrix[index][index];
    }
    solution
}

impl Prices {
    fn wares(&self) -> impl Iterator<Item = &Ware> {
        self.market.wares.iter().filter(|ware| ware.letter != KING_LETTER)
    }

    /// By ware.
    fn counts(&self, army: &Army) -> Vec<f64> {
        self.wares().map(|ware| army.squares_of(ware.letter).count() as f64).collect()
    }

    /// By ware: what is believed of its worth in pawns, and the inverse of that belief's variance.
    fn beliefs(&self) -> Vec<(f64, f64)> {
        let belief = |ware: &Ware| {
            let pawns = f64::from(estimate(&ware.betza, self.market.size).unwrap_or(0)) / 100.0;
            if ware.letter == PAWN_LETTER {
                (1.0, 1e4)
            } else {
                (pawns, (DOUBT.0 * pawns + DOUBT.1).powi(-2))
            }
        };
        self.wares().map(belief).collect()
    }

    /// By ware, in pawns: a logistic regression of the shares on the differences in men, by Newton's method.
    fn worths(&self, played: &[Played]) -> Vec<f64> {
        let beliefs = self.beliefs();
        let surplus = |Played { armies: [white, black], .. }: &Played| -> Vec<f64> {
            self.counts(white)
                .iter()
                .zip(self.counts(black))
                .map(|(white, black)| SLOPE * (white - black))
                .collect()
        };
        let surpluses: Vec<Vec<f64>> = played.iter().map(surplus).collect();
        // The curve is taken to be as steep everywhere as at an even game, so that no step overshoots.
        let entry = |one: usize, other: usize| {
            let of_games: f64 = surpluses.iter().map(|surplus| surplus[one] * surplus[other]).sum();
            PAIRS_WEIGHT * of_games / 4.0 + if one == other { beliefs[one].1 } else { 0.0 }
        };
        let wares = || 0..beliefs.len();
        let curvature: Vec<Vec<f64>> =
            wares().map(|one| wares().map(|other| entry(one, other)).collect()).collect();
        let mut worths: Vec<f64> = beliefs.iter().map(|&(believed, _)| believed).collect();
        for _ in 0..ROUNDS {
            let pull = |(&(believed, certainty), worth): (&(f64, f64), &f64)| certainty * (believed - worth);
            let mut gradient: Vec<f64> = beliefs.iter().zip(&worths).map(pull).collect();
            for (surplus, game) in surpluses.iter().zip(played) {
                let surprise = PAIRS_WEIGHT * (game.share - expected_share(dot(surplus, &worths)));
                gradient.iter_mut().zip(surplus).for_each(|(sum, more)| *sum += surprise * more);
            }
            worths.iter_mut().zip(solve(&curvature, &gradient)).for_each(|(worth, step)| *worth += step);
        }
        worths
    }

    /// In proportion to the worths, and such that the random armies cost as much as before.
    fn fairer_prices(&self, played: &[Played]) -> Vec<(Ware, Points)> {
        let worths: Vec<f64> = self.worths(played).into_iter().map(|worth| worth.max(0.0)).collect();
        let random = || played.iter().map(|game| &game.armies[Side::Black as usize]);
        let cost: f64 = random().map(|army| f64::from(self.market.cost(army).0)).sum();
        let worth: f64 = random().map(|army| dot(&self.counts(army), &worths)).sum();
        let price = |pawns: f64| Points(((pawns * cost / worth / PRICE_STEP).round() * PRICE_STEP) as u32);
        self.wares().cloned().zip(worths.iter().copied().map(price)).collect()
    }

    /// `None` before the first pair.
    pub fn appraisal(&self, pairs: &[Pair]) -> Option<Appraisal> {
        let played: Vec<Played> = pairs.iter().filter_map(read).collect();
        let bargain = |&Ware { letter, .. }: &Ware| {
            let its = || played.iter().filter(|game| game.label == letter);
            let army = its().next()?.armies[Side::White as usize].clone();
            Some(Bargain { letter, army, share: Share::of(its().map(|game| game.share))? })
        };
        let mut bargains: Vec<Bargain> = self.wares().filter_map(bargain).collect();
        bargains.sort_by(|one, other| other.share.interval.value.total_cmp(&one.share.interval.value));
        let prices = if played.len() < PAIRS_FOR_PRICES { Vec::new() } else { self.fairer_prices(&played) };
        (!played.is_empty()).then_some(Appraisal { bargains, prices })
    }
}

impl Inquiry for Prices {
    /// Black's army is random. So is White's in one pair of three, and else it has the most of one kind.
    fn fixture(&self, _: &[Pair], random: &mut Rng) -> Fixture {
        let affordable: Vec<&Ware> = self.wares().filter(|ware| ware.price <= self.budget).collect();
        let (label, white) = match random.choice(affordable).filter(|_| random.u32(..3) > 0) {
            Some(ware) => (ware.letter, self.market.army_of_most(ware, self.budget, random)),
            None => (RANDOM, self.market.random_army(self.budget, random)),
        };
        let black = self.market.random_army(self.budget, random);
        Fixture {
            setting: format!("{label},{white},{black}"),
            variant: self.market.variant(&[white, black]),
            told: Vec::new(),
        }
    }
}
