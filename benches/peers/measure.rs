//! Clocks. Beside a peer's program, Petak runs as a program too, so that both do the same work.

use std::{
    fs::File,
    hint::black_box,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

/// The best of some runs, in seconds.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut run = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(|_| run()).fold(f64::INFINITY, f64::min)
}

pub fn petak(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_petak"));
    command.args(arguments.split(' '));
    command
}

/// The best of some runs on this input, in seconds; `None` if the program is not installed.
pub fn peer_seconds(command: &mut Command, input: Option<&Path>, runs: usize) -> Option<f64> {
    let mut has_run = true;
    let seconds = best_of(runs, || {
        let input = match input {
            Some(path) => File::open(path).expect("the input was written").into(),
            None => Stdio::null(),
        };
        has_run &= command.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).status().is_ok();
    });
    has_run.then_some(seconds)
}

/// The same for the `petak` command.
pub fn command_seconds(arguments: &str, input: Option<&Path>, runs: usize) -> f64 {
    peer_seconds(&mut petak(arguments), input, runs).expect("petak runs")
}

/// The command's peak memory, as GNU time reports it.
pub fn peak_memory(arguments: &str) -> String {
    let command = petak(arguments);
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let kibibytes = timed.output().ok().and_then(|run| {
        let report = String::from_utf8_lossy(&run.stderr);
        report.lines().last()?.parse::<f64>().ok()
    });
    kibibytes.map_or("memory not measured".to_owned(), |peak| format!("{:.0} MB", peak * 1024e-6))
}

/// What a run prints as JSON.
pub fn json(command: &mut Command) -> serde_json::Value {
    serde_json::from_slice(&command.output().expect("petak runs").stdout).expect("petak prints JSON")
}
