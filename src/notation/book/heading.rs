//! Where a game's heading starts, and the tags that it gives.

use shakmaty::{Color, Setup, Square};

use super::prose;
use crate::{
    fault::Span,
    notation::{
        Game, Item, Language,
        algebraic::scan,
        descriptive::lexicon::{self, Symbol},
        start,
    },
    words::quoted,
};

/// Each line, with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive(['\n', '\r']).scan(0, |offset, line| {
        *offset += line.len();
        Some((*offset - line.len(), line))
    })
}

/// The rest of a line that starts "GAME 5.", "Game No. 12" or "PARTIDA IV".
fn after_game_number(line: &str) -> Option<&str> {
    let strip = |text: &'_ str, word: &str| {
        text.get(..word.len()).filter(|start| start.eq_ignore_ascii_case(word)).map(str::len)
    };
    let line = line.trim_start();
    let word = ["game ", "partida "].iter().find_map(|word| strip(line, word));
    let rest = line[word.unwrap_or(0)..].trim_start();
    let number_sign = ["no.", "no ", "n.º", "nº", "#"].iter().find_map(|word| strip(rest, word));
    let rest = rest[number_sign.unwrap_or(0)..].trim_start();
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "IVXLC".contains(c));
    let is_heading = (word.is_some() || number_sign.is_some())
        && line.starts_with(char::is_uppercase)
        && after.len() < rest.len();
    let ends_cleanly = !after.starts_with(char::is_alphanumeric)
        && !after.trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
    (is_heading && ends_cleanly).then(|| after.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '('))
}

/// Where a line that plainly heads a game starts: a game's number, its players or a PGN tag.
pub fn starts_game(text: &str) -> Option<usize> {
    let heads = |line: &str| {
        let line = line.trim_start();
        after_game_number(line).is_some()
            || scan::tag(line).is_some()
            || labelled(line, ["White", "Blancas"]).is_some()
    };
    lines(text).find(|(_, line)| heads(line)).map(|(offset, _)| offset)
}

/// Where the text between two games passes from the first to the second.
pub fn boundary(text: &str) -> usize {
    let by_shape = || {
        // A heading is the short lines before the moves, back to the last prose or closing words.
        let all: Vec<(usize, &str)> = lines(text).skip(1).collect();
        let is_heading = |line: &str| {
            line.trim().len() < 64
                && !super::ending::starts(line.trim_start())
                && !line.trim_end().ends_with(']')
        };
        let heading = &all[all.iter().rposition(|(_, line)| !is_heading(line)).map_or(0, |last| last + 1)..];
        heading.iter().find(|(_, line)| line.trim().is_empty()).map_or(text.len(), |&(offset, _)| offset)
    };
    starts_game(text).unwrap_or_else(by_shape)
}

/// The name after "White:", up to "Black:" or the end.
fn labelled<'a>(line: &'a str, labels: [&str; 2]) -> Option<&'a str> {
    let find = |text: &str, label: &str| {
        [format!("{label}:"), format!("{}:", label.to_ascii_uppercase())]
            .iter()
            .find_map(|label| text.find(label))
    };
    let name = labels.iter().find_map(|label| Some(&line[find(line, label)? + label.len() + 1..]))?;
    let end = ["Black", "Negras"].iter().find_map(|label| find(name, label)).unwrap_or(name.len());
    Some(name[..end].trim_matches([' ', '.', ',', ';', '\t', '\n', '\r']))
        .filter(|name| (1..50).contains(&name.len()))
}

/// "A v. B", or the names under the heads of the columns: "WHITE. (A) BLACK. (B)".
fn pair(line: &str) -> Option<(&str, &str)> {
    if let Some((white, black)) = [("WHITE", "BLACK"), ("White", "Black")]
        .iter()
        .find_map(|(white, black)| line.strip_prefix(white)?.split_once(black))
    {
        let inside = |text| str::trim_matches(text, ['.', ' ']).strip_prefix('(')?.strip_suffix(')');
        return inside(white).zip(inside(black));
    }
    let is_name = |name: &str| {
        (2..30).contains(&name.len())
            && !name.contains(|c: char| c.is_ascii_digit())
            && name.split(' ').all(|word| word.starts_with(char::is_uppercase) || word.len() < 4)
    };
    let (white, black) = [" v. ", " v ", " vs. ", " vs ", " - ", " – ", "–", "—"]
        .iter()
        .find_map(|word| line.trim_end_matches('.').split_once(word))?;
    (is_name(white) && is_name(black) && opening(white).or(opening(black)).is_none())
        .then_some((white, black))
}

