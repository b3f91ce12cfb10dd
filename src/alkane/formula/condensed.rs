//! Reads a condensed formula into units, with its brackets and repeats spelled out.

use super::{
    Symbol,
    assembly::{Unit, assemble, spare_bonds},
    unexpected,
};
use crate::{
    alkane::{DEEPEST, MOST_CARBONS, ReadError, Tree, error::Problem, hydrogens, isomers::Isomers},
    fault::Span,
};

/// How many of a molecular formula's isomers are offered in its place.
const MOST_OFFERED: u64 = 9;

pub fn read(text: &str, symbols: &[Symbol]) -> Result<Tree, ReadError> {
    let mut reader = Reader { text, rest: symbols, carbons: 0 };
    let units = reader.units(0)?;
    match reader.rest.first() {
        Some(symbol) => Err(unexpected(text, symbol.at)),
        None => assemble(&units),
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a [Symbol],
    /// Read so far, with their repeats.
    carbons: usize,
}

impl Reader<'_> {
    /// Takes the next symbol if it is one of these, and gives its offset.
    fn take(&mut self, wanted: &[char]) -> Option<usize> {
        let (symbol, rest) = self.rest.split_first()?;
        if !wanted.contains(&symbol.sign) {
            return None;
        }
        self.rest = rest;
        Some(symbol.at)
    }

    /// One unless a greater number is given.
    fn count(&mut self) -> usize {
        // Any count as large as this is refused, whatever it counts.
        const TOO_MANY: usize = 10 * MOST_CARBONS;
        let mut count = 0;
        while let [symbol, rest @ ..] = self.rest
            && let Some(digit) = symbol.sign.to_digit(10)
        {
            count = TOO_MANY.min(count * 10 + digit as usize);
            self.rest = rest;
        }
        count.max(1)
    }

    fn hydrogens(&mut self) -> usize {
        if self.take(&['H', 'h']).is_some() { self.count() } else { 0 }
    }

    fn check_size(&self) -> Result<(), ReadError> {
        if self.carbons > MOST_CARBONS {
            return Err(Problem::TooManyCarbons.at(0..self.text.len()));
        }
        Ok(())
    }

    /// As many units as stand here.
    fn units(&mut self, depth: usize) -> Result<Vec<Unit>, ReadError> {
        let mut units = Vec::new();
        loop {
            if let Some(open) = self.take(&['(', '[', '{']) {
                units.extend(self.bracket(open, depth)?);
            } else if let Some(group) = self.group() {
                self.carbons += group.carbons;
                units.extend(group.units()?);
                self.check_size()?;
            } else {
                return Ok(units);
            }
        }
    }

    /// The rest of a bracket, as often as its count says.
    fn bracket(&mut self, open: usize, depth: usize) -> Result<Vec<Unit>, ReadError> {
        if depth >= DEEPEST {
            return Err(Problem::TooDeep.at_sign(open));
        }
        let before = self.carbons;
        let inside = self.units(depth + 1)?;
        if self.take(&[')', ']', '}']).is_none() {
            return Err(match self.rest.first() {
                Some(symbol) => unexpected(self.text, symbol.at),
                None => Problem::UnclosedBracket.at_sign(open),
            });
        }
        let times = self.count();
        self.carbons = before + (self.carbons - before) * times;
        self.check_size()?;
        let inside = if spare_bonds(&inside) == 1 { vec![Unit::Branch(inside)] } else { inside };
        Ok(inside.iter().cycle().take(inside.len() * times).cloned().collect())
    }

    /// Takes nothing unless a carbon stands here. Its hydrogens may come first, as in `H3C`.
    fn group(&mut self) -> Option<Group> {
        let start = self.rest;
        let leading = self.hydrogens();
        let Some(at) = self.take(&['C', 'c']) else {
            self.rest = start;
            return None;
        };
        let carbons = self.count();
        let hydrogens = leading + self.hydrogens();
        let end = self.rest.first().map_or(self.text.len(), |next| next.at);
        Some(Group { span: at..end, carbons, hydrogens })
    }
}

/// `CH2`, or a straight chain such as `C2H5`.
struct Group {
    span: Span,
    carbons: usize,
    hydrogens: usize,
}

impl Group {
    fn units(self) -> Result<Vec<Unit>, ReadError> {
        let Some(free) = hydrogens(self.carbons).checked_sub(self.hydrogens) else {
            return Err(Problem::TooManyHydrogens.at(self.span));
        };
        match (self.carbons, free) {
            (1, _) => Ok(vec![Unit::Carbon { at: self.span.start, free }]),
            (..=3, 0) => Ok(self.straight_chain(1)),
            (_, 0) => Err(self.several_isomers()),
            (_, 1) => Ok(vec![Unit::Branch(self.straight_chain(2))]),
            _ => Err(Problem::TooFewHydrogens.at(self.span)),
        }
    }

    /// Two carbons or more, of which the first has so many bonds that no hydrogen takes.
    fn straight_chain(&self, first_free: usize) -> Vec<Unit> {
        let carbon = |free| Unit::Carbon { at: self.span.start, free };
        let mut chain = vec![carbon(first_free)];
        chain.resize(self.carbons - 1, carbon(2));
        chain.push(carbon(1));
        chain
    }

    fn several_isomers(self) -> ReadError {
        let Some(isomers) = Isomers::new(self.carbons) else {
            return Problem::SeveralIsomers { isomers: None }.at(self.span);
        };
        let error = Problem::SeveralIsomers { isomers: Some(isomers.count()) }.at(self.span);
        error.offering(isomers.list(0..MOST_OFFERED).map(|isomer| isomer.name).collect())
    }
}
