//! Petak's piece values beside H. G. Muller's, and two checks of the measurement itself.

use std::path::Path;

use serde_json::Value;

use crate::measure::{json, petak};

const PUBLISHED: &str = include_str!("../../tests/data/published-values.tsv");
const KNIGHT: f64 = 3.25;
const GAMES_EACH: u32 = 600;
/// The piece whose measurement is checked. It is no yardstick, and lies between two.
const CHECKED: &str = "WD";
const SHORT_RUNS: u32 = 100;
const SHORT_RUNS_GAMES: u32 = 100;

fn value(arguments: &str) -> Value {
    json(&mut petak(&format!("value --json {arguments}")))
}

fn interval(answer: &Value) -> Option<[f64; 3]> {
    Some([answer["low"].as_f64()?, answer["value"].as_f64()?, answer["high"].as_f64()?])
}

fn in_words(answer: &Value) -> String {
    let [low, value, high] = interval(answer).expect("so many games bound it");
    format!("{value:.2} ± {:.2} in {} games", (high - low) / 2.0, answer["games"])
}

fn root_mean_square(misses: &[f64]) -> f64 {
    (misses.iter().map(|miss| miss * miss).sum::<f64>() / misses.len() as f64).sqrt()
}

pub fn beside_mullers(_: &Path) {
    let (mut of_estimates, mut of_measurements) = (Vec::new(), Vec::new());
    for row in PUBLISHED.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let [theirs, their_knight] =
            [3, 4].map(|field| fields[field].parse::<f64>().expect("it is a number"));
        let theirs = theirs * KNIGHT / their_knight;
        let answer = value(&format!("{} --board {} --games {GAMES_EACH}", fields[1], fields[2]));
        let [estimate, measured] =
            ["estimate", "value"].map(|field| answer[field].as_f64().expect("it is a number"));
        println!("{}: Muller {theirs:.2}, estimate {estimate:.2}, measured {}", fields[0], in_words(&answer));
        of_estimates.push(estimate - theirs);
        of_measurements.push(measured - theirs);
    }
    let [estimates, measurements] = [of_estimates, of_measurements].map(|misses| root_mean_square(&misses));
    println!("root mean square of the misses: estimates {estimates:.2}, measurements {measurements:.2}");
}

/// A minute from each of two wrong starts makes the long run, which the short runs' intervals should hold.
pub fn intervals(_: &Path) {
    let estimate = value(CHECKED)["estimate"].as_f64().expect("it is a number");
    let from_wrong_starts = [(1, estimate - 2.0), (2, estimate + 2.0)].map(|(seed, start)| {
        let answer = value(&format!("{CHECKED} --seconds 60 --start {start} --seed {seed}"));
        println!("{CHECKED}, a minute from {start:.2}: {}", in_words(&answer));
        answer["value"].as_f64().expect("it is a number")
    });
    let run = |seed| interval(&value(&format!("{CHECKED} --games {SHORT_RUNS_GAMES} --seed {seed}")));
    let short: Vec<[f64; 3]> = (3..3 + SHORT_RUNS).filter_map(run).collect();
    let long = from_wrong_starts.iter().sum::<f64>() / 2.0;
    let mean = short.iter().map(|[_, value, _]| value).sum::<f64>() / short.len() as f64;
    let held = short.iter().filter(|&&[low, _, high]| (low..=high).contains(&long)).count();
    println!(
        "{held} of {} intervals of {SHORT_RUNS_GAMES} games hold {long:.2}; their mean is {mean:.2}",
        short.len()
    );
}
