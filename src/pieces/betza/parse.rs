//! Reads a Betza string, or says where and why it cannot.

use super::{Atom, Betza, BetzaError, Term, directions, error::Problem, modifiers::Modifiers};
use crate::{
    board::Vector,
    fault::Span,
    pieces::{Hop, Ray},
    words::is_blank,
};

/// The most bytes that a Betza string may have.
pub const LONGEST: usize = 500;

const L_IS_CAMEL: &str = "L is read as the camel, as in Fairy-Stockfish. In XBoard it is the zebra.";
const J_IS_ZEBRA: &str = "J is read as the zebra, as in Fairy-Stockfish. In XBoard it is the camel.";
const DIRECTIONS_APART: &str = "Direction letters pair only when they stand side by side, so these add up.";
const KING_DIRECTIONS: &str = "The directions apply to the straight and the diagonal part in turn, as in \
                               Fairy-Stockfish. XBoard takes them as eight separate directions.";
const SHARED_LINE: &str = "The ride and the hop are independent, as in XBoard. \
                           In Fairy-Stockfish they leak into each other.";

pub fn parse(text: &str) -> Result<Betza, BetzaError> {
    if text.len() > LONGEST {
        return Err(Problem::TooLong.at(text.floor_char_boundary(LONGEST)..text.len()));
    }
    read(text).map_err(|error| {
        // Lower case alone is most often a piece typed without the shift key. With an `f` or an
        // `m` in it, it is more likely a term that still lacks its atom.
        let is_unshifted = !text.contains(|c: char| c.is_ascii_uppercase() || matches!(c, 'f' | 'm'));
        let capitals = text.to_ascii_uppercase();
        if is_unshifted && read(&capitals).is_ok() {
            Problem::LowerCase { capitals }.at(0..text.len())
        } else {
            error
        }
    })
}

