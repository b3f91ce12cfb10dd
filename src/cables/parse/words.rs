//! Cuts a drawer's line into words, and says what each is by itself.

use super::{
    Misreading, Problem,
    connectors::{is_start_of_known, known},
    span_in,
};
use crate::{
    cables::Gender,
    fault::Span,
    words::{is_blank, is_dash},
};

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// As in `2x`.
    None,
    /// A dash or a slash with no space, as in `USB-C` and `M/F`.
    Hyphen,
    Space,
    /// A sign that parts a cable's two ends, or a comma.
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Number,
    /// "two", "pair".
    SpelledNumber(u32),
    /// The `x` of `2x`.
    Times,
    /// Of a length or a rating, as in `6 ft` and `60 W`.
    Unit,
    /// As in `30 pin`, where the number is part of a name.
    Pins,
    Gender(Gender),
    /// `m`: male, or metres.
    LetterM,
    /// "plug" and "socket" give a gender only where none stands before them.
    GenderNoun(Gender),
    /// `MF`.
    Genders(Gender, Gender),
    Connector(&'static str),
    /// `a`: an article, or a name.
    LetterA,
    /// "to".
    Link,
    /// "both", which gives the other end the same gender.
    Both,
    /// An aside beside a name, as in `3.5 mm jack`, and a name by itself, as in `XLR to jack`.
    Qualifier,
    /// As in `Gen 2`.
    Generation,
    /// It says nothing about how a cable joins.
    Aside,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// In the whole text.
    pub span: Span,
    pub gap: Gap,
    pub meaning: Meaning,
}

const SPELLED_NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const UNITS: &str =
    "mm cm metre metres meter meters ft foot feet in inch inches yd k w hz gbps degree degrees";

const ASIDES: &str = "cable cables lead leads cord cords wire wires adapter adapters adaptor adaptors \
    converter converters dongle dongles extension extensions extender coupler couplers gender changer \
    connector connectors end ends patch an the of with on other at length black white grey gray silver gold \
    red blue green yellow orange purple pink brown beige long short thin thick flat coiled braided shielded \
    plated angle angled right left old new spare cheap high speed fast charging otg";

const QUALIFIERS: &str = "jack port data audio video stereo mono monitor printer trs trrs coax coaxial";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn meaning(word: &str) -> Meaning {
    use Gender::{Female, Male};
    match word {
        "male" | "males" => Meaning::Gender(Male),
        "female" | "females" | "f" => Meaning::Gender(Female),
        "m" => Meaning::LetterM,
        "plug" | "plugs" => Meaning::GenderNoun(Male),
        "socket" | "sockets" | "receptacle" => Meaning::GenderNoun(Female),
        "mf" => Meaning::Genders(Male, Female),
        "fm" => Meaning::Genders(Female, Male),
        "ff" => Meaning::Genders(Female, Female),
        "to" | "and" => Meaning::Link,
        "a" => Meaning::LetterA,
        "x" | "×" | "pc" | "pcs" | "piece" | "pieces" | "pack" | "qty" | "times" => Meaning::Times,
        "pin" | "pins" | "pole" | "way" => Meaning::Pins,
        "both" => Meaning::Both,
        "gen" | "version" => Meaning::Generation,
        "pair" | "couple" => Meaning::SpelledNumber(2),
        "dozen" => Meaning::SpelledNumber(12),
        "°" => Meaning::Unit,
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => Meaning::Number,
        _ if is_among(UNITS, word) => Meaning::Unit,
        _ if is_among(QUALIFIERS, word) => Meaning::Qualifier,
        _ if is_among(ASIDES, word) => Meaning::Aside,
        _ => match SPELLED_NUMBERS.split(' ').zip(1..).find(|&(spelled, _)| spelled == word) {
            Some((_, number)) => Meaning::SpelledNumber(number),
            None => Meaning::Unknown,
        },
    }
}

/// Brackets and stops part words as a space does.
fn is_space(c: char) -> bool {
    is_blank(c) || "()[].:@\"'“”‘’′″`".contains(c)
}

fn is_hyphen(c: char) -> bool {
    is_dash(c) || c == '/'
}

fn is_divider(c: char) -> bool {
    is_hyphen(c) || "<>=↔→←⇒⟷➔".contains(c)
}

