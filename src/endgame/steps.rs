//! A piece's table of moves in the solver's form: what each path needs of the other men, as sets.

use super::MOST_PIECES;
use crate::{
    board::Bits,
    pieces::{Demands, Holds, Table},
};

/// The men beside the one that moves.
const MOST_OTHERS: u32 = MOST_PIECES as u32 + 1;

#[derive(Clone, Copy)]
pub struct Step<const N: usize> {
    /// The squares that must be empty.
    pub path: Bits<N>,
    /// For a hop, the squares of which exactly `hurdles` must be taken.
    pub screen: Bits<N>,
    /// Those of them that the piece's own side must hold.
    pub friends: Bits<N>,
    hurdles: u8,
    pub to: u16,
    pub moves: bool,
    pub captures: bool,
    /// Whether it may end on a man of its own side. A pass does: on the piece itself.
    pub meets_friend: bool,
}

impl<const N: usize> Step<N> {
    fn new(demands: Demands<N>, to: usize, ends: Holds, is_pass: bool) -> Self {
        Self {
            path: demands.empty,
            screen: demands.held,
            friends: demands.friends,
            hurdles: demands.held.count() as u8,
            to: to as u16,
            moves: ends.meets(Holds::EMPTY) && !is_pass,
            captures: ends.meets(Holds::ENEMY),
            meets_friend: ends.meets(Holds::FRIEND) || is_pass,
        }
    }

    /// The squares of the defending king that allow the step, when the other men stand on `men`.
    #[inline(always)]
    pub fn allowed_by(&self, men: Bits<N>) -> Bits<N> {
        let found = (self.screen & men).count();
        let wanted = u32::from(self.hurdles);
        let screened =
            (self.screen & !men).only_if(found + 1 == wanted) | (!self.screen).only_if(found == wanted);
        (screened & !self.path).only_if(!(self.path & men).any())
    }

    /// The squares of the defending king with which the step has its friends, when the other men of the
    /// piece's side stand on `own`.
    pub fn befriended_by(&self, own: Bits<N>, is_defender: bool) -> Bits<N> {
        let missing = self.friends & !own;
        Bits::ALL.only_if(!missing.any()) | missing.only_if(is_defender && missing.count() == 1)
    }

    fn modes(&self) -> [bool; 3] {
        [self.moves, self.captures, self.meets_friend]
    }

    /// Whether this step is possible whenever the other, to the same square, is.
    fn covers(&self, other: &Self) -> bool {
        let has_modes = self.modes().into_iter().zip(other.modes()).all(|(own, others)| own || !others);
        let has_hurdles =
            (self.screen, self.hurdles, self.friends) == (other.screen, other.hurdles, other.friends);
        has_modes && (has_hurdles || !self.screen.any()) && self.path.is_within(other.path)
    }

    /// Makes one step of two to the same square that differ only in where their one hurdle stands.
    /// So a cannon has one step to a square, and not one for each square on the way.
    fn absorb(&mut self, other: &Self) -> bool {
        let is_hop = |step: &Self| step.hurdles == 1 && !step.friends.any();
        let is_alike = is_hop(self)
            && is_hop(other)
            && self.modes() == other.modes()
            && self.path | self.screen == other.path | other.screen;
        if is_alike {
            self.screen |= other.screen;
            self.path &= other.path;
        }
        is_alike
    }
}

/// For each square, those from which a piece might come to it.
pub type Origins = Vec<Vec<u16>>;

pub struct Steps<const N: usize> {
    all: Vec<Step<N>>,
    /// Where each square's steps start in `all`. The extra square of a captured piece has none.
    starts: Vec<usize>,
}

impl<const N: usize> Steps<N> {
    /// The table must have no move that captures on the way.
    pub fn new(table: &Table) -> Self {
        let size = table.size();
        let mut all: Vec<Step<N>> = Vec::with_capacity(16 * size.area());
        let mut starts = vec![0];
        for paths in table.iter() {
            let start = all.len();
            let mut reached = Bits::<N>::NONE;
            paths.each_with_demands(
                |square| size.index(square),
                |end, demands| {
                    let to = size.index(end.square);
                    let step = Step::new(demands, to, end.ends, end.square == paths.from);
                    let mut rivals = all[start..].iter_mut().filter(|known| known.to == step.to);
                    let is_known =
                        reached.has(to) && rivals.any(|known| known.covers(&step) || known.absorb(&step));
                    if !is_known && u32::from(step.hurdles) <= MOST_OTHERS {
                        all.push(step);
                    }
                    reached |= Bits::one(to);
                },
            );
            starts.push(all.len());
        }
        starts.push(all.len());
        Self { all, starts }
    }

    #[inline(always)]
    pub fn from(&self, square: usize) -> &[Step<N>] {
        &self.all[self.starts[square]..self.starts[square + 1]]
    }

    pub fn origins(&self) -> Origins {
        let squares = self.starts.len() - 1;
        let mut origins = vec![Vec::new(); squares];
        for from in 0..squares {
            for step in self.from(from) {
                origins[usize::from(step.to)].push(from as u16);
            }
        }
        origins
    }
}
