//! Makes the table from a piece's definition. Only here does a leg or a ray get its meaning.

use std::cmp::Reverse;

use super::{LONGEST_PATH, MOST_STEPS, Paths, Role, Step, Table, TooManyPaths};
use crate::{
    board::{Side, Size, Square, Vector},
    pieces::{
        Holds, Hop, Manner, Piece, Ray,
        chain::{Bend, Chain, Condition, Crossing, Curve, Finish, Leg, crossed_by},
        compass::Heading,
    },
};

/// On how many ranks a piece counts as unmoved.
const HOME_RANKS: u8 = 2;
/// How far beyond the board a path is followed. No leap comes back from farther.
const MARGIN: i8 = Size::MAX as i8;

type Outcome = Result<(), TooManyPaths>;

/// What the path so far says of a square.
#[derive(Clone, Copy)]
struct Known {
    /// Before the move.
    holds: Holds,
    /// Whether it is empty by now, since its man is taken or is the piece itself.
    is_vacated: bool,
}

impl Known {
    const NOTHING: Self = Self { holds: Holds::ANYTHING, is_vacated: false };
    const START: Self = Self { holds: Holds::EMPTY, is_vacated: true };

    /// What it may have held before the move, if it is to hold this now.
    fn narrowed(self, wanted: Holds) -> Holds {
        if self.is_vacated { self.holds.only_if(wanted.meets(Holds::EMPTY)) } else { self.holds & wanted }
    }
}

/// The piece on its way. Places and leaps are as its own side sees them.
#[derive(Clone, Copy, PartialEq)]
struct Traveller {
    /// It may be off the board.
    at: Vector,
    heading: Heading,
    last_leap: Option<Vector>,
    bend: Bend,
    /// The leaps of the latest leg that could ride.
    last_ride: u8,
    takes: u8,
    has_turned: bool,
    has_hopped: bool,
}

/// How far a leg has come.
#[derive(Clone, Copy)]
struct Ride<'a> {
    leg: &'a Leg,
    origin: Vector,
    leaps: u8,
    /// The eighths of a circle that it turns left after its next leap.
    turn: i8,
    needs_hurdle: bool,
}

struct Compiler<'a> {
    size: Size,
    side: Side,
    /// Those of the chain that is being followed.
    stages: &'a [Vec<Leg>],
    steps: Vec<Step>,
    known: Vec<Known>,
    /// Where each leg of the present path began.
    corners: Vec<(usize, Traveller)>,
    depth: usize,
    steps_left: usize,
}

impl<'a> Compiler<'a> {
    /// Black sees the board turned half a circle. The map is its own inverse.
    fn seen(&self, square: Square) -> Square {
        match self.side {
            Side::White => square,
            Side::Black => {
                Square::new(self.size.files() - 1 - square.file, self.size.ranks() - 1 - square.rank)
            }
        }
    }

    fn square_at(&self, place: Vector) -> Option<Square> {
        self.size.step(Square::new(0, 0), place).map(|square| self.seen(square))
    }

    fn spend_step(&mut self) -> Outcome {
        if self.steps_left == 0 || self.depth.max(self.corners.len()) > LONGEST_PATH {
            return Err(TooManyPaths(self.size));
        }
        self.steps_left -= 1;
        Ok(())
    }

    /// The fast case: a leap or a ride that needs nothing but room.
    fn simple_ray(&mut self, ray: &Ray, start: Vector) {
        let first = self.steps.len();
        let manner = if ray.range == 1 { Manner::Leap } else { Manner::Ride };
        let mut at = start;
        for _ in 0..ray.range {
            at = at + ray.step;
            let Some(square) = self.square_at(at) else { break };
            let (ends, passes) = (ray.mode.holds(), Holds::EMPTY);
            self.steps.push(Step {
                square,
                ends,
                passes,
                role: Role::Passing,
                manner,
                is_raid: false,
                onward: 0,
            });
        }
        for (onward, step) in self.steps[first..].iter_mut().rev().enumerate() {
            step.onward = onward as u32;
        }
    }

