//! What the lines of a heading can say: the game's number, its players, its place or its opening.

use crate::notation::{Side, game::Tag};

const GAME_WORDS: [&str; 2] = ["game ", "partida "];
const VERSUS: [&str; 4] = [" v. ", " v ", " vs. ", " vs "];
const DASHES: [&str; 4] = [" - ", " – ", "–", "—"];

pub fn tag(name: &'static str, value: &str) -> Tag<'static> {
    Tag { name: name.into(), value: value.to_owned().into() }
}

/// The tags that a line gives.
#[derive(Default)]
pub struct Facts {
    pub tags: Vec<Tag<'static>>,
    /// Whether they tell all that the line does.
    pub is_whole: bool,
}

/// The facts of each line of a heading.
pub fn of_lines(lines: &[&str]) -> Vec<Facts> {
    let names_players =
        |line: &&str| players(line, &VERSUS).is_some() || labelled_player(line, Side::White).is_some();
    let has_players = lines.iter().any(names_players);
    let mut is_under_heads = false;
    let facts = |line: &&str| {
        let facts = match names_in_columns(line).filter(|_| is_under_heads) {
            Some(Players { white, black }) => {
                Facts { tags: vec![tag("White", white), tag("Black", black)], is_whole: true }
            }
            None => of_line(&line.split_whitespace().collect::<Vec<_>>().join(" "), has_players),
        };
        is_under_heads = is_column_heads(line) || (is_under_heads && line.is_empty());
        facts
    };
    lines.iter().map(facts).collect()
}

/// "GAME 5" is the event. Where other lines name the players, so is the first of two names around a dash.
fn of_line(line: &str, has_players: bool) -> Facts {
    let rest = after_game_number(line).unwrap_or(line);
    let title = line[..line.len() - rest.len()].trim_end_matches(|c: char| !c.is_alphanumeric());
    let mut tags = tags(rest, has_players);
    let says_more = labels_both_players(rest) && !is_only_players(rest);
    let is_whole = (!tags.is_empty() && !says_more) || (rest.is_empty() && !title.is_empty());
    if !title.is_empty() {
        tags.insert(0, tag("Event", title));
    }
    Facts { tags, is_whole }
}

fn tags(line: &str, has_players: bool) -> Vec<Tag<'static>> {
    let white = labelled_player(line, Side::White).map(|name| tag("White", name));
    let black = labelled_player(line, Side::Black).map(|name| tag("Black", name));
    let venue_tags = |Venue { place, year }| [tag("Site", place), tag("Date", &format!("{year}.??.??"))];
    if white.is_some() || black.is_some() {
        white.into_iter().chain(black).collect()
    } else if let Some(Players { white, black }) = players(line, &VERSUS) {
        vec![tag("White", white), tag("Black", black)]
    } else if let Some(Players { white, black }) = players(line, &DASHES) {
        let [first, second] = if has_players { ["Event", "Site"] } else { ["White", "Black"] };
        vec![tag(first, white), tag(second, black)]
    } else if let Some(venue) = venue(line) {
        venue_tags(venue).into()
    } else if let Some(name) = opening(line) {
        let venue = line.split_once('(').and_then(|(_, bracket)| venue(bracket));
        [tag("Opening", name)].into_iter().chain(venue.into_iter().flat_map(venue_tags)).collect()
    } else {
        Vec::new()
    }
}

fn is_column_heads(line: &str) -> bool {
    line.split_whitespace().map(|word| word.trim_end_matches('.').to_lowercase()).eq(["white", "black"])
}

fn names_in_columns(line: &str) -> Option<Players<'_>> {
    let (white, black) = line.trim().split_once("  ").or_else(|| line.trim().split_once('\t'))?;
    let [white, black] = [white, black].map(|name| name.trim().trim_matches(['(', ')', '.']));
    (is_person(white) && is_person(black)).then_some(Players { white, black })
}

/// Whether a line starts "GAME 5". "No. 14" alone may be a diagram's caption.
pub fn is_game_title(line: &str) -> bool {
    after_any(line.trim_start(), &GAME_WORDS).is_some() && after_game_number(line).is_some()
}

/// Whether a line is only a number or a diagram's name.
pub fn is_caption(line: &str) -> bool {
    const LONGEST: usize = 24;
    line.trim().len() <= LONGEST
        && (after_game_number(line).is_some() || after_any(line.trim_start(), &["diag"]).is_some())
}

/// The number of a game's title, if it is in figures.
pub fn game_number(line: &str) -> Option<u32> {
    let title = &line[..line.len() - after_game_number(line)?.len()];
    title.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok().filter(|_| is_game_title(line))
}

pub fn starts_with_player(line: &str) -> bool {
    labels(Side::White).iter().any(|label| line.starts_with(label))
        && labelled_player(line, Side::White).is_some()
}

fn is_only_players(line: &str) -> bool {
    let black = labelled_player(line, Side::Black);
    starts_with_player(line)
        && black.is_some_and(|black| line.trim_end_matches(['.', ',', ';']).ends_with(black))
}

pub fn labels_both_players(line: &str) -> bool {
    line.contains(':') && [Side::White, Side::Black].iter().all(|&side| labelled_player(line, side).is_some())
}

/// What follows one of these words, in either case, at the start of a text.
fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
    })
}

/// The rest of a line that starts "GAME 5.", "Game No. 12" or "PARTIDA IV".
fn after_game_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let after_word = after_any(line, &GAME_WORDS);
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
fn labelled_player(line: &str, side: Side) -> Option<&str> {
    let (_, rest) = labels(side).iter().find_map(|label| line.split_once(label))?;
    let end = labels(Side::Black).iter().find_map(|label| rest.find(label)).unwrap_or(rest.len());
    let named = rest[..end].trim_matches([' ', '.', ',', ';', '\t', '\n', '\r']);
    let name = named
        .rsplit_once(". ")
        .filter(|(_, last)| opening(last).is_some())
        .map_or(named, |(name, _)| name.trim_end());
    let is_name =
        name.starts_with(|c: char| !c.is_lowercase()) && !name.contains(|c: char| c.is_ascii_digit());
    (is_name && name.len() < 50).then_some(name)
}

struct Players<'a> {
    white: &'a str,
    black: &'a str,
}

/// "A v. B", or the names under the heads of the columns: "WHITE. (A) BLACK. (B)".
fn players<'a>(line: &'a str, links: &[&str]) -> Option<Players<'a>> {
    let under = |white: &str, black: &str| line.strip_prefix(white)?.split_once(black);
    if let Some((white, black)) = under("WHITE", "BLACK").or_else(|| under("White", "Black")) {
        return Some(Players { white: in_brackets(white)?, black: in_brackets(black)? });
    }
    let (white, black) = links.iter().find_map(|word| line.trim_end_matches('.').split_once(word))?;
    (is_person(white) && is_person(black)).then_some(Players { white, black })
}

fn in_brackets(text: &str) -> Option<&str> {
    text.trim_matches(['.', ' ']).strip_prefix('(')?.strip_suffix(')').map(without_full_stop)
}

/// An initial keeps its stop.
fn without_full_stop(name: &str) -> &str {
    name.strip_suffix('.').filter(|bare| bare.ends_with(char::is_lowercase)).unwrap_or(name)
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
