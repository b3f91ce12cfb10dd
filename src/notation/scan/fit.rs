//! How badly a legal move fits a cell, under the best of the names that a book could give it.

use std::sync::LazyLock;

use shakmaty::{CastlingSide as Wing, Move, Position, Role, Square};

use super::{
    cells::Cell,
    confusions::{Costs, Sighting},
    distance::{Matcher, NEVER, Row, least},
    wording::{self, Term},
};
use crate::notation::{
    TrackedPosition,
    descriptive::{FileName, Man, Place, origin, standing, victim_square},
};

/// The cost of a name that goes by where a piece stands, though it began on the other wing.
const BY_POSITION: f32 = 1.5;
/// The costs of a check without a sign, and of a sign without a check.
const UNMARKED_CHECK: f32 = 3.5;
const FALSE_CHECK: f32 = 7.0;
/// The cost of a mover who does not stand where a bracket says.
const WRONG_ORIGIN: f32 = 6.0;
/// The cost of a promotion to other than the piece that is named, or else a queen.
const OTHER_PROMOTION: f32 = 6.5;

/// The halves of which every name is made. The mover of castling is no one.
struct Halves {
    movers: Vec<Term>,
    actions: Vec<Term>,
}

/// With one for no file at all.
const FILE_NAMES: usize = 12;
const MEN: usize = 6 * FILE_NAMES;
const SQUARES: usize = 8 * FILE_NAMES;

fn file_index(name: Option<FileName>) -> usize {
    let Some(FileName { wing, piece }) = name else { return 0 };
    let piece = match piece {
        None => 0,
        Some(Role::Rook) => 1,
        Some(Role::Knight) => 2,
        Some(_) => 3,
    };
    piece + 4 * wing.map_or(0, |wing| 1 + usize::from(wing.is_queen_side()))
}

fn man_index(role: Role, prefix: Option<FileName>) -> usize {
    (usize::from(role) - 1) * FILE_NAMES + file_index(prefix)
}

static HALVES: LazyLock<Halves> = LazyLock::new(|| {
    let names = || [None].into_iter().chain(wording::file_names().map(Some));
    let men = || {
        Role::ALL
            .into_iter()
            .flat_map(move |role| names().map(move |prefix| Man { prefix, ..Man::plain(role) }))
    };
    let squares = (1..=8).flat_map(|rank| names().map(move |name| wording::going_to(name, rank)));
    Halves {
        movers: men().map(wording::man).chain([Term::Chain(Vec::new())]).collect(),
        actions: men().map(wording::taking).chain(squares).chain(Wing::ALL.map(wording::castling)).collect(),
    }
});

/// One of [`HALVES`], with the cost of choosing it.
#[derive(Clone, Copy)]
struct Half {
    index: usize,
    cost: f32,
}

/// A move's possible names.
#[derive(Clone, Copy)]
pub struct Names {
    movers: [Option<Half>; 3],
    actions: [Option<Half>; 3],
}

fn half(index: usize, cost: f32) -> Option<Half> {
    Some(Half { index, cost })
}

fn names_of_man(role: Role, square: Square, position: &TrackedPosition) -> [Option<Half>; 3] {
    let named = |prefix, cost| half(man_index(role, prefix), cost);
    let of_wing = |wing, cost| named(Some(FileName { wing: Some(wing), piece: None }), cost);
    let plain = named(None, 0.0);
    match role {
        Role::King | Role::Queen => [plain, None, None],
        Role::Pawn => {
            let [short, full] = [FileName::short, FileName::full].map(|name| Some(name(square.file())));
            [plain, named(short, 0.0), named(full, 0.0).filter(|_| full != short)]
        }
        _ => {
            let born = origin(position, square);
            let stands =
                standing(position, square).filter(|&wing| Some(wing) != born && role != Role::Bishop);
            [
                plain,
                born.and_then(|wing| of_wing(wing, 0.0)),
                stands.and_then(|wing| of_wing(wing, BY_POSITION)),
            ]
        }
    }
}

fn names_of_square(played: Move, position: &TrackedPosition) -> [Option<Half>; 3] {
    let file = played.to().file();
    let rank = position.chess.turn().relative_rank(played.to().rank()) as usize;
    let named = |name| half(MEN + rank * FILE_NAMES + file_index(name), 0.0);
    let (short, full) = (FileName::short(file), FileName::full(file));
    let is_own = match played.role() {
        Role::King | Role::Queen => {
            full.piece.is_none() && (played.role() == Role::King) == (full.wing == Some(Wing::KingSide))
        }
        role => full.piece == Some(role),
    };
    [named(Some(short)), named(Some(full)).filter(|_| full != short), named(None).filter(|_| is_own)]
}

