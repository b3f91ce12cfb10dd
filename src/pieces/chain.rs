//! A move of one or more legs, as it is defined for every board.

use super::{
    Holds, Hop, Mode, Ray,
    compass::{Compass, Heading, Headings},
};
use crate::board::Vector;

/// A range that never ends a ride.
pub const ENDLESS: u8 = u8::MAX;

/// The side to which a path last turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    Neither,
    Left,
    Right,
}

impl Bend {
    pub const ALL: [Self; 3] = [Self::Neither, Self::Left, Self::Right];

    /// After one more pair of leaps. To go straight on or straight back is no turn to a side.
    pub fn after(self, before: Vector, next: Vector) -> Self {
        let cross = i16::from(before.x) * i16::from(next.y) - i16::from(before.y) * i16::from(next.x);
        match cross {
            0 => self,
            1.. => Self::Left,
            ..0 => Self::Right,
        }
    }
}

/// Where a leg may head, for each way in which the leg before it can have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering([[Headings; Heading::COUNT]; Bend::ALL.len()]);

impl Steering {
    pub fn new(choices: impl Fn(Bend, Heading) -> Headings) -> Self {
        let mut table = Self::fixed(Headings::default());
        for bend in Bend::ALL {
            for before in Heading::all() {
                table.0[bend as usize][before.index()] = choices(bend, before);
            }
        }
        table
    }

    /// For a first leg.
    pub fn fixed(headings: Headings) -> Self {
        Self([[headings; Heading::COUNT]; Bend::ALL.len()])
    }

    pub fn after(&self, bend: Bend, before: Heading) -> Headings {
        self.0[bend as usize][before.index()]
    }

    pub fn at_start(&self) -> Headings {
        self.after(Bend::Neither, Heading::FIRST)
    }
}

/// What a leg asks of the squares that it crosses without landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Free,
    /// All of [`crossed_by`] are empty.
    Lame,
    /// Exactly one of them holds a man.
    Jumping,
    /// Its first step is onto a square where it cannot end, and where nothing stops it.
    Skiing,
}

/// The squares inside a leap, relative to its start. It takes its straight steps first, then its diagonal
/// ones.
pub fn crossed_by(leap: Vector) -> impl Iterator<Item = Vector> {
    let length = leap.length() as i8;
    let along = move |side: i8, taken: i8| side.signum() * (taken - (length - side.abs())).max(0);
    (1..length).map(move |taken| Vector::new(along(leap.x, taken), along(leap.y, taken)))
}

/// How a ride turns after each leap. It starts to either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    pub eighths: i8,
    /// Whether the side alternates.
    pub zigzags: bool,
}

/// What a leg depends on, beside the men.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    /// The piece has not moved. Without a game, that is taken to hold on its first two ranks.
    Unmoved,
    /// It is as many leaps long as the latest leg that could ride.
    AsLongAsLastRide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The move ends with this leg, and takes the man who stands there.
    Last { lands_on: Holds, hop: Hop, curve: Option<Curve>, joins_side_edges: bool },
    /// It goes on with a leg of this stage.
    Onward { passes: Holds, takes: Holds, may_leave_board: bool, stage: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub compass: Compass,
    pub steering: Steering,
    pub range: u8,
    pub crossing: Crossing,
    pub condition: Condition,
    pub finish: Finish,
}

impl Leg {
    /// The same moves as rays, if this is a whole move that rays can stand for.
    fn rays(&self) -> Option<Vec<Ray>> {
        let Finish::Last { lands_on, hop, curve: None, joins_side_edges: false } = self.finish else {
            return None;
        };
        let lame = self.crossing == Crossing::Lame;
        let is_plain = self.condition == Condition::Always && (lame || self.crossing == Crossing::Free);
        if !is_plain || lands_on.meets(Holds::FRIEND) {
            return None;
        }
        let steps = self.steering.at_start().iter().map(|heading| self.compass.leap(heading));
        let ray = |step| Some(Ray { step, range: self.range, mode: Mode::of(lands_on)?, hop, lame });
        Some(steps.filter_map(ray).collect())
    }
}

impl From<Ray> for Leg {
    fn from(Ray { step, range, mode, hop, lame }: Ray) -> Self {
        let compass = Compass::of(step);
        Self {
            compass,
            steering: Steering::fixed(compass.headings(|leap| leap == step)),
            range,
            crossing: if lame { Crossing::Lame } else { Crossing::Free },
            condition: Condition::Always,
            finish: Finish::Last { lands_on: mode.holds(), hop, curve: None, joins_side_edges: false },
        }
    }
}

/// Legs that lead to each other. A stage is a choice of legs, and a move begins with one of the first stage.
/// A repeat is a leg that leads back to its own stage, or to an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub stages: Vec<Vec<Leg>>,
}

impl Chain {
    /// The same moves as rays, if they are that simple.
    pub fn rays(&self) -> Option<Vec<Ray>> {
        let each: Option<Vec<Vec<Ray>>> = self.legs().map(Leg::rays).collect();
        Some(each?.concat())
    }

    pub fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.stages.iter().flatten()
    }
}
