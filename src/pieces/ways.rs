//! The paths that lead to one square, for drawing them.

use serde::{Deserialize, Serialize};

use super::{
    Holds, Men, Paths,
    table::{Role, Step},
};
use crate::board::Square;
#[cfg(feature = "page")]
use crate::board::Vector;

/// More would hide each other.
const MOST_WAYS: usize = 6;

/// What a path needs of a square before its end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    /// A man there would block it.
    Empty,
    /// A man who stays.
    Hurdle,
    /// A man who is taken.
    Victim,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub passed: Vec<(Square, Need)>,
    pub to: Square,
}

impl Way {
    fn new(steps: &[Step], to: Square) -> Self {
        let need = |step: &Step| match step.passes {
            _ if step.role == Role::Taking => Need::Victim,
            Holds::EMPTY => Need::Empty,
            Holds::ANYTHING => Need::Nothing,
            _ => Need::Hurdle,
        };
        Self { passed: steps[..steps.len() - 1].iter().map(|step| (step.square, need(step))).collect(), to }
    }

    /// The squares of which it needs this, in order.
    pub fn needing(&self, need: Need) -> impl Iterator<Item = Square> {
        self.passed.iter().filter(move |&&(_, own)| own == need).map(|&(square, _)| square)
    }

    /// Whether it is the same move as the other, and needs nothing that the other does not.
    fn makes_needless(&self, other: &Self) -> bool {
        let is_shared = |stop: &(Square, Need)| stop.1 == Need::Nothing || other.passed.contains(stop);
        self.to == other.to
            && self.needing(Need::Victim).count() == other.needing(Need::Victim).count()
            && self.passed.iter().all(is_shared)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ways {
    /// The shortest first.
    pub shown: Vec<Way>,
    pub has_more: bool,
    /// The board's width, if the piece can go round its side edges.
    pub circumference: Option<u8>,
}

#[cfg(feature = "page")]
impl Ways {
    /// The leap from one square of a way to the next. On a cylinder it takes the shorter side.
    pub fn leap(&self, from: Square, to: Square) -> Vector {
        let Vector { x, y } = to - from;
        let round = self.circumference.map_or(x, |files| x - x.signum() * files as i8);
        Vector::new(if round.abs() < x.abs() { round } else { x }, y)
    }
}

impl Paths {
    /// The open paths that end on a square. Without any, those that take the man there on the way.
    pub fn ways(&self, men: &Men, square: Square, is_on_cylinder: bool) -> Ways {
        let mut ending = Vec::new();
        let mut taking = Vec::new();
        self.walk(
            |square| men.at(square),
            |target, trail| {
                let takes_him = trail.passed().any(|step| step.square == square && step.role == Role::Taking);
                if target.square == square {
                    ending.push((!target.is_legal(), Way::new(&trail.steps(), square)));
                } else if takes_him && target.is_legal() {
                    taking.push((false, Way::new(&trail.steps(), target.square)));
                }
            },
        );
        let mut all = if ending.is_empty() { taking } else { ending };
        all.sort_by_key(|(is_closed, way)| (*is_closed, way.passed.len()));
        let are_all_closed = all.first().is_some_and(|&(is_closed, _)| is_closed);
        let mut shown: Vec<Way> = Vec::new();
        for (_, way) in all.into_iter().filter(|&(is_closed, _)| is_closed == are_all_closed) {
            if shown.len() <= MOST_WAYS && !shown.iter().any(|kept| kept.makes_needless(&way)) {
                shown.push(way);
            }
        }
        let has_more = shown.len() > MOST_WAYS;
        shown.truncate(MOST_WAYS);
        Ways { shown, has_more, circumference: is_on_cylinder.then_some(self.size.files()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::Size, pieces::betza};

    /// From d4, each as its squares with the first letters of their needs.
    fn ways(text: &str, enemies: &str, square: &str) -> Vec<String> {
        let from = Size::CHESS.centre();
        let men = Men::around(from, Size::CHESS, &[], &Square::parse_list(enemies).unwrap()).unwrap();
        let paths = betza::parse(text).unwrap().piece().paths(Size::CHESS, from).unwrap();
        let written = |way: &Way| {
            let passed = way.passed.iter().map(|(square, need)| format!("{square}:{need:?} "));
            passed.chain([way.to.to_string()]).collect()
        };
        let mut ways: Vec<String> =
            paths.ways(&men, square.parse().unwrap(), false).shown.iter().map(written).collect();
        ways.sort();
        ways
    }

    #[test]
    fn a_way_tells_what_can_block_it_and_whom_it_takes() {
        assert_eq!(ways("FyafsF", "", "e7"), ["e5:Empty e6:Empty e7"]);
        assert_eq!(ways("afsK", "", "e6"), ["d5:Empty e6", "e5:Empty e6"]);
        assert_eq!(ways("NafsK", "", "e6"), ["e6"]);
        assert_eq!(ways("pR", "d6", "d7"), ["d5:Empty d6:Hurdle d7"]);
        assert_eq!(ways("[cQ-mK]", "d6", "d6"), ["d5:Empty d6:Victim d7"]);
        assert_eq!(ways("nN", "d5", "e6"), ["d5:Empty e6"]);
    }
}
