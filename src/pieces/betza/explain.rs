//! A term in words, leg by leg.

use std::cmp::Reverse;

use super::{
    Form, Term,
    atom::leaper_name,
    legs::WrittenLeg,
    modifiers::Modes,
    repeats::Repeat,
    turns::{Hand, Turn},
};
use crate::{
    board::{Slope, Vector},
    pieces::{
        Holds, Hop, Mode, Ray,
        chain::{Bend, Condition, Crossing, Curve, ENDLESS, Finish},
        compass::Headings,
    },
    words::{capitalised, count, list},
};

const EN_PASSANT: &str = "It can take en passant a man who has just made a lame move across that square, \
                          which is not drawn.";

impl Term {
    /// A few sentences that say what the term lets a piece do. Those on several legs are in
    /// [`Term::leg_by_leg`].
    pub fn meaning(&self) -> String {
        match &self.form {
            Form::Legs { legs, .. } if legs.len() == 1 => legs[0].in_words(legs[0].steering.at_start()),
            Form::Legs { legs, repeats } if repeats.is_empty() => all_or_nothing(legs.len()),
            Form::Legs { repeats, .. } => {
                let each: Vec<String> = repeats.iter().map(Repeat::in_words).collect();
                format!("{} Made once, that gives these legs.", each.join(" "))
            }
            Form::Brackets { legs, stops, directions } => {
                let mut words = match &stops[..] {
                    [] => all_or_nothing(legs.len()),
                    stops => self.with_stops(legs.len(), stops),
                };
                if !directions.is_empty() {
                    words += &format!(
                        " Only paths whose first two leaps add up to the direction {directions} count."
                    );
                }
                words
            }
            Form::Anywhere(modes) => format!("Leaps to any other square.{}", landing(*modes)),
            Form::Castling { squares, sides } => format!(
                "Castles {sides} with the man in the corner, the king going {}. \
                 That needs a game, and is not drawn.",
                count(squares, "square")
            ),
        }
    }

    /// How a move can end with a leg in brackets that is not the last.
    fn stop_after(&self, number: usize) -> String {
        let ending = self.chains[0].stages[number - 1].iter().find_map(|leg| match leg.finish {
            Finish::Last { lands_on, hop, .. } => Some((Mode::of(lands_on)?, hop)),
            Finish::Onward { .. } => None,
        });
        let how = match ending {
            Some((Mode::Both, _)) => "on an empty square or with a capture",
            Some((Mode::MoveOnly, _)) => "on an empty square",
            Some((Mode::CaptureOnly, _)) => "with a capture",
            None => "in a way that is not drawn",
        };
        let hop =
            if ending.is_some_and(|(_, hop)| hop != Hop::Never) { ", once it has hopped a man" } else { "" };
        format!("after leg {number}, {how}{hop}")
    }

    fn with_stops(&self, legs: usize, stops: &[usize]) -> String {
        let stops: Vec<String> = stops.iter().map(|&number| self.stop_after(number)).collect();
        format!("Moves in up to {legs} legs. It may stop {}.", stops.join(", or "))
    }

    /// A few sentences for each leg, if there are several.
    pub fn leg_by_leg(&self) -> Vec<String> {
        let [first, later @ ..] = self.legs() else { return Vec::new() };
        if later.is_empty() {
            return Vec::new();
        }
        let mut headings = first.steering.at_start();
        let mut words = vec![first.in_words(headings)];
        for leg in later {
            let next =
                |before| Bend::ALL.into_iter().flat_map(move |bend| leg.steering.after(bend, before).iter());
            headings = headings.iter().flat_map(next).collect();
            words.push(leg.in_words(headings));
        }
        words
    }
}

fn all_or_nothing(legs: usize) -> String {
    format!("Moves in {legs} legs, and cannot stop between them.")
}

impl Repeat {
    fn in_words(&self) -> String {
        let times = self
            .most
            .map_or("any number of times".to_owned(), |most| format!("up to {}", count(most, "time")));
        format!("The part ({}) is left out, or made {times}.", self.text)
    }
}

