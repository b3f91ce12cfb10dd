//! Times Petak beside its peers, in one run. `docs/performance.md` has the method.
//!
//! `cargo bench -- NAME…` runs only the named parts.

mod alkanes;
mod cables;
mod endgames;
mod engine;
mod matches;
mod measure;
mod notation;
mod repairs;
mod scans;
mod uci;
mod values;

use std::path::Path;

/// A part's name, and its code, which gets a folder for its files.
type Part = (&'static str, fn(&Path));

const PARTS: &[Part] = &[
    ("convert", notation::convert),
    ("book", notation::book),
    ("repairs", repairs::run),
    ("scans", scans::run),
    ("endgames", endgames::four_men),
    ("five", endgames::five_men),
    ("census", endgames::census),
    ("engine", engine::run),
    ("match", matches::run),
    ("values", values::beside_mullers),
    ("intervals", values::intervals),
    ("alkanes", alkanes::speed),
    ("opsin", alkanes::cross_check),
    ("cables", cables::run),
];

fn main() {
    let arguments = std::env::args().skip(1);
    let wanted: Vec<String> = arguments.filter(|argument| !argument.starts_with('-')).collect();
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            run(folder.path());
        }
    }
}
