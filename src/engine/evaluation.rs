//! How good a quiet position looks: material and squares, mobility, the kings' safety and the pawns.

use std::cell::Cell;

use super::{
    score::{LEAST_WIN, Phased, Score},
    worth::{Told, Worth},
};
use crate::{
    board::Side,
    rules::{Bitboard, Index, Position, Rules},
};

const TEMPO: Score = 14;
const DOUBLED: Phased = Phased::new(-8, -20);
const ISOLATED: Phased = Phased::new(-8, -10);
const CONNECTED: Phased = Phased::new(7, 6);
const SHELTER: Phased = Phased::new(13, 0);
const ATTACKED_BY_PAWN: Phased = Phased::new(-45, -35);
/// For a passed pawn, by its steps to promotion.
const PASSED: [Phased; 6] = [
    Phased::new(0, 0),
    Phased::new(90, 170),
    Phased::new(50, 105),
    Phased::new(20, 55),
    Phased::new(5, 25),
    Phased::new(0, 10),
];
/// The pieces of both sides are worth this much when the game is at its earliest, and when it is at its
/// latest.
const EARLIEST: Score = 6000;
const LATEST: Score = 1000;
/// Without pawns, a smaller lead seldom wins.
const WINNING_LEAD: Score = 420;
const STRUCTURE_BITS: u32 = 12;
/// Multiplying by it spreads a number's bits over its high ones.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// What is worked out once for a side's man on a square.
struct Surroundings<B> {
    /// The squares ahead on his file, and on his and the next files.
    file_ahead: B,
    all_ahead: B,
    next_files: B,
    /// For a king: where attacks count, and where pawns shelter it.
    zone: B,
    shelter: B,
    steps_to_promote: u8,
}