/// Sentences on where a move may end, each after a space.
fn landing(Modes { passes, takes, en_passant, .. }: Modes) -> String {
    let words = match (passes.meets(Holds::EMPTY), takes) {
        (true, Holds::ENEMY) => "",
        (true, Holds::NEVER) if en_passant => " It makes no ordinary capture this way.",
        (true, Holds::NEVER) => " It cannot capture this way.",
        (true, Holds::FRIEND) => " It can capture a friend this way, but no enemy.",
        (true, _) => " It can capture a friend too.",
        (false, Holds::NEVER) => " It makes no ordinary move or capture this way.",
        (false, Holds::ENEMY) => " It goes this way only to capture.",
        (false, Holds::FRIEND) => " It goes this way only to capture a friend.",
        (false, _) => " It goes this way only to capture, a friend or an enemy.",
    };
    if en_passant { format!("{words} {EN_PASSANT}") } else { words.to_owned() }
}

/// The same for a leg that is not the last.
fn pausing(Modes { passes, takes, en_passant, leaves_board }: Modes) -> String {
    let man = |holds: Holds| match holds & Holds::MAN {
        Holds::NEVER => None,
        Holds::FRIEND => Some("a friend"),
        Holds::ENEMY => Some("an enemy"),
        _ => Some("any man"),
    };
    let places = [
        passes.meets(Holds::EMPTY).then(|| "an empty square".to_owned()),
        man(takes).map(|man| format!("{man} (who is taken)")),
        man(passes).map(|man| format!("{man} (who stays)")),
        leaves_board.then(|| "the first square off the board".to_owned()),
    ];
    let places = list(places.into_iter().flatten(), "or");
    let words = if places.is_empty() { places } else { format!(" It goes on from {places}.") };
    if en_passant { format!("{words} {EN_PASSANT}") } else { words }
}

impl Turn {
    fn in_words(self) -> String {
        let side = match self.hand {
            Hand::Left => "left",
            Hand::Right => "right",
            Hand::Either => "either way",
            Hand::Same => "to the side of its last turn",
            Hand::Other => "to the other side from its last turn",
        };
        match self.eighths {
            0 => "straight on".to_owned(),
            4 => "straight back".to_owned(),
            eighths => format!("{}° {side}", 45 * i16::from(eighths)),
        }
    }
}

impl WrittenLeg {
    /// `headings` are those that it can have.
    fn in_words(&self, headings: Headings) -> String {
        let place = self.modifiers.place;
        let motion = self.motion(headings);
        let mut words = match self.directions().filter(|_| place.is_first) {
            Some(directions) => format!("{}, {directions}.", capitalised(&motion)),
            None if place.is_first => format!("{}.", capitalised(&motion)),
            None => format!("{}, it {motion}.", self.turning()),
        };
        for sentence in self.needs().into_iter().flatten() {
            words += " ";
            words += sentence;
        }
        let modes = self.modifiers.modes();
        words + &if place.is_last { landing(modes) } else { pausing(modes) }
    }

    fn turning(&self) -> String {
        let is_any_but_back =
            (0..4).all(|eighths| self.turns.contains(&Turn { eighths, hand: Hand::Either }));
        if is_any_but_back && self.turns.len() == 4 {
            return "Heading any way but straight back".to_owned();
        }
        let mut turns: Vec<String> = self.turns.iter().map(|turn| turn.in_words()).collect();
        turns.dedup();
        let roughly = if self.turns_roughly { "as near as it can to " } else { "" };
        format!("Heading {roughly}{}", list(turns, "or"))
    }

