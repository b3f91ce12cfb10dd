//! Whether a passage is sound, and left to the ordinary reader, or has to be mended.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use super::{
    beam::Breadth,
    confusions::{Confusions, Costs},
    decoding::{Decoder, Decoding, End, Standing},
    heading,
};
use crate::{
    fault::Span,
    notation::{Notation, Reader, Repairs, Status},
};

/// A game is searched again, more widely, unless the first search reads every move of it well.
const USUAL: Breadth = Breadth { readings: 120, margin: 13.0 };
const THOROUGH: Breadth = Breadth { readings: 600, margin: 18.0 };
/// So many sure half-moves make a game of moves under no title.
const FEWEST_MOVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// Mending would add nothing to what the ordinary reader finds, which may be no game at all.
    Sound,
    Mended(Decoding),
}

/// A part of a text, and how it reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub span: Span,
    pub reading: Reading,
}

/// What the ordinary reader makes of a passage.
#[derive(Default)]
struct Ordinary {
    plies: usize,
    is_stuck: bool,
    /// Where it stops early in a game that it takes for algebraic, as it does some blots.
    noise: Option<Span>,
    /// Whether a game is in another notation or from a diagram, which only the ordinary reader can read.
    is_special: bool,
}

impl Ordinary {
    fn of(passage: &str, start: &Chess) -> Self {
        const CONVINCING: usize = 6;
        let mut reader = Reader::new(passage, None, start.clone(), Repairs::Skip);
        let mut all = Self::default();
        while let Some((game, _)) = reader.next(passage) {
            let plies = game.main_line().count();
            let is_stuck = game.status() == Status::Stuck;
            if matches!(game.notation, Notation::Algebraic(_)) && plies < CONVINCING {
                all.noise = all.noise.or(game.problem.as_ref().map(|problem| problem.span.clone()));
            }
            all.is_special |= game.notation != Notation::ENGLISH || game.start != *start;
            all.is_stuck |= is_stuck;
            all.plies += plies;
        }
        all
    }
}

/// `start` is the position of a game that gives none.
pub fn read(passage: &str, start: &Chess, confusions: &Confusions) -> Reading {
    let costs = Costs::new(confusions);
    let decoder = Decoder::new(passage, start, &costs);
    let mut decoding = decoder.decode(USUAL);
    if decoding.end != End::Reached || decoding.moves.iter().any(|read| read.standing == Standing::Doubtful) {
        decoding = decoder.decode(THOROUGH);
    }
    if decoder.has_pins() {
        return Reading::Mended(decoding);
    }
    let ordinary = Ordinary::of(passage, start);
    let sure = decoding.moves.iter().filter(|read| read.standing == Standing::Sure).count();
    let is_game = sure >= FEWEST_MOVES;
    let plies = if is_game { decoding.moves.len() } else { 0 };
    let is_cut_short = decoding.end != End::Reached && !ordinary.is_special && decoder.has_debris();
    let is_as_good =
        !is_cut_short && (ordinary.plies > plies || (ordinary.plies == plies && !ordinary.is_stuck));
    let lost = |at, decoding| Reading::Mended(Decoding { moves: Vec::new(), end: End::Lost(at), ..decoding });
    match heading::title(passage) {
        _ if is_as_good && ordinary.plies > 0 && ordinary.noise.is_none() => Reading::Sound,
        _ if is_game => Reading::Mended(decoding),
        Some(title) => lost(title, decoding),
        None if is_cut_short && ordinary.plies > 0 => Reading::Mended(decoding),
        None => ordinary.noise.map_or(Reading::Sound, |noise| lost(noise, decoding)),
    }
}
