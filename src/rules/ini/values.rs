//! The kinds of value that a key can have. Each reader gives what it expected, if the text is not that.

use std::str::FromStr;

use crate::rules::variant::{Area, DoubleStep, MOST_FILES, MOST_RANKS, Region, Slot, Stalemate, Variant};

pub type Read<T> = Result<T, &'static str>;

const NONE: &str = "-";

pub fn flag(text: &str) -> Read<bool> {
    text.parse().map_err(|_| "true or false")
}

pub fn double_step(text: &str) -> Read<DoubleStep> {
    flag(text).map(|is_allowed| if is_allowed { DoubleStep::FromRegion } else { DoubleStep::Never })
}

pub fn number<N: FromStr>(text: &str) -> Read<N> {
    text.parse().map_err(|_| "a small whole number")
}

/// From a number that starts at 1 to one that starts at 0.
fn counted(text: &str, most: u8) -> Option<u8> {
    text.parse::<u8>().ok()?.checked_sub(1).filter(|&index| index < most)
}

pub fn rank(text: &str) -> Read<u8> {
    counted(text, MOST_RANKS).ok_or("a rank from 1 to 10")
}

pub fn file(text: &str) -> Read<u8> {
    let lettered = || letter(text).ok().map(|letter| letter as u8 - b'a').filter(|&file| file < MOST_FILES);
    counted(text, MOST_FILES).or_else(lettered).ok_or("a file from a to l, or from 1 to 12")
}

/// In lower case.
pub fn letter(text: &str) -> Read<char> {
    let letter = text.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    letter.map(|letter| letter.to_ascii_lowercase()).ok_or("one letter")
}

pub fn stalemate(text: &str) -> Read<Stalemate> {
    match text {
        "win" => Ok(Stalemate::Win),
        "draw" => Ok(Stalemate::Draw),
        "loss" => Ok(Stalemate::Loss),
        _ => Err("win, draw or loss"),
    }
}

fn area(text: &str) -> Option<Area> {
    let part = |text: &str, read: fn(&str) -> Read<u8>| {
        if text == "*" { Some(None) } else { read(text).ok().map(Some) }
    };
    let (across, along) = text.split_at_checked(1).filter(|_| !text.starts_with(char::is_numeric))?;
    Some(Area { file: part(across, file)?, rank: part(along, rank)? })
}

pub fn region(text: &str) -> Read<Region> {
    let areas: Option<Vec<Area>> = text.split_whitespace().filter(|&word| word != NONE).map(area).collect();
    areas.map(Region).ok_or("squares, ranks and files, such as e2 *3 f*")
}

pub fn slots(text: &str, variant: &Variant) -> Read<Vec<Slot>> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace() && text != NONE);
    let slots: Option<Vec<Slot>> = letters.map(|letter| variant.slot_of(letter)).collect();
    slots.ok_or("letters of this variant’s pieces")
}

/// A limit of zero is none.
pub fn limits(text: &str, variant: &Variant) -> Read<Vec<(Slot, u8)>> {
    let limit = |word: &str| {
        let (kind, most) = word.split_once(':')?;
        Some((variant.slot_of(letter(kind).ok()?)?, most.parse().ok()?))
    };
    let limits: Option<_> = text.split_whitespace().filter(|&word| word != NONE).map(limit).collect();
    limits.ok_or("letters of this variant’s pieces with numbers, such as q:1 r:2")
}