    /// Adds a step that asks something of the board as it is by now, and then those that go on from it.
    /// It is left out if no move comes of it.
    fn add(&mut self, wanted: Step, go_on: &mut dyn FnMut(&mut Self) -> Outcome) -> Outcome {
        self.spend_step()?;
        let index = self.size.index(wanted.square);
        let known = self.known[index];
        let holds = known.narrowed(wanted.passes);
        let step = Step {
            ends: known.narrowed(wanted.ends),
            passes: if known.is_vacated { Holds::ANYTHING } else { holds },
            ..wanted
        };
        let place = self.steps.len();
        self.steps.push(step);
        if holds != Holds::NEVER {
            self.known[index] = Known { holds, is_vacated: known.is_vacated || step.role == Role::Taking };
            self.depth += 1;
            go_on(self)?;
            self.depth -= 1;
            self.known[index] = known;
        }
        match self.steps.len() - place - 1 {
            0 if step.ends == Holds::NEVER => self.steps.truncate(place),
            onward => self.steps[place].onward = onward as u32,
        }
        Ok(())
    }

    /// Adds a step on which no move ends. Off the board there is nobody.
    fn pass(
        &mut self,
        place: Vector,
        passes: Holds,
        role: Role,
        go_on: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome {
        match self.square_at(place) {
            _ if passes == Holds::NEVER => Ok(()),
            Some(square) => {
                let (ends, manner) = (Holds::NEVER, Manner::Leap);
                self.add(Step { square, ends, passes, role, manner, is_raid: false, onward: 0 }, go_on)
            }
            None if passes.meets(Holds::EMPTY) => go_on(self),
            None => Ok(()),
        }
    }

    /// A path that comes back to where a leg of it began, in the same state, has nothing new ahead of it.
    fn begin_stage(&mut self, stage: usize, traveller: Traveller) -> Outcome {
        if self.corners.contains(&(stage, traveller)) {
            return Ok(());
        }
        self.spend_step()?;
        self.corners.push((stage, traveller));
        for leg in &self.stages[stage] {
            self.begin_leg(leg, traveller)?;
        }
        self.corners.pop();
        Ok(())
    }

    fn begin_leg(&mut self, leg: &Leg, traveller: Traveller) -> Outcome {
        if leg.condition == Condition::Unmoved && traveller.at.y >= HOME_RANKS as i8 {
            return Ok(());
        }
        let (hop, curve) = match leg.finish {
            Finish::Last { hop, curve, .. } => (hop, curve),
            Finish::Onward { .. } => (Hop::Never, None),
        };
        let turns = match curve {
            Some(Curve { eighths, .. }) => &[eighths, -eighths][..],
            None => &[0],
        };
        for heading in leg.steering.after(traveller.bend, traveller.heading).iter() {
            for &turn in turns {
                let ride =
                    Ride { leg, origin: traveller.at, leaps: 0, turn, needs_hurdle: hop != Hop::Never };
                self.leap(ride, Traveller { heading, ..traveller })?;
            }
        }
        Ok(())
    }

    fn wrapped(&self, leg: &Leg, place: Vector) -> Vector {
        match leg.finish {
            Finish::Last { joins_side_edges: true, .. } => {
                Vector::new(place.x.rem_euclid(self.size.files() as i8), place.y)
            }
            _ => place,
        }
    }

    /// Makes a leg's next leap, if it has one.
    fn leap(&mut self, ride: Ride, before: Traveller) -> Outcome {
        let leg = ride.leg;
        let leap = leg.compass.leap(before.heading);
        let at = self.wrapped(leg, before.at + leap);
        let may_leave = matches!(leg.finish, Finish::Onward { may_leave_board: true, .. });
        let is_near = |coordinate: i8| (-MARGIN..2 * MARGIN).contains(&coordinate);
        let has_room = self.square_at(at).is_some() || (may_leave && is_near(at.x) && is_near(at.y));
        // Round a cylinder or a circle, it stops short of where it began.
        if ride.leaps == leg.range || !has_room || at == ride.origin {
            return Ok(());
        }
        let last_leap = before.last_leap.unwrap_or(leap);
        let bend = before.bend.after(last_leap, leap);
        let has_turned = before.has_turned || bend != Bend::Neither || leap + last_leap == Vector::new(0, 0);
        let traveller = Traveller { at, last_leap: Some(leap), bend, has_turned, ..before };
        let ride = Ride { leaps: ride.leaps + 1, ..ride };
        let inside = || crossed_by(leap).map(|by| self.wrapped(leg, before.at + by));
        match leg.crossing {
            Crossing::Free | Crossing::Skiing => self.land(ride, traveller),
            Crossing::Lame => {
                let squares: Vec<_> = inside().map(|place| (place, Holds::EMPTY)).collect();
                self.cross(&squares, Role::Crossing, ride, traveller)
            }
            Crossing::Jumping => {
                let mut squares: Vec<_> = inside().map(|place| (place, Holds::EMPTY)).collect();
                for hurdle in 0..squares.len() {
                    squares[hurdle].1 = Holds::MAN;
                    self.cross(&squares, Role::Passing, ride, Traveller { has_hopped: true, ..traveller })?;
                    squares[hurdle].1 = Holds::EMPTY;
                }
                Ok(())
            }
        }
    }

    fn cross(
        &mut self,
        squares: &[(Vector, Holds)],
        role: Role,
        ride: Ride,
        traveller: Traveller,
    ) -> Outcome {
        match squares.split_first() {
            Some((&(place, holds), rest)) => {
                self.pass(place, holds, role, &mut |this| this.cross(rest, role, ride, traveller))
            }
            None => self.land(ride, traveller),
        }
    }

    /// Goes on with the same leg.
    fn ride_on(&mut self, ride: Ride, traveller: Traveller) -> Outcome {
        let zigzags =
            matches!(ride.leg.finish, Finish::Last { curve: Some(Curve { zigzags: true, .. }), .. });
        let heading = traveller.heading.turned(ride.turn);
        let turn = if zigzags { -ride.turn } else { ride.turn };
        self.leap(Ride { turn, ..ride }, Traveller { heading, ..traveller })
    }

    fn ride_past(&mut self, holds: Holds, ride: Ride, traveller: Traveller) -> Outcome {
        if ride.leaps == ride.leg.range || self.square_at(traveller.at).is_none() {
            return Ok(());
        }
        self.pass(traveller.at, holds, Role::Passing, &mut |this| this.ride_on(ride, traveller))
    }

    /// All that may follow a leap.
    fn land(&mut self, ride: Ride, traveller: Traveller) -> Outcome {
        let leg = ride.leg;
        if leg.crossing == Crossing::Skiing && ride.leaps == 1 {
            return self.ride_past(Holds::ANYTHING, ride, traveller);
        }
        if ride.needs_hurdle {
            let hopped = Traveller { has_hopped: true, ..traveller };
            self.ride_past(Holds::MAN, Ride { needs_hurdle: false, ..ride }, hopped)?;
            return self.ride_past(Holds::EMPTY, ride, traveller);
        }
        let may_stop = leg.condition != Condition::AsLongAsLastRide || ride.leaps == traveller.last_ride;
        match leg.finish {
            Finish::Last { lands_on, hop, .. } => self.end(lands_on.only_if(may_stop), hop, ride, traveller),
            Finish::Onward { passes, takes, stage, .. } => {
                if may_stop {
                    let last_ride = if leg.range == 1 { traveller.last_ride } else { ride.leaps };
                    self.end_leg(passes, takes, stage, Traveller { last_ride, ..traveller })?;
                }
                self.ride_past(Holds::EMPTY, ride, traveller)
            }
        }
    }

    /// Ends a leg that is not the last. Each thing that the square may hold gets a path of its own.
    fn end_leg(&mut self, passes: Holds, takes: Holds, stage: usize, traveller: Traveller) -> Outcome {
        let at = traveller.at;
        if self.square_at(at).is_none() {
            return self.begin_stage(stage, traveller);
        }
        let mut go_on = |holds, role, traveller| {
            self.pass(at, holds, role, &mut |this| this.begin_stage(stage, traveller))
        };
        if passes == Holds::ANYTHING {
            go_on(passes, Role::Passing, traveller)?;
        } else {
            go_on(passes & Holds::EMPTY, Role::Passing, traveller)?;
            go_on(passes & Holds::MAN, Role::Passing, Traveller { has_hopped: true, ..traveller })?;
        }
        go_on(takes, Role::Taking, Traveller { takes: traveller.takes + 1, ..traveller })
    }

    /// Ends the move, or rides on.
    fn end(&mut self, ends: Holds, hop: Hop, ride: Ride, traveller: Traveller) -> Outcome {
        let Some(square) = self.square_at(traveller.at) else { return Ok(()) };
        let manner = match ride.leg.range {
            _ if traveller.has_hopped => Manner::Hop,
            _ if traveller.has_turned => Manner::Bent,
            1 => Manner::Leap,
            _ => Manner::Ride,
        };
        let known = self.known[self.size.index(square)];
        let has_taken_here = known.is_vacated && known.holds != Holds::EMPTY;
        let is_raid = traveller.takes > u8::from(has_taken_here);
        let passes = Holds::EMPTY.only_if(hop != Hop::Grasshopper);
        let step = Step { square, ends, passes, role: Role::Passing, manner, is_raid, onward: 0 };
        self.add(step, &mut |this| this.ride_on(ride, traveller))
    }

    fn paths(&mut self, definition: &'a Definition, from: Square) -> Result<Paths, TooManyPaths> {
        let at = self.seen(from) - Square::new(0, 0);
        let start = Traveller {
            at,
            heading: Heading::FIRST,
            last_leap: None,
            bend: Bend::Neither,
            last_ride: 0,
            takes: 0,
            has_turned: false,
            has_hopped: false,
        };
        self.steps.clear();
        self.known[self.size.index(from)] = Known::START;
        for ray in &definition.simple_rays {
            self.simple_ray(ray, at);
        }
        for leg in &definition.other_rays {
            self.begin_leg(leg, start)?;
        }
        for chain in definition.chains {
            self.stages = &chain.stages;
            self.begin_stage(0, start)?;
        }
        self.known[self.size.index(from)] = Known::NOTHING;
        let is_simple = definition.other_rays.is_empty() && definition.chains.is_empty();
        Ok(Paths { size: self.size, from, steps: self.steps.clone(), is_simple })
    }

    fn new(size: Size, side: Side) -> Self {
        Self {
            size,
            side,
            stages: &[],
            steps: Vec::new(),
            known: vec![Known::NOTHING; size.area()],
            corners: Vec::new(),
            depth: 0,
            steps_left: MOST_STEPS,
        }
    }
}

/// A piece's moves, sorted by the work that they take.
struct Definition<'a> {
    simple_rays: Vec<Ray>,
    other_rays: Vec<Leg>,
    chains: &'a [Chain],
}

