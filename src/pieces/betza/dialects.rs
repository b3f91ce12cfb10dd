//! Remarks: which reading is shown, and how other programs read the same string.
//!
//! Fairy-Stockfish is that of pyffish 0.0.90, and XBoard its code of 2016.

use super::{
    Atom, Form, Term, directions,
    legs::WrittenLeg,
    modifiers::{Place, signs},
};
use crate::{
    board::{Slope, Vector},
    pieces::{
        Hop, Ray,
        chain::{Condition, Crossing},
    },
    words::list,
};

const L_IS_CAMEL: &str = "L is read as the camel, as in Fairy-Stockfish. In XBoard it is the zebra.";
const J_IS_ZEBRA: &str = "J is read as the zebra, as in Fairy-Stockfish. In XBoard it is the camel.";
const DIRECTIONS_APART: &str = "Direction letters pair only when they stand side by side, so these add up.";
const SHARED_LINE: &str = "The ride and the hop are independent, as in XBoard. \
                           In Fairy-Stockfish they leak into each other.";
const FALCON: &str = "nCnZ has one path to each square. The falcon, afafsKafsafzfK, has three.";

/// A term's only leg.
fn lone_leg(term: &Term) -> Option<&WrittenLeg> {
    term.legs().first().filter(|leg| leg.modifiers.place == Place::ALONE)
}

/// A lame ride, a hop by leaps, or a grasshopper's hop of a limited range.
fn has_rare_gait(leg: &WrittenLeg) -> bool {
    let hop = leg.modifiers.hop();
    (leg.crossing() == Crossing::Lame && leg.range > 1)
        || (hop != Hop::Never && leg.atom.leap().length() > 1)
        || (hop == Hop::Grasshopper && leg.range < Ray::UNLIMITED)
}

fn range_digits(written: &str) -> &str {
    &written[written.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

/// What a user should know about this mix of hop, lameness and range.
fn remark_on_gait(leg: &WrittenLeg) -> Option<&'static str> {
    let long = leg.atom.leap().length();
    let hops = leg.modifiers.hop() != Hop::Never;
    let is_lame = leg.crossing() == Crossing::Lame;
    Some(if hops && leg.range == 1 {
        "This leg gives no moves: a hop needs a range of at least 2, one step to the hurdle and one beyond."
    } else if leg.crossing() == Crossing::Skiing && leg.range == 1 {
        "This leg gives no moves: the square that j skips counts towards its range of 1."
    } else if is_lame && long == 1 {
        "n changes nothing here: a single step has no square on the way."
    } else if is_lame && long > 2 {
        "A lame leap takes its straight steps first, then its diagonal ones, \
         and a man on any of them blocks it. Other programs differ."
    } else if has_rare_gait(leg) {
        "This follows from the general rules, as in XBoard. Fairy-Stockfish does not play it as written."
    } else {
        return None;
    })
}

fn remarks_on_directions(leg: &WrittenLeg) -> Vec<String> {
    let slope = leg.atom.leap().slope();
    let groups = |letters| directions::groups(slope, &signs(letters)).unwrap_or_default();
    let steering = leg.modifiers.steering();
    let joined = groups(&steering);
    let read =
        if leg.modifiers.place == Place::ALONE { groups(leg.modifiers.letters()) } else { joined.clone() };
    let mut numbered = read.iter().enumerate();
    let dialect = numbered.find_map(|(index, group)| group.dialect(slope, read.get(index + 1).copied()));
    dialect.into_iter().chain((read != joined).then(|| DIRECTIONS_APART.to_owned())).collect()
}

fn own_remarks(term: &Term, written: &str) -> Vec<String> {
    let mut remarks = Vec::new();
    remarks.extend(written.contains('L').then(|| L_IS_CAMEL.to_owned()));
    remarks.extend(written.contains('J').then(|| J_IS_ZEBRA.to_owned()));
    let digits = range_digits(written);
    if digits.len() > 1 {
        remarks.push(format!("The range is read as {digits}. Fairy-Stockfish reads its first digit only."));
    }
    let first = term.legs().first().filter(|leg| leg.atom != Atom::King);
    remarks.extend(first.map(remarks_on_directions).unwrap_or_default());
    remarks.extend(term.legs().iter().filter_map(remark_on_gait).map(str::to_owned));
    remarks.dedup();
    remarks
}

/// Whether a hop shares a kind of line with a plain ride in another direction or range.
fn shares_line(hop: &WrittenLeg, others: &[WrittenLeg]) -> bool {
    let leaks = |ride: &WrittenLeg| {
        let is_ride = ride.modifiers.hop() == Hop::Never && ride.range > 1;
        is_ride && ride.atom == hop.atom && (ride.steering, ride.range) != (hop.steering, hop.range)
    };
    hop.modifiers.hop() != Hop::Never && others.iter().any(leaks)
}

fn is_lame_leap(leg: &WrittenLeg, x: i8, y: i8) -> bool {
    leg.crossing() == Crossing::Lame && leg.atom == Atom::Leap(Vector::new(x, y))
}

pub fn add_remarks(terms: &mut [Term], text: &str) {
    let lone_legs: Vec<WrittenLeg> = terms.iter().filter_map(lone_leg).cloned().collect();
    let has_lame_camel = lone_legs.iter().any(|leg| is_lame_leap(leg, 3, 1));
    for term in terms {
        let mut remarks = own_remarks(term, &text[term.span.clone()]);
        if let Some(leg) = lone_leg(term) {
            remarks.extend(shares_line(leg, &lone_legs).then(|| SHARED_LINE.to_owned()));
            remarks.extend((has_lame_camel && is_lame_leap(leg, 3, 2)).then(|| FALCON.to_owned()));
        }
        term.remarks.extend(remarks);
    }
}

/// A term, with its text.
struct Written<'a> {
    term: &'a Term,
    text: &'a str,
}

