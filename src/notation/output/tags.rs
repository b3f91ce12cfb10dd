//! Prints a game's tag pairs.

use shakmaty::{CastlingMode, Outcome, Position};

use super::{Target, lines::Lines};
use crate::notation::{Game, start};

/// The standard's tags before `Result`, in its order.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// The standard's seven tags, then the others by name. Only PGN must have all seven.
pub fn write(game: &Game, target: Target, result: Outcome, lines: &mut Lines) {
    let is_pgn = target == Target::Pgn;
    let length_before = lines.out.len();
    for name in ROSTER {
        match game.tag(name) {
            Some(value) => write_tag(name, value, lines),
            None if is_pgn && name == "Date" => write_tag(name, "????.??.??", lines),
            None if is_pgn => write_tag(name, "?", lines),
            None => {}
        }
    }
    if is_pgn || !game.tags.is_empty() || game.main_line().next().is_none() {
        write_tag("Result", result.as_str(), lines);
    }
    write_others(game, lines);
    if lines.out.len() > length_before {
        lines.newline();
    }
}

/// Of two tags with one name, the first is kept.
fn write_others(game: &Game, lines: &mut Lines) {
    let given = game.tags.iter().map(|tag| (tag.name.as_ref(), tag.value.as_ref()));
    let mut others: Vec<(&str, &str)> = given.filter(|(name, _)| !ROSTER.contains(name)).collect();
    let fen;
    if !start::is_initial(&game.start) {
        fen = start::fen(&game.start);
        others.push(("FEN", &fen));
        others.push(("SetUp", "1"));
    }
    if game.start.castles().mode() == CastlingMode::Chess960 {
        others.push(("Variant", "Chess960"));
    }
    others.sort_by_key(|&(name, _)| name);
    others.dedup_by_key(|&mut (name, _)| name);
    for (name, value) in others {
        write_tag(name, value, lines);
    }
}

fn write_tag(name: &str, value: &str, lines: &mut Lines) {
    push_pair(name, value, lines.out);
    lines.newline();
}

fn push_pair(name: &str, value: &str, out: &mut String) {
    out.extend(["[", name, " \""]);
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            out.push('\\');
        }
        out.push(if c.is_control() { ' ' } else { c });
    }
    out.push_str("\"]");
}

/// `[Name "value"]`.
#[cfg(any(test, feature = "page"))]
pub fn tag_pair(name: &str, value: &str) -> String {
    let mut pair = String::new();
    push_pair(name, value, &mut pair);
    pair
}
