//! The skeletal formula: a zigzag with even bonds, longer only where it is crowded.
//!
//! Each limb is laid out in its own frame, as a zigzag along +x whose band no branch enters. A
//! branch is then set into its parent at the first of a list of poses that touches nothing. The
//! list ends in ever longer bonds, so some pose always fits.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Molecule, tree::Limb};

/// A bond's length in the finished sketch, in pixels.
pub const BOND: f32 = 40.0;
/// The zigzag's step along and across, for a bond of length 1.
const RUN: f32 = 0.866;
const RISE: f32 = 0.5;
/// The least distance from a carbon to any bond that is not its own.
pub const ROOM: f32 = 0.55;

type Point = (f32, f32);

/// A carbon, its place, and the place of the carbon before it.
#[derive(Clone, Copy)]
struct Stroke {
    atom: usize,
    at: Point,
    from: Point,
}

fn distance_to(point: Point, stroke: &Stroke) -> f32 {
    let ((x, y), (dx, dy)) = (
        (point.0 - stroke.from.0, point.1 - stroke.from.1),
        (stroke.at.0 - stroke.from.0, stroke.at.1 - stroke.from.1),
    );
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
    ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
}

fn collide(a: &Stroke, b: &Stroke) -> bool {
    let apart = |of: fn(Point) -> f32| {
        of(a.at).min(of(a.from)) > of(b.at).max(of(b.from)) + ROOM
            || of(b.at).min(of(b.from)) > of(a.at).max(of(a.from)) + ROOM
    };
    if apart(|point| point.0) || apart(|point| point.1) {
        return false;
    }
    let side = |point: Point, of: &Stroke| {
        (of.at.0 - of.from.0) * (point.1 - of.from.1) - (of.at.1 - of.from.1) * (point.0 - of.from.0)
    };
    let cross =
        a.from != b.from && side(a.at, b) * side(a.from, b) < 0.0 && side(b.at, a) * side(b.from, a) < 0.0;
    let near = |one: &Stroke, other: &Stroke| {
        distance_to(one.at, other) < ROOM || (one.from != other.from && distance_to(one.from, other) < ROOM)
    };
    cross || near(a, b) || near(b, a)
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

/// A limb's strokes after its first bond has grown by `extra`, set at a carbon of the zigzag.
/// That bond then points `degrees` from the vertical `out`, and the limb leans left or right.
fn posed(limb: &[Stroke], host: Point, out: f32, degrees: f32, lean: f32, extra: f32) -> Vec<Stroke> {
    let (sin, cos) = (degrees + 30.0 * lean).to_radians().sin_cos();
    let place = |(along, across): Point| {
        let (along, across) = (along + extra, -across * lean);
        (host.0 + along * sin + across * cos, host.1 + out * (along * cos - across * sin))
    };
    let stroke = |(index, stroke): (usize, &Stroke)| Stroke {
        atom: stroke.atom,
        at: place(stroke.at),
        from: if index == 0 { host } else { place(stroke.from) },
    };
    limb.iter().enumerate().map(stroke).collect()
}

/// The limb's strokes. Its first carbon is one bond from the origin, at (RUN, RISE).
fn lay_out(limb: &Limb, is_parent: bool) -> Vec<Stroke> {
    let (mut chain, mut placed) = (Vec::<Stroke>::new(), Vec::<Stroke>::new());
    // In the parent the second carbon is up, as textbooks draw it.
    let height = |index: usize| if index.is_multiple_of(2) { RISE } else { 0.0 };
    for (index, (atom, branches)) in limb.0.iter().enumerate() {
        let from = chain.last().map_or((0.0, 0.0), |last| last.at);
        let blocks: Vec<Vec<Stroke>> = branches.iter().map(|branch| lay_out(branch, false)).collect();
        let out = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        // Lean away from a branch that is still to come on this side.
        let lean = if limb.0.get(index + 2).is_some_and(|next| !next.1.is_empty()) { -1.0 } else { 1.0 };
        let settled = placed.len();
        let fit = |placed: &mut Vec<Stroke>, host: Point, shortest: f32, longest: f32| {
            placed.truncate(settled);
            blocks.iter().zip(directions(blocks.len())).all(|(block, &degrees)| {
                let lean = if blocks.len() == 1 { lean } else { degrees.signum() };
                let extras = std::iter::successors(Some(shortest), |extra| Some(extra * 1.4 + 0.3))
                    .take_while(|&extra| extra <= longest);
                let bends: &[f32] = if degrees.abs() < 50.0 { &[0.0, 15.0, -15.0] } else { &[0.0] };
                let poses = extras.flat_map(|extra| {
                    bends
                        .iter()
                        .flat_map(move |&bend| [lean, -lean].map(|lean| (degrees + bend, lean, extra)))
                });
                let clear = |pose: &Vec<Stroke>| {
                    let outside_band = |stroke: &Stroke| {
                        !(-0.45..RISE + 0.45).contains(&stroke.at.1)
                            && ((stroke.at.1 - host.1) * out > 0.0) == (degrees < 90.0)
                    };
                    let keeps_apart =
                        |stroke: &Stroke| placed.iter().rev().all(|other| !collide(stroke, other));
                    pose.iter().all(outside_band) && pose.iter().all(keeps_apart)
                };
                let pose = poses
                    .map(|(degrees, lean, extra)| posed(block, host, out, degrees, lean, extra))
                    .find(clear);
                pose.map(|pose| placed.extend(pose)).is_some()
            })
        };
        let mut longest = 0.0;
        let at = loop {
            // The chain's bond may grow, and so may all the branches' at once, to get clear of each other.
            let growth = [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (1.0, 0.0), (0.5, 0.5), (0.0, 1.0), (1.0, 1.0)];
            let mut tries = growth.into_iter().map(|(chain, branches)| {
                ((from.0 + RUN + chain * longest, height(index)), branches * longest)
            });
            if let Some((at, _)) = tries.find(|&(host, shortest)| fit(&mut placed, host, shortest, longest)) {
                break at;
            }
            longest = longest * 1.4 + 0.3;
        };
        chain.push(Stroke { atom: *atom, at, from: if is_parent && index == 0 { at } else { from } });
    }
    chain.append(&mut placed);
    chain
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub width: i32,
    pub height: i32,
    /// Each carbon's place, in pixels.
    pub atoms: Vec<(i32, i32)>,
    pub bonds: Vec<(usize, usize)>,
    /// The parent chain's carbons from 1, each with the place of its number.
    pub chain: Vec<(usize, (i32, i32))>,
}

impl Sketch {
    pub fn new(molecule: &Molecule) -> Self {
        const MARGIN: f32 = 0.75;
        let strokes = lay_out(&molecule.limbs(), true);
        let range = |of: fn(&Stroke) -> f32| {
            strokes.iter().map(of).fold((f32::MAX, f32::MIN), |(least, most), value| {
                (least.min(value - MARGIN), most.max(value + MARGIN))
            })
        };
        let ((left, right), (top, bottom)) = (range(|stroke| stroke.at.0), range(|stroke| stroke.at.1));
        let pixels = |length: f32| (length * BOND).round() as i32;
        let mut atoms = vec![(0, 0); strokes.len()];
        strokes
            .iter()
            .for_each(|stroke| atoms[stroke.atom] = (pixels(stroke.at.0 - left), pixels(stroke.at.1 - top)));
        let bonds = molecule
            .tree
            .outwards(0)
            .into_iter()
            .filter_map(|(atom, before)| Some((before?, atom)))
            .collect();
        Self { width: pixels(right - left), height: pixels(bottom - top), atoms, bonds, chain: Vec::new() }
            .numbered(&molecule.chain)
    }

    /// The same picture with another chain marked. Each number goes in the widest gap between bonds.
    pub fn numbered(mut self, chain: &[usize]) -> Self {
        const AROUND: [(i32, i32); 12] = [
            (0, -16),
            (0, 16),
            (-14, 8),
            (14, 8),
            (-14, -8),
            (14, -8),
            (-16, 0),
            (16, 0),
            (-8, 14),
            (8, 14),
            (-8, -14),
            (8, -14),
        ];
        let mut ways: Vec<Vec<Point>> = vec![Vec::new(); self.atoms.len()];
        for &(a, b) in &self.bonds {
            let (dx, dy) =
                ((self.atoms[b].0 - self.atoms[a].0) as f32, (self.atoms[b].1 - self.atoms[a].1) as f32);
            let length = (dx * dx + dy * dy).sqrt();
            ways[a].push((dx / length, dy / length));
            ways[b].push((-dx / length, -dy / length));
        }
        let label = |&atom: &usize| {
            let crowding = |&(x, y): &(i32, i32)| {
                ways[atom].iter().map(|way| (way.0 * x as f32 + way.1 * y as f32).round() as i32).max()
            };
            let (own_x, own_y) = self.atoms[atom];
            let is_covered = |&(x, y): &(i32, i32)| {
                let is_near = |at: (i32, i32)| (at.0 - own_x - x).abs().max((at.1 - own_y - y).abs()) < 11;
                let middle = |(a, b): (usize, usize)| {
                    (self.atoms[a].0.midpoint(self.atoms[b].0), self.atoms[a].1.midpoint(self.atoms[b].1))
                };
                self.bonds.iter().any(|&(a, b)| {
                    a != atom
                        && b != atom
                        && [self.atoms[a], self.atoms[b], middle((a, b))].into_iter().any(is_near)
                })
            };
            let (x, y) = AROUND
                .into_iter()
                .min_by_key(|offset| (is_covered(offset), crowding(offset)))
                .unwrap_or_default();
            (atom, (self.atoms[atom].0 + x, self.atoms[atom].1 + y))
        };
        self.chain = chain.iter().map(label).collect();
        self
    }

    /// SVG path data for all the bonds, and for the parent chain.
    pub fn paths(&self) -> (String, String) {
        let (mut bonds, mut chain) = (String::new(), String::new());
        for &(a, b) in &self.bonds {
            let _ = write!(
                bonds,
                "M{} {}L{} {}",
                self.atoms[a].0, self.atoms[a].1, self.atoms[b].0, self.atoms[b].1
            );
        }
        for &(atom, _) in &self.chain {
            let _ = write!(
                chain,
                "{}{} {}",
                if chain.is_empty() { 'M' } else { 'L' },
                self.atoms[atom].0,
                self.atoms[atom].1
            );
        }
        (bonds, chain)
    }

    /// A whole SVG file. The title must be a name made by Petak, which needs no escaping.
    pub fn svg(&self, title: &str) -> String {
        let (Self { width, height, .. }, (bonds, chain)) = (self, self.paths());
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <path d=\"{chain}\" stroke=\"#cfe8e2\" stroke-width=\"10\"/>\n<path d=\"{bonds}\" stroke=\"#23211c\" stroke-width=\"2\"/>\n</g>\n\
             <g font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\" fill=\"#0f6b66\">\n"
        );
        if let [(x, y)] = self.atoms[..] {
            let _ =
                writeln!(svg, "<text x=\"{x}\" y=\"{}\" font-size=\"16\" fill=\"#23211c\">CH₄</text>", y + 6);
        }
        for ((_, (x, y)), number) in self.chain.iter().zip(1..) {
            let _ = writeln!(svg, "<text x=\"{x}\" y=\"{}\">{number}</text>", y + 4);
        }
        svg + "</g>\n</svg>\n"
    }
}
