//! The work on one row of a table. One operation on a set settles a whole board of positions.
//!
//! Each row looks at its own moves forwards, so no piece needs a rule for moving backwards.

use super::{
    Material,
    bits::{self, Bits, Edges},
    layout::{Layout, MOST_PIECES, Placement},
    steps::{Origins, Step, Steps},
};
use crate::board::Size;

/// A square that the attacking king can step to from some lane.
struct Stop {
    square: usize,
    view: usize,
    lane: usize,
}

/// All that a sweep needs to know about the men.
pub struct Sweep<const N: usize> {
    pub layout: Layout,
    steps: Box<[Steps<N>]>,
    /// The attacker's pieces, then the defender's.
    teams: [Box<[usize]>; 2],
    edges: Edges<N>,
    /// The attacking king in each lane.
    kings: Box<[Bits<N>]>,
    stops: Box<[Stop]>,
    /// For each square and lane: every bit if the lane's king is next to that square, or else none.
    neighbours: Box<[Bits<N>]>,
}

const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

/// One row: its number, and its pieces' squares.
#[derive(Clone, Copy)]
pub struct Row {
    pub number: usize,
    pub placement: Placement,
}

#[inline(always)]
pub fn any<const N: usize>(sets: &[Bits<N>]) -> bool {
    let mut all = Bits::NONE;
    for &set in sets {
        all |= set;
    }
    all.any()
}

/// The sets of one row of a table.
#[inline(always)]
pub fn sets_of<T>(table: &[T], row: usize, lanes: usize) -> &[T] {
    &table[row * lanes..row * lanes + lanes]
}

impl<const N: usize> Sweep<N> {
    pub fn new(material: &Material, layout: Layout) -> Self {
        let (size, pieces) = (material.size, material.pieces());
        let edges = Edges::new(size);
        let kings: Box<[Bits<N>]> = layout.lanes.iter().map(|lane| Bits::one(lane.0)).collect();
        let mut stops = Vec::new();
        (edges.around(kings.iter().fold(Bits::NONE, |all, &king| all | king)) & edges.board).each(|square| {
            stops.push(Stop { square, view: layout.homes[square].0, lane: layout.homes[square].1 })
        });
        let beside =
            |square| kings.iter().map(move |&king| (!Bits::NONE).only_if(edges.around(king).has(square)));
        let neighbours = (0..layout.off).flat_map(beside);
        Self {
            steps: pieces.iter().map(|(_, piece)| Steps::new(piece, size)).collect(),
            teams: [true, false].map(|attacks| {
                (0..pieces.len()).filter(|&piece| (pieces[piece].0 == layout.attacker) == attacks).collect()
            }),
            neighbours: neighbours.collect(),
            layout,
            edges,
            kings,
            stops: stops.into(),
        }
    }

    /// Room for [`Sweep::attack`] to work in.
    pub fn scratch(&self) -> Vec<(Bits<N>, usize)> {
        vec![(Bits::NONE, 0); self.stops.len()]
    }

    #[inline(always)]
    fn occupied(&self, row: &Row) -> Bits<N> {
        let mut men = Bits::NONE;
        for &square in &row.placement {
            men |= Bits::one(square).only_if(square < self.layout.off);
        }
        men
    }

    /// The row in which a piece that stands on the board has been captured.
    #[inline(always)]
    fn without(&self, row: &Row, piece: usize) -> usize {
        row.number + (self.layout.off - row.placement[piece]) * self.layout.strides[piece]
    }

    /// Visits the steps of a team's pieces that no piece blocks, with the rows that they lead to.
    #[inline(always)]
    fn each_move(&self, row: &Row, team: usize, mut visit: impl FnMut(usize, &Step<N>)) {
        let men = self.occupied(row);
        for &piece in &self.teams[team] {
            let (from, stride) = (row.placement[piece], self.layout.strides[piece]);
            for step in self.steps[piece].from(from) {
                let (to, mut base) = (usize::from(step.to), row.number);
                if (step.path & men).any() {
                    continue;
                } else if men.has(to) {
                    for &victim in &self.teams[1 - team] {
                        if step.captures && row.placement[victim] == to {
                            base = self.without(row, victim);
                        }
                    }
                    if base == row.number {
                        continue;
                    }
                } else if !step.moves {
                    continue;
                }
                visit(base - from * stride + to * stride, step);
            }
        }
    }