impl Piece {
    fn definition(&self) -> Definition<'_> {
        // Long leaps first: they can stand for the rides that end on the same square, and never the reverse.
        let mut rays = self.rays().to_vec();
        rays.sort_by_key(|ray| Reverse(ray.step.length()));
        let (simple_rays, others): (Vec<Ray>, Vec<Ray>) =
            rays.into_iter().partition(|ray| ray.hop == Hop::Never && !ray.lame);
        Definition {
            simple_rays,
            other_rays: others.into_iter().map(Leg::from).collect(),
            chains: self.chains(),
        }
    }

    /// Black's piece is White's, turned half a circle.
    pub fn table_for(&self, side: Side, size: Size) -> Result<Table, TooManyPaths> {
        let definition = self.definition();
        let mut compiler = Compiler::new(size, side);
        let each = size.squares().map(|from| compiler.paths(&definition, from)).collect::<Result<_, _>>()?;
        Ok(Table { size, each })
    }

    pub fn table(&self, size: Size) -> Result<Table, TooManyPaths> {
        self.table_for(Side::White, size)
    }

    /// One square's part of the table.
    pub fn paths(&self, size: Size, from: Square) -> Result<Paths, TooManyPaths> {
        Compiler::new(size, Side::White).paths(&self.definition(), from)
    }
}
