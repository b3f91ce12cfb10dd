//! The direction letters of a later leg, which turn from the last leap.

use super::Atom;
use crate::{
    board::Vector,
    pieces::{chain::Bend, compass::Headings},
};

/// The side to which a turn goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Left,
    Right,
    Either,
    /// That of the latest turn to a side.
    Same,
    Other,
}

/// An angle from straight on, in eighths of a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub eighths: i8,
    pub hand: Hand,
}

pub fn is_turn(letter: char) -> bool {
    "fbvlrszq".contains(letter)
}

fn hand(letter: char) -> Option<Hand> {
    Some(match letter {
        'l' => Hand::Left,
        'r' => Hand::Right,
        's' => Hand::Either,
        'q' => Hand::Same,
        'z' => Hand::Other,
        _ => return None,
    })
}

/// The angles of `f`, `b` or `v`, alone.
fn along(letter: char) -> &'static [i8] {
    match letter {
        'f' => &[0],
        'b' => &[4],
        'v' => &[0, 4],
        _ => &[],
    }
}

/// The turns halfway between a letter along the path and one across it.
fn between(lengthwise: char, hand: Hand) -> impl Iterator<Item = Turn> {
    along(lengthwise).iter().map(move |eighths| Turn { eighths: (eighths + 2) / 2, hand })
}

/// Reads letters of [`is_turn`] from left to right.
pub fn read(letters: &[char]) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut letters = letters.iter().copied().peekable();
    while let Some(first) = letters.next() {
        let second = letters.next_if(|&second| match first {
            _ if second == first => true,
            'f' | 'b' => hand(second).is_some(),
            'l' | 'r' => hand(second).is_none(),
            _ => false,
        });
        let second = second.filter(|&second| second != first);
        match (hand(first), second.map(|second| (second, hand(second)))) {
            (Some(hand), Some((lengthwise, _))) => turns.extend(between(lengthwise, hand)),
            (None, Some((_, Some(hand)))) => turns.extend(between(first, hand)),
            (Some(hand), None) => turns.push(Turn { eighths: 2, hand }),
            (None, _) => {
                turns.extend(along(first).iter().map(|&eighths| Turn { eighths, hand: Hand::Either }))
            }
        }
    }
    turns
}

/// For a leg after `a` that has no direction: never straight back, and no half right angle for four leaps.
pub fn usual(atom: Atom) -> Vec<Turn> {
    let angles: &[i8] = if atom.is_four_way() { &[0, 2] } else { &[0, 1, 2, 3] };
    angles.iter().map(|&eighths| Turn { eighths, hand: Hand::Either }).collect()
}

impl Turn {
    pub const STRAIGHT_ON: Self = Self { eighths: 0, hand: Hand::Either };

    /// Its angles to the left.
    pub fn angles(self, bend: Bend) -> impl Iterator<Item = i8> {
        let signs: &[i8] = match (self.hand, bend) {
            (Hand::Left, _) | (Hand::Same, Bend::Left) | (Hand::Other, Bend::Right) => &[1],
            (Hand::Right, _) | (Hand::Same, Bend::Right) | (Hand::Other, Bend::Left) => &[-1],
            (Hand::Either, _) | (_, Bend::Neither) => &[1, -1],
        };
        signs.iter().map(move |sign| sign * self.eighths)
    }
}

/// The leap of an atom that lies nearest to another leap turned left by an angle, or both on a tie.
pub fn nearest(atom: Atom, before: Vector, eighths: i8) -> Headings {
    // Each eighth also stretches it, which keeps it whole and does not matter.
    let start = (i64::from(before.x), i64::from(before.y));
    let (x, y) = (0..eighths.rem_euclid(8)).fold(start, |(x, y), _| (x - y, x + y));
    // The cosine's signed square, as a fraction, but for a common factor.
    let closeness = |leap: Vector| {
        let dot = x * i64::from(leap.x) + y * i64::from(leap.y);
        (dot * dot.abs(), i64::from(leap.x).pow(2) + i64::from(leap.y).pow(2))
    };
    let is_as_near = |leap, other| {
        let ((over, under), (others_over, others_under)) = (closeness(leap), closeness(other));
        over * others_under >= others_over * under
    };
    let compass = atom.compass();
    let own = compass.headings(|leap| atom.has(leap));
    compass.headings(|leap| atom.has(leap) && own.iter().all(|other| is_as_near(leap, compass.leap(other))))
}