impl Written<'_> {
    fn any_leg(&self, test: impl Fn(&WrittenLeg) -> bool) -> bool {
        self.term.legs().iter().any(test)
    }

    fn has_brackets(&self) -> bool {
        matches!(self.term.form, Form::Brackets { .. })
    }

    /// The direction letters of a first leg that is the king's or the queen's.
    fn kings_directions(&self) -> String {
        let first = self.term.legs().first().filter(|leg| leg.atom == Atom::King);
        first.map(|leg| signs(&leg.modifiers.steering())).into_iter().flatten().collect()
    }

    fn in_fairy_stockfish(&self) -> Vec<&'static str> {
        let directions = self.kings_directions();
        let has_both_kinds = directions.contains(['f', 'b', 'v']) && directions.contains(['l', 'r', 's']);
        let is_missing_rider = |leg: &WrittenLeg| {
            let Vector { x, y } = leg.atom.leap();
            leg.range > 1 && leg.curve().is_none() && matches!((x, y), (2, 0 | 2) | (3, 0..=2))
        };
        let differences = [
            (self.has_brackets(), "plays the atoms in brackets apart, so that [F?R] is FR"),
            (self.text.contains('U'), "gives U no moves"),
            (
                self.any_leg(|leg| leg.condition() == Condition::Unmoved),
                "allows i from rank 2 only, by default",
            ),
            (has_both_kinds || directions.contains('h'), "takes these directions on K or Q for other moves"),
            (self.any_leg(is_missing_rider), "gives a rider of D, A, H, C or Z no moves"),
        ];
        differences.into_iter().filter_map(|(applies, difference)| applies.then_some(difference)).collect()
    }

    /// The differences that the term's own remarks tell of, in fewer words.
    fn remarked_of_fairy_stockfish(&self, lone_legs: &[WrittenLeg]) -> Vec<&'static str> {
        let is_long_and_lame =
            |leg: &WrittenLeg| leg.crossing() == Crossing::Lame && leg.atom.leap().length() > 2;
        let has_remark = |words| self.term.remarks.iter().any(|remark| remark.contains(words));
        let differences = [
            (self.text.contains('(') && self.text.contains(','), "has no numbered leaps"),
            (range_digits(self.text).len() > 1, "reads only the first digit of a range"),
            (self.any_leg(is_long_and_lame), "blocks a long lame leap on other squares"),
            (self.any_leg(has_rare_gait), "does not play this hop or lame ride as written"),
            (has_remark(directions::NO_MOVES_THERE), "gives these directions no moves"),
            (
                lone_leg(self.term).is_some_and(|leg| shares_line(leg, lone_legs)),
                "lets the ride and the hop leak into each other",
            ),
        ];
        differences.into_iter().filter_map(|(applies, difference)| applies.then_some(difference)).collect()
    }

    fn in_xboard(&self) -> Vec<&'static str> {
        if self.has_brackets() || self.text.contains(['X', 'Y', 'U']) {
            return vec![if self.has_brackets() {
                "stops reading at a bracket"
            } else {
                "stops reading at X, Y or U"
            }];
        }
        let has_repeats = matches!(&self.term.form, Form::Legs { repeats, .. } if !repeats.is_empty());
        let has_mode_first = |leg: &WrittenLeg| {
            let mode = leg.modifiers.find("mcdpg");
            mode.zip(leg.modifiers.steering().last()).is_some_and(|(mode, direction)| mode.at < direction.at)
        };
        let is_later = |leg: &WrittenLeg| !leg.modifiers.place.is_first;
        let has_ffs =
            |leg: &WrittenLeg| signs(&leg.modifiers.steering()).windows(3).any(|run| run == ['f', 'f', 's']);
        let is_doubled =
            self.text.as_bytes().windows(2).any(|two| two[0] == two[1] && two[0].is_ascii_uppercase());
        let differences = [
            (has_repeats, "has no repeats"),
            (self.text.contains(['z', 'q']), "ignores z and q"),
            (
                self.any_leg(|leg| leg.condition() == Condition::Unmoved),
                "allows i only to a piece that has not moved",
            ),
            (
                !self.kings_directions().is_empty(),
                "gives K and Q eight separate directions, so that fK is one step",
            ),
            (self.any_leg(has_mode_first), "needs the directions before the mode, as in fmW"),
            (is_doubled, "needs a 0 for a doubled letter, as in N0"),
            (
                self.any_leg(|leg| is_later(leg) && leg.atom.leap().slope() == Slope::Oblique),
                "takes wrong leaps in the legs of an oblique atom",
            ),
            (self.any_leg(|leg| is_later(leg) && has_ffs(leg)), "reads ffs in a later leg as f and fs"),
            (
                self.any_leg(|leg| leg.modifiers.modes().leaves_board),
                "wraps round at an o before the last leg",
            ),
        ];
        differences.into_iter().filter_map(|(applies, difference)| applies.then_some(difference)).collect()
    }
}

