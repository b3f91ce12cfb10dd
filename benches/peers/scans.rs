//! How much of two scanned books is read right, against the games of a database.

use std::{
    cmp::Reverse,
    env,
    path::{Path, PathBuf},
    time::Instant,
};

use serde_json::Value;

use crate::measure::{json, petak};

struct Book {
    name: &'static str,
    text: &'static str,
    databases: &'static [&'static str],
    /// Whether a game of those could be in the book, by its PGN from the event's name on.
    could_hold: fn(&str) -> bool,
    /// Whether every such game is in it, so that one that is not found counts as a miss.
    holds_all: bool,
}

const BOOKS: [Book; 2] = [
    Book {
        name: "London 1883",
        text: "london1883-tournament.txt",
        databases: &["Bird", "Blackburne", "Chigorin", "MacKenzie", "Steinitz", "Winawer", "Zukertort"],
        could_hold: |pgn| {
            (pgn.starts_with("\"London\"") || pgn.starts_with("\"London+\"")) && pgn.contains("[Date \"1883")
        },
        holds_all: true,
    },
    Book {
        name: "Morphy",
        text: "morphy-games-lowenthal.txt",
        databases: &["Morphy", "Morphy2"],
        could_hold: |_| true,
        holds_all: false,
    },
];

type Moves = Vec<String>;

fn games(answer: &Value) -> &[Value] {
    answer["games"].as_array().expect("the answer lists its games")
}

fn moves(game: &Value) -> Moves {
    game["san"].as_str().unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

fn true_games(book: &Book, folder: &Path) -> Vec<Moves> {
    let mut all = Vec::new();
    for name in book.databases {
        let answer = json(petak("convert --to pgn --json").arg(folder.join(name).with_extension("pgn")));
        let texts = answer["text"].as_str().unwrap_or_default().split("[Event ").skip(1);
        let held = games(&answer).iter().zip(texts).filter(|(_, pgn)| (book.could_hold)(pgn));
        all.extend(held.map(|(game, _)| moves(game)));
    }
    all.sort();
    all.dedup();
    all
}

/// Pairs each reading with one true game at most, those with most moves in common first.
fn pairs<'a>(readings: &'a [Value], truths: &'a [Moves]) -> Vec<(&'a Value, &'a Moves)> {
    const FEWEST_IN_COMMON: usize = 10;
    let mut candidates = Vec::new();
    for (reading, read) in readings.iter().map(moves).enumerate() {
        for (truth, played) in truths.iter().enumerate() {
            let common = read.iter().zip(played).filter(|(read, played)| read == played).count();
            if common >= FEWEST_IN_COMMON && 2 * common >= read.len().min(played.len()) {
                candidates.push((Reverse(common), read.len().abs_diff(played.len()), reading, truth));
            }
        }
    }
    candidates.sort_unstable();
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for (_, _, reading, truth) in candidates {
        if pairs.iter().all(|pair| pair.0 != reading && pair.1 != truth) {
            pairs.push((reading, truth));
        }
    }
    pairs.into_iter().map(|(reading, truth)| (&readings[reading], &truths[truth])).collect()
}

#[derive(Default)]
struct Tally {
    exact: usize,
    /// Right, and not stuck, but the database goes on.
    ending_sooner: usize,
    opening_right: usize,
    marked: usize,
    unmarked: usize,
    unmarked_wrong: usize,
}

impl Tally {
    fn add(&mut self, reading: &Value, truth: &Moves) {
        const OPENING: usize = 40;
        let read = moves(reading);
        let is_start = read.len() < truth.len() && truth.starts_with(&read);
        self.exact += usize::from(read == *truth);
        self.ending_sooner += usize::from(is_start && reading["error"].is_null());
        self.opening_right += usize::from(read.iter().take(OPENING).eq(truth.iter().take(OPENING)));
        for (ply, played) in read.iter().enumerate() {
            if reading["moves"][ply]["doubtful"] == true {
                self.marked += 1;
            } else {
                self.unmarked += 1;
                self.unmarked_wrong += usize::from(truth.get(ply) != Some(played));
            }
        }
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64)
}

fn measure(book: &Book, folder: &Path) {
    let mut command = petak("convert --scan --to pgn --json");
    // On one core, the time that passes is the processor's.
    command.arg(folder.join(book.text)).env("RAYON_NUM_THREADS", "1");
    let began = Instant::now();
    let answer = json(&mut command);
    let seconds = began.elapsed().as_secs_f64();
    let truths = true_games(book, folder);
    let pairs = pairs(games(&answer), &truths);
    let mut tally = Tally::default();
    pairs.iter().for_each(|(reading, truth)| tally.add(reading, truth));
    let counted = if book.holds_all { truths.len() } else { pairs.len() };
    let found = games(&answer).iter().filter(|game| !moves(game).is_empty()).count();
    println!("{}: {found} games with moves, {} paired", book.name, pairs.len());
    println!("  exact to the end           {}", share(tally.exact, counted));
    println!("  right, but ending sooner   {}", share(tally.ending_sooner, counted));
    println!("  first 40 half-moves right  {}", share(tally.opening_right, counted));
    println!("  moves marked doubtful      {}", share(tally.marked, tally.marked + tally.unmarked));
    println!("  unmarked moves wrong       {}", share(tally.unmarked_wrong, tally.unmarked));
    println!("  CPU time a game            {:.2} s", seconds / found as f64);
}

pub fn run(_: &Path) {
    let Some(folder) = env::var_os("PETAK_SCANS").map(PathBuf::from) else {
        return println!("skipped: PETAK_SCANS must name a folder with the books that docs/scans.md lists");
    };
    BOOKS.iter().for_each(|book| measure(book, &folder));
}