    fn needs(&self) -> [Option<&'static str>; 4] {
        let hop = match self.modifiers.hop() {
            Hop::Never => None,
            Hop::Cannon => Some("It must hop over exactly one man on the way."),
            Hop::Grasshopper => Some("It must hop over one man, and lands directly behind."),
        };
        let crossing = match self.crossing() {
            Crossing::Lame if !self.atom.is_step() => Some("A man in its path blocks the leap."),
            Crossing::Free | Crossing::Lame => None,
            Crossing::Jumping => Some("The leap must jump exactly one man."),
            Crossing::Skiing => Some("It skips the first square, whatever is on it."),
        };
        let joins_edges = self.modifiers.place.is_last && self.modifiers.has_any("o");
        let condition = match self.condition() {
            Condition::Always => None,
            Condition::Unmoved if self.is_one_rank_on() => {
                Some("It does so only from one rank past its start. That needs a game, and is not drawn.")
            }
            Condition::Unmoved => {
                Some("Only a piece that has not moved does so: it is drawn from ranks 1 and 2.")
            }
            Condition::AsLongAsLastRide => Some("It goes exactly as far as in its last ride."),
        };
        [hop, crossing, joins_edges.then_some("The board’s side edges are joined."), condition]
    }

    fn leaps(&self, headings: Headings) -> Vec<Vector> {
        headings.iter().map(|heading| self.atom.compass().leap(heading)).collect()
    }

    fn motion(&self, headings: Headings) -> String {
        let mut kinds: Vec<Vector> = self.leaps(headings).into_iter().map(Vector::leap).collect();
        kinds.sort();
        kinds.dedup();
        if kinds.is_empty() {
            kinds.push(self.atom.leap());
        }
        let curve = self.curve().map(|Curve { eighths, zigzags }| {
            let angle = if kinds[0].slope() == Slope::Oblique {
                "to its next leap"
            } else {
                &format!("{}°", 45 * eighths)
            };
            let side =
                if zigzags { "to each side in turn" } else { "always to one side, short of a full circle" };
            format!(", turning {angle} after each, {side}")
        });
        let is_endless = self.range == ENDLESS || (curve.is_none() && self.range >= Ray::UNLIMITED);
        let times =
            if is_endless { "any number of times".to_owned() } else { format!("up to {} times", self.range) };
        if !self.atom.is_step() {
            let leap = |leap: &Vector| match leaper_name(*leap) {
                Some(name) => format!("{leap} like the {name}"),
                None => leap.to_string(),
            };
            let leaps = list(kinds.iter().map(leap), "or");
            return match self.range {
                1 => format!("leaps {leaps}"),
                _ => format!("leaps {leaps}, {times}{}", curve.as_deref().unwrap_or(" in a straight line")),
            };
        }
        let lines = match kinds[..] {
            [Vector { y: 0, .. }] => "along a rank or file",
            [_] => "diagonally",
            _ => "straight or diagonally",
        };
        match curve {
            _ if self.range == 1 => format!("steps one square {lines}"),
            Some(curve) => format!("steps {lines} {times}{curve}"),
            None if is_endless => format!("rides any distance {lines}"),
            None => format!("rides up to {} {lines}", count(self.range, "square")),
        }
    }

    /// The directions kept, unless all are.
    fn directions(&self) -> Option<String> {
        let compass = self.atom.compass();
        let all = self.leaps(compass.headings(|leap| self.atom.has(leap)));
        let steps = self.leaps(self.steering.at_start());
        if steps.is_empty() {
            return Some("in no direction".to_owned());
        }
        if all.len() == steps.len() {
            return None;
        }
        type Test = fn(&Vector) -> bool;
        let halves: [(&str, Test); 4] = [
            ("forward", |v| v.y > 0),
            ("backward", |v| v.y < 0),
            ("left", |v| v.x < 0),
            ("right", |v| v.x > 0),
        ];
        let mut left = steps.clone();
        let mut parts = Vec::new();
        for (name, inside) in halves {
            if all.iter().filter(|step| inside(step)).all(|step| steps.contains(step))
                && left.iter().any(inside)
            {
                left.retain(|step| !inside(step));
                parts.push(name.to_owned());
            }
        }
        left.sort_by_key(|step| (Reverse(step.y), step.x));
        parts.extend(left.into_iter().map(direction));
        Some(format!("{} only", list(parts, "or")))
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
