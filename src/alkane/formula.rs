//! Reads SMILES, and condensed formulas such as `CH3CH(CH3)2`.

use super::{Code, DEEPEST, MOST_CARBONS, Molecule, Refusal, Tree, isomers};
use crate::words::{is_blank, is_dash, quoted};

/// Every name has one of these letters, and no formula of carbon does.
pub fn is_formula(text: &str) -> bool {
    text.contains(['C', 'c']) && !text.contains(|c: char| "aeiyut".contains(c.to_ascii_lowercase()))
}

/// The characters that matter, with their offsets; subscripts become digits.
fn symbols(text: &str) -> Vec<(usize, char)> {
    let digit = |c: char| {
        if ('₀'..='₉').contains(&c) { char::from(b'0' + (c as u32 - '₀' as u32) as u8) } else { c }
    };
    text.char_indices().filter(|&(_, c)| !is_blank(c) && !is_dash(c)).map(|(at, c)| (at, digit(c))).collect()
}

fn foreign(text: &str, at: usize) -> Refusal {
    let span = at..text.ceil_char_boundary(at + 1);
    let (code, meaning) = match text[at..].chars().next() {
        Some('=') => (Code::NotAlkane, "is a double bond"),
        Some('#' | '≡') => (Code::NotAlkane, "is a triple bond"),
        Some('0'..='9' | '%') => (Code::NotAlkane, "closes a ring"),
        Some('c') => (Code::NotAlkane, "is an aromatic carbon in SMILES"),
        Some('.') => (Code::NotAlkane, "starts a second molecule"),
        Some('+') => (Code::NotAlkane, "is a charge"),
        Some(letter) if letter.is_alphabetic() => (Code::NotAlkane, "belongs to another element"),
        _ => (Code::Syntax, "has no place here"),
    };
    let rest = if code == Code::NotAlkane { " Petak reads only acyclic alkanes." } else { "" };
    Refusal::new(code, span.clone(), format!("{} {meaning}.{rest}", quoted(&text[span])))
}

fn unclosed(at: usize) -> Refusal {
    Refusal::new(Code::Syntax, at..at + 1, "This bracket is not closed.")
}

pub fn read(text: &str) -> Result<Tree, Refusal> {
    let symbols = symbols(text);
    // SMILES has H only inside square brackets.
    let bare_hydrogen = text.split('[').enumerate().any(|(index, part)| {
        part.split_once(']').filter(|_| index > 0).map_or(part, |(_, after)| after).contains(['H', 'h'])
    });
    if bare_hydrogen {
        Condensed { text, symbols: &symbols, next: 0, carbons: 0 }.read()
    } else {
        smiles(text, &symbols)
    }
}

fn smiles(text: &str, symbols: &[(usize, char)]) -> Result<Tree, Refusal> {
    let (mut tree, mut places, mut current, mut open) = (Tree::default(), Vec::new(), None, Vec::new());
    let mut symbols = symbols.iter().copied();
    while let Some((at, symbol)) = symbols.next() {
        let mut hydrogens = None;
        match symbol {
            '(' if current.is_some() => open.push((at, current)),
            ')' => current = open.pop().ok_or_else(|| foreign(text, at))?.1,
            '[' | 'C' if tree.len() == MOST_CARBONS => return Err(Refusal::too_large(at..at + 1)),
            '[' | 'C' => {
                if symbol == '[' {
                    let inside: Vec<(usize, char)> =
                        symbols.by_ref().take_while(|&(_, c)| c != ']').filter(|&(_, c)| c != '@').collect();
                    hydrogens = Some(match inside[..] {
                        [(_, 'C')] => 0,
                        [(_, 'C'), (_, 'H')] => 1,
                        [(_, 'C'), (_, 'H'), (_, digit @ '0'..='4')] => digit as usize - '0' as usize,
                        _ => {
                            return Err(inside
                                .iter()
                                .find(|(_, c)| !"CH0123456789".contains(*c))
                                .map_or_else(|| foreign(text, at), |&(at, _)| foreign(text, at)));
                        }
                    });
                }
                current = Some(tree.add(current));
                places.push((at..at + 1, hydrogens));
            }
            _ => return Err(foreign(text, at)),
        }
    }
    if let Some(&(at, _)) = open.last() {
        return Err(unclosed(at));
    }
    for (atom, (span, hydrogens)) in places.into_iter().enumerate() {
        let bonds = tree.neighbours(atom).len() + hydrogens.unwrap_or(0);
        if bonds > 4 {
            let cause = format!("This carbon would have {bonds} bonds, and a carbon has only four.");
            return Err(Refusal {
                overloaded: Some(Box::new((Molecule { chain: tree.longest_chain(), tree }, atom))),
                ..Refusal::new(Code::Valence, span, cause)
            });
        } else if bonds < 4 && hydrogens.is_some() {
            return Err(Refusal::new(
                Code::NotAlkane,
                span,
                format!("This carbon has only {bonds} bonds, so it is a radical."),
            ));
        }
    }
    Ok(tree)
}

