//! `petak cables`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, Outcome, input::Source, locator::Locator, shown, tell};
use crate::service::cables::solved::SolvedBox;

/// Join a box of cables into one strand; prints nothing if there is none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo '[--> {---] >----{' | petak cables")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
struct Report {
    adapters: Vec<String>,
    strands: Vec<String>,
    verdict: String,
}

impl Arguments {
    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let text = self.source.read()?;
        let solved = SolvedBox::read(&text).map_err(|fault| {
            let (line, column) = Locator::new(&text).locate(fault.span.start);
            Failure::Input(format!("{}:{line}:{column}: {}", self.source.name(), shown(&text, &fault)))
        })?;
        if let Some(unknown) = solved.unknown_connectors() {
            tell(&format!("note: {unknown}"));
        }
        let mut strands = solved.strands();
        if json {
            let report =
                Report { adapters: solved.adapters(), strands: strands.collect(), verdict: solved.verdict() };
            serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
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
