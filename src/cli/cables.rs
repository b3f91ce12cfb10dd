//! `petak cables`.

use std::io::Write;

use serde_json::json;

use super::{Failure, Outcome, input::Source, shown, tell};
use crate::{cli::locator::Locator, service::cables::SolvedBox};

/// Join a box of cables into one strand; prints nothing if there is none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo '[--> {---] >----{' | petak cables")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

impl Arguments {
    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let text = self.source.read()?;
        let solved = SolvedBox::read(&text).map_err(|fault| {
            let (line, column) = Locator::new(&text).locate(fault.span.start);
            Failure::Input(format!("{}:{line}:{column}: {}", self.source.name(), shown(&text, &fault)))
        })?;
        let mut strands = solved.strands();
        if json {
            let strands: Vec<String> = strands.collect();
            writeln!(out, "{}", json!({ "strands": strands, "verdict": solved.verdict() }))?;
        } else if strands.len() == 1
            && let Some(strand) = strands.next()
        {
            writeln!(out, "{strand}")?;
        } else {
            tell(&format!("note: {}", solved.verdict()));
        }
        Ok(())
    }
}
