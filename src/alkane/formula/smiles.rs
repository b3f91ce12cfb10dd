//! Reads the SMILES of an acyclic alkane.

use super::{Symbol, unexpected};
use crate::alkane::{
    MOST_CARBONS, Molecule, ReadError, Tree, VALENCE,
    error::{Overload, Problem},
};

struct WrittenCarbon {
    at: usize,
    /// Stated only in square brackets.
    hydrogens: Option<usize>,
}

struct OpenBranch {
    at: usize,
    /// The carbon that the chain goes on from, after the branch.
    host: usize,
}

pub fn read(text: &str, symbols: &[Symbol]) -> Result<Tree, ReadError> {
    let mut tree = Tree::default();
    let mut carbons = Vec::new();
    let mut current = None;
    let mut open = Vec::new();
    let mut symbols = symbols.iter().copied();
    while let Some(Symbol { at, sign }) = symbols.next() {
        match sign {
            '(' => open.push(OpenBranch { at, host: current.ok_or_else(|| unexpected(text, at))? }),
            ')' => current = Some(open.pop().ok_or_else(|| unexpected(text, at))?.host),
            '[' | 'C' if tree.len() == MOST_CARBONS => return Err(Problem::TooManyCarbons.at_sign(at)),
            '[' => {
                let hydrogens = bracketed_hydrogens(text, at, &mut symbols)?;
                carbons.push(WrittenCarbon { at, hydrogens: Some(hydrogens) });
                current = Some(tree.add(current));
            }
            'C' => {
                carbons.push(WrittenCarbon { at, hydrogens: None });
                current = Some(tree.add(current));
            }
            _ => return Err(unexpected(text, at)),
        }
    }
    match open.last() {
        Some(branch) => Err(Problem::UnclosedBracket.at_sign(branch.at)),
        None => check_bonds(tree, &carbons),
    }
}

/// Reads the rest of a carbon such as `[C@H]`, whose bracket opens at this offset.
fn bracketed_hydrogens(
    text: &str,
    open: usize,
    symbols: &mut impl Iterator<Item = Symbol>,
) -> Result<usize, ReadError> {
    let inside: Vec<Symbol> =
        symbols.take_while(|symbol| symbol.sign != ']').filter(|symbol| symbol.sign != '@').collect();
    let signs: Vec<char> = inside.iter().map(|symbol| symbol.sign).collect();
    match signs[..] {
        ['C'] => Ok(0),
        ['C', 'H'] => Ok(1),
        ['C', 'H', digit @ '0'..='4'] => Ok(digit as usize - '0' as usize),
        _ => {
            let foreign = inside.iter().find(|symbol| !matches!(symbol.sign, 'C' | 'H' | '0'..='9'));
            Err(unexpected(text, foreign.map_or(open, |symbol| symbol.at)))
        }
    }
}

fn check_bonds(tree: Tree, carbons: &[WrittenCarbon]) -> Result<Tree, ReadError> {
    for (atom, carbon) in carbons.iter().enumerate() {
        let bonds = tree.degree(atom) + carbon.hydrogens.unwrap_or(0);
        if bonds > VALENCE {
            let molecule = Molecule { chain: tree.longest_chain(), tree };
            let overload = Box::new(Overload { molecule, atom });
            return Err(Problem::OverloadedCarbon { bonds, overload }.at_sign(carbon.at));
        }
        if bonds < VALENCE && carbon.hydrogens.is_some() {
            return Err(Problem::Radical { bonds }.at_sign(carbon.at));
        }
    }
    Ok(tree)
}