fn opening(line: &str) -> Option<&str> {
    const KINDS: [&str; 15] = [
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
    let name = line.trim_start_matches('(').split('(').next()?.trim_end_matches(['.', ' ', ')']);
    let words: Vec<String> = name.split(' ').map(str::to_lowercase).collect();
    let is_kind = |word: Option<&String>| word.is_some_and(|word| KINDS.contains(&word.as_str()));
    let is_name = (2..=5).contains(&words.len())
        && !name.contains(['.', ':', ','])
        && name.starts_with(char::is_uppercase);
    (is_name && (is_kind(words.last()) || is_kind(words.first().filter(|word| *word != "game"))))
        .then_some(name)
}

/// "(San Sebastian, 1911)".
fn place_and_year(line: &str) -> Option<(&str, &str)> {
    let (place, year) = line.trim_matches(['(', ')', '.']).rsplit_once(' ')?;
    let place =
        ["Played at ", "Played in "].iter().find_map(|words| place.strip_prefix(words)).unwrap_or(place);
    let is_year = year.len() == 4 && year.parse::<u16>().is_ok_and(|year| (1400..2200).contains(&year));
    let is_place =
        place.split(' ').count() <= 3 && place.split(' ').all(|word| word.starts_with(char::is_uppercase));
    (is_year && is_place).then(|| (place.trim_end_matches(','), year))
}

/// Gives a game the tags of its heading, which starts at `offset`. What is not clear becomes a comment.
pub fn read<'a>(game: &mut Game<'a>, heading: &'a str, offset: usize) {
    // In a book's first game, all the front matter comes before the heading proper.
    let proper = starts_game(heading).unwrap_or(0);
    let mut remarks = heading[..proper].to_owned();
    for (at, raw) in lines(heading).filter(|&(at, _)| at >= proper) {
        let mut rest = raw.trim_start_matches(crate::words::is_blank);
        while let Some((tag, length)) = scan::tag(rest) {
            game.add_tag(tag, offset + at..offset + at + raw.trim_end().len());
            rest = rest[length..].trim_start();
        }
        let line = prose::tidy(rest);
        odds(game, &line, offset + at..offset + at + raw.trim_end().len());
        let line = after_game_number(&line).map_or(line.as_str(), |after| {
            let title = line[..line.len() - after.len()].trim_end_matches(|c: char| !c.is_alphanumeric());
            add(game, "Event", title);
            after
        });
        let players = [("White", ["White", "Blancas"]), ("Black", ["Black", "Negras"])]
            .map(|(tag, labels)| (tag, labelled(line, labels)));
        let tags: Vec<(&str, String)> = if players.iter().any(|(_, name)| name.is_some()) {
            players.into_iter().filter_map(|(tag, name)| Some((tag, name?.to_owned()))).collect()
        } else if let Some((white, black)) = pair(line) {
            vec![("White", white.to_owned()), ("Black", black.to_owned())]
        } else if let Some((place, year)) = place_and_year(line) {
            vec![("Site", place.to_owned()), ("Date", format!("{year}.??.??"))]
        } else {
            opening(line).map(|name| ("Opening", name.to_owned())).into_iter().collect()
        };
        if tags.is_empty() || !tags.iter().all(|(name, value)| add(game, name, value)) {
            remarks.extend([line, "\n"]);
        }
    }
    let comments = prose::Footnotes::default().comments(&remarks);
    game.items.extend(comments.into_iter().map(|comment| Item::Comment(comment.into())));
}

/// Heeds a line such as "Remove White's Queen's Rook".
fn odds(game: &mut Game, line: &str, span: Span) {
    let lower = line.to_lowercase();
    if !(lower.contains("remove") || lower.contains("odds"))
        || line.len() > 80
        || !start::is_initial(&game.start)
    {
        return;
    }
    let named = || {
        let (side, man) = [(Color::White, "white"), (Color::Black, "black")]
            .iter()
            .find_map(|&(side, name)| Some((side, lower.split_once("remove")?.1.split_once(name)?.1)))?;
        let tokens = lexicon::tokens(
            man.trim_start_matches(['\'', '’', 's']),
            0..man.trim_start_matches(['\'', '’', 's']).len(),
            Language::English,
        );
        let letters: String = tokens
            .iter()
            .filter_map(
                |token| if let Symbol::Piece(role) = token.symbol { Some(role.upper_char()) } else { None },
            )
            .collect();
        let men = [
            ("QR", Square::A1),
            ("QN", Square::B1),
            ("Q", Square::D1),
            ("KN", Square::G1),
            ("KR", Square::H1),
            ("KBP", Square::F2),
        ];
        let square = men.iter().find(|man| man.0 == letters)?.1;
        let mut setup = Setup::default();
        setup.board.discard_piece_at(side.fold_wb(square, square.flip_vertical()));
        start::from_setup(setup).ok()
    };
    match named() {
        Some(start) => {
            game.start = start;
            game.note(&span, format!("The game starts as {} says.", quoted(line)));
        }
        None => {
            game.note(&span, "The heading speaks of odds. If a man was removed, give the starting position.")
        }
    }
}

/// Adds a tag unless the game has it, and says whether it did.
fn add(game: &mut Game, name: &str, value: &str) -> bool {
    let is_new = game.tag(name).is_none();
    game.tags.extend(is_new.then(|| (name.to_owned().into(), value.to_owned().into())));
    is_new
}