fn gap(between: &str) -> Gap {
    match between.chars().collect::<Vec<_>>()[..] {
        [] => Gap::None,
        [only] if is_hyphen(only) => Gap::Hyphen,
        _ if between.contains(is_divider) => Gap::Divide,
        _ => Gap::Space,
    }
}

/// The length of the number at the start of a text, with its points and commas.
fn number_length(text: &str) -> usize {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len());
    text[..end].trim_end_matches(['.', ',']).len()
}

/// The length of the word at the start of a text. A number and an `x` that touch are two words.
fn word_length(text: &str, follows_number: bool) -> usize {
    let letters = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
    let is_times = text[..letters]
        .strip_prefix(['x', 'X'])
        .is_some_and(|rest| follows_number || rest.chars().all(|c| c.is_ascii_digit()));
    match number_length(text) {
        0 if is_times => 1,
        0 => letters.max(text.ceil_char_boundary(1)),
        digits => digits,
    }
}

/// Such as `1.`, `a)` and `(12)`.
fn without_list_mark(entry: &str) -> &str {
    let Some((mark, rest)) = entry.trim_start_matches('(').split_once([')', '.']) else { return entry };
    let is_number = !mark.is_empty() && mark.chars().all(|c| c.is_ascii_digit());
    let is_letter = mark.len() == 1 && mark.chars().all(|c| c.is_ascii_alphabetic());
    let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
    let is_gender = entry.starts_with('(') && matches!(mark, "m" | "M" | "f" | "F");
    if (is_number || is_letter) && !is_decimal && !is_gender { rest } else { entry }
}

fn plain_words(text: &str, entry: &str) -> Result<Vec<Word>, Misreading> {
    let mut words: Vec<Word> = Vec::new();
    let mut rest = without_list_mark(entry);
    while let Some(start) = rest.find(|c| !is_space(c) && !is_divider(c)) {
        let gap = words.last().map_or(Gap::Divide, |_| gap(&rest[..start]));
        let follows_number =
            gap == Gap::None && words.last().is_some_and(|last| last.meaning == Meaning::Number);
        let (word, after) = rest[start..].split_at(word_length(&rest[start..], follows_number));
        let meaning = meaning(&word.to_lowercase());
        if meaning == Meaning::Unknown && !word.starts_with(char::is_alphanumeric) {
            return Err(Problem::Leftover.at(span_in(text, word)));
        }
        // As in "pack of 3".
        let is_in_count = word.eq_ignore_ascii_case("of")
            && words.last().is_some_and(|last| last.meaning == Meaning::Times);
        words.extend((!is_in_count).then(|| Word { span: span_in(text, word), gap, meaning }));
        rest = after;
    }
    Ok(words)
}

/// Such as the `2.0` of `HDMI 2.0`.
pub fn is_version(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'4', b'.', b'0'..=b'4'])
}

/// The known connector with which the words start, and how many of them it takes. The longest counts.
fn connector_at_start(text: &str, words: &[Word]) -> Option<(&'static str, usize)> {
    let mut spelling = String::new();
    let mut found = None;
    for (word, taken) in words.iter().zip(1..) {
        let typed = &text[word.span.clone()];
        // As in `USB 3.0 Type-A`.
        if spelling == "usb" && is_version(typed) {
            continue;
        }
        // As in `1/4 inch`.
        if spelling == "1" && text[..word.span.start].ends_with('/') {
            spelling.push('/');
        }
        spelling += &typed.to_lowercase().replace(',', ".");
        // The `m` of `2 m DP` is no part of `mDP`.
        let is_apart = word.meaning == Meaning::LetterM || (taken > 1 && word.gap == Gap::Divide);
        if is_apart || !is_start_of_known(&spelling) {
            break;
        }
        found = known(&spelling).map(|name| (name, taken)).or(found);
    }
    found
}

/// The words of an entry, which is a slice of `text`. A known connector is one word.
pub fn words(text: &str, entry: &str) -> Result<Vec<Word>, Misreading> {
    let plain = plain_words(text, entry)?;
    let mut words = Vec::new();
    let mut rest = &plain[..];
    while let Some(first) = rest.first() {
        let (meaning, taken) = connector_at_start(text, rest)
            .map_or((first.meaning, 1), |(name, taken)| (Meaning::Connector(name), taken));
        words.push(Word { span: first.span.start..rest[taken - 1].span.end, gap: first.gap, meaning });
        rest = &rest[taken..];
    }
    Ok(words)
}