impl Names {
    pub fn of(played: Move, position: &TrackedPosition) -> Self {
        let (Some(from), None) = (played.from(), played.castling_side()) else {
            let wing = usize::from(played.castling_side() == Some(Wing::QueenSide));
            return Self {
                movers: [half(MEN, 0.0), None, None],
                actions: [half(MEN + SQUARES + wing, 0.0), None, None],
            };
        };
        let actions = match played.capture() {
            Some(victim) => names_of_man(victim, victim_square(played), position),
            None => names_of_square(played, position),
        };
        Self { movers: names_of_man(played.role(), from, position), actions }
    }

    fn pairs(&self) -> impl Iterator<Item = (Half, Half)> {
        self.movers
            .iter()
            .flatten()
            .flat_map(|&mover| self.actions.iter().flatten().map(move |&action| (mover, action)))
    }
}

/// The distances of one cell to the names that have been asked for.
pub struct Fitter<'a> {
    cell: &'a Cell,
    matcher: Matcher<'a>,
    movers: Vec<Option<Box<Row>>>,
    actions: Vec<Option<Box<Row>>>,
    /// For each mover that has been asked for, by action. A negative one is not known yet.
    distances: Vec<Vec<f32>>,
}

impl<'a> Fitter<'a> {
    pub fn new(cell: &'a Cell, costs: &'a Costs) -> Self {
        Self {
            cell,
            matcher: Matcher::new(costs, &cell.symbols),
            movers: vec![None; HALVES.movers.len()],
            actions: vec![None; HALVES.actions.len()],
            distances: vec![Vec::new(); HALVES.movers.len()],
        }
    }

    fn cost(&mut self, (mover, action): (Half, Half)) -> f32 {
        let known = &mut self.distances[mover.index];
        known.resize(self.actions.len(), -1.0);
        if known[action.index] < 0.0 {
            let matcher = self.matcher;
            let start = || Box::new(matcher.after(&matcher.start(), &HALVES.movers[mover.index]));
            let end = || Box::new(matcher.ending_with(&HALVES.actions[action.index]));
            let start = self.movers[mover.index].get_or_insert_with(start);
            let end = self.actions[action.index].get_or_insert_with(end);
            known[action.index] =
                start.iter().zip(end.iter()).map(|(start, end)| start + end).fold(NEVER, least);
        }
        known[action.index] + mover.cost + action.cost
    }

    /// How much dearer a move is than the one nearest to the cell, but for its check.
    pub fn misfit(&mut self, played: Move, names: &Names, position: &TrackedPosition) -> f32 {
        let cell = self.cell;
        let mut cost = names.pairs().map(|pair| self.cost(pair)).fold(NEVER, least) - cell.segment.nearest;
        let is_from =
            |place: Place| played.from().is_some_and(|from| place.contains(from, position.chess.turn()));
        if !cell.origin.is_none_or(is_from) {
            cost += WRONG_ORIGIN;
        }
        if played.promotion().is_some_and(|role| role != cell.promotion.unwrap_or(Role::Queen)) {
            cost += OTHER_PROMOTION;
        }
        cost.max(0.0)
    }

    /// What the check sign, or its absence, adds to that.
    pub fn sign_misfit(&self, gives_check: bool) -> f32 {
        let with_sign = self.cell.segment.check;
        if gives_check { with_sign.clamp(0.0, UNMARKED_CHECK) } else { (-with_sign).clamp(0.0, FALSE_CHECK) }
    }

    /// How a move's best name becomes the cell.
    pub fn explain(&mut self, names: &Names) -> Vec<Sighting> {
        let priced: Vec<_> = names.pairs().map(|pair| (self.cost(pair), pair)).collect();
        let best = priced.into_iter().min_by(|first, second| first.0.total_cmp(&second.0));
        let name = |(mover, action): (Half, Half)| {
            Term::Chain(vec![HALVES.movers[mover.index].clone(), HALVES.actions[action.index].clone()])
        };
        best.map(|(_, pair)| self.matcher.explain(&name(pair))).unwrap_or_default()
    }
}
