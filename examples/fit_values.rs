//! Makes the model that estimates a piece's value. `docs/values.md` has the commands.
//!
//! `measure PETAK` prints a table of random pieces, each measured by that program's play.
//! `fit PETAK` reads such a table, and prints `src/pieces/value/fitted.rs`.

use std::{io, process::Command};

use fastrand::Rng;
use serde_json::Value;

const PIECES: usize = 240;
const GAMES: &str = "120";
const FOLDS: usize = 10;
const SWEEPS: usize = 20_000;
/// In pawns: what no model of this size explains, beside the noise of the games.
const UNEXPLAINED: f64 = 0.3;
/// The engine needs these right, so they are measured for longer and count for more.
const ORTHODOX: [&str; 3] = ["B", "R", "Q"];
const ORTHODOX_GAMES: &str = "2000";
const KNIGHT: f64 = 3.25;

/// The common ones stand several times.
const ATOMS: &str =
    "W W W F F F D D A A N N N N H G C Z R R R B B B Q K K R2 R3 B2 B3 B4 NN DD AA nN nD pR pB gQ";
const MODIFIERS: &str = "m c f b v s fs bs";
/// These take no modifier.
const WHOLE_MOVES: &str =
    "[F?R] [W?B] v[F?R] v[W?B] [D?B] afsK qN zB [cR-mW] [cB-mF] cabW cabF caK cafmK mRcpR mBcpB";

fn pick(words: &'static str, random: &mut Rng) -> &'static str {
    random.choice(words.split(' ').collect::<Vec<_>>()).expect("there are words")
}

fn random_piece(random: &mut Rng) -> String {
    let term = |random: &mut Rng| match random.u32(..10) {
        0 => pick(WHOLE_MOVES, random).to_owned(),
        1..=3 => format!("{}{}", pick(MODIFIERS, random), pick(ATOMS, random)),
        _ => pick(ATOMS, random).to_owned(),
    };
    let terms = random.choice([1, 2, 2, 2, 3, 3, 4]).expect("there are numbers");
    (0..terms).map(|_| term(random)).collect()
}

/// `None` for a string that it refuses.
fn ask(petak: &str, betza: &str, options: &[&str]) -> Option<Value> {
    let output =
        Command::new(petak).args(["value", "--json", betza]).args(options).output().expect("petak runs");
    serde_json::from_slice(&output.stdout).ok()
}

fn measure(petak: &str) {
    println!("betza\tvalue\tlow\thigh\tgames");
    let print = |betza: &str, games, seed: usize| {
        let answer = ask(petak, betza, &["--games", games, "--seed", &seed.to_string()])?;
        let [value, low, high, games] = ["value", "low", "high", "games"].map(|field| &answer[field]);
        value.is_number().then(|| println!("{betza}\t{value}\t{low}\t{high}\t{games}"))
    };
    ORTHODOX.iter().for_each(|betza| _ = print(betza, ORTHODOX_GAMES, 0));
    let traits = |betza: &str| Some(ask(petak, betza, &[])?["traits"].clone());
    // The published pieces are left out, so that they can check the model.
    let published = include_str!("../tests/data/published-values.tsv").lines().skip(1);
    let mut seen: Vec<Value> = published.filter_map(|row| traits(row.split('\t').nth(1)?)).collect();
    let mut random = Rng::with_seed(1);
    let mut measured = 0;
    while measured < PIECES {
        let betza = random_piece(&mut random);
        if let Some(traits) = traits(&betza).filter(|traits| !seen.contains(traits)) {
            seen.push(traits);
            measured += usize::from(print(&betza, GAMES, measured).is_some());
        }
    }
}

struct Row {
    traits: Vec<f64>,
    value: f64,
    weight: f64,
    is_random: bool,
}

impl Row {
    fn new(petak: &str, betza: &str, value: f64, deviation: f64) -> Self {
        let answer = ask(petak, betza, &[]).expect("it has been measured");
        let traits = serde_json::from_value(answer["traits"].clone()).expect("they are numbers");
        let is_random = betza != "N" && !ORTHODOX.contains(&betza);
        let unexplained = if is_random { UNEXPLAINED * (1.0 + value / 5.0) } else { 0.0 };
        Self { traits, value, weight: 1.0 / (deviation.powi(2) + unexplained.powi(2)), is_random }
    }

    fn miss(&self, weights: &[f64]) -> f64 {
        self.value - self.traits.iter().zip(weights).map(|(amount, weight)| amount * weight).sum::<f64>()
    }
}

/// Least squares with no weight below zero, by improving one weight at a time.
fn least_squares(rows: &[&Row]) -> Vec<f64> {
    let mut weights = vec![0.0; rows[0].traits.len()];
    for index in (0..weights.len()).cycle().take(SWEEPS) {
        let pull: f64 = rows.iter().map(|row| row.weight * row.traits[index] * row.miss(&weights)).sum();
        let stiffness: f64 = rows.iter().map(|row| row.weight * row.traits[index].powi(2)).sum();
        weights[index] = (weights[index] + pull / stiffness).max(0.0);
    }
    weights
}

fn fit(petak: &str) {
    let read = |line: String| {
        let fields: Vec<&str> = line.split('\t').collect();
        let [value, low, high] = [1, 2, 3].map(|field| fields[field].parse::<f64>().expect("it is a number"));
        Row::new(petak, fields[0], value, (high - low) / 3.92)
    };
    let mut rows: Vec<Row> =
        io::stdin().lines().skip(1).map(|line| read(line.expect("it is text"))).collect();
    rows.push(Row::new(petak, "N", KNIGHT, 0.02));
    let mut squares = Vec::new();
    for fold in 0..FOLDS {
        let (held, used): (Vec<_>, Vec<_>) =
            rows.iter().enumerate().partition(|(index, row)| row.is_random && index % FOLDS == fold);
        let weights = least_squares(&Vec::from_iter(used.into_iter().map(|(_, row)| row)));
        squares.extend(held.iter().map(|(_, row)| row.miss(&weights).powi(2)));
    }
    let weights = least_squares(&Vec::from_iter(&rows));
    let written: Vec<String> = weights.iter().map(|weight| format!("{weight:.4}")).collect();
    println!("//! Written by `examples/fit_values.rs`, from `tests/data/measured-values.tsv`.\n");
    println!("pub const WEIGHTS: [f32; {}] = [{}];", weights.len(), written.join(", "));
    println!("/// The root mean square of the misses, each by a fit that had not seen the piece.");
    println!("pub const ERROR: f32 = {:.2};", (squares.iter().sum::<f64>() / squares.len() as f64).sqrt());
    println!("pub const PIECES: usize = {};", squares.len());
    println!("pub const MOST_MEASURED: f32 = {:.1};", rows.iter().map(|row| row.value).fold(0.0, f64::max));
}

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [command, petak] if command == "measure" => measure(petak),
        [command, petak] if command == "fit" => fit(petak),
        _ => panic!("usage: fit_values measure|fit PETAK"),
    }
}