/// One sentence with all of a program's differences, each once.
fn sentence(program: &str, differences: impl Iterator<Item = String>) -> Option<String> {
    let mut distinct: Vec<String> = Vec::new();
    for difference in differences {
        if !distinct.contains(&difference) {
            distinct.push(difference);
        }
    }
    (!distinct.is_empty()).then(|| format!("{program} {}.", distinct.join("; ")))
}

fn written<'a>(terms: &'a [Term], text: &'a str) -> Vec<Written<'a>> {
    terms.iter().map(|term| Written { term, text: &text[term.span.clone()] }).collect()
}

fn in_fairy_stockfish(written: &[Written]) -> impl Iterator<Item = String> {
    let is_used = |letter: &&str| written.iter().any(|written| written.text.contains(letter));
    let dropped: Vec<&str> =
        ["a", "y", "o", "j", "d", "z", "q", "X", "Y"].into_iter().filter(is_used).collect();
    let letters = if dropped.len() == 1 { "letter" } else { "letters" };
    let drops = (!dropped.is_empty())
        .then(|| format!("drops the {letters} {} without a warning", list(&dropped, "and")));
    drops.into_iter().chain(written.iter().flat_map(Written::in_fairy_stockfish).map(str::to_owned))
}

/// All that Fairy-Stockfish plays differently, with what the terms' own remarks say of it.
pub fn misreading(terms: &[Term], text: &str) -> Option<String> {
    let written = written(terms, text);
    let lone_legs: Vec<WrittenLeg> = terms.iter().filter_map(lone_leg).cloned().collect();
    let remarked = written.iter().flat_map(|term| term.remarked_of_fairy_stockfish(&lone_legs));
    sentence("Fairy-Stockfish", in_fairy_stockfish(&written).chain(remarked.map(str::to_owned)))
}

pub fn elsewhere(terms: &[Term], text: &str) -> Vec<String> {
    let written = written(terms, text);
    let is_crooked = written.iter().any(|written| written.text.contains('z'));
    let in_fork = is_crooked.then(|| "takes z for “as far as possible”".to_owned());
    let sentences = [
        sentence("Fairy-Stockfish", in_fairy_stockfish(&written)),
        sentence("Its fork Fairy-Stockfish-X", in_fork.into_iter()),
        sentence("XBoard", written.iter().flat_map(Written::in_xboard).map(str::to_owned)),
    ];
    sentences.into_iter().flatten().collect()
}
