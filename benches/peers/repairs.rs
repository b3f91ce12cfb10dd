//! How often the true move is the first repair, for misprints made at random in the book games.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{
    measure::{json, petak},
    notation::corpus,
};

const TRIES_PER_GAME: usize = 12;

/// Changes one letter or digit of a line of moves, or drops or adds a wing's letter.
fn misprinted(text: &str, random: &mut fastrand::Rng) -> Option<String> {
    let mut offset = 0;
    let mut places = Vec::new();
    for line in text.split_inclusive('\n') {
        let body = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        if line.starts_with("  ") && body.starts_with('.') && body.len() < line.trim_start().len() {
            let start = offset + line.len() - body.len();
            let is_rank = |at: usize| {
                !body[..at].ends_with("  ") && !body[..at].ends_with(|c: char| c.is_ascii_digit())
            };
            let symbols = body.match_indices(|c| "KQRBP12345678".contains(c));
            places.extend(
                symbols.filter(|&(at, symbol)| symbol > "9" || is_rank(at)).map(|(at, _)| start + at),
            );
        }
        offset += line.len();
    }
    let at = random.choice(places)?;
    let old = if text[at..].starts_with("Kt") { "Kt" } else { &text[at..=at] };
    let new = match (old > "9", random.usize(..10)) {
        (false, _) => random.usize(1..=8).to_string(),
        (true, 0) => String::new(),
        (true, 1) => format!("{}{old}", random.choice(["K", "Q"])?),
        (true, _) => random.choice(["K", "Q", "R", "B", "Kt", "P"])?.to_owned(),
    };
    Some([&text[..at], &new, &text[at + old.len()..]].concat())
}

pub fn run(folder: &Path) {
    let Some(games) = corpus() else { return };
    let file = folder.join("misprint.txt");
    let read = |text: &str| {
        fs::write(&file, text).expect("the folder is writable");
        json(petak("convert --to pgn --json").arg(&file))["games"][0].take()
    };
    let mut random = fastrand::Rng::with_seed(1);
    // For each misprint that stopped the reading, where the true move is among the first three repairs.
    let mut ranks = Vec::new();
    let mut unnoticed = 0;
    for game in games.iter().filter(|game| game["problem"].is_null()) {
        let is_true = |reading: &Value| reading["san"] == game["san"] && reading["error"].is_null();
        for text in (0..TRIES_PER_GAME).filter_map(|_| misprinted(game["text"].as_str()?, &mut random)) {
            let reading = read(&text);
            let Some(repairs) = reading["fault"]["repairs"].as_array() else {
                unnoticed += usize::from(!is_true(&reading));
                continue;
            };
            let mended = |repair: &Value| {
                let [start, end] = ["start", "end"].map(|field| repair[field].as_u64().unwrap_or(0) as usize);
                [&text[..start], repair["text"].as_str().unwrap_or_default(), &text[end..]].concat()
            };
            ranks.push(repairs.iter().take(3).position(|repair| is_true(&read(&mended(repair)))));
        }
    }
    let share_within = |places: usize| {
        let count = ranks.iter().flatten().filter(|&&rank| rank < places).count();
        100.0 * count as f64 / ranks.len() as f64
    };
    println!("{} misprints stopped the reading", ranks.len());
    println!(
        "the true move is first for {:.1}%, in the first three for {:.1}%",
        share_within(1),
        share_within(3)
    );
    println!("{unnoticed} more made another game that is legal to its end");
}
