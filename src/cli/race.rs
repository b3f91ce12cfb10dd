//! `petak race`.

use std::io::Write;

use super::{Failure, Outcome};
use crate::{race::TypedSquare, service::race::RaceRequest};

/// Say whether a white king, moving first, catches a black pawn
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = "Example:\n  petak race 5 3 3 2")]
pub struct Arguments {
    /// The king's file, from 1 to 8
    kx: String,
    /// The king's rank
    ky: String,
    /// The pawn's file
    px: String,
    /// The pawn's rank; it runs towards 1
    py: String,
}

impl Arguments {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let request = RaceRequest {
            king: TypedSquare { file: self.kx, rank: self.ky },
            pawn: TypedSquare { file: self.px, rank: self.py },
            path: Vec::new(),
        };
        let race = request.answer().map_err(Failure::refused)?;
        Ok(writeln!(out, "{}", race.is_caught)?)
    }
}
