//! The work on one row of a table. One operation on a set settles a whole board of positions.
//!
//! Each row looks at its own moves forwards, so no piece needs a rule for moving backwards.
//! All that runs for each row is inlined into its pass, which is compiled for vector instructions.
//! The loops over lanes go by index: with `zip` they are not vectorised, and take up to half as long again.

mod friendly;

use super::{
    MOST_PIECES, Material,
    layout::{Home, Layout, PLAIN_VIEW, Placement, Row},
    shifts::{self, Edges},
    steps::{Origins, Step, Steps},
};
use crate::board::{Bits, Size, Symmetry};

#[derive(Clone, Copy, PartialEq)]
pub enum Team {
    Attacker,
    Defender,
}

/// A square that the attacking king can step to from some lane.
struct Stop {
    square: usize,
    home: Home,
}

/// Room for [`Sweep::attack`] to work in: sets that are freshly lost, each with the number of its stop.
pub struct Scratch<const N: usize>(Vec<(Bits<N>, usize)>);

/// The positions that the last defence found lost.
#[derive(Clone, Copy)]
pub struct Fresh<'a, const N: usize> {
    /// They hold only for the rows that `rows` marks.
    pub sets: &'a [Bits<N>],
    pub rows: &'a [bool],
}

impl<const N: usize> Fresh<'_, N> {
    #[inline(always)]
    fn set(self, row: usize, lane: usize, lanes: usize) -> Bits<N> {
        if self.rows[row] { self.sets[row * lanes + lane] } else { Bits::NONE }
    }
}

/// All that a sweep needs to know about the men.
pub struct Sweep<const N: usize> {
    pub layout: Layout,
    steps: Vec<Steps<N>>,
    /// The passes take it as `FRIENDLY`, since a mere test of it keeps their sets out of the registers.
    pub has_friendly_steps: bool,
    attackers: Vec<usize>,
    defenders: Vec<usize>,
    edges: Edges<N>,
    /// The attacking king in each lane.
    kings: Vec<Bits<N>>,
    stops: Vec<Stop>,
    /// For each square and lane: every bit if the lane's king is next to that square, or else none.
    neighbours: Vec<Bits<N>>,
}

/// The sets of one row of a table.
#[inline(always)]
pub fn sets_of<T>(table: &[T], row: usize, lanes: usize) -> &[T] {
    &table[row * lanes..][..lanes]
}

impl<const N: usize> Sweep<N> {
    pub fn new(material: &Material, layout: Layout) -> Self {
        let pieces = material.pieces();
        let team = |side| (0..pieces.len()).filter(|&piece| pieces[piece].side == side).collect();
        let steps: Vec<Steps<N>> = pieces.iter().map(|man| Steps::new(&man.table)).collect();
        let edges = Edges::new(material.size);
        let kings: Vec<Bits<N>> = layout.lanes.iter().map(|lane| Bits::one(lane.square)).collect();
        let reached = edges.around(Bits::union(&kings)) & edges.board;
        let stops = (0..layout.off).filter(|&square| reached.has(square));
        let beside =
            |square| kings.iter().map(move |&king| Bits::ALL.only_if(edges.around(king).has(square)));
        Self {
            has_friendly_steps: steps.iter().any(Steps::has_friendly),
            steps,
            attackers: team(layout.attacker),
            defenders: team(layout.attacker.other()),
            stops: stops.map(|square| Stop { square, home: layout.homes[square] }).collect(),
            neighbours: (0..layout.off).flat_map(beside).collect(),
            layout,
            edges,
            kings,
        }
    }

    pub fn scratch(&self) -> Scratch<N> {
        Scratch(vec![(Bits::NONE, 0); self.stops.len()])
    }

    /// A team's pieces, and the other team's.
    #[inline(always)]
    fn own_and_enemy(&self, team: Team) -> (&[usize], &[usize]) {
        match team {
            Team::Attacker => (&self.attackers, &self.defenders),
            Team::Defender => (&self.defenders, &self.attackers),
        }
    }

    #[inline(always)]
    fn is_on_board(&self, row: &Row, piece: usize) -> bool {
        row.placement[piece] < self.layout.off
    }

    #[inline(always)]
    fn occupied(&self, row: &Row) -> Bits<N> {
        let standing = |&square: &usize| Bits::one(square).only_if(square < self.layout.off);
        row.placement.iter().map(standing).fold(Bits::NONE, |men, man| men | man)
    }

    /// The row in which a piece that stands on the board has been captured.
    #[inline(always)]
    fn without(&self, row: &Row, piece: usize) -> usize {
        row.number + (self.layout.off - row.placement[piece]) * self.layout.strides[piece]
    }

