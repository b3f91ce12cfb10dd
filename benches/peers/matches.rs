//! A match against the opponent, from random openings that each side plays with both colours.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use crate::uci::{Engine, Who, word_after};

/// Armies on which the engine was not tuned.
const HELD_BACK: &str = "orthodox-nutters,cannonade,divergent,wide-leapers,janus";
const OPENING_PLIES: usize = 4;
const MOST_PLIES: usize = 300;
/// A game is won once both engines have seen such a lead, in centipawns, for so many half-moves.
const DECIDED: i32 = 800;
const DECIDED_PLIES: usize = 6;
/// A move that takes this much longer than its time loses.
const GRACE: Duration = Duration::from_millis(200);

fn setting<T: std::str::FromStr>(name: &str, usual: T) -> T {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap_or_else(|_| panic!("{name} is {text}")))
}

enum Ending {
    Won(Who),
    Drawn,
    /// By an illegal move, or on time.
    Forfeited(Who),
}

/// The position as the opponent's own rules see it, so that Petak is not its own referee.
struct Standing {
    moves: Vec<String>,
    is_in_check: bool,
    /// The FEN's men, turn and rights.
    key: String,
    quiet_plies: u32,
}

impl Standing {
    fn of(referee: &mut Engine, position: &str) -> Self {
        let answer = referee.ask(&format!("{position}\nd\ngo perft 1"), "Nodes searched");
        let field = |name| answer.iter().find_map(|line| line.strip_prefix(name)).expect("d shows it");
        let fen: Vec<&str> = field("Fen:").split_whitespace().collect();
        let named =
            answer.iter().filter_map(|line| line.strip_suffix(": 1")).filter(|name| !name.contains(' '));
        Self {
            moves: named.map(str::to_owned).collect(),
            is_in_check: !field("Checkers:").trim().is_empty(),
            key: fen[..4].join(" "),
            quiet_plies: fen[4].parse().expect("it is a FEN"),
        }
    }
}

/// For the side that moved.
fn lead(answer: &[String]) -> i32 {
    let number = |word| word_after(answer, word).and_then(|text| text.parse::<i32>().ok());
    match word_after(answer, "score") {
        Some("mate") => DECIDED * number("mate").map_or(0, i32::signum),
        _ => number("cp").unwrap_or(0),
    }
}

fn play(variant: &str, opening: u64, sides: [Who; 2], time: Duration) -> Option<Ending> {
    let mut engines = [Engine::start(sides[0], variant)?, Engine::start(sides[1], variant)?];
    let referee = usize::from(sides[1] == Who::Opponent);
    let mut random = fastrand::Rng::with_seed(opening);
    let mut position = "position startpos moves".to_owned();
    let mut seen = Vec::new();
    let mut whites_leads = Vec::new();
    for ply in 0..MOST_PLIES {
        let mover = ply % 2;
        let Standing { mut moves, is_in_check, key, quiet_plies } =
            Standing::of(&mut engines[referee], &position);
        if moves.is_empty() && is_in_check {
            return Some(Ending::Won(sides[1 - mover]));
        }
        if moves.is_empty()
            || quiet_plies >= 100
            || seen.iter().filter(|&earlier| *earlier == key).count() >= 2
        {
            break;
        }
        seen.push(key);
        if ply < OPENING_PLIES {
            moves.sort();
            position = format!("{position} {}", random.choice(moves)?);
            continue;
        }
        let start = Instant::now();
        let answer = engines[mover].ask(&format!("{position}\ngo movetime {}", time.as_millis()), "bestmove");
        let best = word_after(&answer, "bestmove").unwrap_or_default();
        if start.elapsed() > time + GRACE || !moves.iter().any(|legal| legal == best) {
            println!("forfeited with {best} after {:?}: {position}", start.elapsed());
            return Some(Ending::Forfeited(sides[mover]));
        }
        position = format!("{position} {best}");
        whites_leads.push(if mover == 0 { lead(&answer) } else { -lead(&answer) });
        for (side, sign) in sides.into_iter().zip([1, -1]) {
            if whites_leads.iter().rev().take_while(|&lead| sign * lead >= DECIDED).count() >= DECIDED_PLIES {
                return Some(Ending::Won(side));
            }
        }
    }
    Some(Ending::Drawn)
}

fn points(ending: &Ending) -> f64 {
    match ending {
        Ending::Won(Who::Petak) | Ending::Forfeited(Who::Opponent) => 1.0,
        Ending::Drawn => 0.5,
        Ending::Won(Who::Opponent) | Ending::Forfeited(Who::Petak) => 0.0,
    }
}

/// The two games of an opening are not independent, so the interval is that of the pairs.
fn summary(pairs: &[[Ending; 2]]) -> String {
    let shares: Vec<f64> = pairs.iter().map(|pair| pair.iter().map(points).sum::<f64>() / 2.0).collect();
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let forfeits = pairs.iter().flatten().filter(|ending| matches!(ending, Ending::Forfeited(_))).count();
    let margin = 196.0 * (variance / count).sqrt();
    format!("{:.1}% ± {margin:.1} of {} games, {forfeits} forfeited", 100.0 * mean, 2 * pairs.len())
}

pub fn run(_: &Path) {
    let variants = setting("PETAK_MATCH_VARIANTS", HELD_BACK.to_owned());
    let pairs_each = setting("PETAK_MATCH_GAMES", 200_u64).div_ceil(2 * variants.split(',').count() as u64);
    let time = Duration::from_millis(setting("PETAK_MATCH_MS", 50));
    let mut all = Vec::new();
    for variant in variants.split(',') {
        let pair = |opening| {
            let game = |sides| play(variant, opening, sides, time);
            Some([game([Who::Petak, Who::Opponent])?, game([Who::Opponent, Who::Petak])?])
        };
        let Some(pairs) = (0..pairs_each).into_par_iter().map(pair).collect::<Option<Vec<_>>>() else {
            return println!("no opponent");
        };
        println!("{variant}: {}", summary(&pairs));
        all.extend(pairs);
    }
    println!("in all: {}", summary(&all));
}
