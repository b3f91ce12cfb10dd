//! An engine that runs as a program and speaks UCI.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use crate::measure::petak;

const VARIANTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/variants.ini");

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    Petak,
    /// `PETAK_OPPONENT` is its command: Fairy-Stockfish, or another build's `petak engine`.
    Opponent,
}

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    /// `None` if it is not installed.
    pub fn start(who: Who, variant: &str) -> Option<Self> {
        let mut command = petak("engine");
        if who == Who::Opponent {
            let line = std::env::var("PETAK_OPPONENT").ok()?;
            let mut words = line.split(' ');
            command = Command::new(words.next()?);
            command.args(words);
        }
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let (input, output) = (process.stdin.take()?, BufReader::new(process.stdout.take()?));
        let mut engine = Self { process, input, output };
        engine.ask("uci", "uciok");
        let options = [("Use NNUE", "false"), ("VariantPath", VARIANTS), ("UCI_Variant", variant)];
        let options = options.map(|(name, value)| format!("setoption name {name} value {value}\n"));
        engine.ask(&(options.concat() + "isready"), "readyok");
        Some(engine)
    }

    /// The lines of its answer, up to the one that starts so. An engine that crashes ends the benchmark.
    pub fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        self.input.write_all(format!("{lines}\n").as_bytes()).expect("the engine listens");
        let mut answer: Vec<String> = Vec::new();
        while !answer.last().is_some_and(|line| line.starts_with(last)) {
            let line = self.output.by_ref().lines().next().unwrap_or_else(|| panic!("a crash at: {lines}"));
            answer.push(line.expect("the engine writes text"));
        }
        answer
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The word after the last place where this one stands.
pub fn word_after<'a>(answer: &'a [String], word: &str) -> Option<&'a str> {
    answer.iter().rev().find_map(|line| line.split(' ').skip_while(|&other| other != word).nth(1))
}
