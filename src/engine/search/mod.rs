//! Iterative deepening, and all that a search keeps while it runs.

mod node;
mod quiescence;

use std::time::Duration;

use web_time::Instant;

use super::{
    Limits, Outlook, Transpositions,
    evaluation::Evaluator,
    ordering::{Arrival, Guide, History, Lists, Picker},
    score::{BEYOND_ALL, DRAW, MOST_PLIES, Score, WIN},
};
use crate::rules::{Bitboard, Danger, Move, Position, Stalemate};

/// How many nodes pass between two looks at the clock.
const NODES_A_LOOK: u64 = 512;
/// The first window round the last iteration's score, and the depth from which it is used.
const WINDOW: Score = 18;
const WINDOW_FROM: i32 = 5;

/// What an iteration has found.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub depth: i32,
    pub outlook: Outlook,
    pub nodes: u64,
    pub time: Duration,
    /// In UCI's names. It is empty if there is no move.
    pub line: Vec<String>,
}

/// What is kept for one distance from the root.
#[derive(Default)]
struct Ply {
    lists: Lists,
    /// The last quiet move that refuted another here.
    killer: Move,
    /// Of the move that is being searched. A skipped turn has none.
    arrival: Option<Arrival>,
    /// `None` in check.
    evaluation: Option<Score>,
    best_line: Vec<Move>,
}

pub struct Search<'a, B> {
    position: Position<B>,
    evaluator: &'a Evaluator<B>,
    history: &'a mut History,
    table: &'a mut Transpositions,
    plies: Vec<Ply>,
    /// The only moves that are tried at the root. Empty for all.
    candidates: Vec<Move>,
    limits: Limits,
    is_stopped: &'a dyn Fn() -> bool,
    start: Instant,
    nodes: u64,
    /// From then on, scores mean nothing.
    has_ended: bool,
}

impl<'a, B: Bitboard> Search<'a, B> {
    pub fn new(
        position: &Position<B>,
        (evaluator, history, table): (&'a Evaluator<B>, &'a mut History, &'a mut Transpositions),
        limits: Limits,
        is_stopped: &'a dyn Fn() -> bool,
    ) -> Self {
        table.begin_search();
        Self {
            position: position.clone(),
            evaluator,
            history,
            table,
            plies: (0..=MOST_PLIES + 1).map(|_| Ply::default()).collect(),
            candidates: Vec::new(),
            limits,
            is_stopped,
            start: Instant::now(),
            nodes: 0,
            has_ended: false,
        }
    }

    #[inline(always)]
    fn make(&mut self, played: Move, ply: usize) {
        self.plies[ply].arrival = Some(self.history.arrival(&self.position, played));
        self.position.make(played);
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_A_LOOK) {
            self.has_ended |=
                (self.is_stopped)() || self.limits.time.is_some_and(|time| self.start.elapsed() >= time);
        }
        self.has_ended |= self.limits.nodes.is_some_and(|most| self.nodes >= most);
    }

    /// The two moves that led to a ply.
    #[inline(always)]
    fn earlier(&self, ply: usize) -> [Arrival; 2] {
        [1, 2].map(|back| ply.checked_sub(back).and_then(|ply| self.plies[ply].arrival).unwrap_or(0))
    }

    #[inline(always)]
    fn next_legal(&mut self, picker: &mut Picker, danger: &Danger<B>, ply: usize) -> Option<Move> {
        let earlier = self.earlier(ply);
        let Ply { lists, killer, .. } = &mut self.plies[ply];
        let position = &self.position;
        let guide = Guide {
            position,
            danger,
            evaluator: self.evaluator,
            history: self.history,
            earlier,
            killer: *killer,
        };
        loop {
            let played = picker.next(&guide, lists)?;
            if position.is_legal(played, danger) {
                return Some(played);
            }
        }
    }

    #[inline(always)]
    fn is_quiet(&self, played: Move) -> bool {
        !self.position.taken_by(played).any() && played.promotion().is_none()
    }

    /// A position that comes twice within the search counts as drawn, since whoever chose that can again.
    #[inline(always)]
    fn is_drawn(&self, ply: usize) -> bool {
        let repeats = usize::from(self.position.rules().variant.repeats_to_draw);
        let mut occurrences = (2..).zip(self.position.earlier_occurrences());
        let is_repeated = repeats > 0 && occurrences.any(|(count, ago)| ago < ply || count >= repeats);
        is_repeated || (self.position.has_run_out_of_moves() && !self.position.legal_moves().is_empty())
    }

    fn without_moves(&self, is_in_check: bool, ply: usize) -> Score {
        match self.position.rules().variant.stalemate {
            Stalemate::Draw if !is_in_check => DRAW,
            Stalemate::Win if !is_in_check => WIN - ply as Score,
            _ => ply as Score - WIN,
        }
    }

    /// Searches in a narrow window round the guess, and widens it until the score is inside.
    /// `best` gets every line that is better than the one before, also of an iteration that is cut short.
    fn iterate(&mut self, depth: i32, guess: Score, best: &mut Vec<Move>) -> Score {
        let mut width = if depth < WINDOW_FROM { 2 * BEYOND_ALL } else { WINDOW };
        let [mut alpha, mut beta] = [guess - width, guess + width];
        loop {
            let score = node::search(self, alpha.max(-BEYOND_ALL), beta.min(BEYOND_ALL), depth, 0);
            if !self.plies[0].best_line.is_empty() {
                best.clone_from(&self.plies[0].best_line);
            }
            width *= 2;
            match score {
                _ if self.has_ended => return guess,
                _ if score <= alpha => alpha = score - width,
                _ if score >= beta => beta = score + width,
                _ => return score,
            }
        }
    }

    fn report(&self, depth: i32, score: Score, line: &[Move]) -> Report {
        let mut position = self.position.clone();
        let play = |&played: &Move| {
            let name = position.name_of(played);
            position.make(played);
            name
        };
        let line = line.iter().map(play).collect();
        Report { depth, outlook: score.into(), nodes: self.nodes, time: self.start.elapsed(), line }
    }

    /// Tells of each iteration, and gives the last word, which has a move whenever there is one.
    pub fn run(mut self, candidates: Vec<Move>, tell: &mut dyn FnMut(&Report)) -> Report {
        self.candidates = candidates;
        let Some(first) = self.candidates.first().or(self.position.legal_moves().first()).copied() else {
            return self.report(0, self.without_moves(self.position.danger().checkers.any(), 0), &[]);
        };
        let mut best = vec![first];
        let mut score = self.evaluator.evaluate(&self.position);
        let mut depth = 0;
        let deepest = self.limits.depth.unwrap_or(u32::MAX).clamp(1, MOST_PLIES as u32 - 1) as i32;
        loop {
            score = self.iterate(depth + 1, score, &mut best);
            depth += i32::from(!self.has_ended);
            let report = self.report(depth, score, &best);
            let has_had_enough = self.limits.enough_time.is_some_and(|enough| report.time >= enough)
                || self.limits.enough_nodes.is_some_and(|enough| report.nodes >= enough);
            if self.has_ended || has_had_enough || depth == deepest {
                return report;
            }
            tell(&report);
        }
    }
}