impl<B: Bitboard> Surroundings<B> {
    fn new(rules: &Rules<B>, side: Side, index: Index) -> Self {
        let forward = if side == Side::White { 1 } else { -1 };
        let around = |test: fn(i8, i8) -> bool| {
            B::of(rules.board.squares().filter(|&other| {
                let way = rules.square(other) - rules.square(index);
                test(way.x.abs(), way.y * forward)
            }))
        };
        let file_ahead = around(|across, ahead| across == 0 && ahead > 0);
        let goals = (file_ahead & rules.pawns[side as usize].promote_on).squares();
        Self {
            file_ahead,
            all_ahead: around(|across, ahead| across <= 1 && ahead > 0),
            next_files: around(|across, _| across == 1),
            zone: around(|across, ahead| across <= 1 && (-1..=2).contains(&ahead)),
            shelter: around(|across, ahead| across <= 1 && (1..=2).contains(&ahead)),
            steps_to_promote: goals.map(|goal| goal.abs_diff(index) / rules.size.files()).min().unwrap_or(0),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct PawnStructure<B> {
    /// By side.
    pawns: [B; 2],
    scores: [Phased; 2],
    passed: B,
}

/// What one side's men add up to.
#[derive(Default)]
struct Tally {
    score: Phased,
    /// The value of its pieces, without the pawns.
    force: Score,
}

pub struct Evaluator<B> {
    /// By kind.
    worths: Vec<Worth>,
    /// By side and by square.
    surroundings: [Vec<Surroundings<B>>; 2],
    /// In king's steps, by one square and then the other.
    distances: Vec<Vec<u8>>,
    /// Those that were judged lately. Pawns move seldom.
    structures: Vec<Cell<PawnStructure<B>>>,
}

impl<B: Bitboard> Evaluator<B> {
    pub fn new(rules: &Rules<B>, told: &Told) -> Self {
        let squares = || rules.size.squares();
        let of_side =
            |side| rules.board.squares().map(|index| Surroundings::new(rules, side, index)).collect();
        Self {
            worths: Worth::of_all(rules, told),
            structures: vec![Cell::default(); 1 << STRUCTURE_BITS],
            surroundings: Side::BOTH.map(of_side),
            distances: squares().map(|from| squares().map(|to| (to - from).length()).collect()).collect(),
        }
    }

    #[inline(always)]
    pub fn value(&self, kind: usize) -> Score {
        self.worths[kind].value
    }

    #[inline(always)]
    fn distance(&self, from: Index, to: Index) -> Score {
        self.distances[usize::from(from)][usize::from(to)].into()
    }

    /// What depends on the pawns alone.
    #[inline(never)]
    fn judge_pawns(&self, rules: &Rules<B>, pawns: [B; 2]) -> PawnStructure<B> {
        let mut structure = PawnStructure { pawns, ..PawnStructure::default() };
        for (side, kind) in Side::BOTH.into_iter().filter_map(|side| Some((side, rules.pawn?))) {
            let (own, others) = (pawns[side as usize], pawns[side.other() as usize]);
            let score = &mut structure.scores[side as usize];
            let [left, right] = rules.sideways(own);
            score.add(CONNECTED, (own & (left | right | rules.pawn_attacks(own, side))).count() as i32);
            for square in own.squares() {
                let around = &self.surroundings[side as usize][usize::from(square)];
                score.add(self.worths[kind].on_square[side as usize][usize::from(square)], 1);
                score.add(DOUBLED, (around.file_ahead & own).any().into());
                score.add(ISOLATED, (!(around.next_files & own).any()).into());
                if !((around.all_ahead & others) | (around.file_ahead & own)).any() {
                    structure.passed |= B::one(square);
                }
            }
        }
        structure
    }

    #[inline(always)]
    fn pawn_structure(&self, position: &Position<B>) -> PawnStructure<B> {
        let pawns = Side::BOTH.map(|side| position.pawns() & position.side(side));
        let mixed = (pawns[0].folded().wrapping_mul(MIXER) ^ pawns[1].folded()).wrapping_mul(MIXER);
        let slot = &self.structures[(mixed >> (64 - STRUCTURE_BITS)) as usize];
        if slot.get().pawns != pawns {
            slot.set(self.judge_pawns(position.rules(), pawns));
        }
        slot.get()
    }

    /// It counts for more the farther the other king is, and for less if a man blocks it.
    #[inline(always)]
    fn passed_pawn(&self, position: &Position<B>, side: Side, square: Index) -> Phased {
        let steps = self.surroundings[side as usize][usize::from(square)].steps_to_promote;
        let Phased { early, late } = PASSED[usize::from(steps).min(PASSED.len() - 1)];
        let [near, far] = [side, side.other()].map(|side| self.distance(position.king(side), square).min(5));
        let late = late + late * (2 * far - near - 3) / 12;
        let is_blocked = (position.rules().forward(B::one(square), side) & position.occupied()).any();
        if is_blocked { Phased::new(early / 2, late / 2) } else { Phased::new(early, late) }
    }

    #[inline(always)]
    fn tally(&self, position: &Position<B>, side: Side, structure: &PawnStructure<B>) -> Tally {
        let rules = position.rules();
        let (own, pawns, occupied) = (position.side(side), position.pawns(), position.occupied());
        let king = position.king(side);
        let zone = self.surroundings[side.other() as usize][usize::from(position.king(side.other()))].zone;
        let guarded = rules.pawn_attacks(pawns & !own, side.other());
        let pieces = own & !pawns & !B::one(king);

        let mut tally = Tally::default();
        let (mut attackers, mut attacks) = (0, 0);
        for square in pieces.squares() {
            let man = position.man_on(square);
            let worth = &self.worths[man.kind()];
            let attacked = rules.powers(man).captures.from(square, occupied);
            tally.force += worth.value;
            tally.score.add(worth.on_square[side as usize][usize::from(square)], 1);
            tally.score.add(worth.mobility, (attacked & !(own & pawns) & !guarded).count() as i32);
            attackers += i32::from((attacked & zone).any());
            attacks += (attacked & zone).count() as i32;
        }
        let pressure = (attackers * (attacks + 2)).min(60);
        tally.score.add(Phased::new(pressure * (pressure + 24) / 10, pressure / 2), 1);
        tally.score.add(ATTACKED_BY_PAWN, (pieces & guarded).count() as i32);

        let shelter = self.surroundings[side as usize][usize::from(king)].shelter;
        tally.score.add(SHELTER, (shelter & own & pawns).count().min(3) as i32);
        tally.score.add(self.worths[rules.king].on_square[side as usize][usize::from(king)], 1);
        tally.score.add(structure.scores[side as usize], 1);
        for square in (structure.passed & own).squares() {
            tally.score.add(self.passed_pawn(position, side, square), 1);
        }
        tally
    }

    /// For the side to move.
    #[inline(always)]
    pub fn evaluate(&self, position: &Position<B>) -> Score {
        let side = position.turn();
        let structure = self.pawn_structure(position);
        let white = self.tally(position, Side::White, &structure);
        let black = self.tally(position, Side::Black, &structure);
        let (own, others) = if side == Side::White { (white, black) } else { (black, white) };
        let mut difference = own.score;
        difference.add(others.score, -1);
        let earliness = (own.force + others.force).clamp(LATEST, EARLIEST) - LATEST;
        let mut score =
            difference.late + (difference.early - difference.late) * earliness / (EARLIEST - LATEST);

        let leader = if score > 0 { side } else { side.other() };
        if !(position.pawns() & position.side(leader)).any() {
            let kings_apart = self.distance(position.king(side), position.king(side.other()));
            let can_win = (own.force - others.force) * score.signum() >= WINNING_LEAD;
            score = if can_win { score - score.signum() * 8 * kings_apart } else { score / 6 };
        }
        (score + TEMPO).clamp(1 - LEAST_WIN, LEAST_WIN - 1)
    }
}
