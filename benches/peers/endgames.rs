//! The solver on one core, beside the plain solver and FairyGen, and the larger jobs on every core.

use std::{path::Path, process::Command};

use crate::{json, peak_memory, petak, seconds};

const TABLE: [&str; 18] =
    ["W", "R", "F", "WF", "RF", "B", "BW", "Q", "N", "WN", "RN", "FN", "KN", "RFN", "BN", "BWN", "QN", "NN"];

/// The least `seconds` of some runs. `threads` 0 means one for each core.
fn solving(arguments: &str, threads: usize, runs: usize) -> f64 {
    let run = |_| {
        json(petak(&format!("endgame {arguments} --json")).env("RAYON_NUM_THREADS", threads.to_string()))["seconds"].as_f64()
    };
    (0..runs).filter_map(run).fold(f64::NAN, f64::min)
}

fn memory(arguments: &str) -> String {
    peak_memory(&petak(&format!("endgame {arguments}")))
}

/// FairyGen is built for one number of men. `PETAK_FAIRYGEN` names a folder that holds its
/// programs as `fairygen4` and `fairygen5`, with its `piecedef.ini`.
fn beside_fairygen(men: usize, material: &str, ours: f64) -> String {
    let time = std::env::var("PETAK_FAIRYGEN").ok().and_then(|folder| {
        seconds(
            Command::new(Path::new(&folder).join(format!("fairygen{men}")))
                .current_dir(folder)
                .args(["-m", material]),
            None,
            if men < 5 { 3 } else { 1 },
        )
    });
    time.map_or("no FairyGen".to_owned(), |peer| {
        format!("FairyGen {peer:.2} s, {:.0} times ours", peer / ours)
    })
}

pub fn four_men(_: &Path) {
    let each = TABLE.map(|piece| solving(piece, 1, 5));
    let (fast, plain) = (
        each.iter().sum::<f64>(),
        TABLE.iter().map(|piece| solving(&format!("{piece} --plain"), 1, 1)).sum::<f64>(),
    );
    println!("the slowest of the 18 pieces: {:.2} ms", 1000.0 * each.into_iter().fold(0.0, f64::max));
    println!(
        "the 18-piece table: {:.1} ms; the plain solver {plain:.2} s, {:.0} times ours",
        1000.0 * fast,
        plain / fast
    );
    for (arguments, material) in [("B N", "KBN.K"), ("Q --against R", "KQ.KR")] {
        let ours = solving(arguments, 1, 5);
        println!(
            "{material}: {:.0} ms, {}; {}",
            1000.0 * ours,
            memory(arguments),
            beside_fairygen(4, material, ours)
        );
    }
    for arguments in ["CZ --against N", "fRbN lB", "QhrN --against RhlNpB"] {
        println!("{arguments}: {:.0} ms, {}", 1000.0 * solving(arguments, 1, 3), memory(arguments));
    }
}

pub fn five_men(_: &Path) {
    for arguments in ["N N N", "Q R --against Q", "B B --against N"] {
        println!("{arguments}: {:.1} s on every core, {}", solving(arguments, 0, 1), memory(arguments));
    }
    let one = solving("B B --against N", 1, 1);
    println!("KBB.KN: {one:.1} s on one core");
    println!("{}", beside_fairygen(5, "KBB.KN", one));
}

pub fn census(_: &Path) {
    println!("the census on every core: {:.1} s", seconds(&mut petak("census"), None, 2).unwrap_or(f64::NAN));
}
