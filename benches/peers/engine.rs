//! The engine's speed beside the opponent's, on one thread each.

use std::{path::Path, time::Instant};

use crate::uci::{Engine, Who, word_after};

/// Each with its depth for perft.
const VARIANTS: [(&str, u8); 3] = [("chess", 6), ("capablanca", 5), ("clobberers-rookies", 5)];
/// The search is timed along a game that Petak plays against itself, every so many half-moves.
const PLIES: usize = 80;
const EVERY: usize = 10;

/// Nodes a second over some commands, each of whose answers ends with `last` and has its count after `word`.
fn speed(who: Who, variant: &str, commands: &[String], last: &str, word: &str) -> Option<f64> {
    let mut engine = Engine::start(who, variant)?;
    let start = Instant::now();
    let nodes = |command: &String| word_after(&engine.ask(command, last), word)?.parse::<f64>().ok();
    Some(commands.iter().map(nodes).sum::<Option<f64>>()? / start.elapsed().as_secs_f64())
}

fn report(name: &str, speed: impl Fn(Who) -> Option<f64>) {
    let ours = speed(Who::Petak).expect("petak runs") / 1e6;
    match speed(Who::Opponent).map(|theirs| theirs / 1e6) {
        Some(theirs) => println!(
            "{name}: {ours:.2} million nodes a second; the opponent {theirs:.2}, {:.1} times",
            ours / theirs
        ),
        None => println!("{name}: {ours:.2} million nodes a second; no opponent"),
    }
}

fn searches_along_a_game(variant: &str) -> Vec<String> {
    let mut engine = Engine::start(Who::Petak, variant).expect("petak runs");
    let mut position = "position startpos moves".to_owned();
    let mut searches = Vec::new();
    for ply in 0..PLIES {
        let answer = engine.ask(&format!("{position}\ngo nodes 20000"), "bestmove");
        let Some(best) = word_after(&answer, "bestmove").filter(|&best| best != "(none)") else { break };
        searches.extend(ply.is_multiple_of(EVERY).then(|| format!("{position}\ngo movetime 300")));
        position = format!("{position} {best}");
    }
    searches
}

pub fn run(_: &Path) {
    for (variant, depth) in VARIANTS {
        let perft = [format!("position startpos\ngo perft {depth}")];
        report(&format!("{variant}, perft"), |who| {
            speed(who, variant, &perft, "Nodes searched", "searched:")
        });
        let searches = searches_along_a_game(variant);
        report(&format!("{variant}, search"), |who| speed(who, variant, &searches, "bestmove", "nodes"));
    }
}
