//! Reads real cables in everyday words, such as `2x USB-C male to HDMI female adapter`.

use std::collections::BTreeMap;

use super::span_in;
use crate::{
    cables::{BRACKETS, Cable, Gender, Plug},
    fault::Span,
    words::{is_blank, is_dash},
};

/// The most bytes in a connector's name.
const LONGEST_NAME: usize = 60;
/// The most cables that one entry may stand for, as in `3x HDMI male - HDMI female`.
const MOST_ALIKE: u8 = 99;
/// In dashes, for a picture.
const DRAWN_LENGTH: u32 = 3;

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The number in `3x` or `x3`.
fn copies(word: &str) -> Option<u8> {
    let digits = word.strip_suffix(['x', '×']).or(word.strip_prefix(['x', '×']))?;
    digits.parse().ok().filter(|copies| (1..=MOST_ALIKE).contains(copies))
}

/// A list's mark such as `1.`, or a length such as `(1.5m)`.
fn is_figure(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let unit = word.trim_start_matches(|c| is_digit(c) || matches!(c, '.' | '(')).trim_end_matches(')');
    word.contains(is_digit) && !word.ends_with(is_digit) && matches!(unit, "" | "m" | "cm" | "ft")
}

/// Whether a word at either end of an entry says nothing about its connectors.
fn is_aside(word: &str) -> bool {
    is_figure(word)
        || is_one_of(word, &["adapter", "adaptor", "cable", "lead", "extension", "cord"])
        || copies(word).is_some()
}

/// An aside from the start of a text, or else from its end, and the rest of the text.
fn split_aside(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once(is_blank)?;
    if is_aside(first) {
        return Some((first, rest));
    }
    let (rest, last) = text.rsplit_once(is_blank)?;
    is_aside(last).then_some((last, rest))
}

pub struct Entry<'a> {
    /// Without its list mark, its length and words such as "adapter".
    pub description: &'a str,
    pub copies: u8,
}

impl<'a> Entry<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut entry = Self { description: text, copies: 1 };
        while let Some((aside, rest)) = split_aside(entry.description) {
            entry.description = rest.trim_matches(is_blank);
            if let Some(copies) = copies(aside) {
                entry.copies = copies;
            }
        }
        entry
    }
}

fn is_gap(c: char) -> bool {
    is_blank(c) || is_dash(c) || matches!(c, '/' | '>' | '<' | '↔' | '→')
}

struct GenderWord {
    gender: Gender,
    span: Span,
}

fn gender(word: &str) -> Option<Gender> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    if is_one_of(word, &["male", "m", "plug"]) {
        Some(Gender::Male)
    } else if is_one_of(word, &["female", "f", "socket"]) {
        Some(Gender::Female)
    } else {
        None
    }
}

/// A dash may touch a gender, as in `male-HDMI`, but the letter of `F-type` is none.
fn is_letter_of_a_name(text: &str, span: &Span) -> bool {
    let before = &text[..span.start];
    let after = &text[span.end..];
    let starts_name = after.starts_with(is_dash) && !before.ends_with(is_blank);
    let is_inside_name = before.ends_with(is_dash) && !after.is_empty();
    span.len() == 1 && (starts_name || is_inside_name)
}

fn gender_words(text: &str) -> impl DoubleEndedIterator<Item = GenderWord> {
    text.split(is_gap)
        .filter_map(|word| Some(GenderWord { gender: gender(word)?, span: span_in(text, word) }))
        .filter(|word| !is_letter_of_a_name(text, &word.span))
}

/// The connector's name between two genders, if one stands there.
fn name_between(text: &str) -> Option<&str> {
    let text = text.trim_matches(is_gap);
    let name = text.trim_start_matches("to ").trim_start_matches("to-").trim_end_matches(" to");
    (text != "to" && !name.is_empty()).then_some(name)
}

/// The kinds of connector that a box has named so far.
#[derive(Default)]
pub struct Connectors {
    /// As each was first written.
    pub names: Vec<String>,
    /// By name, in lower case and without spaces or dashes.
    kinds: BTreeMap<String, usize>,
}

impl Connectors {
    /// `USB-C male - HDMI female`, `male USB-C to female HDMI` or `HDMI M/F`.
    pub fn cable(&mut self, description: &str) -> Option<Cable> {
        let mut genders = gender_words(description);
        let first = genders.next()?;
        let last = genders.next_back()?;
        let before = &description[..first.span.start];
        let between = name_between(&description[first.span.end..last.span.start]);
        let after = &description[last.span.end..];
        // With no name between the genders, both ends are of one kind.
        let (left_name, right_name) = match (before, after) {
            ("", "") => return None,
            (_, "") => (before, between.unwrap_or(before)),
            ("", _) => (between.unwrap_or(after), after),
            _ => return None,
        };
        let left = Plug::new(self.kind(left_name)?, first.gender);
        let right = Plug::new(self.kind(right_name)?, last.gender);
        Some(Cable { left, right, length: DRAWN_LENGTH })
    }

    fn kind(&mut self, name: &str) -> Option<usize> {
        let name = name.trim_matches(is_gap);
        if !(1..=LONGEST_NAME).contains(&name.len()) {
            return None;
        }
        let letters: String = name.chars().filter(|&c| !is_gap(c)).flat_map(char::to_lowercase).collect();
        let key = letters.trim_end_matches("jack").replace("typec", "usbc").replace("usbusb", "usb");
        let kind = self.kinds.entry(key).or_insert_with(|| {
            let kind = BRACKETS.len() + self.names.len();
            self.names.push(name.replace(is_dash, "-").replace(|c: char| is_blank(c) || c.is_control(), " "));
            kind
        });
        Some(*kind)
    }
}
