//! Places the carbons on a zigzag with even bonds, longer only where it is crowded.
//!
//! Each limb is laid out in its own frame, as a zigzag along +x whose band no branch enters. A
//! branch is then set into its parent at the first of a list of poses that touches nothing. The
//! list ends in ever longer bonds, so some pose always fits.

use super::stroke::{Point, Stroke};
use crate::alkane::molecule::Limb;

/// The zigzag's step along and across, for a bond of length 1.
const RUN: f32 = 0.866;
const RISE: f32 = 0.5;
/// How far the zigzag's band reaches beyond its carbons.
const BAND_MARGIN: f32 = 0.45;

/// The shares of the slack that the chain's bond takes, and that all the branches' take at once to get
/// clear of each other, in the order in which they are tried.
const GROWTH: [(f32, f32); 7] =
    [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (1.0, 0.0), (0.5, 0.5), (0.0, 1.0), (1.0, 1.0)];

/// The next length to try adding to a bond.
fn longer(extra: f32) -> f32 {
    extra * 1.4 + 0.3
}

/// The directions of a carbon's branches, in degrees from straight out of the zigzag.
fn directions(branches: usize) -> &'static [f32] {
    match branches {
        0 | 1 => &[0.0],
        2 => &[-30.0, 30.0],
        3 => &[-30.0, 30.0, 180.0],
        _ => &[-55.0, 0.0, 55.0, 180.0],
    }
}

/// Which corner of the zigzag a carbon is, and so which way its branches point.
#[derive(Clone, Copy)]
enum Corner {
    Upper,
    Lower,
}

impl Corner {
    /// In the parent the second carbon is up, as textbooks draw it.
    fn of(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Lower } else { Self::Upper }
    }

    fn y(self) -> f32 {
        match self {
            Self::Upper => 0.0,
            Self::Lower => RISE,
        }
    }

    /// A distance straight out of the zigzag as a change of y, or the reverse.
    fn outwards(self, distance: f32) -> f32 {
        match self {
            Self::Upper => -distance,
            Self::Lower => distance,
        }
    }
}

#[derive(Clone, Copy)]
enum Lean {
    Left,
    Right,
}

impl Lean {
    fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    fn signed(self, amount: f32) -> f32 {
        match self {
            Self::Left => -amount,
            Self::Right => amount,
        }
    }
}

/// How a branch is set on its carbon.
#[derive(Clone, Copy)]
struct Pose {
    /// Where its first bond points, from straight out of the zigzag.
    degrees: f32,
    lean: Lean,
    /// What is added to that bond.
    extra: f32,
}

/// A place that is tried for a carbon of the chain, with how much its branches' bonds may grow.
struct Site {
    at: Point,
    corner: Corner,
    least_extra: f32,
    most_extra: f32,
}

impl Site {
    /// The poses near a direction, the plainest first.
    fn poses(&self, degrees: f32, lean: Lean) -> impl Iterator<Item = Pose> {
        let bends: &[f32] = if degrees.abs() < 50.0 { &[0.0, 15.0, -15.0] } else { &[0.0] };
        std::iter::successors(Some(self.least_extra), |&extra| Some(longer(extra)))
            .take_while(|&extra| extra <= self.most_extra)
            .flat_map(move |extra| {
                bends.iter().flat_map(move |bend| {
                    [lean, lean.opposite()].map(|lean| Pose { degrees: degrees + bend, lean, extra })
                })
            })
    }

    /// A branch's strokes in the chain's frame.
    fn posed(&self, branch: &[Stroke], pose: Pose) -> Vec<Stroke> {
        let (sin, cos) = (pose.degrees + pose.lean.signed(30.0)).to_radians().sin_cos();
        let place = |point: Point| {
            let along = point.x + pose.extra;
            let across = pose.lean.signed(-point.y);
            Point {
                x: self.at.x + along * sin + across * cos,
                y: self.at.y + self.corner.outwards(along * cos - across * sin),
            }
        };
        let mut strokes: Vec<Stroke> =
            branch.iter().map(|own| Stroke { at: place(own.at), from: place(own.from), ..*own }).collect();
        strokes[0].from = self.at;
        strokes
    }

    /// A branch in the first pose that keeps to its side of the band, and touches nothing.
    fn fit(&self, branch: &[Stroke], degrees: f32, lean: Lean, placed: &[Stroke]) -> Option<Vec<Stroke>> {
        let points_out = degrees < 90.0;
        let is_on_its_side = |stroke: &Stroke| {
            let is_out = self.corner.outwards(stroke.at.y - self.at.y) > 0.0;
            !(-BAND_MARGIN..RISE + BAND_MARGIN).contains(&stroke.at.y) && is_out == points_out
        };
        let is_clear = |stroke: &Stroke| placed.iter().rev().all(|other| !stroke.collides_with(other));
        self.poses(degrees, lean)
            .map(|pose| self.posed(branch, pose))
            .find(|strokes| strokes.iter().all(is_on_its_side) && strokes.iter().all(is_clear))
    }
}

/// A carbon of the chain that is about to be placed.
struct Fork {
    /// Each in its own frame.
    branches: Vec<Vec<Stroke>>,
    corner: Corner,
    /// How a branch leans if it is the only one.
    lone_lean: Lean,
}

impl Fork {
    /// Finds its place after the carbon at `from`, and adds its branches to those that are placed.
    fn place(&self, from: Point, placed: &mut Vec<Stroke>) -> Point {
        let mut slack = 0.0;
        loop {
            for (chain_share, branch_share) in GROWTH {
                let site = Site {
                    at: Point { x: from.x + RUN + chain_share * slack, y: self.corner.y() },
                    corner: self.corner,
                    least_extra: branch_share * slack,
                    most_extra: slack,
                };
                if self.try_site(&site, placed) {
                    return site.at;
                }
            }
            slack = longer(slack);
        }
    }

    /// Adds all the branches, or else none.
    fn try_site(&self, site: &Site, placed: &mut Vec<Stroke>) -> bool {
        let settled = placed.len();
        for (branch, &degrees) in self.branches.iter().zip(directions(self.branches.len())) {
            let lean = match self.branches.len() {
                1 => self.lone_lean,
                _ if degrees < 0.0 => Lean::Left,
                _ => Lean::Right,
            };
            let Some(strokes) = site.fit(branch, degrees, lean, placed) else {
                placed.truncate(settled);
                return false;
            };
            placed.extend(strokes);
        }
        true
    }
}

/// The limb's strokes, its own chain's first. Its first carbon is one bond from the origin.
pub fn lay_out(limb: &Limb) -> Vec<Stroke> {
    let mut chain = Vec::new();
    let mut placed = Vec::new();
    let mut from = Point::default();
    for (index, link) in limb.links.iter().enumerate() {
        // Lean away from a branch that is still to come on this side.
        let has_neighbour = limb.links.get(index + 2).is_some_and(|next| !next.branches.is_empty());
        let fork = Fork {
            branches: link.branches.iter().map(lay_out).collect(),
            corner: Corner::of(index),
            lone_lean: if has_neighbour { Lean::Left } else { Lean::Right },
        };
        let at = fork.place(from, &mut placed);
        chain.push(Stroke { atom: link.atom, at, from });
        from = at;
    }
    chain.append(&mut placed);
    chain
}