fn read(text: &str) -> Result<Betza, BetzaError> {
    let mut reader = Reader { text, at: 0 };
    let mut terms = Vec::new();
    reader.take_while(is_blank);
    while reader.peek().is_some() {
        terms.push(reader.term()?);
        reader.take_while(is_blank);
    }
    if terms.is_empty() {
        return Err(Problem::Empty.at(0..0));
    }
    remark_on_shared_lines(&mut terms);
    Ok(Betza { terms })
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Moves past this text, if it comes next.
    fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.rest().starts_with(wanted);
        if is_next {
            self.at += wanted.len();
        }
        is_next
    }

    fn term(&mut self) -> Result<Term, BetzaError> {
        let start = self.at;
        let modifiers = Modifiers::read(self.take_while(|c| c.is_ascii_lowercase()), start)?;
        let mut remarks = Vec::new();
        let atom_start = self.at;
        let (atom, plain_range) = self.atom(start, &mut remarks)?;
        let range = self.range(atom_start, &mut remarks)?.unwrap_or(plain_range);
        let steps = steps(atom, &modifiers, &mut remarks)?;
        let mut term = Term {
            span: start..self.at,
            remarks,
            atom,
            steps,
            range,
            mode: modifiers.mode(),
            hop: modifiers.hop(),
            lame: modifiers.is_lame(),
        };
        term.remarks.extend(term.remark());
        Ok(term)
    }

    /// An atom, and the range that it has when none follows.
    fn atom(&mut self, term_start: usize, remarks: &mut Vec<String>) -> Result<(Atom, u8), BetzaError> {
        let letter = self.peek();
        match letter {
            Some('(') => return Ok((self.bracketed()?, 1)),
            Some('L') => remarks.push(L_IS_CAMEL.to_owned()),
            Some('J') => remarks.push(J_IS_ZEBRA.to_owned()),
            _ => {}
        }
        let atom = letter.and_then(Atom::from_letter).ok_or_else(|| self.missing_atom(term_start))?;
        self.at += 1;
        Ok(atom)
    }

    /// The range after an atom: a number, or the atom once more.
    fn range(&mut self, atom_start: usize, remarks: &mut Vec<String>) -> Result<Option<u8>, BetzaError> {
        let atom = &self.text[atom_start..self.at];
        let is_doubled = self.take(atom);
        let digits = self.take_while(|c| c.is_ascii_digit());
        if digits.is_empty() {
            return Ok(is_doubled.then_some(Ray::UNLIMITED));
        }
        if is_doubled {
            let problem = Problem::DoubledWithRange { atom: atom.to_owned(), range: digits.to_owned() };
            return Err(problem.at(atom_start..self.at));
        }
        if digits.len() > 1 {
            remarks
                .push(format!("The range is read as {digits}. Fairy-Stockfish reads its first digit only."));
        }
        // Zero means no limit, and so does a number that is beyond every board.
        Ok(Some(match digits.parse() {
            Ok(range @ 1..Ray::UNLIMITED) => range,
            _ => Ray::UNLIMITED,
        }))
    }

    /// Petak's extension for a leap without a letter: `(1,4)`.
    fn bracketed(&mut self) -> Result<Atom, BetzaError> {
        let start = self.at;
        self.take("(");
        let inside = self.take_while(|c| c != ')' && c != '(' && !c.is_alphabetic());
        let is_closed = self.take(")");
        let side = |text: &str| {
            text.trim_matches(is_blank).parse::<u8>().ok().filter(|&side| side <= Ray::UNLIMITED)
        };
        let sides = inside.split_once(',').and_then(|(x, y)| side(x).zip(side(y)));
        match sides {
            Some((x, y)) if is_closed && (x, y) != (0, 0) => {
                Ok(Atom::Leap(Vector::new(x as i8, y as i8).leap()))
            }
            _ => Err(Problem::BadBrackets.at(start..self.at)),
        }
    }

    /// Why no atom stands here.
    fn missing_atom(&self, term_start: usize) -> BetzaError {
        let Some(sign) = self.peek().filter(|&sign| !is_blank(sign)) else {
            return self.dangling(term_start..self.at);
        };
        let rest = self.rest();
        let next = |bytes: usize| self.at..self.at + bytes;
        let problem = match sign {
            '[' => return Problem::BentMove.at(next(rest.find(']').map_or(rest.len(), |end| end + 1))),
            '0'..='9' => {
                let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                let range = rest[..rest.len() - after.len()].to_owned();
                let atom = after.chars().next().filter(|&letter| Atom::from_letter(letter).is_some());
                let length = if atom.is_some() { range.len() + 1 } else { 1 };
                return Problem::RangeFirst { range, atom }.at(next(length));
            }
            'U' => Problem::UnsupportedAtom { letter: sign, meaning: "the leap to any square" },
            'O' => Problem::UnsupportedAtom { letter: sign, meaning: "castling" },
            'A'..='Z' => Problem::NotAnAtom(sign),
            '+' | ',' | '&' | '/' => Problem::Separator,
            _ => Problem::Meaningless { sign },
        };
        problem.at(next(sign.len_utf8()))
    }

    /// Modifiers with no atom after them.
    fn dangling(&self, span: Span) -> BetzaError {
        let before = self.text[..span.start].trim_end_matches(|c: char| c.is_ascii_digit());
        let letter = before.chars().last().filter(char::is_ascii_uppercase);
        let atom =
            letter.map(|letter| self.text[before.trim_end_matches(letter).len()..span.start].to_owned());
        Problem::NoAtom { modifiers: self.text[span.clone()].to_owned(), atom }.at(span)
    }
}

/// The leaps of the atom that the modifiers keep.
fn steps(atom: Atom, modifiers: &Modifiers, remarks: &mut Vec<String>) -> Result<Vec<Vector>, BetzaError> {
    let mut steps = Vec::new();
    for leap in atom.leaps() {
        let slope = leap.slope();
        let groups = directions::groups(slope, &modifiers.letters)
            .map_err(|lone| modifiers.error_at(lone.index, Problem::LoneHalf))?;
        let is_kept = |&step: &Vector| groups.is_empty() || groups.iter().any(|group| group.keeps(step));
        steps.extend(leap.orbit().into_iter().filter(is_kept));

        let mut numbered = groups.iter().enumerate();
        remarks
            .extend(numbered.find_map(|(index, group)| group.dialect(slope, groups.get(index + 1).copied())));
        if directions::groups(slope, &modifiers.directions()).is_ok_and(|joined| joined != groups) {
            remarks.push(DIRECTIONS_APART.to_owned());
        }
    }
    if atom == Atom::King && !modifiers.directions().is_empty() {
        remarks.push(KING_DIRECTIONS.to_owned());
    }
    Ok(steps)
}

/// Remarks on a hop that shares a kind of line with a plain ride in another direction or range.
fn remark_on_shared_lines(terms: &mut [Term]) {
    let rides: Vec<Term> =
        terms.iter().filter(|term| term.hop == Hop::Never && term.range > 1).cloned().collect();
    for hop in terms.iter_mut().filter(|term| term.hop != Hop::Never) {
        let leaks =
            |ride: &Term| ride.atom == hop.atom && (ride.steps != hop.steps || ride.range != hop.range);
        if rides.iter().any(leaks) {
            hop.remarks.push(SHARED_LINE.to_owned());
        }
    }
}
