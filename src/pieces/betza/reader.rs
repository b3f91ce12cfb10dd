//! The words of Betza notation: letters, repeats, atoms and ranges.

use super::{
    Atom, BetzaError,
    error::{Foreign, Problem},
    modifiers::Letter,
    repeats::Prefix,
};
use crate::{
    board::Vector,
    fault::Span,
    pieces::{Ray, chain::ENDLESS},
    words::{is_blank, is_dash},
};

/// An atom with its range.
pub struct RangedAtom {
    pub atom: Atom,
    /// As it is written, without the range.
    pub span: Span,
    /// What the letter has when none is written.
    pub usual_range: u8,
    pub written_range: Option<u8>,
}

impl RangedAtom {
    pub fn range(&self) -> u8 {
        self.written_range.unwrap_or(self.usual_range)
    }
}

/// Zero means no limit, and so does a number that is beyond every path.
fn limit(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|number| (1..ENDLESS).contains(number))
}

pub struct Reader<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Reader<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Moves past this text, if it comes next.
    pub fn take(&mut self, wanted: &str) -> bool {
        let is_next = self.rest().starts_with(wanted);
        if is_next {
            self.at += wanted.len();
        }
        is_next
    }

    pub fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    pub fn letters(&mut self) -> Result<Vec<Letter>, BetzaError> {
        let start = self.at;
        let signs = self.take_while(|c| c.is_ascii_lowercase());
        signs.char_indices().map(|(index, sign)| Letter::known(sign, start + index)).collect()
    }

    /// From an opening sign here to the one that closes it, or else to the end.
    pub fn enclosed(&self, open: char, close: char) -> Span {
        let mut depth = 0;
        let end = self.rest().find(|c| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        });
        self.at..end.map_or(self.text.len(), |end| self.at + end + 1)
    }

    /// Letters and repeats, up to an atom or a bracket.
    pub fn prefix(&mut self) -> Result<Prefix, BetzaError> {
        let mut prefix = Prefix::default();
        loop {
            prefix.push_letters(&self.letters()?);
            if !self.rest().strip_prefix('(').is_some_and(|inside| inside.starts_with(char::is_alphabetic)) {
                return Ok(prefix);
            }
            let span = self.enclosed('(', ')');
            if self.text[span.clone()]
                .strip_suffix(')')
                .is_some_and(|inside| inside.contains(char::is_uppercase))
            {
                return Err(Problem::Foreign(Foreign::Chain).at(span));
            }
            self.take("(");
            let letters = self.letters()?;
            if !self.take(")") || letters.iter().all(|letter| letter.sign != 'a') {
                return Err(Problem::BadRepeat.at(span));
            }
            prefix.push_repeat(&letters, limit(self.digits()));
        }
    }

    /// `modifiers_start` is where the letters before it begin.
    pub fn ranged_atom(&mut self, modifiers_start: usize) -> Result<RangedAtom, BetzaError> {
        let start = self.at;
        let (atom, usual_range) = match self.peek() {
            Some('(') => (self.numbered_leap()?, 1),
            _ => self.lettered_atom(modifiers_start)?,
        };
        let span = start..self.at;
        Ok(RangedAtom { atom, usual_range, written_range: self.range(span.clone())?, span })
    }

    fn lettered_atom(&mut self, modifiers_start: usize) -> Result<(Atom, u8), BetzaError> {
        let start = self.at;
        let known = self.peek().and_then(Atom::from_letter);
        let (atom, range) = known.ok_or_else(|| self.missing_atom(modifiers_start))?;
        self.at += 1;
        let (Atom::Leap(mut leap), 1) = (atom, range) else { return Ok((atom, range)) };
        while let Some(more) = self.peek().and_then(Atom::extension) {
            self.at += 1;
            leap = leap + more;
            if leap.length() > Ray::UNLIMITED {
                return Err(Problem::LeapTooLong.at(start..self.at));
            }
        }
        Ok((Atom::Leap(leap), 1))
    }

    /// The range after an atom: a number, or the atom once more.
    fn range(&mut self, atom_span: Span) -> Result<Option<u8>, BetzaError> {
        let atom = &self.text[atom_span.clone()];
        let is_doubled = self.take(atom);
        let digits = self.digits();
        if digits.is_empty() {
            return Ok(is_doubled.then_some(ENDLESS));
        }
        if is_doubled {
            let problem = Problem::DoubledWithRange { atom: atom.to_owned(), range: digits.to_owned() };
            return Err(problem.at(atom_span.start..self.at));
        }
        Ok(Some(limit(digits).unwrap_or(ENDLESS)))
    }

    /// A leap without a letter: `(1,4)`.
    fn numbered_leap(&mut self) -> Result<Atom, BetzaError> {
        let start = self.at;
        self.take("(");
        let inside = self.take_while(|c| c != ')' && c != '(' && (c == 'n' || !c.is_alphabetic()));
        let is_closed = self.take(")");
        let side = |text: &str| {
            text.trim_matches(is_blank).parse::<u8>().ok().filter(|&side| side <= Ray::UNLIMITED)
        };
        let sides = inside.split_once(',').and_then(|(x, y)| side(x).zip(side(y)));
        let problem = match sides.filter(|_| is_closed) {
            Some((0, 0)) => Problem::Foreign(Foreign::BexLeap),
            Some((x, y)) => return Ok(Atom::Leap(Vector::new(x as i8, y as i8).leap())),
            None if is_closed && inside.contains('n') => Problem::Foreign(Foreign::BexLeap),
            None => Problem::BadLeap,
        };
        Err(problem.at(start..self.at))
    }

    /// Why no atom stands here.
    fn missing_atom(&self, modifiers_start: usize) -> BetzaError {
        let has_modifiers = modifiers_start < self.at;
        let ends_leg = |sign| has_modifiers && (is_dash(sign) || matches!(sign, '?' | ']'));
        let Some(sign) = self.peek().filter(|&sign| !is_blank(sign) && !ends_leg(sign)) else {
            return self.dangling(modifiers_start..self.at);
        };
        let rest = self.rest();
        let next = |bytes: usize| self.at..self.at + bytes;
        let problem = match sign {
            '{' => return Problem::Foreign(Foreign::Braces).at(self.enclosed('{', '}')),
            '#' | ';' => return Problem::Comment.at(self.text[..self.at].trim_end().len()..self.text.len()),
            '0'..='9' => {
                let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                let range = rest[..rest.len() - after.len()].to_owned();
                let atom = after.chars().next().filter(|&letter| Atom::from_letter(letter).is_some());
                let length = if atom.is_some() { range.len() + 1 } else { 1 };
                return Problem::RangeFirst { range, atom }.at(next(length));
            }
            'X' | 'Y' => Problem::LoneExtension(sign),
            'U' | 'O' => {
                Problem::Misplaced { letter: sign, rule: "is a whole move, and cannot be a leg of one" }
            }
            'A'..='Z' => Problem::NotAnAtom(sign),
            '+' | ',' | '&' | '/' => Problem::Separator,
            '?' | ']' => Problem::BadBrackets,
            _ if is_dash(sign) => Problem::BadBrackets,
            _ => Problem::Meaningless { sign },
        };
        problem.at(next(sign.len_utf8()))
    }

    /// Modifiers with no atom after them.
    fn dangling(&self, span: Span) -> BetzaError {
        let before = self.text[..span.start].trim_end_matches(|c: char| c.is_ascii_digit());
        let letter = before.chars().last().filter(|&letter| Atom::from_letter(letter).is_some());
        let atom =
            letter.map(|letter| self.text[before.trim_end_matches(letter).len()..span.start].to_owned());
        Problem::NoAtom { modifiers: self.text[span.clone()].to_owned(), atom }.at(span)
    }
}
