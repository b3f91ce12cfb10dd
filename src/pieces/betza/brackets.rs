//! Legs in square brackets, each with an atom of its own: `[F?R]`, and Betza's `t[FR]`.

use super::{
    BetzaError, Form, Problem, Term,
    directions::is_direction,
    error::Foreign,
    legs::{WrittenLeg, direction_test},
    modifiers::{Letter, Modifiers, Place},
    reader::{RangedAtom, Reader},
};
use crate::{
    board::Vector,
    fault::Span,
    pieces::{
        chain::{Bend, Chain, Steering},
        compass::Heading,
    },
    words::{is_blank, is_dash},
};

/// What stands between two signs.
struct Part {
    letters: Vec<Letter>,
    atom: RangedAtom,
    /// Whether a move may end with it.
    may_end: bool,
}

/// Its letters and its atom.
fn part(reader: &mut Reader) -> Result<Part, BetzaError> {
    reader.take_while(is_blank);
    let start = reader.at;
    let letters = reader.letters()?;
    if let Some(letter) = letters.iter().find(|letter| matches!(letter.sign, 'a' | 'y')) {
        let rule = "has no use in square brackets, where - begins a leg and each leg has its own range";
        return Err(letter.refused(Problem::Misplaced { letter: letter.sign, rule }));
    }
    let atom = reader.ranged_atom(start)?;
    reader.take_while(is_blank);
    Ok(Part { letters, atom, may_end: true })
}

fn parts(reader: &mut Reader, brackets: &Span) -> Result<Vec<Part>, BetzaError> {
    let mut parts = Vec::new();
    loop {
        let part = part(reader)?;
        let sign = reader.peek().unwrap_or_default();
        reader.at += sign.len_utf8();
        match sign {
            '?' => parts.push(part),
            _ if is_dash(sign) => parts.push(Part { may_end: false, ..part }),
            ']' if !parts.is_empty() => return Ok(parts.into_iter().chain([part]).collect()),
            _ if sign.is_alphabetic() || matches!(sign, '(' | '[') => {
                return Err(Problem::Foreign(Foreign::OldBrackets).at(brackets.clone()));
            }
            _ => return Err(Problem::BadBrackets.at(brackets.clone())),
        }
    }
}

/// Of `t[AB]`, which may stop after `A` only if `B` rides.
fn betzas_parts(reader: &mut Reader, brackets: &Span) -> Result<Vec<Part>, BetzaError> {
    let older = || Problem::Foreign(Foreign::OldBrackets).at(brackets.clone());
    let first = part(reader).map_err(|_| older())?;
    let second = part(reader).map_err(|_| older())?;
    if !reader.take("]") || second.letters.iter().any(|letter| is_direction(letter.sign)) {
        return Err(older());
    }
    Ok(vec![Part { may_end: second.atom.range() > 1, ..first }, second])
}

/// The letters before the bracket.
struct Outside {
    modes: Vec<Letter>,
    directions: Vec<Letter>,
}

impl Outside {
    fn new(letters: &[Letter]) -> Result<Self, BetzaError> {
        let (directions, modes): (Vec<Letter>, Vec<Letter>) =
            letters.iter().partition(|letter| is_direction(letter.sign));
        if let Some(letter) = modes.iter().find(|letter| !matches!(letter.sign, 'm' | 'c')) {
            let rule = "belongs inside the brackets. Only m, c and directions stand before them";
            return Err(letter.refused(Problem::Misplaced { letter: letter.sign, rule }));
        }
        Modifiers::new(modes.clone(), Place::ALONE)?;
        Ok(Self { modes, directions })
    }

    /// For each heading of the first leg, and each of the second, whether the directions keep the two.
    fn kept_pairs(&self, parts: &[Part]) -> Result<Vec<(Heading, Heading)>, BetzaError> {
        let [first, second] = [0, 1].map(|index| written(parts, index, None));
        let (first, second) = (first?, second?);
        let mut pairs = Vec::new();
        for before in first.steering.at_start().iter() {
            for next in second.steering.after(Bend::Neither, before).iter() {
                let sum = first.atom.compass().leap(before) + second.atom.compass().leap(next);
                if sum != Vector::new(0, 0) && direction_test(&self.directions, sum)?(sum) {
                    pairs.push((before, next));
                }
            }
        }
        Ok(pairs)
    }
}