    /// Visits the steps of a team's pieces that no piece blocks, with the rows that they lead to.
    #[inline(always)]
    fn each_move(&self, row: &Row, team: Team, mut visit: impl FnMut(usize, &Step<N>)) {
        let men = self.occupied(row);
        let (own, enemy) = self.own_and_enemy(team);
        for &piece in own {
            let from = row.placement[piece];
            let stride = self.layout.strides[piece];
            for step in self.steps[piece].from(from) {
                if (step.path & men).any() {
                    continue;
                }
                let to = usize::from(step.to);
                let base = if men.has(to) {
                    match enemy.iter().find(|&&victim| row.placement[victim] == to) {
                        Some(&victim) if step.captures => self.without(row, victim),
                        _ => continue,
                    }
                } else if step.moves {
                    row.number
                } else {
                    continue;
                };
                visit(base - from * stride + to * stride, step);
            }
        }
    }

    /// Adds to each lane those of its `source` that neither king keeps from making the step.
    #[inline(always)]
    fn gather(&self, into: &mut [Bits<N>], source: impl Fn(usize) -> Bits<N>, step: &Step<N>, men: Bits<N>) {
        let kings = &self.kings[..into.len()];
        let path = step.path;
        if step.screen.any() {
            let hurdles = (step.screen & men).count();
            let [without_king, with_king] =
                [hurdles, hurdles + 1].map(|found| step.screened_by(found) & !path);
            for lane in 0..into.len() {
                let is_hurdle = (kings[lane] & step.screen).any();
                let allowed = with_king.only_if(is_hurdle) | without_king.only_if(!is_hurdle);
                into[lane] |= (source(lane) & allowed).only_if(!(kings[lane] & path).any());
            }
        } else {
            for lane in 0..into.len() {
                into[lane] |= (source(lane) & !path).only_if(!(kings[lane] & path).any());
            }
        }
    }

    /// The captures of a team's pieces that no piece blocks.
    fn threats(&self, row: &Row, pieces: &[usize], men: Bits<N>) -> impl Iterator<Item = &Step<N>> {
        let steps = pieces.iter().flat_map(|&piece| self.steps[piece].from(row.placement[piece]));
        steps.filter(move |step| step.captures && !(step.path & men).any())
    }

    /// Finds a row's legal positions, with the attacker to move and with the defender to move.
    #[inline(always)]
    pub fn prepare(&self, row: &Row, open: &mut [Bits<N>], undecided: &mut [Bits<N>]) {
        let men = self.occupied(row);
        let standing = (0..MOST_PIECES).filter(|&piece| self.is_on_board(row, piece)).count();
        if men.count() as usize != standing {
            return;
        }
        // Both start as the positions in check, and are then inverted.
        let mut always_attacked = Bits::NONE;
        for step in self.threats(row, &self.attackers, men) {
            let target = Bits::one(step.to.into());
            if (step.path | step.screen).any() {
                self.gather(open, |_| target, step, men);
            } else {
                always_attacked |= target;
            }
        }
        for step in self.threats(row, &self.defenders, men) {
            if let Home { view: PLAIN_VIEW, lane } = self.layout.homes[usize::from(step.to)] {
                undecided[lane] |= step.allowed_by(men);
            }
        }
        if self.has_friendly_steps {
            self.add_friendly_checks(row, open, undecided);
        }
        for ((open, undecided), &king) in open.iter_mut().zip(undecided).zip(&self.kings) {
            let taken = men | king | self.edges.around(king);
            let free = (self.edges.board & !taken).only_if(!(men & king).any());
            *open = free & !(*open | always_attacked);
            *undecided = free & !*undecided;
        }
    }

    /// Sets `lost` to the undecided positions in which no move of the defender reaches an open one.
    #[inline(always)]
    pub fn defend<const FRIENDLY: bool>(
        &self,
        row: &Row,
        open: &[Bits<N>],
        undecided: &[Bits<N>],
        lost: &mut [Bits<N>],
    ) {
        let lanes = lost.len();
        // Until the end, it holds the opposite: where the king may go, then who can escape.
        let safe = lost;
        safe.copy_from_slice(sets_of(open, row.number, lanes));
        for &piece in self.attackers.iter().filter(|&&piece| self.is_on_board(row, piece)) {
            let square = Bits::one(row.placement[piece]);
            let after = sets_of(open, self.without(row, piece), lanes);
            for lane in 0..lanes {
                safe[lane] |= after[lane] & square;
            }
        }
        let mut trapped = Bits::NONE;
        let undecided = &undecided[..lanes];
        for lane in 0..lanes {
            safe[lane] = self.edges.around(safe[lane]) | !undecided[lane];
            trapped |= !safe[lane];
        }
        if trapped.any() {
            let men = self.occupied(row);
            self.each_move(
                row,
                Team::Defender,
                #[inline(always)]
                |after, step| {
                    let source = sets_of(open, after, lanes);
                    self.gather(safe, |lane| source[lane], step, men);
                },
            );
            if FRIENDLY {
                self.gather_friendly(row, Team::Defender, safe, |after| Some(sets_of(open, after, lanes)));
            }
        }
        for set in safe {
            *set = !*set;
        }
    }

