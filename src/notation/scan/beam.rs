//! Searches for the likeliest legal games, a half-move at a time.

use std::collections::HashMap;

use shakmaty::{Board, Chess, Move, Position};

use super::{
    cells::Cell,
    confusions::Costs,
    distance::least,
    fit::{Fitter, Names},
    habits,
    lattice::{Edge, Layer, Node, Source},
    order::{Offer, Order, Places},
    pins::{Pinned, Pins},
};
use crate::notation::{MoveNumber, TrackedPosition};

/// The most half-moves of one game.
const LONGEST_GAME: usize = 600;
/// The cost of a move that the text has lost.
const LOST: f32 = 8.0;
/// How many of the last `RECENT` half-moves may be guesses. With more, moves would be invented.
const MOST_GUESSES: u32 = 2;
const RECENT: u8 = 0b11_1111;
/// What a reading gains by ending in mate, or just before the closing words.
const CLOSED: f32 = 6.0;
/// What a pinned move gains, so that no reading ends before it, and the most that its cell may cost.
const PINNED: f32 = 40.0;
const PINNED_MISFIT: f32 = 3.0;
/// How far behind the best ended reading the others may fall before the search stops.
const HOPELESS: f32 = 20.0;

/// How many readings are kept, and how far behind the best they may be.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub readings: usize,
    pub margin: f32,
}

/// The end of one reading.
#[derive(Clone)]
struct Head {
    position: TrackedPosition,
    last: Option<Move>,
    places: Places,
    /// A bit for each cell.
    used: Vec<u64>,
    /// A bit for each recent half-move.
    guesses: u8,
    score: f32,
}

impl Head {
    fn has_used(&self, cell: usize) -> bool {
        self.used[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn places_after(&self, source: Source) -> Places {
        let mut places = self.places;
        let own = places.get_mut(self.position.chess.turn());
        *own = source.cell.or(*own);
        places
    }

    fn after(&self, Proposal { played, source, score, .. }: Proposal, position: TrackedPosition) -> Self {
        let mut used = self.used.clone();
        if let Some(cell) = source.cell {
            used[cell / 64] |= 1 << (cell % 64);
        }
        let guesses = (self.guesses << 1 | u8::from(source.is_guess)) & RECENT;
        Self { position, last: Some(played), places: self.places_after(source), used, guesses, score }
    }
}

#[derive(Clone, Copy)]
struct Proposal {
    from: usize,
    played: Move,
    source: Source,
    score: f32,
}

/// A legal move, with what is known of it before any cell is tried.
struct Candidate {
    played: Move,
    /// Of the reading that ends with it.
    score: f32,
    names: Names,
    gives_check: Option<bool>,
}

/// The proposals for one half-move that are not too far behind.
struct Proposals {
    kept: Vec<Proposal>,
    least_score: f32,
    breadth: Breadth,
}

impl Proposals {
    fn add(&mut self, proposal: Proposal) {
        if proposal.score > self.least_score {
            self.least_score = self.least_score.max(proposal.score - self.breadth.margin);
            self.kept.push(proposal);
            if self.kept.len() >= 4 * self.breadth.readings {
                self.trim();
            }
        }
    }

    /// Leaves the best in order. There are more than readings, since some will merge.
    fn trim(&mut self) {
        self.kept.retain(|proposal| proposal.score >= self.least_score);
        self.kept.sort_by(|first, second| second.score.total_cmp(&first.score));
        if let Some(first_dropped) = self.kept.get(2 * self.breadth.readings) {
            self.least_score = first_dropped.score;
            self.kept.truncate(2 * self.breadth.readings);
        }
    }
}

pub struct Search<'a> {
    cells: &'a [Cell],
    costs: &'a Costs,
    pins: &'a Pins,
    fitters: Vec<Option<Fitter<'a>>>,
}

/// The most that any move can misfit a cell. The less a cell is like a move, the less it says against one.
fn worst_misfit(cell: &Cell) -> f32 {
    (6.0 + 0.7 * cell.segment.likeness).clamp(4.0, 11.0)
}

impl<'a> Search<'a> {
    pub fn new(cells: &'a [Cell], costs: &'a Costs, pins: &'a Pins) -> Self {
        Self { cells, costs, pins, fitters: cells.iter().map(|_| None).collect() }
    }

    pub fn fitter(&mut self, cell: usize) -> &mut Fitter<'a> {
        self.fitters[cell].get_or_insert_with(|| Fitter::new(&self.cells[cell], self.costs))
    }

