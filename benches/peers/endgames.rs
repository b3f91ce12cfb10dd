//! The solver on one core, beside the plain solver and FairyGen, and the larger jobs on every core.

use std::{path::Path, process::Command};

use petak::{Board, Piece};

use crate::measure::{best_of, command_seconds, json, peak_memory, peer_seconds, petak};

const TABLE: [&str; 18] =
    ["W", "R", "F", "WF", "RF", "B", "BW", "Q", "N", "WN", "RN", "FN", "KN", "RFN", "BN", "BWN", "QN", "NN"];

#[derive(Clone, Copy)]
enum Cores {
    One,
    All,
}

/// Each side's pieces, with spaces between them.
#[derive(Clone, Copy)]
struct Endgame {
    white: &'static str,
    black: &'static str,
}

impl Endgame {
    const fn new(white: &'static str, black: &'static str) -> Self {
        Self { white, black }
    }

    fn seconds(self, cores: Cores, runs: usize) -> f64 {
        let pieces = |side: &str| -> Vec<Piece> {
            side.split_whitespace().map(|betza| betza.parse().expect("it is a piece")).collect()
        };
        let (white, black) = (pieces(self.white), pieces(self.black));
        let pool = match cores {
            Cores::One => rayon::ThreadPoolBuilder::new().num_threads(1),
            Cores::All => rayon::ThreadPoolBuilder::new(),
        };
        let solve = || petak::solve_endgame(Board::CHESS, &white, &black).expect("it fits");
        pool.build().expect("threads can start").install(|| best_of(runs, solve))
    }

    fn arguments(self) -> String {
        match self.black {
            "" => format!("endgame {}", self.white),
            black => format!("endgame {} --against {black}", self.white),
        }
    }

    fn report(self, seconds: f64) {
        let arguments = self.arguments();
        println!("{arguments}: {seconds:.3} s, {}", peak_memory(&arguments));
    }

    /// FairyGen is built for one number of men. `PETAK_FAIRYGEN` names a folder that holds its
    /// programs as `fairygen4` and `fairygen5`, with its `piecedef.ini`.
    fn report_beside_fairygen(self, runs: usize) {
        let ours = self.seconds(Cores::One, runs);
        self.report(ours);
        let material = format!("K{}.K{}", self.white, self.black).replace(' ', "");
        let men = material.matches(char::is_alphabetic).count();
        let peer = std::env::var("PETAK_FAIRYGEN").ok().and_then(|folder| {
            let mut fairygen = Command::new(Path::new(&folder).join(format!("fairygen{men}")));
            peer_seconds(fairygen.current_dir(folder).args(["-m", &material]), None, runs)
        });
        match peer {
            Some(peer) => println!("  FairyGen {peer:.2} s, {:.0} times ours", peer / ours),
            None => println!("  no FairyGen"),
        }
    }
}

fn plain_seconds(piece: &str) -> f64 {
    let answer = json(&mut petak(&format!("endgame {piece} --plain --json")));
    answer["seconds"].as_f64().expect("the answer has its time")
}

pub fn four_men(_: &Path) {
    let each = TABLE.map(|piece| Endgame::new(piece, "").seconds(Cores::One, 5));
    let slowest = each.into_iter().fold(0.0, f64::max);
    let fast: f64 = each.iter().sum();
    let plain: f64 = TABLE.into_iter().map(plain_seconds).sum();
    println!("the slowest of the 18 pieces: {:.2} ms", 1000.0 * slowest);
    println!("the 18-piece table: {:.1} ms", 1000.0 * fast);
    println!("  the plain solver {plain:.2} s, {:.0} times ours", plain / fast);
    Endgame::new("B N", "").report_beside_fairygen(5);
    Endgame::new("Q", "R").report_beside_fairygen(5);
    for fairy in [Endgame::new("CZ", "N"), Endgame::new("fRbN lB", ""), Endgame::new("QhrN", "RhlNpB")] {
        fairy.report(fairy.seconds(Cores::One, 3));
    }
}

pub fn five_men(_: &Path) {
    let two_bishops = Endgame::new("B B", "N");
    println!("on every core:");
    for endgame in [Endgame::new("N N N", ""), Endgame::new("Q R", "Q"), two_bishops] {
        endgame.report(endgame.seconds(Cores::All, 1));
    }
    println!("on one core:");
    two_bishops.report_beside_fairygen(1);
}

pub fn census(_: &Path) {
    println!("the census on every core: {:.1} s", command_seconds("census", None, 2));
}
