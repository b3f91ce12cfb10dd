//! The squares that a piece reaches among other men, in a few operations a line.
//!
//! A ride whose squares rise, or fall, in the board's numbering ends at its lowest, or highest, man. So one
//! subtraction or one shift finds its end, for any rider on any board, with no table to search for.
//! A bent ride, a lame leap or a hop is such a ride behind a gate: some squares empty, and some held.

use std::ops::Range;

use super::Condition;
use crate::rules::{Bitboard, Index};

/// How far back a path looks for a ride that it continues. A ride's paths come close together.
const LOOK_BACK: usize = 24;

/// Two rides, of which either may be empty.
#[derive(Clone, Copy, Default, PartialEq)]
struct Line<B> {
    rising: B,
    falling: B,
}

impl<B: Bitboard> Line<B> {
    /// Up to the first man each way, and with him.
    #[inline(always)]
    fn reach(&self, occupied: B) -> B {
        let above = self.rising & occupied;
        let below = (self.falling & occupied) | B::FIRST;
        (self.rising & (above ^ above.less_one())) | (self.falling & (!B::NONE << below.highest()))
    }
}

/// What is open only while, of the squares of `mask`, exactly those of `held` are occupied.
#[derive(Clone, Copy, PartialEq)]
struct Gated<B> {
    mask: B,
    held: B,
    leaps: B,
    line: Line<B>,
}

/// A run of paths, of which each needs the ends of those before it to be empty.
struct Ride<B> {
    mask: B,
    held: B,
    squares: B,
    last: Index,
}

impl<B: Bitboard> Ride<B> {
    fn rises(&self) -> bool {
        self.last == self.squares.highest()
    }

    fn goes_on_to(&self, to: Index, condition: &Condition<B>) -> bool {
        let keeps_direction = !self.squares.has_several() || (to > self.last) == self.rises();
        condition.held == self.held && condition.mask == self.mask | self.squares && keeps_direction
    }

    fn all(paths: impl Iterator<Item = (Index, Condition<B>)>) -> Vec<Self> {
        let mut rides: Vec<Self> = Vec::new();
        for (to, condition) in paths {
            match rides.iter_mut().rev().take(LOOK_BACK).find(|ride| ride.goes_on_to(to, &condition)) {
                Some(ride) => *ride = Self { squares: ride.squares | B::one(to), last: to, ..*ride },
                None => rides.push(Self {
                    mask: condition.mask,
                    held: condition.held,
                    squares: B::one(to),
                    last: to,
                }),
            }
        }
        rides
    }

    /// Puts it with others behind the same gate, if there is room.
    fn join(&self, others: &mut Gated<B>) -> bool {
        let is_leap = !self.squares.has_several();
        let place = match (is_leap, self.rises()) {
            (true, _) => &mut others.leaps,
            (false, true) => &mut others.line.rising,
            (false, false) => &mut others.line.falling,
        };
        let has_room = (others.mask, others.held) == (self.mask, self.held) && (is_leap || !place.any());
        if has_room {
            *place |= self.squares;
        }
        has_room
    }
}

#[derive(PartialEq)]
struct FromSquare<B> {
    leaps: B,
    lines: Range<u32>,
    gated: Range<u32>,
}

#[derive(Default, PartialEq)]
pub struct Reach<B> {
    squares: Vec<FromSquare<B>>,
    lines: Vec<Line<B>>,
    gated: Vec<Gated<B>>,
}

impl<B: Bitboard> Reach<B> {
    /// The squares are added in order, each with its paths' ends and conditions.
    pub(super) fn add_square(&mut self, paths: impl Iterator<Item = (Index, Condition<B>)>) {
        let mut groups: Vec<Gated<B>> = Vec::new();
        for ride in Ride::all(paths) {
            if !groups.iter_mut().rev().take(LOOK_BACK).any(|group| ride.join(group)) {
                let mut group =
                    Gated { mask: ride.mask, held: ride.held, leaps: B::NONE, line: Line::default() };
                ride.join(&mut group);
                groups.push(group);
            }
        }
        let (gated, open): (Vec<_>, Vec<_>) = groups.into_iter().partition(|group| group.mask.any());
        let [first_line, first_gated] = [self.lines.len(), self.gated.len()].map(|length| length as u32);
        self.lines.extend(open.iter().map(|group| group.line).filter(|&line| line != Line::default()));
        self.gated.extend(gated);
        self.squares.push(FromSquare {
            leaps: open.iter().fold(B::NONE, |leaps, group| leaps | group.leaps),
            lines: first_line..self.lines.len() as u32,
            gated: first_gated..self.gated.len() as u32,
        });
    }

    /// Whoever stands on them.
    #[inline(always)]
    pub fn from(&self, square: Index, occupied: B) -> B {
        let FromSquare { leaps, lines, gated } = &self.squares[usize::from(square)];
        let mut reached = *leaps;
        for line in &self.lines[lines.start as usize..lines.end as usize] {
            reached |= line.reach(occupied);
        }
        for group in &self.gated[gated.start as usize..gated.end as usize] {
            if occupied & group.mask == group.held {
                reached |= group.leaps | group.line.reach(occupied);
            }
        }
        reached
    }
}