    /// Adds to each lane those of its `source` that neither king keeps from making the step.
    #[inline(always)]
    fn gather(&self, into: &mut [Bits<N>], source: &[Bits<N>], step: &Step<N>, men: Bits<N>) {
        let (kings, path) = (sets_of(&self.kings, 0, into.len()), step.path);
        if step.screen.any() {
            for lane in 0..into.len() {
                into[lane] |= source[lane] & step.allowed_by(men | kings[lane]);
            }
        } else {
            for lane in 0..into.len() {
                into[lane] |= (source[lane] & !path).only_if(!(kings[lane] & path).any());
            }
        }
    }

    /// Finds a row's legal positions, with the attacker to move and with the defender to move.
    #[inline(always)]
    pub fn prepare(&self, row: &Row, open: &mut [Bits<N>], undecided: &mut [Bits<N>]) {
        let men = self.occupied(row);
        if men.count() as usize != row.placement.iter().filter(|&&square| square < self.layout.off).count() {
            return;
        }
        // Both start as the positions in check, and are then inverted.
        for team in [ATTACKER, DEFENDER] {
            for &piece in &self.teams[team] {
                for step in self.steps[piece].from(row.placement[piece]) {
                    let to = usize::from(step.to);
                    if !step.captures || (step.path & men).any() {
                        continue;
                    } else if team == ATTACKER {
                        for lane in 0..open.len() {
                            open[lane] |= Bits::one(to) & step.allowed_by(men | self.kings[lane]);
                        }
                    } else if let (0, lane) = self.layout.homes[to] {
                        undecided[lane] |= step.allowed_by(men);
                    }
                }
            }
        }
        for lane in 0..open.len() {
            let king = self.kings[lane];
            let free =
                (self.edges.board & !(men | king | self.edges.around(king))).only_if(!(men & king).any());
            (open[lane], undecided[lane]) = (free & !open[lane], free & !undecided[lane]);
        }
    }

    /// Fills the empty `lost` with the undecided positions in which no move of the defender reaches an open one.
    #[inline(always)]
    pub fn defend(&self, row: &Row, open: &[Bits<N>], undecided: &[Bits<N>], lost: &mut [Bits<N>]) {
        let lanes = lost.len();
        let (here, undecided) = (sets_of(open, row.number, lanes), sets_of(undecided, 0, lanes));
        // Until the end, `lost` holds the opposite: where the king may go, then who can escape.
        for &piece in &self.teams[ATTACKER] {
            if row.placement[piece] < self.layout.off {
                let after = sets_of(open, self.without(row, piece), lanes);
                let square = Bits::one(row.placement[piece]);
                for lane in 0..lanes {
                    lost[lane] |= after[lane] & square;
                }
            }
        }
        let mut trapped = Bits::NONE;
        for lane in 0..lanes {
            lost[lane] = self.edges.around(lost[lane] | here[lane]) | !undecided[lane];
            trapped |= !lost[lane];
        }
        if trapped.any() {
            let men = self.occupied(row);
            self.each_move(
                row,
                DEFENDER,
                #[inline(always)]
                |after, step| self.gather(lost, sets_of(open, after, lanes), step, men),
            );
        }
        for set in lost {
            *set = !*set;
        }
    }

    /// A set of a view's row, brought back to the board as it stands.
    #[inline(always)]
    fn turned_back(&self, set: Bits<N>, view: usize) -> Bits<N> {
        let (view, mut back) = (&self.layout.views[view], Bits::NONE);
        if N == 1 && self.layout.size == Size::CHESS {
            back.0[0] = bits::turned(set.0[0], view.inverse);
        } else {
            set.each(|square| back |= Bits::one(view.original[square].into()));
        }
        back
    }