    pub fn run(&mut self, start: &Chess, breadth: Breadth) -> Vec<Layer> {
        let order = Order::new(self.cells, self.costs);
        let mut heads = vec![Head {
            position: TrackedPosition::new(start.clone()),
            last: None,
            places: Places::default(),
            used: vec![0; self.cells.len().div_ceil(64)],
            guesses: 0,
            score: 0.0,
        }];
        let mut layers =
            vec![Layer { nodes: vec![Node { score: 0.0, ending: Some(0.0) }], arrivals: Vec::new() }];
        let mut best_ended = 0.0_f32;
        while let Some(best) = heads.first().filter(|_| layers.len() <= LONGEST_GAME) {
            let number = MoveNumber::of(&best.position.chess);
            let pinned = self.pins.at(number);
            let is_hopeless = best.score < best_ended - HOPELESS && !self.pins.has_any_from(number);
            if is_hopeless || pinned == Some(Pinned::End) {
                break;
            }
            let turn = order.turn(number.number.get(), number.side.into());
            let mut offers: HashMap<Places, Vec<Offer>> = HashMap::new();
            let mut proposals = Proposals { kept: Vec::new(), least_score: f32::MIN, breadth };
            for (from, head) in heads.iter().enumerate() {
                let offers = offers.entry(head.places).or_insert_with(|| turn.offers(head.places));
                self.propose(from, head, offers, pinned, &mut proposals);
            }
            let layer;
            (heads, layer) = self.advance(&heads, proposals);
            best_ended = best_ended.max(layer.best_ending());
            layers.push(layer);
        }
        layers
    }

    fn propose(
        &mut self,
        from: usize,
        head: &Head,
        offers: &[Offer],
        pinned: Option<Pinned>,
        proposals: &mut Proposals,
    ) {
        let bonus = if pinned.is_some() { PINNED + LOST } else { 0.0 };
        let best_gain = offers.first().map_or(-LOST, |offer| offer.gain.max(-LOST));
        let dearest = head.score + bonus + best_gain - proposals.least_score;
        if dearest <= 0.0 {
            return;
        }
        let position = &head.position;
        let mut moves = habits::priced_moves(&position.chess, head.last);
        moves.retain(|&(played, cost)| cost < dearest && pinned.is_none_or(|pinned| pinned.allows(played)));
        let candidate = |(played, cost): (Move, f32)| Candidate {
            played,
            score: head.score + bonus - cost,
            names: Names::of(played, position),
            gives_check: None,
        };
        let mut candidates: Vec<Candidate> = moves.into_iter().map(candidate).collect();
        let may_guess = pinned.is_some() || head.guesses.count_ones() < MOST_GUESSES;
        for offer in offers.iter().filter(|offer| !head.has_used(offer.cell)) {
            if head.score + bonus + offer.gain <= proposals.least_score {
                break;
            }
            let worst = if pinned.is_some() { PINNED_MISFIT } else { worst_misfit(&self.cells[offer.cell]) };
            let fitter = self.fitter(offer.cell);
            for candidate in &mut candidates {
                let allowance = candidate.score + offer.gain - proposals.least_score;
                if allowance <= 0.0 {
                    continue;
                }
                let played = candidate.played;
                let mut misfit = fitter.misfit(played, &candidate.names, position);
                if misfit < least(allowance, worst) {
                    let gives_check = || position.after(played).chess.is_check();
                    misfit += fitter.sign_misfit(*candidate.gives_check.get_or_insert_with(gives_check));
                }
                if misfit < worst || may_guess {
                    let source = Source {
                        cell: Some(offer.cell),
                        misfit,
                        is_guess: misfit >= worst && pinned.is_none(),
                    };
                    proposals.add(Proposal {
                        from,
                        played,
                        source,
                        score: candidate.score + offer.gain - least(misfit, worst),
                    });
                }
            }
        }
        for Candidate { played, score, .. } in candidates.into_iter().filter(|_| may_guess) {
            let source = Source { cell: None, misfit: 0.0, is_guess: pinned.is_none() };
            proposals.add(Proposal { from, played, source, score: score - LOST });
        }
    }

    /// Readings that reach the same position and the same places in the text merge.
    fn advance(&self, heads: &[Head], mut proposals: Proposals) -> (Vec<Head>, Layer) {
        proposals.trim();
        let mut next: Vec<Head> = Vec::new();
        let mut layer = Layer { nodes: Vec::new(), arrivals: Vec::new() };
        let mut known: HashMap<(Board, Places), usize> = HashMap::new();
        for proposal in proposals.kept {
            let Proposal { from, played, source, score } = proposal;
            let position = heads[from].position.after(played);
            let key = (position.chess.board().clone(), heads[from].places_after(source));
            let to = *known.entry(key).or_insert(next.len());
            if to == next.len() {
                layer.nodes.push(Node { score, ending: self.ending(source, &position.chess) });
                next.push(heads[from].after(proposal, position));
            }
            layer.arrivals.push(Edge { from, to, played, source, gain: score - heads[from].score });
            if next.len() == proposals.breadth.readings {
                break;
            }
        }
        (next, layer)
    }

    fn ending(&self, source: Source, chess: &Chess) -> Option<f32> {
        let is_mate = || !source.is_guess && chess.is_check() && chess.is_checkmate();
        let is_closed =
            |cell: &Cell| cell.is_tabled && !cell.is_announced && (cell.is_followed_by_result || is_mate());
        if source.cell.is_some_and(|cell| is_closed(&self.cells[cell])) {
            Some(CLOSED)
        } else {
            (!source.is_guess).then_some(0.0)
        }
    }
}
