//! What each man is worth, and on which square. It is all measured from his moves on boards that are
//! filled at random.

use std::{cell::RefCell, collections::BTreeMap};

use super::score::{Phased, Score};
use crate::{
    board::{Side, Size, Square},
    pieces::{betza, value::Estimate},
    rules::{Bitboard, Index, KING, KindOfMan, Man, Rules, RulesError, Variant},
};

pub const PAWN: Phased = Phased::new(85, 115);

/// Several such pieces still leave the evaluation below a win.
const MOST_VALUE: Score = 5000;

/// One square in so many is taken on a random board.
const CROWDING: u32 = 4;
const BOARDS: usize = 48;
/// A man whom it can take on the way counts as so many squares: it need not stay where he stood.
const RAID: f32 = 1.3;

/// The mean numbers of squares that a piece reaches from one.
#[derive(Clone, Copy, Default)]
struct Scope {
    /// A capture counts twice as much as a move, and a step forwards more than one back.
    weighted: f32,
    /// What the evaluation counts as its mobility.
    attacked: f32,
}

/// The occupied squares of each, and those of them that the piece's own side holds.
fn random_boards<B: Bitboard>(rules: &Rules<B>) -> Vec<(B, B)> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut some = |of: B, one_in| B::of(of.squares().filter(|_| random.u32(..one_in) == 0));
    let mut board = || {
        let occupied = some(rules.board, CROWDING);
        (occupied, some(occupied, 2))
    };
    (0..BOARDS).map(|_| board()).collect()
}

fn scope<B: Bitboard>(rules: &Rules<B>, man: Man, from: Index, boards: &[(B, B)]) -> Scope {
    let powers = rules.powers(man);
    let rank = rules.square(from).rank;
    let weight = |reached: B| {
        let of_square = |to| 1.0 + 0.25 * f32::from((rules.square(to).rank as i8 - rank as i8).signum());
        reached.squares().map(of_square).sum::<f32>()
    };
    let mut sum = Scope::default();
    for &(occupied, own) in boards {
        let attacked = powers.captures.from(from, occupied);
        let moved_to = powers.moves.as_ref().map_or(attacked, |moves| moves.from(from, occupied));
        let open =
            powers.specials_from(from).iter().filter(|special| special.condition.is_met(occupied, own));
        let victims = open.fold(B::NONE, |victims, special| victims | (special.taken & !own));
        let raided = RAID * weight(victims) * (2 * CROWDING) as f32;
        sum.weighted += (2.0 * (weight(attacked) + raided) + weight(moved_to)) / 3.0;
        sum.attacked += (attacked & !own).count() as f32;
    }
    Scope { weighted: sum.weighted / BOARDS as f32, attacked: sum.attacked / BOARDS as f32 }
}

/// From 0 on the edge to 1 in the middle.
fn centrality(place: u8, places: u8) -> f32 {
    f32::from(place.min(places - 1 - place)) / f32::from((places - 1) / 2)
}

fn phased(early: f32, late: f32) -> Phased {
    Phased::new(early.round() as Score, late.round() as Score)
}

/// One kind of man.
pub struct Worth {
    pub value: Score,
    /// His value and his place together, by side and by square.
    pub on_square: [Vec<Phased>; 2],
    /// For each square that he attacks.
    pub mobility: Phased,
}

impl Worth {
    /// `worth` is for White's man. Black's is his, turned half a circle.
    fn new<B: Bitboard>(
        rules: &Rules<B>,
        value: Score,
        mobility: Phased,
        worth: impl Fn(Square) -> Phased,
    ) -> Self {
        let white: Vec<Phased> = rules.size.squares().map(worth).collect();
        let black = white.iter().rev().copied().collect();
        Self { value, on_square: [white, black], mobility }
    }

    fn of_pawn<B: Bitboard>(rules: &Rules<B>) -> Self {
        let size = rules.size;
        Self::new(rules, (PAWN.early + PAWN.late) / 2, Phased::default(), |square| {
            let middle = centrality(square.file, size.files());
            let advance = (f32::from(square.rank) - 1.0).max(0.0) / f32::from(size.ranks() - 2);
            let early =
                8.0 * middle + 60.0 * middle * middle * advance.min(0.4) + 20.0 * advance * advance - 6.0;
            phased(PAWN.early as f32 + early, PAWN.late as f32 + 30.0 * advance * advance - 6.0 * middle)
        })
    }