    /// Adds a set to each lane whose king can step to the square.
    #[inline(always)]
    fn step_king(&self, won: &mut [Bits<N>], square: usize, set: Bits<N>) {
        let near = sets_of(&self.neighbours, square, won.len());
        for lane in 0..won.len() {
            won[lane] |= set & near[lane];
        }
    }

    /// Fills the empty `won` with the positions in which a move of the attacker reaches a freshly lost one.
    /// `fresh` holds only for the rows that `is_fresh` marks.
    #[inline(always)]
    pub fn attack(
        &self,
        row: &Row,
        fresh: &[Bits<N>],
        is_fresh: &[bool],
        won: &mut [Bits<N>],
        at_stops: &mut [(Bits<N>, usize)],
    ) {
        let lanes = won.len();
        let mut images = [row.number; 8];
        let mut king_wins = is_fresh[row.number];
        for view in 1..self.layout.views.len() {
            images[view] = self.layout.row_in(view, &row.placement);
            king_wins |= is_fresh[images[view]];
        }
        let fetch = {
            #[inline(always)]
            |image: usize, lane: usize| if is_fresh[image] { fresh[image * lanes + lane] } else { Bits::NONE }
        };
        if king_wins {
            // Most of these sets are empty. Listing the others first takes no branch that could be mispredicted.
            let mut count = 0;
            for index in 0..self.stops.len() {
                let Stop { view, lane, .. } = self.stops[index];
                let set = fetch(images[view % 8], lane);
                at_stops[count] = (set, index);
                count += usize::from(set.any());
            }
            for &(set, stop) in &at_stops[..count] {
                let Stop { view, square, .. } = self.stops[stop];
                let set = if view == 0 { set } else { self.turned_back(set, view) };
                self.step_king(won, square, set);
            }
        }
        for &victim in &self.teams[DEFENDER] {
            let (square, mut after) = (row.placement[victim], row.placement);
            if square == self.layout.off {
                continue;
            }
            after[victim % MOST_PIECES] = self.layout.off;
            let (view, lane) = self.layout.homes[square];
            let set = fetch(self.layout.row_in(view, &after), lane);
            if set.any() {
                self.step_king(won, square, self.turned_back(set, view));
            }
        }
        let men = self.occupied(row);
        self.each_move(
            row,
            ATTACKER,
            #[inline(always)]
            |after, step| {
                if is_fresh[after] {
                    self.gather(won, sets_of(fresh, after, lanes), step, men);
                }
            },
        );
    }

    pub fn origins(&self) -> Vec<Origins> {
        self.steps.iter().map(Steps::origins).collect()
    }

    /// Marks every row from which a move of one side might lead to this one.
    pub fn mark_sources(&self, row: &Row, is_attacker: bool, origins: &[Origins], marks: &mut [bool]) {
        let (layout, team) = (&self.layout, usize::from(!is_attacker));
        let mut mark_views = |placement: &Placement| {
            for view in 0..if is_attacker { layout.views.len() } else { 1 } {
                marks[layout.row_in(view, placement)] = true;
            }
        };
        mark_views(&row.placement);
        let captured =
            || self.teams[1 - team].iter().copied().filter(|&victim| row.placement[victim] == layout.off);
        for victim in captured() {
            let mut before = row.placement;
            for square in 0..layout.off {
                before[victim] = square;
                mark_views(&before);
            }
        }
        for &piece in &self.teams[team] {
            let (to, stride) = (row.placement[piece], layout.strides[piece]);
            let restored = captured().map(|victim| row.number - (layout.off - to) * layout.strides[victim]);
            for base in restored.chain([row.number]) {
                for &from in origins[piece][to].as_slice() {
                    marks[base - to * stride + usize::from(from) * stride] = true;
                }
            }
        }
    }
}
