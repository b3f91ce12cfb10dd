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

/// A run's peak memory, as GNU time reports it.
fn peak_memory(command: &Command) -> String {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let report =
        timed.output().map(|run| String::from_utf8_lossy(&run.stderr).into_owned()).unwrap_or_default();
    let kibibytes = report.lines().last().and_then(|line| line.parse().ok());
    kibibytes.map_or("memory not measured".to_owned(), |peak: f64| format!("{:.0} MB", peak * 1024e-6))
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
