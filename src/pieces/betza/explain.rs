//! A term in words.

use std::cmp::Reverse;

use super::{Atom, Term, atom::leaper_name};
use crate::{
    board::{Slope, Vector},
    pieces::{Hop, Mode, Ray},
    words::{count, list},
};

impl Term {
    /// One to three sentences that say what the term lets a piece do.
    pub fn meaning(&self) -> String {
        let mut words = self.motion();
        if let Some(directions) = self.directions() {
            words += &format!(", {directions} only");
        }
        words += ".";
        match self.hop {
            Hop::Never => {}
            Hop::Cannon => words += " It must hop over exactly one man on the way.",
            Hop::Grasshopper => words += " It must hop over one man, and lands directly behind.",
        }
        if self.lame && self.longest_side() > 1 {
            words += " A man in its path blocks the leap.";
        }
        match self.mode {
            Mode::Both => words,
            Mode::MoveOnly => words + " It cannot capture this way.",
            Mode::CaptureOnly => words + " It goes this way only to capture.",
        }
    }

    /// What a user should know about this mix of hop, lameness and range.
    pub(super) fn remark(&self) -> Option<String> {
        let long = self.longest_side();
        let hops = self.hop != Hop::Never;
        let remark = if hops && self.range == 1 {
            "This term gives no moves: a hop needs a range of at least 2, \
             one step to the hurdle and one beyond."
        } else if self.lame && long == 1 {
            "n changes nothing here: a single step has no square on the way."
        } else if self.lame && long > 2 {
            "A lame leap takes its straight steps first, then its diagonal ones, \
             and a man on any of them blocks it. Other programs differ."
        } else if (self.lame && self.range > 1)
            || (hops && long > 1)
            || (self.hop == Hop::Grasshopper && self.range < Ray::UNLIMITED)
        {
            "This follows from the general rules, as in XBoard. \
             Fairy-Stockfish does not play it as written."
        } else {
            return None;
        };
        Some(remark.to_owned())
    }

    fn longest_side(&self) -> u8 {
        self.atom.leaps()[0].length()
    }

    fn motion(&self) -> String {
        let lines = match self.atom {
            Atom::King => "straight or diagonally",
            Atom::Leap(Vector { x: 1, y: 0 }) => "along a rank or file",
            Atom::Leap(Vector { x: 1, y: 1 }) => "diagonally",
            Atom::Leap(leap) => {
                let name = leaper_name(leap).map(|name| format!(" like the {name}")).unwrap_or_default();
                return match self.range {
                    1 => format!("Leaps {leap}{name}"),
                    Ray::UNLIMITED => format!("Leaps {leap}{name}, any number of times in a straight line"),
                    n => format!("Leaps {leap}{name}, up to {n} times in a straight line"),
                };
            }
        };
        match self.range {
            1 => format!("Steps one square {lines}"),
            Ray::UNLIMITED => format!("Rides any distance {lines}"),
            n => format!("Rides up to {} {lines}", count(n, "square")),
        }
    }

    /// The directions kept, unless all are.
    fn directions(&self) -> Option<String> {
        let all: Vec<Vector> = self.atom.leaps().into_iter().flat_map(Vector::orbit).collect();
        if all.len() == self.steps.len() {
            return None;
        }
        type Test = fn(&Vector) -> bool;
        let halves: [(&str, Test); 4] = [
            ("forward", |v| v.y > 0),
            ("backward", |v| v.y < 0),
            ("left", |v| v.x < 0),
            ("right", |v| v.x > 0),
        ];
        let mut left = self.steps.clone();
        let mut parts = Vec::new();
        for (name, inside) in halves {
            if all.iter().filter(|step| inside(step)).all(|step| self.steps.contains(step))
                && left.iter().any(inside)
            {
                left.retain(|step| !inside(step));
                parts.push(name.to_owned());
            }
        }
        left.sort_by_key(|step| (Reverse(step.y), step.x));
        parts.extend(left.into_iter().map(direction));
        Some(list(parts, "or"))
    }
}

fn direction(step: Vector) -> String {
    let along = if step.y > 0 { "forward" } else { "back" };
    let across = if step.x > 0 { "right" } else { "left" };
    match step.slope() {
        Slope::Straight if step.x == 0 => along.to_owned(),
        Slope::Straight => across.to_owned(),
        Slope::Diagonal => format!("{along}-{across}"),
        Slope::Oblique => format!("{} {along} and {} {across}", step.y.abs(), step.x.abs()),
    }
}