    /// A set of a view's row, brought back to the board as it stands.
    #[inline(always)]
    fn turned_back(&self, set: Bits<N>, view: usize) -> Bits<N> {
        let view = &self.layout.views[view];
        let mut back = Bits::NONE;
        if N == 1 && self.layout.size == Size::CHESS {
            back.0[0] = shifts::turned(set.0[0], view.inverse);
        } else {
            set.each(|square| back |= Bits::one(view.original[square].into()));
        }
        back
    }

    /// Adds a set to each lane whose king can step to the square.
    #[inline(always)]
    fn step_king(&self, won: &mut [Bits<N>], square: usize, set: Bits<N>) {
        let neighbours = sets_of(&self.neighbours, square, won.len());
        for lane in 0..won.len() {
            won[lane] |= set & neighbours[lane];
        }
    }

    /// Adds to `won` the positions in which a quiet step of the attacking king reaches a freshly lost one.
    #[inline(always)]
    fn king_steps(&self, row: &Row, fresh: Fresh<N>, won: &mut [Bits<N>], Scratch(listed): &mut Scratch<N>) {
        let mut images = [row.number; Symmetry::ALL.len()];
        let mut is_any_fresh = fresh.rows[row.number];
        for (view, image) in images[..self.layout.views.len()].iter_mut().enumerate().skip(1) {
            *image = self.layout.row_in(view, &row.placement);
            is_any_fresh |= fresh.rows[*image];
        }
        if !is_any_fresh {
            return;
        }
        // Most of these sets are empty. Listing the others first takes no branch that could be mispredicted.
        let mut count = 0;
        for (index, Stop { home, .. }) in self.stops.iter().enumerate() {
            let set = fresh.set(images[home.view], home.lane, won.len());
            listed[count] = (set, index);
            count += usize::from(set.any());
        }
        for &(set, stop) in &listed[..count] {
            let Stop { square, home } = self.stops[stop];
            let set = if home.view == PLAIN_VIEW { set } else { self.turned_back(set, home.view) };
            self.step_king(won, square, set);
        }
    }

    /// The same for the attacking king's captures.
    #[inline(always)]
    fn king_captures(&self, row: &Row, fresh: Fresh<N>, won: &mut [Bits<N>]) {
        for &victim in self.defenders.iter().filter(|&&victim| self.is_on_board(row, victim)) {
            let square = row.placement[victim];
            let mut after = row.placement;
            after[victim] = self.layout.off;
            let Home { view, lane } = self.layout.homes[square];
            let set = fresh.set(self.layout.row_in(view, &after), lane, won.len());
            if set.any() {
                self.step_king(won, square, self.turned_back(set, view));
            }
        }
    }

    /// Fills the empty `won` with the positions in which a move of the attacker reaches a freshly lost one.
    #[inline(always)]
    pub fn attack<const FRIENDLY: bool>(
        &self,
        row: &Row,
        fresh: Fresh<N>,
        won: &mut [Bits<N>],
        scratch: &mut Scratch<N>,
    ) {
        self.king_steps(row, fresh, won, scratch);
        self.king_captures(row, fresh, won);
        let lanes = won.len();
        let men = self.occupied(row);
        self.each_move(
            row,
            Team::Attacker,
            #[inline(always)]
            |after, step| {
                if fresh.rows[after] {
                    let source = sets_of(fresh.sets, after, lanes);
                    self.gather(won, |lane| source[lane], step, men);
                }
            },
        );
        if FRIENDLY {
            let source = |after: usize| fresh.rows[after].then(|| sets_of(fresh.sets, after, lanes));
            self.gather_friendly(row, Team::Attacker, won, source);
        }
    }

    pub fn origins(&self) -> Vec<Origins> {
        self.steps.iter().map(Steps::origins).collect()
    }

    /// Marks every row from which a move of one team might lead to this one.
    pub fn mark_sources(&self, row: &Row, team: Team, origins: &[Origins], marks: &mut [bool]) {
        let layout = &self.layout;
        // Only a step of the attacking king changes the view.
        let views = match team {
            Team::Attacker => layout.views.len(),
            Team::Defender => 1,
        };
        let mut mark_views = |placement: &Placement| {
            for view in 0..views {
                marks[layout.row_in(view, placement)] = true;
            }
        };
        mark_views(&row.placement);
        let (own, enemy) = self.own_and_enemy(team);
        let takeable_friends = if self.has_friendly_steps { own } else { &[] };
        let captured =
            || enemy.iter().chain(takeable_friends).copied().filter(|&victim| !self.is_on_board(row, victim));
        for victim in captured() {
            let mut before = row.placement;
            for square in 0..layout.off {
                before[victim] = square;
                mark_views(&before);
            }
        }
        for &piece in own {
            let to = row.placement[piece];
            let stride = layout.strides[piece];
            let restored = captured().map(|victim| row.number - (layout.off - to) * layout.strides[victim]);
            for base in restored.chain([row.number]) {
                for &from in &origins[piece][to] {
                    marks[base - to * stride + usize::from(from) * stride] = true;
                }
            }
        }
    }
}
