//! Times the `petak` command beside its peers, in one run. `docs/performance.md` has the method.
//!
//! `cargo bench -- NAME…` runs only the named parts.

mod alkanes;
mod cables;
mod endgames;
mod notation;
mod repairs;

use std::{
    fs::File,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

/// A part's name, and its code, which gets a folder for its files.
type Part = (&'static str, fn(&Path));

const PARTS: &[Part] = &[
    ("convert", notation::convert),
    ("book", notation::book),
    ("repairs", repairs::run),
    ("endgames", endgames::four_men),
    ("five", endgames::five_men),
    ("census", endgames::census),
    ("alkanes", alkanes::speed),
    ("opsin", alkanes::cross_check),
    ("cables", cables::run),
];

fn petak(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_petak"));
    command.args(arguments.split(' '));
    command
}

/// The best of some runs on this input, in seconds; `None` if the program is not installed.
fn seconds(command: &mut Command, input: Option<&Path>, runs: usize) -> Option<f64> {
    let mut run = || {
        let input =
            input.map_or_else(Stdio::null, |path| File::open(path).expect("the input was written").into());
        let start = Instant::now();
        command.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).status().ok()?;
        Some(start.elapsed().as_secs_f64())
    };
    (0..runs).map(|_| run()).reduce(|a, b| Some(a?.min(b?))).flatten()
}

/// What a run prints as JSON.
fn json(command: &mut Command) -> serde_json::Value {
    serde_json::from_slice(&command.output().expect("petak runs").stdout).expect("petak prints JSON")
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (name, run) in
        PARTS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n== {name}");
        run(folder.path());
    }
}
