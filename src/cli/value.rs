//! `petak value`.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use super::{Failure, Outcome, tell};
use crate::{
    board::Size,
    pieces::{atlas, value::Estimate},
    service::trials::EstimateRequest,
    trials::{
        Interval, Pair, Pairing, Unplayable,
        value::{Measurement, measured},
    },
    words::count,
};

/// The pairs of a round all choose their opposition from the same results. A round grows to a quarter of
/// those, whatever the cores, so that a seed gives the same games on any machine.
const FIRST_ROUND: usize = 4;
const LARGEST_ROUND: usize = 64;
const MOST_SECONDS: f64 = 1e6;
const MOST_START: f64 = 50.0;

/// Estimate a piece's value in pawns, and measure it by play
#[derive(clap::Args)]
#[command(after_help = "In play, the piece starts on the back rank and never promotes.

Examples:
  petak value BN
  petak value FyafsF --seconds 60")]
pub struct Arguments {
    /// The piece in Betza notation
    betza: String,
    /// Files x ranks, from 3x3 to 16x16; for play, from 6x6 to 12x10
    #[arg(long, default_value = "8x8")]
    board: String,
    /// Play games on all cores for this long
    #[arg(long, group = "play", value_parser = number_up_to(MOST_SECONDS))]
    seconds: Option<f64>,
    /// Play this many games instead
    #[arg(long, group = "play")]
    games: Option<usize>,
    /// Chooses the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The value that the first games assume [default: the estimate]
    #[arg(long, value_name = "PAWNS", requires = "play", value_parser = number_up_to(MOST_START))]
    start: Option<f64>,
}

fn number_up_to(most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (0.0..=most).contains(number));
        number.ok_or(format!("it is not a number from 0 to {most}"))
    }
}

fn in_words(pairs: &[Pair]) -> String {
    let games = count(2 * pairs.len(), "game");
    match measured(pairs) {
        Some(Interval { low, value, high }) => {
            format!("{value:.2} pawns, from {low:.2} to {high:.2} at 95%, in {games}")
        }
        None => format!("{games} do not bound its value"),
    }
}

fn hundredths(pawns: impl Into<f64>) -> f64 {
    (100.0 * pawns.into()).round() / 100.0
}

impl Arguments {
    fn play(&self, measurement: &Measurement) -> Result<Vec<Pair>, Unplayable> {
        let deadline = self.seconds.map(|seconds| Instant::now() + Duration::from_secs_f64(seconds));
        let has_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
        let most = self.games.map_or(usize::MAX, |games| games.div_ceil(2));
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut pairs = Vec::new();
        let progress = ProgressBar::new_spinner();
        while pairs.len() < most && has_time() {
            let size = (pairs.len() / 4).clamp(FIRST_ROUND, LARGEST_ROUND).min(most - pairs.len());
            let seeds: Vec<u64> = (0..size).map(|_| random.u64(..)).collect();
            let pair = |seed| Ok(Pairing::new(measurement, &pairs, seed)?.finish());
            let round: Result<Vec<Pair>, _> =
                seeds.into_par_iter().with_max_len(1).filter(|_| has_time()).map(pair).collect();
            pairs.extend(round?);
            progress.set_message(in_words(&pairs));
        }
        progress.finish_and_clear();
        Ok(pairs)
    }

    /// `None` unless play was asked for.
    fn measure(&self, size: Size) -> Result<Option<Vec<Pair>>, Failure> {
        let Some(read) =
            atlas::parse(&self.betza).ok().filter(|_| self.seconds.is_some() || self.games.is_some())
        else {
            return Ok(None);
        };
        let measurement =
            Measurement::new(&self.betza[read.span], size, self.start).map_err(Failure::refused)?;
        self.play(&measurement).map(Some).map_err(Failure::refused)
    }

    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let size: Size = self.board.parse().map_err(Failure::in_option("board"))?;
        let estimate = EstimateRequest { betza: self.betza.clone(), size }.answer();
        let Estimate { pawns, parts, amounts, error, is_extrapolated, .. } =
            estimate.map_err(|fault| Failure::at(&self.betza, &fault))?;
        if is_extrapolated {
            tell("note: No piece that the model knows is as strong, so its estimate may be far out.");
        }
        let pairs = self.measure(size)?;
        if json {
            let mut answer = json!({ "estimate": hundredths(pawns), "traits": amounts });
            if let Some(pairs) = &pairs {
                let value = measured(pairs);
                answer["low"] = json!(value.map(|value| hundredths(value.low)));
                answer["value"] = json!(value.map(|value| hundredths(value.value)));
                answer["high"] = json!(value.map(|value| hundredths(value.high)));
                answer["games"] = json!(2 * pairs.len());
            }
            return Ok(writeln!(out, "{answer}")?);
        }
        writeln!(out, "Estimate: {pawns:.2} pawns. On 8x8 the model usually misses by {error:.1}.")?;
        for (name, pawns) in parts.iter().filter(|(_, pawns)| hundredths(*pawns) != 0.0) {
            writeln!(out, "  {pawns:+6.2}  {name}")?;
        }
        Ok(pairs.iter().try_for_each(|pairs| writeln!(out, "Measured: {}.", in_words(pairs)))?)
    }
}
