//! Whether a variant's two armies are even, and the smallest change of men that would make them so.

use std::cmp::Ordering;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Fixture, Inquiry, Interval, Pair, Share,
    statistics::{AtOdds, Guess},
};
use crate::{
    board::{Side, Square},
    engine::{Score, estimate},
    rules::{KING, KindOfMan, Layout, PAWN, Variant},
};

/// The setting of the games that are played as the variant stands.
pub const UNCHANGED: &str = "0";
/// No change is tried before so many pairs of those.
const PAIRS_BEFORE_A_CHANGE: usize = 15;
/// In hundredths of a pawn: a change that comes this near is as good as any.
const NEAR_ENOUGH: Score = 60;
const NO_LEAD: Guess = Guess { pawns: 0.0, deviation: 6.0 };

/// A man who leaves the board, or gives way to a lesser one. Kinds are numbered as in the variant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Demotion {
    pub square: Square,
    pub from: usize,
    pub to: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub side: Side,
    pub demotions: Vec<Demotion>,
    /// By the estimates, in hundredths of a pawn.
    worth: Score,
}

impl Change {
    /// The odds that White gives by it, and then what sets it apart from other changes.
    fn setting(&self) -> String {
        let odds = if self.side == Side::White { self.worth } else { -self.worth };
        let word = |Demotion { square, to, .. }: &Demotion| {
            format!(",{square}={}", to.map_or(-1, |kind| kind as i32))
        };
        odds.to_string() + &self.demotions.iter().map(word).collect::<String>()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remedy {
    pub change: Change,
    /// Of White's army after it. `None` before it has been played.
    pub share: Option<Share>,
}

/// All but the lead and the remedy is of the variant as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Of White's army, with each side moving first as often as the other.
    pub army: Share,
    /// Of White's army with the variant's own side to move, and of whichever army moves first.
    pub white: Share,
    pub first_mover: Share,
    /// From 0 to 1.
    pub draws: f64,
    pub mean_moves: f64,
    /// White's army's, in pawns.
    pub lead: Option<Interval>,
    pub remedy: Option<Remedy>,
}

pub struct Fairness<'a>(pub &'a Variant);

fn with_setting<'a>(pairs: &'a [Pair], setting: &'a str) -> impl Iterator<Item = &'a Pair> + Clone {
    pairs.iter().filter(move |pair| pair.setting == setting)
}

fn at_odds(pairs: &[Pair]) -> AtOdds {
    AtOdds::new(
        pairs.iter().filter_map(|pair| Some((pair.setting.split(',').next()?.parse().ok()?, pair.share()))),
    )
}

