//! Converting PGN beside pgn-extract, and reading a book.

use std::{fmt::Write, fs, path::Path, process::Command};

use serde_json::Value;
use shakmaty::{Chess, Position, san::SanPlus};

use crate::{petak, seconds};

/// Seeded random games of 80 half-moves, each with seven tags.
fn games(count: usize) -> String {
    let (mut random, mut pgn) = (fastrand::Rng::with_seed(1), String::new());
    for round in 0..count {
        let tags = "[Event \"Bench\"]\n[Site \"?\"]\n[Date \"2000.01.01\"]\n[White \"A\"]\n[Black \"B\"]\n[Result \"*\"]";
        let _ = writeln!(pgn, "{tags}\n[Round \"{round}\"]\n");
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
        let time = |command: &mut Command| seconds(command, Some(&file), if count > 10_000 { 1 } else { 5 });
        // Debian keeps it outside the usual PATH.
        let peer = ["pgn-extract", "/usr/games/pgn-extract"]
            .into_iter()
            .find_map(|name| time(Command::new(name).arg("-s")));
        for target in ["pgn", "descriptive"] {
            let ours = time(&mut petak(&format!("convert --to {target}"))).unwrap_or(f64::NAN);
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

pub fn book(folder: &Path) {
    let Some(games) = corpus() else { return };
    let once: String =
        games.iter().flat_map(|game| [game["text"].as_str().unwrap_or_default(), "\n\n"]).collect();
    let file = folder.join("book.txt");
    for copies in [3, 30] {
        fs::write(&file, once.repeat(copies)).expect("the folder is writable");
        let time = seconds(&mut petak("convert --to pgn"), Some(&file), 3).unwrap_or(f64::NAN);
        println!(
            "a book of {:.1} MB, with repairs for its misprints: {time:.3} s",
            (once.len() * copies) as f64 / 1e6
        );
    }
}
