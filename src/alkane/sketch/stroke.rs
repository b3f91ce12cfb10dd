//! The geometry of bonds, in units of one bond's length.

use std::ops::Sub;

/// The least distance from a carbon to any bond that is not its own.
const ROOM: f32 = 0.55;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

/// A carbon, its place, and the place of the carbon before it.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub atom: usize,
    pub at: Point,
    pub from: Point,
}

impl Stroke {
    pub fn collides_with(&self, other: &Self) -> bool {
        if self.is_well_beyond(other) || other.is_well_beyond(self) {
            return false;
        }
        let cross = self.from != other.from && self.straddles(other) && other.straddles(self);
        cross || self.has_end_near(other) || other.has_end_near(self)
    }

    /// Whether all of it is clear to the right of the other, or clear below it.
    fn is_well_beyond(&self, other: &Self) -> bool {
        self.at.x.min(self.from.x) > other.at.x.max(other.from.x) + ROOM
            || self.at.y.min(self.from.y) > other.at.y.max(other.from.y) + ROOM
    }

    /// Whether its ends are on opposite sides of the other's line.
    fn straddles(&self, other: &Self) -> bool {
        let line = other.at - other.from;
        let side = |point: Point| line.x * (point.y - other.from.y) - line.y * (point.x - other.from.x);
        side(self.at) * side(self.from) < 0.0
    }

    fn has_end_near(&self, other: &Self) -> bool {
        other.distance_to(self.at) < ROOM || (self.from != other.from && other.distance_to(self.from) < ROOM)
    }

    fn distance_to(&self, point: Point) -> f32 {
        let offset = point - self.from;
        let line = self.at - self.from;
        let along = (offset.dot(line) / line.dot(line).max(1e-6)).clamp(0.0, 1.0);
        (offset - Point { x: along * line.x, y: along * line.y }).length()
    }
}