/// A carbon with its hydrogens, or a bracket that has one bond to give.
#[derive(Clone)]
enum Unit {
    Carbon { at: usize, free: usize },
    Branch(Vec<Unit>),
}

/// The bonds that these units have left once they are joined.
fn spare(units: &[Unit]) -> isize {
    units
        .iter()
        .map(|unit| if let Unit::Carbon { free, .. } = unit { *free as isize - 2 } else { -1 })
        .sum::<isize>()
        + 2
}

struct Condensed<'a> {
    text: &'a str,
    symbols: &'a [(usize, char)],
    next: usize,
    carbons: usize,
}

impl Condensed<'_> {
    fn take(&mut self, wanted: &str) -> Option<usize> {
        let &(at, _) =
            self.symbols.get(self.next).filter(|(_, c)| wanted.contains(c.to_ascii_uppercase()))?;
        self.next += 1;
        Some(at)
    }

    /// One unless a number is given.
    fn count(&mut self) -> usize {
        let digits: String =
            self.symbols[self.next..].iter().map(|&(_, c)| c).take_while(char::is_ascii_digit).collect();
        self.next += digits.len();
        if digits.is_empty() {
            1
        } else {
            digits.parse().map_or(usize::MAX, |count: usize| count.max(1)).min(10 * MOST_CARBONS)
        }
    }

    fn hydrogens(&mut self) -> usize {
        self.take("H").map_or(0, |_| self.count())
    }

    fn units(&mut self, depth: usize) -> Result<Vec<Unit>, Refusal> {
        let mut units = Vec::new();
        loop {
            let before = self.carbons;
            if let Some(open) = self.take("([{") {
                let inside = if depth < DEEPEST {
                    self.units(depth + 1)?
                } else {
                    return Err(Refusal::too_deep(open));
                };
                self.take(")]}").ok_or_else(|| {
                    self.symbols.get(self.next).map_or(unclosed(open), |&(at, _)| foreign(self.text, at))
                })?;
                let times = self.count();
                self.carbons = before + (self.carbons - before) * times;
                if self.carbons <= MOST_CARBONS {
                    let inside = if spare(&inside) == 1 { vec![Unit::Branch(inside)] } else { inside };
                    units.extend(inside.iter().cycle().take(inside.len() * times).cloned());
                }
            } else {
                let (start, leading) = (self.next, self.hydrogens());
                let Some(at) = self.take("C") else {
                    self.next = start;
                    return Ok(units);
                };
                let (carbons, hydrogens) = (self.count(), leading + self.hydrogens());
                self.carbons += carbons;
                units.extend(self.group(at, carbons, hydrogens)?);
            }
            if self.carbons > MOST_CARBONS {
                return Err(Refusal::too_large(0..self.text.len()));
            }
        }
    }

    /// `CH2`, or a straight chain such as `C2H5`.
    fn group(&self, at: usize, carbons: usize, hydrogens: usize) -> Result<Vec<Unit>, Refusal> {
        let span = at..self.symbols.get(self.next).map_or(self.text.len(), |&(end, _)| end);
        let chain = |first, last| {
            (0..carbons).map(move |index| Unit::Carbon {
                at,
                free: if index == 0 {
                    first
                } else if index + 1 == carbons {
                    last
                } else {
                    2
                },
            })
        };
        match (carbons, (2 * carbons + 2).checked_sub(hydrogens)) {
            (_, None) => Err(Refusal::new(
                Code::Valence,
                span,
                "That is more hydrogens than these carbons have bonds for.",
            )),
            (1, Some(free)) => Ok(vec![Unit::Carbon { at, free }]),
            (..=3, Some(0)) => Ok(chain(1, 1).collect()),
            (_, Some(0)) => {
                let isomers = isomers::count(carbons).map_or("very many".to_owned(), crate::words::thousands);
                let mut refusal = Refusal::new(
                    Code::Ambiguous,
                    span,
                    format!("This formula has {isomers} isomers. Write out the one that you mean."),
                );
                isomers::list(carbons, 0..9)
                    .into_iter()
                    .flatten()
                    .for_each(|tree| refusal.offer(self.text, tree.name()));
                Err(refusal)
            }
            (_, Some(1)) => Ok(vec![Unit::Branch(chain(2, 1).collect())]),
            _ => Err(Refusal::new(
                Code::NotAlkane,
                span,
                "That is too few hydrogens for an alkane or its branch.",
            )),
        }
    }

    /// Bonds each unit to the latest carbon that has a bond free. Returns the carbons that still have.
    fn join(
        units: &[Unit],
        is_branch: bool,
        tree: &mut Tree,
        places: &mut Vec<usize>,
    ) -> Result<Vec<usize>, usize> {
        // A carbon is in `free` once for each bond that it can still make.
        let (mut free, mut waiting) = (Vec::new(), Vec::new());
        for (index, unit) in units.iter().enumerate() {
            match unit {
                Unit::Branch(inside) => {
                    let root = Self::join(inside, true, tree, places)?.pop().ok_or(places.len() - 1)?;
                    // In `(CH3)3CH` and `CH3(CH3)CHCH3`, a branch belongs to the carbon after it.
                    let more_follow =
                        units[index..].iter().take(5).any(|unit| matches!(unit, Unit::Carbon { .. }));
                    match free
                        .pop_if(|_| !more_follow)
                        .or_else(|| (free.len() > 1).then(|| free.pop()).flatten())
                        .or_else(|| waiting.pop_if(|_| units.len() == 2))
                    {
                        Some(host) => tree.join(host, root),
                        None => waiting.push(root),
                    }
                }
                &Unit::Carbon { at, free: bonds } => {
                    let (atom, host) = (tree.add(None), free.pop());
                    places.push(at);
                    let partners: Vec<usize> = host.into_iter().chain(waiting.drain(..)).collect();
                    let left = bonds
                        .checked_sub(partners.len())
                        .filter(|_| index == 0 || !partners.is_empty())
                        .ok_or(atom)?;
                    partners.into_iter().for_each(|partner| tree.join(partner, atom));
                    free.extend(std::iter::repeat_n(atom, left));
                }
            }
        }
        free.append(&mut waiting);
        if free.len() > usize::from(is_branch) && spare(units) <= 0 { Err(free[0]) } else { Ok(free) }
    }

    fn read(mut self) -> Result<Tree, Refusal> {
        let units = self.units(0)?;
        if let Some(&(at, _)) = self.symbols.get(self.next) {
            return Err(foreign(self.text, at));
        }
        let (mut tree, mut places) = (Tree::default(), Vec::new());
        let (code, atom, cause) =
            match Self::join(&units, false, &mut tree, &mut places).map(|free| free.first().copied()) {
                Ok(None)
                    if (0..tree.len()).map(|atom| tree.neighbours(atom).len()).sum::<usize>() + 2
                        == 2 * tree.len() =>
                {
                    return Ok(tree);
                }
                Ok(None) if tree.len() > 0 => (
                    Code::Valence,
                    tree.len() - 1,
                    "With the hydrogens written, this falls into several molecules.",
                ),
                Ok(atom) => (
                    Code::NotAlkane,
                    atom.unwrap_or(0),
                    "This carbon is short of its four bonds. A hydrogen is missing, or this is no alkane.",
                ),
                Err(atom) => (
                    Code::Valence,
                    atom,
                    "With the hydrogens written, there is no bond left to join this carbon.",
                ),
            };
        Err(Refusal::new(code, places.get(atom).map_or(0..0, |&at| at..at + 1), cause))
    }
}
