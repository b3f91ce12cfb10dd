//! `petak endgame` and `petak census`.

use std::{io::Write, time::Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use super::{Failure, Outcome};
use crate::{
    endgame::{Figures, Keep, Material, census, plain::Plain, verify::verify},
    service::{
        Step,
        census::{CSV_HEADER, csv_row},
        endgame::{Forces, Refusal, solving},
    },
    words::{percent, thousands},
};

/// Solve an endgame of three to five men. Kings are implied
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  petak endgame B N\n  petak endgame Q --against R --board 10x8 --json")]
pub struct Arguments {
    /// White's pieces in Betza notation
    #[arg(required = true, value_name = "BETZA")]
    white: Vec<String>,
    /// Black's pieces
    #[arg(long, num_args = 1.., value_name = "BETZA")]
    against: Vec<String>,
    /// Files x ranks, from 3x3 to 16x16
    #[arg(long, default_value = "8x8")]
    board: String,
    /// The most memory to use, in MB
    #[arg(long, default_value_t = 4096)]
    memory: u32,
    /// Check every entry against its successors. It needs some six times the memory
    #[arg(long)]
    verify: bool,
    /// Use the slow square-by-square solver
    #[arg(long, conflicts_with = "verify")]
    plain: bool,
}

/// It is drawn only on a terminal.
fn progress_bar(length: Option<u64>) -> ProgressBar {
    let template = if length.is_some() {
        "{elapsed} {wide_bar} {human_pos}/{human_len}"
    } else {
        "{elapsed} {bar:20} {wide_msg}"
    };
    ProgressBar::new(length.unwrap_or(100))
        .with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}

impl Arguments {
    /// The figures, and the seconds spent solving.
    fn solve(&self, material: Material, keep: Keep) -> Result<(Figures, f64), String> {
        let (bar, start) = (progress_bar(None), Instant::now());
        if self.plain {
            return Ok((Plain::solve(&material)?.figures(), start.elapsed().as_secs_f64()));
        }
        let mut job = solving(material, keep);
        let solution = loop {
            match job() {
                Step::Done(solution) => break solution,
                Step::Working(progress) if start.elapsed().as_millis() > 200 => {
                    bar.set_position((100.0 * progress.share.unwrap_or(0.0)) as u64);
                    bar.set_message(progress.text);
                }
                Step::Working(_) => {}
            }
        };
        let seconds = start.elapsed().as_secs_f64();
        bar.finish_and_clear();
        let solution = solution?;
        if self.verify {
            let checked =
                verify(&solution).map_err(|position| format!("the table is wrong at {position:?}"))?;
            super::tell(&format!("note: all {} entries agree with their successors.", thousands(checked)));
        }
        Ok((solution.figures, seconds))
    }

    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let size = self.board.parse().map_err(|cause| format!("--board: {cause}"))?;
        let forces = Forces { white: self.white.clone(), black: self.against.clone(), size };
        let keep = if self.verify { Keep::Distances } else { Keep::Figures };
        let material =
            forces.material(keep, u64::from(self.memory) << 20).map_err(|refusal| match refusal {
                Refusal::Piece(text, fault) => Failure::at(&text, &fault),
                Refusal::Other(cause) => Failure::Input(cause),
            })?;
        let (figures, seconds) = self.solve(material, keep)?;
        let Figures { legal, wins, losses, longest, .. } = figures;
        if json {
            let histogram: Vec<u64> = figures.histogram.iter().map(|level| level.0).collect();
            let answer = json!({
                "legal": legal, "wins": wins, "losses": losses, "longest": longest, "seconds": seconds,
                "verdict": figures.verdict(), "histogram": histogram, "arrangements": figures.arrangements,
            });
            return Ok(writeln!(out, "{answer}")?);
        }
        writeln!(out, "{}\n\nWith White to move on {size}:", forces.sentences(&figures).join("\n"))?;
        for (name, count) in
            [("legal", legal), ("won", wins), ("drawn", legal - wins - losses), ("lost", losses)]
        {
            writeln!(out, "  {name:<6}{:>15}{:>9}", thousands(count), percent(count, legal))?;
        }
        for colours in &figures.arrangements {
            writeln!(out, "  {} won {}", percent(colours.wins, colours.legal), colours.name)?;
        }
        Ok(writeln!(out, "Solved in {seconds:.4} s.")?)
    }
}

pub(super) fn run_census(out: &mut impl Write) -> Outcome {
    let bar = progress_bar(Some(census::DEFINITIONS.into()));
    let entries: Result<Vec<_>, _> =
        (1..=census::DEFINITIONS).into_par_iter().map(census::solve).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    let mut lines =
        std::iter::once(CSV_HEADER.to_owned()).chain(entries?.into_iter().map(|entry| csv_row(&entry)));
    Ok(lines.try_for_each(|line| writeln!(out, "{line}"))?)
}