    /// It hides while there are many men, and comes out when there are few.
    fn of_king<B: Bitboard>(rules: &Rules<B>) -> Self {
        let size = rules.size;
        Self::new(rules, 0, Phased::default(), |square| {
            let [across, along] =
                [centrality(square.file, size.files()), centrality(square.rank, size.ranks())];
            let early = -45.0 * (across - 0.3).abs() - 28.0 * f32::from(square.rank.min(4));
            phased(early, 38.0 * (across.sqrt() + along.sqrt()))
        })
    }

    fn of_piece<B: Bitboard>(rules: &Rules<B>, kind: usize, value: f32, boards: &[(B, B)]) -> Self {
        let man = Man::new(kind, Side::White);
        let scopes: Vec<Scope> = rules.board.squares().map(|from| scope(rules, man, from, boards)).collect();
        let mean = |part: fn(&Scope) -> f32| scopes.iter().map(part).sum::<f32>() / scopes.len() as f32;
        let (reach, attacked) = (mean(|scope| scope.weighted), mean(|scope| scope.attacked));
        // A square matters less to a piece that has many, and a costly one is soon chased from a good one.
        let per_square = 30.0 / (reach + 1.0).max(5.0);
        let mobility = phased(per_square, per_square + 0.7);
        let boldness = (350.0 / value.max(350.0)).powi(2);
        Self::new(rules, value as Score, mobility, |square| {
            let gain = scopes[rules.size.index(square)].weighted / reach.max(1.0) - 1.0;
            let at_home = if square.rank == 0 { 12.0 * boldness } else { 0.0 };
            let early = value + 30.0 * boldness * gain - at_home - mobility.early as f32 * attacked;
            phased(early, 1.03 * value + 25.0 * gain - mobility.late as f32 * attacked)
        })
    }

    /// By kind.
    pub fn of_all<B: Bitboard>(rules: &Rules<B>, told: &Told) -> Vec<Self> {
        let boards = random_boards(rules);
        let value = |KindOfMan { letter, betza, .. }: &KindOfMan| match told
            .iter()
            .find(|(told, _)| told == letter)
        {
            Some(&(_, value)) => value,
            None => estimate(betza, rules.size).expect("it has been compiled"),
        };
        let of_kind = |kind| match kind {
            _ if kind == rules.king => Self::of_king(rules),
            _ if Some(kind) == rules.pawn => Self::of_pawn(rules),
            _ => Self::of_piece(rules, kind, value(&rules.variant.kinds[kind]) as f32, &boards),
        };
        (0..rules.kinds()).map(of_kind).collect()
    }
}

/// Pieces by their letters, with the values that take the place of their estimates.
pub type Told = [(char, Score)];

/// By Betza string and board.
type Estimates = BTreeMap<(String, [u8; 2]), Result<Score, RulesError>>;

const MOST_ESTIMATES_KEPT: usize = 200;

thread_local! {
    static ESTIMATES: RefCell<Estimates> = RefCell::default();
}

fn estimate_anew(betza: &str, size: Size) -> Result<Score, RulesError> {
    let kind = |slot: &str, letter, betza: &str| KindOfMan {
        slot: slot.to_owned(),
        letter,
        betza: betza.to_owned(),
    };
    let kinds = vec![kind("customPiece1", 'x', betza), kind(KING, 'k', "K")];
    Rules::<u128>::new(&Variant { size, kinds, ..Variant::default() })?;
    // A man who cannot move has no string.
    let table = betza::parse(betza).ok().and_then(|read| read.piece().table(size).ok());
    Ok(table.map_or(0, |table| (100.0 * Estimate::new(&table).pawns).round() as Score).min(MOST_VALUE))
}

/// What the engine takes a piece to be worth on a board, in hundredths of a pawn, if it can play it.
pub fn estimate(betza: &str, size: Size) -> Result<Score, RulesError> {
    ESTIMATES.with_borrow_mut(|estimates| {
        if estimates.len() >= MOST_ESTIMATES_KEPT {
            estimates.clear();
        }
        let key = (betza.to_owned(), [size.files(), size.ranks()]);
        estimates.entry(key).or_insert_with(|| estimate_anew(betza, size)).clone()
    })
}
