//! A piece's table of moves as bitboards: where it goes from a square, and from where it attacks one.

mod reach;
mod threats;

pub use self::{reach::Reach, threats::Threats};
use super::{Bitboard, Index};
use crate::{
    board::Side,
    pieces::{Demands, Holds, Paths, Table},
};

/// The most paths from one square with which a piece can be played.
pub const MOST_PATHS: usize = 4096;

/// A kind of man and his side, as one small number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man(u8);

impl Man {
    pub fn new(kind: usize, side: Side) -> Self {
        Self(2 * kind as u8 + side as u8)
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.0 / 2)
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        if self.0.is_multiple_of(2) { Side::White } else { Side::Black }
    }

    /// His place in a list that has White's and then Black's of each kind.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a path asks of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition<B> {
    /// The squares that matter. Those that are not `held` must be empty.
    pub mask: B,
    pub held: B,
    /// Those of the held that the mover's side must hold, and those that it must not.
    pub friends: B,
    pub enemies: B,
}

impl<B: Bitboard> Condition<B> {
    #[inline(always)]
    pub fn is_met(&self, occupied: B, own: B) -> bool {
        occupied & self.mask == self.held && own & (self.friends | self.enemies) == self.friends
    }
}

/// One path, with what its last square may hold.
#[derive(Clone, Copy)]
struct Path<B> {
    to: Index,
    ends: Holds,
    condition: Condition<B>,
    /// On the way.
    taken: B,
}

/// A path that sets of squares cannot stand for: it takes a man on the way or a friend, needs a friend, or
/// passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Special<B> {
    pub to: Index,
    /// It covers the last square too.
    pub condition: Condition<B>,
    pub taken: B,
}

impl<B: Bitboard> Path<B> {
    fn all(paths: &Paths) -> Vec<Self> {
        let mut all = Vec::new();
        paths.each_with_demands(
            |square| paths.size.index(square),
            |end, Demands { taken, empty, held, friends, enemies }| {
                let [mask, held, friends, enemies] = [empty | held, held, friends, enemies].map(B::from_bits);
                let to = paths.size.index(end.square) as Index;
                let condition = Condition { mask, held, friends, enemies };
                all.push(Self { to, ends: end.ends, condition, taken: B::from_bits(taken) });
            },
        );
        all
    }

    /// What its last square may hold for it to be an ordinary move.
    fn ordinary_ends(&self, from: Index) -> Holds {
        let is_ordinary = !self.taken.any() && !self.condition.friends.any() && self.to != from;
        (self.ends & (Holds::EMPTY | Holds::ENEMY)).only_if(is_ordinary)
    }

    fn specials(self, from: Index) -> impl Iterator<Item = Special<B>> {
        self.ends.members().filter(move |&holds| !self.ordinary_ends(from).meets(holds)).map(move |holds| {
            let end = |wanted: Holds| {
                if self.to != from && holds.meets(wanted) { B::one(self.to) } else { B::NONE }
            };
            let Condition { mask, held, friends, enemies } = self.condition;
            let condition = Condition {
                mask: mask | end(Holds::ANYTHING),
                held: held | end(Holds::MAN),
                friends: friends | end(Holds::FRIEND),
                enemies: enemies | end(Holds::ENEMY),
            };
            Special { to: self.to, condition, taken: self.taken | end(Holds::MAN) }
        })
    }
}

/// All that one side's kind of man can do.
pub struct Powers<B> {
    pub captures: Reach<B>,
    /// `None` if it moves as it captures.
    pub moves: Option<Reach<B>>,
    /// From each square. The list is empty if there are none from any.
    pub specials: Vec<Vec<Special<B>>>,
    pub threats: Threats<B>,
}

impl<B: Bitboard> Powers<B> {
    /// `None` if the piece has too many paths.
    pub fn new(table: &Table) -> Option<Self> {
        let area = table.size().area();
        let [mut captures, mut moves] = [Reach::default(), Reach::default()];
        let mut specials = Vec::new();
        let mut threats = Vec::new();
        for (from, paths) in (0..).zip(table.iter()) {
            let paths = Some(Path::all(paths)).filter(|paths| paths.len() <= MOST_PATHS)?;
            let ending_on = |holds| paths.iter().filter(move |path| path.ordinary_ends(from).meets(holds));
            captures.add_square(ending_on(Holds::ENEMY).map(|path| (path.to, path.condition)));
            moves.add_square(ending_on(Holds::EMPTY).map(|path| (path.to, path.condition)));
            threats.extend(ending_on(Holds::ENEMY).map(|path| (path.to, from, path.condition)));
            let special: Vec<Special<B>> = paths.iter().flat_map(|path| path.specials(from)).collect();
            for &Special { condition, taken, .. } in &special {
                threats.extend((taken & condition.enemies).squares().map(|victim| (victim, from, condition)));
            }
            specials.push(special);
        }
        if specials.iter().all(Vec::is_empty) {
            specials.clear();
        }
        let moves = (moves != captures).then_some(moves);
        Some(Self { captures, moves, specials, threats: Threats::new(threats, area) })
    }

    #[inline(always)]
    pub fn specials_from(&self, square: Index) -> &[Special<B>] {
        self.specials.get(usize::from(square)).map_or(&[], Vec::as_slice)
    }
}
