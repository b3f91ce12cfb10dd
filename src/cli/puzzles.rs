//! `petak cables` and `petak race`.

use std::io::Write;

use serde_json::json;

use super::{Outcome, input::Source, shown, tell};
use crate::{cables, fault::Locator, service::cables::verdict};

/// Join a box of cables into one strand; prints nothing if there is none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo '[--> {---] >----{' | petak cables")]
pub struct Cables {
    #[command(flatten)]
    source: Source,
}

impl Cables {
    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let text = self.source.read()?;
        let cables = cables::parse(&text).map_err(|fault| {
            let (line, column) = Locator::new(&text).locate(fault.span.start);
            format!("{}:{line}:{column}: {}", self.source.name(), shown(&text, &fault))
        })?;
        let strands = cables.strands();
        match &strands[..] {
            _ if json => {
                let written: Vec<String> = strands.iter().map(|strand| cables.write_strand(strand)).collect();
                writeln!(
                    out,
                    "{}",
                    json!({ "strands": written, "verdict": verdict(&cables, strands.len()) })
                )?;
            }
            [strand] => writeln!(out, "{}", cables.write_strand(strand))?,
            _ => tell(&format!("note: {}", verdict(&cables, strands.len()))),
        }
        Ok(())
    }
}
