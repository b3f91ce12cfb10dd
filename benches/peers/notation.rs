//! Converting PGN beside pgn-extract, and reading a book.

use std::{fmt::Write, fs, path::Path, process::Command};

use serde_json::Value;
use shakmaty::{Chess, Position, san::SanPlus};

use crate::measure::{best_of, command_seconds, peer_seconds};

const TAGS: &str = r#"[Event "Bench"]
[Site "?"]
[Date "2000.01.01"]
[White "A"]
[Black "B"]
[Result "*"]"#;

/// Seeded random games of 80 half-moves, each with seven tags.
fn games(count: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut pgn = String::new();
    for round in 0..count {
        let _ = writeln!(pgn, "{TAGS}\n[Round \"{round}\"]\n");
        let mut chess = Chess::new();
        for ply in 0..80 {
            let Some(played) = random.choice(chess.legal_moves()) else { break };
            let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
            let san = SanPlus::from_move_and_play_unchecked(&mut chess, played);
            let _ = write!(pgn, "{number}{san}{}", if ply % 10 == 9 { '\n' } else { ' ' });
        }
        pgn.push_str("*\n\n");
    }
    pgn
}

pub fn convert(folder: &Path) {
    let file = folder.join("games.pgn");
    for count in [1_000, 10_000, 100_000] {
        fs::write(&file, games(count)).expect("the folder is writable");
        let runs = if count > 10_000 { 1 } else { 5 };
        // Debian keeps it outside the usual PATH.
        let peer = ["pgn-extract", "/usr/games/pgn-extract"]
            .into_iter()
            .find_map(|name| peer_seconds(Command::new(name).arg("-s"), Some(&file), runs));
        for target in ["pgn", "descriptive"] {
            let ours = command_seconds(&format!("convert --to {target}"), Some(&file), runs);
            let beside = peer.map_or("pgn-extract is not installed".to_owned(), |peer| {
                format!("pgn-extract {peer:.3} s, {:.1} times ours", peer / ours)
            });
            println!("{count} games to {target}: {ours:.3} s; {beside}");
        }
    }
}

/// The book games in `PETAK_CORPUS`.
pub fn corpus() -> Option<Vec<Value>> {
    let text = std::env::var("PETAK_CORPUS")
        .ok()
        .and_then(|folder| fs::read_to_string(Path::new(&folder).join("books.jsonl")).ok());
    let rows = text.map(|text| text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect());
    if rows.is_none() {
        println!("skipped: PETAK_CORPUS names no folder with books.jsonl");
    }
    rows
}

pub fn book(_: &Path) {
    let Some(games) = corpus() else { return };
    let page = |game: &Value| format!("{}\n\n", game["text"].as_str().expect("a game has its text"));
    let once: String = games.iter().map(page).collect();
    for copies in [3, 30] {
        let book = once.repeat(copies);
        let seconds = best_of(3, || petak::convert_games(&book, petak::Notation::Pgn).count());
        let megabytes = book.len() as f64 / 1e6;
        println!("a book of {megabytes:.1} MB, with repairs for its misprints: {seconds:.3} s");
    }
}