/// A part as a leg. One that ends the move is given the modes from outside; the last part always does.
fn written(parts: &[Part], index: usize, ending: Option<&[Letter]>) -> Result<WrittenLeg, BetzaError> {
    let Part { letters, atom, .. } = &parts[index];
    let place = Place { is_first: index == 0, is_last: ending.is_some() || index + 1 == parts.len() };
    let is_new = |mode: &&Letter| letters.iter().all(|own| own.sign != mode.sign);
    let letters = letters.iter().chain(ending.unwrap_or_default().iter().filter(is_new)).copied().collect();
    let modifiers = Modifiers::new(letters, place)?;
    if let Some(letter) = modifiers.find("g").filter(|_| !place.is_last) {
        let rule = "stands only in the last leg of square brackets. Use p before that";
        return Err(letter.refused(Problem::Misplaced { letter: 'g', rule }));
    }
    let leg = match parts[..index].last() {
        Some(earlier) => WrittenLeg::after(earlier.atom.atom, modifiers, atom.atom, atom.range()),
        None => WrittenLeg::first(modifiers, atom.atom, atom.range())?,
    };
    leg.check_length(parts[..index].iter().any(|part| part.atom.range() > 1))?;
    Ok(leg)
}

/// Keeps of the first two legs what lies on one of these pairs of headings.
fn narrowed(leg: WrittenLeg, index: usize, pairs: &[(Heading, Heading)]) -> WrittenLeg {
    let steering = match index {
        0 => Steering::fixed(pairs.iter().map(|&(first, _)| first).collect()),
        1 => Steering::new(|_, before| {
            pairs.iter().filter(|&&(first, _)| first == before).map(|&(_, second)| second).collect()
        }),
        _ => leg.steering,
    };
    WrittenLeg { steering, ..leg }
}

/// `t[AB]` as it is read.
fn respelled(text: &str, parts: &[Part], brackets: &Span) -> String {
    let second = parts[1].letters.first().map_or(parts[1].atom.span.start, |letter| letter.at);
    let sign = if parts[0].may_end { '?' } else { '-' };
    format!("{}{sign}{}", text[brackets.start..second].trim_end(), &text[second..brackets.end])
}

/// The reader stands on the bracket, after these letters. `start` is where the term begins.
pub fn term(reader: &mut Reader, letters: &[Letter], start: usize) -> Result<Term, BetzaError> {
    let brackets = reader.enclosed('[', ']');
    let Some(inside) = reader.text[brackets.clone()][1..].strip_suffix(']') else {
        return Err(Problem::BadBrackets.at(brackets));
    };
    if inside.starts_with('c') && inside.chars().all(|c| c.is_ascii_lowercase()) {
        return Err(Problem::Foreign(Foreign::BexCapture).at(brackets));
    }
    reader.take("[");
    let mut remarks = Vec::new();
    let (parts, outside) = match letters.split_last() {
        Some((Letter { sign: 't', .. }, outside)) => {
            let parts = betzas_parts(reader, &brackets)?;
            let why = if parts[0].may_end {
                "its second leg rides, so it may stop after the first"
            } else {
                "its second leg does not ride, so it must make both"
            };
            remarks.push(format!("This is read as {}: {why}.", respelled(reader.text, &parts, &brackets)));
            (parts, Outside::new(outside)?)
        }
        _ => (parts(reader, &brackets)?, Outside::new(letters)?),
    };

    let pairs = if outside.directions.is_empty() { None } else { Some(outside.kept_pairs(&parts)?) };
    let leg = |index, ending| {
        let leg = written(&parts, index, ending)?;
        Ok(match &pairs {
            Some(pairs) => narrowed(leg, index, pairs),
            None => leg,
        })
    };
    let mut legs = Vec::new();
    let mut stages = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let onward = (index + 1 < parts.len()).then(|| leg(index, None)).transpose()?;
        let ending = part.may_end.then(|| leg(index, Some(&outside.modes))).transpose()?;
        let endings = ending.iter().filter_map(|leg| leg.leg(None));
        stages.push(endings.chain(onward.iter().filter_map(|leg| leg.leg(Some(index + 1)))).collect());
        legs.extend(onward.or(ending));
    }
    let stops = (1..parts.len()).filter(|number| parts[number - 1].may_end).collect();
    let directions = outside.directions.iter().map(|letter| letter.sign).collect();
    Ok(Term {
        span: start..reader.at,
        remarks,
        form: Form::Brackets { legs, stops, directions },
        chains: vec![Chain { stages }],
    })
}
