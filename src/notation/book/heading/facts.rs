//! What one line of a heading can say: the game's number, its players, its place or its opening.

use crate::notation::{Side, game::Tag};

pub fn tag(name: &'static str, value: &str) -> Tag<'static> {
    Tag { name: name.into(), value: value.to_owned().into() }
}

/// The tags that a line gives, after any game number.
pub fn tags(line: &str) -> Vec<Tag<'static>> {
    let white = labelled_player(line, Side::White).map(|name| tag("White", name));
    let black = labelled_player(line, Side::Black).map(|name| tag("Black", name));
    if white.is_some() || black.is_some() {
        white.into_iter().chain(black).collect()
    } else if let Some(Players { white, black }) = players(line) {
        vec![tag("White", white), tag("Black", black)]
    } else if let Some(Venue { place, year }) = venue(line) {
        vec![tag("Site", place), tag("Date", &format!("{year}.??.??"))]
    } else if let Some(name) = opening(line) {
        vec![tag("Opening", name)]
    } else {
        Vec::new()
    }
}

/// What follows one of these words, in either case, at the start of a text.
fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
    })
}

/// The rest of a line that starts "GAME 5.", "Game No. 12" or "PARTIDA IV".
pub fn after_game_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let after_word = after_any(line, &["game ", "partida "]);
    let number = after_any(after_word.unwrap_or(line), &["no.", "no ", "n.º", "nº", "#"]).or(after_word)?;
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit() || "IVXLC".contains(c));
    let is_heading = line.starts_with(char::is_uppercase) && after.len() < number.len();
    let ends_cleanly = !after.starts_with(char::is_alphanumeric)
        && !after.trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
    (is_heading && ends_cleanly).then(|| after.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '('))
}

fn labels(side: Side) -> [&'static str; 4] {
    match side {
        Side::White => ["White:", "WHITE:", "Blancas:", "BLANCAS:"],
        Side::Black => ["Black:", "BLACK:", "Negras:", "NEGRAS:"],
    }
}

/// The name after a side's label, up to "Black:" or the end.
pub fn labelled_player(line: &str, side: Side) -> Option<&str> {
    let (_, rest) = labels(side).iter().find_map(|label| line.split_once(label))?;
    let end = labels(Side::Black).iter().find_map(|label| rest.find(label)).unwrap_or(rest.len());
    let name = rest[..end].trim_matches([' ', '.', ',', ';', '\t', '\n', '\r']);
    (1..50).contains(&name.len()).then_some(name)
}

struct Players<'a> {
    white: &'a str,
    black: &'a str,
}

/// "A v. B", or the names under the heads of the columns: "WHITE. (A) BLACK. (B)".
fn players(line: &str) -> Option<Players<'_>> {
    const VERSUS: [&str; 8] = [" v. ", " v ", " vs. ", " vs ", " - ", " – ", "–", "—"];
    let under = |white: &str, black: &str| line.strip_prefix(white)?.split_once(black);
    if let Some((white, black)) = under("WHITE", "BLACK").or_else(|| under("White", "Black")) {
        return Some(Players { white: in_brackets(white)?, black: in_brackets(black)? });
    }
    let (white, black) = VERSUS.iter().find_map(|word| line.trim_end_matches('.').split_once(word))?;
    (is_person(white) && is_person(black)).then_some(Players { white, black })
}

fn in_brackets(text: &str) -> Option<&str> {
    text.trim_matches(['.', ' ']).strip_prefix('(')?.strip_suffix(')')
}

fn is_person(name: &str) -> bool {
    (2..30).contains(&name.len())
        && !name.contains(|c: char| c.is_ascii_digit())
        && name.split(' ').all(|word| word.starts_with(char::is_uppercase) || word.len() < 4)
        && opening(name).is_none()
}

/// The words, in small letters, with which the name of an opening starts or ends.
const OPENING_WORDS: [&str; 15] = [
    "gambit",
    "defence",
    "defense",
    "opening",
    "game",
    "lopez",
    "piano",
    "declined",
    "accepted",
    "attack",
    "variation",
    "apertura",
    "defensa",
    "gambito",
    "counter",
];

fn opening(line: &str) -> Option<&str> {
    let name = line.trim_start_matches('(').split('(').next()?.trim_end_matches(['.', ' ', ')']);
    let words: Vec<String> = name.split(' ').map(str::to_lowercase).collect();
    let [first, .., last] = &words[..] else { return None };
    let is_name = words.len() <= 5 && !name.contains(['.', ':', ',']) && name.starts_with(char::is_uppercase);
    let is_opening = OPENING_WORDS.contains(&last.as_str())
        || (first != "game" && OPENING_WORDS.contains(&first.as_str()));
    (is_name && is_opening).then_some(name)
}

struct Venue<'a> {
    place: &'a str,
    year: &'a str,
}

/// "(San Sebastian, 1911)".
fn venue(line: &str) -> Option<Venue<'_>> {
    let (place, year) = line.trim_matches(['(', ')', '.']).rsplit_once(' ')?;
    let place =
        ["Played at ", "Played in "].iter().find_map(|words| place.strip_prefix(words)).unwrap_or(place);
    let is_year = year.len() == 4 && year.parse::<u16>().is_ok_and(|year| (1400..2200).contains(&year));
    let is_place =
        place.split(' ').count() <= 3 && place.split(' ').all(|word| word.starts_with(char::is_uppercase));
    (is_year && is_place).then(|| Venue { place: place.trim_end_matches(','), year })
}
