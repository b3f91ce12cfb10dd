//! From results to figures with 95% intervals. The two games of a pair are not independent, so a pair is
//! one observation.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Deserialize, Serialize};

/// What a pawn usually adds to the logarithm of the odds of a point, and by which factor that varies.
pub const SLOPE: f64 = 0.5;
const SLOPE_SPREAD: f64 = 1.3;
/// The variance of a pair's share between equals who never draw. So many such pairs are assumed beside the
/// real ones, lest a few that agree look certain.
const USUAL_VARIANCE: f64 = 0.125;
const ASSUMED_PAIRS: f64 = 4.0;
/// Fewer pairs give no verdict, and a wider margin none of "even".
const LEAST_PAIRS: usize = 8;
const NEAR_EVEN: f64 = 0.08;
/// In pawns: how far beyond the odds that were tried a lead is looked for, and how finely.
const REACH: f64 = 8.0;
const STEP: f64 = 0.025;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub low: f64,
    pub value: f64,
    pub high: f64,
}

/// A share of the points, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub interval: Interval,
    pub pairs: usize,
}

pub fn expected_share(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

fn mean_and_variance(shares: &[f64]) -> (f64, f64) {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let squares: f64 = shares.iter().map(|share| (share - mean).powi(2)).sum();
    (mean, (squares + ASSUMED_PAIRS * USUAL_VARIANCE) / (count - 1.0 + ASSUMED_PAIRS))
}

impl Share {
    /// From one share for each pair. `None` without any.
    pub fn of(shares: impl Iterator<Item = f64>) -> Option<Self> {
        let shares: Vec<f64> = shares.collect();
        let (value, variance) = (!shares.is_empty()).then(|| mean_and_variance(&shares))?;
        let margin = 1.96 * (variance / shares.len() as f64).sqrt();
        let interval = Interval { low: (value - margin).max(0.0), value, high: (value + margin).min(1.0) };
        Some(Self { interval, pairs: shares.len() })
    }

    /// How it stands to a half, if that is beyond doubt. The figure is watched as it changes, and several are
    /// shown, so this takes a 99% interval.
    pub fn clear_verdict(self) -> Option<Ordering> {
        let Interval { low, value, high } = self.interval;
        let margin = (value - low).max(high - value);
        let is_clear = self.pairs >= LEAST_PAIRS && (value - 0.5).abs() > margin * 2.58 / 1.96;
        let is_near = self.pairs >= LEAST_PAIRS && margin <= NEAR_EVEN;
        is_clear.then(|| value.total_cmp(&0.5)).or(is_near.then_some(Ordering::Equal))
    }
}

/// What is believed of a lead before any game.
#[derive(Clone, Copy)]
pub struct Guess {
    pub pawns: f64,
    pub deviation: f64,
}

/// Shares that White scored while giving odds, which are in hundredths of a pawn.
pub struct AtOdds {
    /// By the odds: the number of pairs, and the sum of their shares.
    groups: BTreeMap<i32, (f64, f64)>,
    /// How many single games a pair is as good as.
    weight: f64,
}

impl AtOdds {
    pub fn new(results: impl Iterator<Item = (i32, f64)>) -> Self {
        let mut groups = BTreeMap::<i32, (f64, f64)>::new();
        let mut shares = Vec::new();
        for (odds, share) in results {
            let (pairs, sum) = groups.entry(odds).or_default();
            (*pairs, *sum) = (*pairs + 1.0, *sum + share);
            shares.push(share);
        }
        let variance = if shares.is_empty() { USUAL_VARIANCE } else { mean_and_variance(&shares).1 };
        Self { groups, weight: 0.25 / variance.max(USUAL_VARIANCE / 2.0) }
    }

    fn log_likelihood(&self, lead: f64, slope: f64) -> f64 {
        let of_group = |(&odds, &(pairs, sum)): (&i32, &(f64, f64))| {
            let logit = slope * (lead - f64::from(odds) / 100.0);
            sum * logit - pairs * logit.exp().ln_1p()
        };
        self.weight * self.groups.iter().map(of_group).sum::<f64>()
    }

    /// How likely each lead is, in proportion. The slope is not known either, and is summed over.
    fn posterior(&self, leads: &[f64], guess: Option<Guess>) -> Vec<f64> {
        let slopes = [-2.25, -1.5, -0.75, 0.0, 0.75, 1.5, 2.25]
            .map(|z: f64| (SLOPE * SLOPE_SPREAD.powf(z), -z * z / 2.0));
        let of_lead = |&lead: &f64| {
            let prior = guess.map_or(0.0, |guess| -((lead - guess.pawns) / guess.deviation).powi(2) / 2.0);
            slopes.map(|(slope, belief)| self.log_likelihood(lead, slope) + belief + prior)
        };
        let logarithms: Vec<_> = leads.iter().map(of_lead).collect();
        let highest = logarithms.as_flattened().iter().copied().fold(f64::MIN, f64::max);
        logarithms.iter().map(|row| row.iter().map(|logarithm| (logarithm - highest).exp()).sum()).collect()
    }

    /// The odds, in pawns, at which the game would be even. Without a guess it rests on the games alone, and
    /// is `None` until they bound it on both sides.
    pub fn lead(&self, guess: Option<Guess>) -> Option<Interval> {
        let tried =
            self.groups.keys().map(|&odds| f64::from(odds) / 100.0).chain(guess.map(|guess| guess.pawns));
        let least = tried.clone().reduce(f64::min)? - REACH;
        let steps = ((tried.reduce(f64::max)? + REACH - least) / STEP) as u32;
        let leads: Vec<f64> = (0..=steps).map(|step| least + f64::from(step) * STEP).collect();
        let masses = self.posterior(&leads, guess);
        let total: f64 = masses.iter().sum();
        let quantile = |share: f64| {
            let mut left = share * total;
            let index = masses.iter().position(|mass| {
                left -= mass;
                left <= 0.0
            });
            index.map_or(least, |index| leads[index] + STEP * (0.5 + left / masses[index]))
        };
        let at_the_ends = (masses[0] + masses[masses.len() - 1]) / STEP;
        let is_bounded = guess.is_some() || at_the_ends < 0.01 * total;
        is_bounded.then(|| Interval { low: quantile(0.025), value: quantile(0.5), high: quantile(0.975) })
    }
}
