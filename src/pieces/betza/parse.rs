//! Reads a Betza string, or says where and why it cannot.

use super::{
    Atom, Betza, BetzaError, Form, Term, brackets, dialects,
    error::{Foreign, Problem},
    legs::WrittenLeg,
    modifiers::{Letter, Modifiers, Place},
    reader::Reader,
    repeats::Prefix,
};
use crate::{
    board::Size,
    pieces::{
        chain::{Chain, ENDLESS},
        orbits,
    },
    words::is_blank,
};

/// The most bytes that a Betza string may have.
pub const LONGEST: usize = 500;

const INI_KEY: &str = "customPiece";

/// The text is a Betza string, or a line of a variants.ini that gives one.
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
    reader.take_while(is_blank);
    skip_ini_key(&mut reader)?;
    let span = reader.at..reader.at + reader.rest().trim_end_matches(is_blank).len();
    match &text[span.clone()] {
        "" => return Err(Problem::Empty.at(span)),
        "m" => return Err(Problem::Foreign(Foreign::LoneMode).at(span)),
        "-" | "0" => return Err(Problem::Foreign(Foreign::Placeholder).at(span)),
        _ => {}
    }
    let mut terms = Vec::new();
    while reader.peek().is_some() {
        terms.push(term(&mut reader)?);
        reader.take_while(is_blank);
    }
    dialects::add_remarks(&mut terms, text);
    Ok(Betza { span, elsewhere: dialects::elsewhere(&terms, text), terms })
}

/// Moves past `customPiece1 = a:`, or just `a:`, or the `king = k:` with which a variant changes its king.
fn skip_ini_key(reader: &mut Reader) -> Result<(), BetzaError> {
    let text = reader.text;
    if let Some((second, _)) = text.match_indices(INI_KEY).nth(1) {
        return Err(Problem::SecondLine.at(second..text.len()));
    }
    if !text.contains('=') && !text.contains(INI_KEY) {
        if matches!(reader.rest().as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic()) {
            reader.at += 2;
            reader.take_while(is_blank);
        }
        return Ok(());
    }
    let is_key = if reader.take(INI_KEY) { !reader.digits().is_empty() } else { reader.take("king") };
    reader.take_while(is_blank);
    let has_equals = reader.take("=");
    reader.take_while(is_blank);
    let has_letter = reader.take_while(|c| c.is_ascii_alphabetic()).len() == 1;
    if !(is_key && has_equals && has_letter && reader.take(":")) {
        return Err(Problem::BadIniLine.at(0..text.len()));
    }
    reader.take_while(is_blank);
    Ok(())
}

fn term(reader: &mut Reader) -> Result<Term, BetzaError> {
    let start = reader.at;
    let prefix = reader.prefix()?;
    let (form, chains) = match reader.peek() {
        Some('[') => return brackets::term(reader, &prefix.letters(), start),
        Some('U') => anywhere(reader, &prefix)?,
        Some('O') => (castling(reader, &prefix)?, Vec::new()),
        _ => legs(reader, prefix, start)?,
    };
    Ok(Term { span: start..reader.at, remarks: Vec::new(), form, chains })
}

fn legs(reader: &mut Reader, prefix: Prefix, start: usize) -> Result<(Form, Vec<Chain>), BetzaError> {
    let ranged = reader.ranged_atom(start)?;
    let letters = prefix.letters();
    let has = |signs: &str| letters.iter().any(|letter| signs.contains(letter.sign));
    let is_curved = has("zq") && !has("a");
    let range = if is_curved { ranged.written_range.unwrap_or(ENDLESS) } else { ranged.range() };
    let chain = prefix.chain(ranged.atom, range, start..reader.at)?;
    Ok((Form::Legs { legs: prefix.one_round(ranged.atom, range)?, repeats: prefix.repeats }, vec![chain]))
}

/// The modifiers of an atom that takes only some.
fn only(prefix: &Prefix, allowed: &str, rule: &'static str) -> Result<Modifiers, BetzaError> {
    let letters = prefix.letters();
    match letters.iter().find(|letter| !allowed.contains(letter.sign)) {
        Some(letter @ &Letter { sign, .. }) => Err(letter.refused(Problem::Misplaced { letter: sign, rule })),
        None => Modifiers::new(letters, Place::ALONE),
    }
}

fn anywhere(reader: &mut Reader, prefix: &Prefix) -> Result<(Form, Vec<Chain>), BetzaError> {
    let modifiers = only(prefix, "mcd", "cannot go with U, which takes only m, c and d")?;
    reader.take("U");
    let mut legs = Vec::new();
    for leap in orbits::leaps(Size::MAX) {
        legs.extend(WrittenLeg::first(modifiers.clone(), Atom::Leap(leap), 1)?.leg(None));
    }
    Ok((Form::Anywhere(modifiers.modes()), vec![Chain { stages: vec![legs] }]))
}

fn castling(reader: &mut Reader, prefix: &Prefix) -> Result<Form, BetzaError> {
    let modifiers = only(prefix, "ilrs", "cannot go with O, which takes only i, l, r and s")?;
    let start = reader.at;
    reader.take("O");
    let squares = reader.digits().parse().ok().filter(|squares| (1..Size::MAX).contains(squares));
    let sides = match (modifiers.has_any("ls"), modifiers.has_any("rs")) {
        (true, false) => "to the left",
        (false, true) => "to the right",
        _ => "to either side",
    };
    Ok(Form::Castling { squares: squares.ok_or(Problem::BadCastling.at(start..reader.at))?, sides })
}
