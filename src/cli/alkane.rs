//! `petak alkane`.

use std::io::Write;

use serde_json::{Value, json};

use super::{
    Failure, Outcome,
    input::{Charset, Source},
    shown, tell,
};
use crate::{
    alkane::{self, Reading, Refusal, critique, isomers},
    service::alkane::{MOST_COUNTED, MOST_DRAWN, MOST_LISTED, Options, Sketch},
    words::{is_blank, thousands},
};

/// Draw, name and list acyclic alkanes
#[derive(clap::Subcommand)]
#[command(
    after_help = "Examples:\n  petak alkane draw 4-methylpentane --hydrogens\n  petak alkane name 'CC(C)CC'\n  petak alkane isomers 20 --count"
)]
pub enum Command {
    /// Draw a molecule, numbered as its name was typed
    Draw {
        name: String,
        /// Show the hydrogens
        #[arg(long)]
        hydrogens: bool,
        /// Leave a gap between all neighbours
        #[arg(long)]
        spread: bool,
        /// A skeletal formula in SVG
        #[arg(long)]
        svg: bool,
    },
    /// Print the structure as SMILES; without a name, for each line of standard input
    Smiles(Batch),
    /// Print the preferred name; without a name or formula, for each line of standard input
    Name(Batch),
    /// List the preferred name of every isomer
    Isomers {
        carbons: String,
        /// Print only how many there are
        #[arg(long)]
        count: bool,
    },
}

#[derive(clap::Args)]
pub struct Batch {
    /// A name, a SMILES string or a condensed formula
    name: Option<String>,
    #[command(flatten)]
    encoding: Charset,
}

/// A line of output for a molecule, as text or as JSON.
type Describe = fn(&str, &Reading, bool) -> String;

fn smiles(_: &str, reading: &Reading, json: bool) -> String {
    let smiles = reading.molecule.smiles();
    if json { json!({ "smiles": smiles, "error": Value::Null }).to_string() } else { smiles }
}

fn name(text: &str, reading: &Reading, json: bool) -> String {
    let (verdict, molecule) = (critique::judge(text, reading), &reading.molecule);
    let (fault, explanation) = verdict.fault.unzip();
    if !json {
        explanation
            .inspect(|explanation| tell(&format!("note: {}: {explanation}", crate::words::quoted(text))));
        return verdict.preferred;
    }
    let answer = json!({
        "name": verdict.preferred, "preferred": verdict.preferred, "school": verdict.school, "fault": fault, "explanation": explanation,
        "error": Value::Null, "smiles": molecule.smiles(), "formula": molecule.tree.formula(),
    });
    answer.to_string()
}

fn refused(refusal: &Refusal) -> String {
    let suggestions: Vec<&str> = refusal.fault.suggestions.iter().map(|edit| edit.text.as_str()).collect();
    json!({ "name": Value::Null, "error": refusal.code, "fault": Value::Null, "cause": refusal.fault.cause, "suggestions": suggestions }).to_string()
}

fn each(
    Batch { name: argument, encoding }: Batch,
    describe: Describe,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let source = Source::standard_input(encoding);
    let is_batch = argument.is_none();
    let text = argument.map_or_else(|| source.read(), Ok)?;
    // A line may end in any of the three ways.
    let lines: Vec<&str> =
        if is_batch { text.lines().flat_map(|line| line.split('\r')).collect() } else { vec![&text] };
    let mut outcome = Ok(());
    for (line, number) in lines.into_iter().zip(1..) {
        match alkane::read(line) {
            Ok(reading) => writeln!(out, "{}", describe(line, &reading, json))?,
            Err(_) if is_batch && !json && line.chars().all(is_blank) => writeln!(out)?,
            Err(refusal) => {
                let column = line[..refusal.fault.span.start].chars().count() + 1;
                tell(&format!("error: line {number}, column {column}: {}", shown(line, &refusal.fault)));
                if json || is_batch {
                    writeln!(out, "{}", if json { refused(&refusal) } else { String::new() })?;
                }
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

impl Command {
    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        match self {
            Self::Smiles(batch) => each(batch, smiles, json, out),
            Self::Name(batch) => each(batch, name, json, out),
            Self::Draw { name, hydrogens, spread, svg } => {
                let molecule =
                    alkane::read(&name).map_err(|refusal| Failure::at(&name, &refusal.fault))?.molecule;
                if molecule.tree.len() > MOST_DRAWN {
                    return Err(
                        format!("A drawing may have {} carbons at most.", thousands(MOST_DRAWN)).into()
                    );
                }
                let drawing = if svg {
                    Sketch::new(&molecule).svg(&molecule.tree.name())
                } else {
                    Options { hydrogens, spread }.draw(&molecule)
                };
                Ok(out.write_all(drawing.as_bytes())?)
            }
            Self::Isomers { carbons, count } => {
                let most = if count { MOST_COUNTED } else { MOST_LISTED };
                let refusal = || {
                    format!("{} is not a number of carbons from 1 to {most}.", crate::words::quoted(&carbons))
                };
                let carbons = carbons
                    .trim()
                    .parse()
                    .ok()
                    .filter(|carbons| (1..=most).contains(carbons))
                    .ok_or_else(refusal)?;
                if count {
                    return Ok(writeln!(out, "{}", isomers::count(carbons).unwrap_or(0))?);
                }
                Ok(isomers::list(carbons, 0..u64::MAX)
                    .into_iter()
                    .flatten()
                    .try_for_each(|tree| writeln!(out, "{}", tree.name()))?)
            }
        }
    }
}
