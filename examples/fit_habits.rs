//! Fits the weights with which the reader of scans prefers plausible moves. `docs/scans.md` has the command.
//!
//! It reads a game a line, as `petak convert --to pgn --bare` writes them, and prints the weights.

#[path = "../src/notation/scan/habits/features.rs"]
mod features;

use std::io;

use features::{Scene, TRAITS};
use shakmaty::{Chess, Position, san::SanPlus};

const ROUNDS: usize = 4;
const FIRST_STEP: f32 = 0.02;
/// Every tenth game is kept out, to measure the fit.
const HELD_OUT: usize = 10;

/// Plays through a game, and nudges the weights towards each move by `step`. Returns the moves' costs.
fn study(game: &str, weights: &mut [f32], step: f32) -> Vec<f32> {
    let mut chess = Chess::new();
    let mut last = None;
    let mut costs = Vec::new();
    for word in game.split_whitespace() {
        let Some(played) = word.parse::<SanPlus>().ok().and_then(|san| san.san.to_move(&chess).ok()) else {
            break;
        };
        let scene = Scene::new(&chess, last);
        let appeal = |traits: &[usize]| traits.iter().map(|&index| weights[index]).sum::<f32>().exp();
        let traits = chess.legal_moves().into_iter().map(|legal| scene.traits(legal));
        let rivals: Vec<_> = traits.map(|traits| (traits, appeal(&traits))).collect();
        let total: f32 = rivals.iter().map(|(_, appeal)| appeal).sum();
        costs.push((total / appeal(&scene.traits(played))).ln());
        for (traits, appeal) in rivals {
            traits.iter().for_each(|&index| weights[index] -= step * appeal / total);
        }
        scene.traits(played).iter().for_each(|&index| weights[index] += step);
        chess.play_unchecked(played);
        last = Some(played);
    }
    costs
}

fn main() -> io::Result<()> {
    let mut games: Vec<String> = io::stdin().lines().collect::<io::Result<_>>()?;
    fastrand::Rng::with_seed(1).shuffle(&mut games);
    let (held_out, studied) = games.split_at(games.len() / HELD_OUT);
    let mut weights = vec![0.0; TRAITS];
    for round in 0..ROUNDS {
        for game in studied {
            study(game, &mut weights, FIRST_STEP / (1 << round) as f32);
        }
    }
    let mean_cost = |weights: &mut [f32]| {
        let costs: Vec<f32> = held_out.iter().flat_map(|game| study(game, weights, 0.0)).collect();
        costs.iter().sum::<f32>() / costs.len() as f32
    };
    let (fitted, uniform) = (mean_cost(&mut weights), mean_cost(&mut [0.0; TRAITS]));
    eprintln!("{} games. A held-out move costs {fitted:.2}, against {uniform:.2} by chance.", games.len());
    for row in weights.chunks(32) {
        let tenths: Vec<String> =
            row.iter().map(|weight| ((10.0 * weight).round() as i8).to_string()).collect();
        println!("{}", tenths.join(" "));
    }
    Ok(())
}