impl Fairness<'_> {
    fn value(&self, kind: usize) -> Score {
        match &self.0.kinds[kind] {
            KindOfMan { slot, .. } if slot == PAWN => 100,
            KindOfMan { betza, .. } => estimate(betza, self.0.size).unwrap_or(0),
        }
    }

    fn loss(&self, demotion: &Demotion) -> Score {
        self.value(demotion.from) - demotion.to.map_or(0, |kind| self.value(kind))
    }

    /// Those that a side's men could suffer. Nobody becomes a pawn, and a king stays as he is.
    fn demotions(&self, side: Side) -> Vec<Demotion> {
        let kinds = &self.0.kinds;
        let pieces = (0..kinds.len()).filter(|&kind| ![KING, PAWN].contains(&kinds[kind].slot.as_str()));
        let mut all = Vec::new();
        for (&square, letter) in &Layout::of(self.0).men {
            let is_own = letter.is_ascii_uppercase() == (side == Side::White);
            let kind = kinds.iter().position(|kind| kind.letter == letter.to_ascii_lowercase());
            if let Some(from) = kind.filter(|&kind| is_own && kinds[kind].slot != KING) {
                let successors = pieces.clone().filter(|_| kinds[from].slot != PAWN).map(Some).chain([None]);
                all.extend(successors.map(|to| Demotion { square, from, to }));
            }
        }
        all.retain(|demotion| self.loss(demotion) > 0);
        // A pawn on the edge would open a rook's file, and so count for less than it should.
        all.sort_by_key(|demotion| demotion.square.file.abs_diff(self.0.size.files() * 2 / 3));
        all
    }

    /// Takes the man that comes nearest to what is left of the lead, for as long as that helps.
    fn change_for(&self, lead: f64) -> Option<Change> {
        let side = if lead > 0.0 { Side::White } else { Side::Black };
        // Rounding keeps the games on one change while the lead wavers.
        let wanted = (2.0 * lead.abs()).round() as Score * 50;
        let mut change = Change { side, demotions: Vec::new(), worth: 0 };
        let mut open = self.demotions(side);
        while wanted - change.worth > NEAR_ENOUGH {
            let left = wanted - change.worth;
            let miss = |demotion: &Demotion| (self.loss(demotion) - left).abs();
            let fitting = open.iter().filter(|demotion| self.loss(demotion) <= left + NEAR_ENOUGH);
            let best = fitting.min_by_key(|demotion| {
                (miss(demotion).max(NEAR_ENOUGH), demotion.to.is_some(), miss(demotion))
            });
            let Some(&best) = best else { break };
            open.retain(|other| other.square != best.square);
            change.worth += self.loss(&best);
            change.demotions.push(best);
        }
        (!change.demotions.is_empty()).then_some(change)
    }

    /// `None` while the armies may be even, or differ by less than any man.
    fn change(&self, pairs: &[Pair]) -> Option<Change> {
        let share = Share::of(with_setting(pairs, UNCHANGED).map(Pair::share));
        share.filter(|share| {
            share.pairs >= PAIRS_BEFORE_A_CHANGE && share.clear_verdict().is_some_and(Ordering::is_ne)
        })?;
        self.change_for(at_odds(pairs).lead(Some(NO_LEAD))?.value)
    }

    fn changed(&self, change: &Change) -> Variant {
        let mut layout = Layout::of(self.0);
        for &Demotion { square, to, .. } in &change.demotions {
            let cased =
                |letter: char| if change.side == Side::White { letter.to_ascii_uppercase() } else { letter };
            layout.men.remove(&square);
            layout.men.extend(to.map(|kind| (square, cased(self.0.kinds[kind].letter))));
        }
        Variant { start: self.0.start_with(&layout, Side::White), ..self.0.clone() }
    }

    /// `None` before the first pair.
    pub fn judgement(&self, pairs: &[Pair]) -> Option<Judgement> {
        let unchanged = with_setting(pairs, UNCHANGED);
        let army = Share::of(unchanged.clone().map(Pair::share))?;
        let games = 2.0 * army.pairs as f64;
        let of_first_mover =
            |pair: &Pair| Side::BOTH.map(|side| pair.points(side, side)).iter().sum::<f64>() / 2.0;
        let remedy = |change: Change| Remedy {
            share: Share::of(with_setting(pairs, &change.setting()).map(Pair::share)),
            change,
        };
        Some(Judgement {
            army,
            white: Share::of(unchanged.clone().map(|pair| pair.points(Side::White, self.0.first_to_move())))?,
            first_mover: Share::of(unchanged.clone().map(of_first_mover))?,
            draws: unchanged.clone().flat_map(|pair| pair.winners).filter(Option::is_none).count() as f64
                / games,
            mean_moves: unchanged.map(|pair| f64::from(pair.plies) / 2.0).sum::<f64>() / games,
            lead: at_odds(pairs).lead(None),
            remedy: self.change(pairs).map(remedy),
        })
    }
}

impl Inquiry for Fairness<'_> {
    /// Once there is a change to try, it gets two pairs in three.
    fn fixture(&self, pairs: &[Pair], random: &mut Rng) -> Fixture {
        let (setting, variant) = match self.change(pairs).filter(|_| random.u32(..3) > 0) {
            Some(change) => (change.setting(), self.changed(&change)),
            None => (UNCHANGED.to_owned(), self.0.clone()),
        };
        Fixture { setting, variant, told: Vec::new() }
    }

    /// The length of the games, and their draws, are among the answers.
    fn ends_early(&self) -> bool {
        false
    }
}
