//! One leg as it is written, and the leg of a chain that it stands for.

use super::{
    Atom, BetzaError, Problem, directions,
    modifiers::{Letter, Modifiers, Place, signs},
    turns::{self, Turn},
};
use crate::{
    board::{Slope, Vector},
    pieces::{
        chain::{Condition, Crossing, Curve, Finish, Leg, Steering},
        compass::Headings,
    },
};

#[derive(Clone, Debug)]
pub struct WrittenLeg {
    pub modifiers: Modifiers,
    pub atom: Atom,
    pub range: u8,
    /// Empty in a first leg.
    pub turns: Vec<Turn>,
    /// Whether its atom may have no leap at the very angle of a turn.
    pub turns_roughly: bool,
    pub steering: Steering,
}

/// A test for the leaps of one slope, from direction letters among other ones.
pub fn direction_test(
    letters: &[Letter],
    like: Vector,
) -> Result<impl Fn(Vector) -> bool + use<>, BetzaError> {
    let groups = directions::groups(like.slope(), &signs(letters))
        .map_err(|lone| letters[lone.index].refused(Problem::LoneHalf))?;
    Ok(move |leap| directions::keeps(&groups, leap))
}

fn first_headings(atom: Atom, modifiers: &Modifiers) -> Result<Headings, BetzaError> {
    // A move of one leg is read as Fairy-Stockfish reads it: letters pair only if they stand side by side.
    let is_alone = modifiers.place == Place::ALONE;
    let letters = if is_alone { modifiers.letters().to_vec() } else { modifiers.steering() };
    if atom == Atom::King {
        let letters = modifiers.steering();
        return match letters.first() {
            Some(first) if first.sign == 'h' => Err(first.refused(Problem::LoneHalf)),
            _ => Ok(atom.compass().headings(|step| directions::keeps_kings(&signs(&letters), step))),
        };
    }
    let is_kept = direction_test(&letters, atom.leap())?;
    Ok(atom.compass().headings(|leap| atom.has(leap) && is_kept(leap)))
}

impl WrittenLeg {
    pub fn first(modifiers: Modifiers, atom: Atom, range: u8) -> Result<Self, BetzaError> {
        let steering = Steering::fixed(first_headings(atom, &modifiers)?);
        Ok(Self { modifiers, atom, range, turns: Vec::new(), turns_roughly: false, steering })
    }

    /// A leg after `a`, which goes round the compass of its term's atom.
    pub fn again(modifiers: Modifiers, atom: Atom, range: u8) -> Self {
        let letters = signs(&modifiers.steering());
        let turns = if letters.is_empty() { turns::usual(atom) } else { turns::read(&letters) };
        let steering = Steering::new(|bend, before| {
            turns.iter().flat_map(|turn| turn.angles(bend)).map(|angle| before.turned(angle)).collect()
        });
        Self { modifiers, atom, range, turns, turns_roughly: false, steering }
    }

    /// A later leg in brackets, which has an atom of its own.
    pub fn after(earlier: Atom, modifiers: Modifiers, atom: Atom, range: u8) -> Self {
        let letters = signs(&modifiers.steering());
        let turns = if letters.is_empty() { vec![Turn::STRAIGHT_ON] } else { turns::read(&letters) };
        let steering = Steering::new(|bend, before| {
            let nearest = |angle| turns::nearest(atom, earlier.compass().leap(before), angle).iter();
            turns.iter().flat_map(|turn| turn.angles(bend)).flat_map(nearest).collect()
        });
        let is_exact = |turn: &Turn| {
            let keeps_slope =
                atom.leap().slope() == earlier.leap().slope() && atom.is_four_way() && earlier.is_four_way();
            (atom == Atom::King && earlier.leap().slope() != Slope::Oblique)
                || ((atom == earlier || keeps_slope) && turn.eighths % 2 == 0)
        };
        Self { turns_roughly: !turns.iter().all(is_exact), modifiers, atom, range, turns, steering }
    }

    pub fn crossing(&self) -> Crossing {
        match self.modifiers.find("nj").map(|letter| letter.sign) {
            Some('n') => Crossing::Lame,
            Some(_) if self.atom.is_step() => Crossing::Skiing,
            Some(_) => Crossing::Jumping,
            None => Crossing::Free,
        }
    }

    pub fn curve(&self) -> Option<Curve> {
        let letter = self.modifiers.find("zq").filter(|_| self.modifiers.place.is_first)?;
        Some(Curve { eighths: if self.atom.is_four_way() { 2 } else { 1 }, zigzags: letter.sign == 'z' })
    }

    pub fn condition(&self) -> Condition {
        match (self.modifiers.has_any("i"), self.modifiers.place.is_first) {
            (false, _) => Condition::Always,
            (true, true) => Condition::Unmoved,
            (true, false) => Condition::AsLongAsLastRide,
        }
    }

    /// `ii`, which only a game's starting position can place.
    pub fn is_one_rank_on(&self) -> bool {
        self.modifiers.count('i') == 2
    }

    /// `next` is the stage that it leads to, unless it is the last. `None` for a leg that is not drawn.
    pub fn leg(&self, next: Option<usize>) -> Option<Leg> {
        let modes = self.modifiers.modes();
        let finish = match next {
            Some(stage) => Finish::Onward {
                passes: modes.passes,
                takes: modes.takes,
                may_leave_board: modes.leaves_board,
                stage,
            },
            None => Finish::Last {
                lands_on: modes.passes | modes.takes,
                hop: self.modifiers.hop(),
                curve: self.curve(),
                joins_side_edges: self.modifiers.has_any("o"),
            },
        };
        (!self.is_one_rank_on()).then_some(Leg {
            compass: self.atom.compass(),
            steering: self.steering,
            range: self.range,
            crossing: self.crossing(),
            condition: self.condition(),
            finish,
        })
    }

    /// Refuses an `i` that has no ride before it to be as long as.
    pub fn check_length(&self, follows_ride: bool) -> Result<(), BetzaError> {
        const RULE: &str = "in a later leg repeats the length of an earlier ride, and no leg before it rides";
        match self.modifiers.find("i").filter(|_| !self.modifiers.place.is_first && !follows_ride) {
            Some(letter) => Err(letter.refused(Problem::Misplaced { letter: 'i', rule: RULE })),
            None => Ok(()),
        }
    }
}
