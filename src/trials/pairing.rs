//! Two games from one position, a move at a time.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Pair;
use crate::{
    board::Side,
    engine::{Handicap, Limits, Player, Score, Transpositions, player_told},
    rules::{BySide, Layout, Variant},
};

/// Many quick games tell more than a few good ones.
const SEARCH: Limits =
    Limits { depth: Some(20), nodes: Some(6000), enough_nodes: Some(1000), time: None, enough_time: None };
/// The first moves are misjudged a little, so that no two games are alike.
const OPENING: Handicap = Handicap { replies: 1, error: 40 };
const OPENING_PLIES: usize = 6;
/// A longer game is a draw.
const MOST_PLIES: usize = 400;
/// A game is decided once a side has held this lead, beyond any that it began with, for so many half-moves.
const DECISIVE_LEAD: Score = 500;
const DECISIVE_PLIES: usize = 6;
/// A start is calm if a search moves the evaluation by no more than this.
const CALM: Score = 150;
const TRIES: usize = 12;

/// What a pair of games is to be played with.
pub struct Fixture {
    pub setting: String,
    pub variant: Variant,
    pub told: Vec<(char, Score)>,
}

pub trait Inquiry {
    /// The next, after these pairs.
    fn fixture(&self, pairs: &[Pair], random: &mut Rng) -> Fixture;

    /// Whether a game may end once it is decided.
    fn ends_early(&self) -> bool {
        true
    }

    /// Whether a start with something to win at once is to be drawn again.
    fn wants_calm(&self) -> bool {
        false
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("Each side must be able to move first, but a king is attacked in every start that was tried.")]
pub struct Unplayable;

/// A game that can be replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub setting: String,
    /// Its start says who moved first.
    pub variant: Variant,
    pub first: Side,
    pub moves: Vec<String>,
    pub winner: Option<Side>,
}

pub struct Pairing {
    fixture: Fixture,
    ends_early: bool,
    seed: u64,
    player: Box<dyn Player>,
    table: Transpositions,
    /// By the side that moves first.
    starts: BySide<String>,
    /// White's, by the evaluation alone. It may be wrong about the very men that are on trial.
    lead_at_start: Score,
    finished: Vec<Sample>,
    /// Of the game in progress, with White's lead at each.
    moves: Vec<String>,
    leads: Vec<Score>,
}

impl Pairing {
    fn of(fixture: Fixture, ends_early: bool, seed: u64) -> Option<Self> {
        let mut player = player_told(&fixture.variant, &fixture.told).ok()?;
        let starts = Side::BOTH.map(|first| fixture.variant.start_with(&Layout::of(&fixture.variant), first));
        starts.iter().rev().try_for_each(|start| player.set_up(Some(start), &[])).ok()?;
        let (finished, moves, leads) = Default::default();
        let table = Transpositions::new(1)?;
        Some(Self {
            lead_at_start: player.evaluate(),
            fixture,
            ends_early,
            seed,
            player,
            table,
            starts,
            finished,
            moves,
            leads,
        })
    }

    pub fn new(inquiry: &dyn Inquiry, pairs: &[Pair], seed: u64) -> Result<Self, Unplayable> {
        let mut random = Rng::with_seed(seed);
        let mut last = None;
        for _ in 0..TRIES {
            last =
                Self::of(inquiry.fixture(pairs, &mut random), inquiry.ends_early(), random.u64(..)).or(last);
            if last.as_mut().is_some_and(|pairing| !inquiry.wants_calm() || pairing.is_calm()) {
                break;
            }
        }
        last.ok_or(Unplayable)
    }

    fn begin(&mut self, first: Side) {
        self.player.set_up(Some(&self.starts[first as usize]), &[]).expect("both starts have been tried");
    }

    fn is_calm(&mut self) -> bool {
        let calm = [Side::Black, Side::White].map(|first| {
            self.begin(first);
            let report = self.player.search(&mut self.table, SEARCH);
            (report.outlook.rank() - self.player.evaluate()).abs() <= CALM
        });
        calm == [true; 2]
    }

    fn first(&self) -> Side {
        Side::BOTH[self.finished.len()]
    }

    fn has_decisive_lead(&self, side: Side) -> bool {
        let sign = if side == Side::White { 1 } else { -1 };
        let bar = DECISIVE_LEAD + (sign * self.lead_at_start).max(0);
        let latest = self.leads.last_chunk::<DECISIVE_PLIES>();
        latest.is_some_and(|leads| leads.iter().all(|lead| sign * lead >= bar))
    }

    /// The winner, if the game is over. The inner `None` is a draw.
    fn result(&self) -> Option<Option<Side>> {
        let decided = Side::BOTH.into_iter().find(|&side| self.ends_early && self.has_decisive_lead(side));
        let by_the_rules = self.player.ending().map(|ending| ending.winner());
        by_the_rules.or(decided.map(Some)).or((self.moves.len() >= MOST_PLIES).then_some(None))
    }

    fn make_a_move(&mut self) {
        let name = if self.moves.len() < OPENING_PLIES {
            self.player.choose(&mut self.table, OPENING, self.seed)
        } else {
            let report = self.player.search(&mut self.table, SEARCH);
            let is_whites = self.moves.len().is_multiple_of(2) == (self.first() == Side::White);
            self.leads.push(report.outlook.rank() * if is_whites { 1 } else { -1 });
            report.line.into_iter().next()
        };
        let name = name.expect("a game that is not over has a move");
        self.player.play(&name);
        self.moves.push(name);
    }

    /// Plays a half-move. After the last one it gives the pair and its games, and must not be called again.
    pub fn step(&mut self) -> Option<(Pair, Vec<Sample>)> {
        let Some(winner) = self.result() else {
            self.make_a_move();
            return None;
        };
        let (first, setting) = (self.first(), self.fixture.setting.clone());
        let variant = Variant { start: self.starts[first as usize].clone(), ..self.fixture.variant.clone() };
        let moves = std::mem::take(&mut self.moves);
        self.finished.push(Sample { setting: setting.clone(), variant, first, moves, winner });
        self.leads.clear();
        let [one, other] = &self.finished[..] else {
            self.begin(Side::Black);
            return None;
        };
        let plies = (one.moves.len() + other.moves.len()) as u32;
        Some((
            Pair { setting, winners: [one.winner, other.winner], plies },
            std::mem::take(&mut self.finished),
        ))
    }

    #[cfg(any(test, feature = "cli"))]
    pub fn finish(mut self) -> Pair {
        loop {
            if let Some((pair, _)) = self.step() {
                return pair;
            }
        }
    }
}
