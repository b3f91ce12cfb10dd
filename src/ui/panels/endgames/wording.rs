//! The solver's figures as the panel says them.

use crate::{endgame::Verdict, words::count};

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::General => "wins in general",
        Verdict::Sometimes => "wins only from some positions",
        Verdict::Never => "cannot force mate",
    }
}

pub fn longest(moves: u32) -> String {
    if moves == 0 { "none".to_owned() } else { count(moves, "move") }
}

pub fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{} ms", (seconds * 1000.0).ceil()) } else { format!("{seconds:.1} s") }
}
