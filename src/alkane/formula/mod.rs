//! Reads SMILES, and condensed formulas such as `CH3CH(CH3)2`.

mod assembly;
mod condensed;
mod smiles;

use super::{
    ReadError, Tree,
    error::{Problem, SignMeaning},
};
use crate::words::{is_blank, is_dash};

/// Every name has one of these letters, and no formula of carbon does.
pub fn is_formula(text: &str) -> bool {
    text.contains(['C', 'c']) && !text.contains(|c| "aeiyutAEIYUT".contains(c))
}

pub fn read(text: &str) -> Result<Tree, ReadError> {
    let symbols = symbols(text);
    if has_bare_hydrogen(text) { condensed::read(text, &symbols) } else { smiles::read(text, &symbols) }
}

/// SMILES has H only inside square brackets.
fn has_bare_hydrogen(text: &str) -> bool {
    let mut parts = text.split('[');
    let before_brackets = parts.next();
    let after_brackets = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    before_brackets.into_iter().chain(after_brackets).any(|part| part.contains(['H', 'h']))
}

/// A character that matters, and its offset in the text.
#[derive(Clone, Copy)]
struct Symbol {
    at: usize,
    sign: char,
}

/// Subscripts become digits.
fn symbols(text: &str) -> Vec<Symbol> {
    let unsubscripted = |c: char| match c {
        '₀'..='₉' => char::from(b'0' + (c as u32 - '₀' as u32) as u8),
        _ => c,
    };
    text.char_indices()
        .filter(|&(_, c)| !is_blank(c) && !is_dash(c))
        .map(|(at, c)| Symbol { at, sign: unsubscripted(c) })
        .collect()
}

/// Refuses the character at this offset, saying what it means if it means anything.
fn unexpected(text: &str, at: usize) -> ReadError {
    let span = at..text.ceil_char_boundary(at + 1);
    let sign = text[span.clone()].to_owned();
    let meaning = match sign.chars().next() {
        Some('=') => SignMeaning::DoubleBond,
        Some('#' | '≡') => SignMeaning::TripleBond,
        Some('0'..='9' | '%') => SignMeaning::RingClosure,
        Some('c') => SignMeaning::Aromatic,
        Some('.') => SignMeaning::SecondMolecule,
        Some('+') => SignMeaning::Charge,
        Some(letter) if letter.is_alphabetic() => SignMeaning::OtherElement,
        _ => return Problem::StraySign { sign }.at(span),
    };
    Problem::ForeignSign { sign, meaning }.at(span)
}
