//! Finds the misprint that stops a reading, at that move or an earlier one.
//!
//! Each candidate changes one symbol of a printed move, which keeps the book's own spelling, or
//! rewrites the move where the reading stops. It is judged by the size of the change and by how
//! far the game then reads.

mod ranking;
mod variants;

use shakmaty::{Move, Position};

use self::variants::{Variant, variants};
use super::{
    check::PrintedGame,
    readings::{self, Reading, Readings},
};
use crate::{
    fault::Edit,
    notation::{
        Language, MoveNumber, Notation, Spelling, TrackedPosition,
        descriptive::{Pattern, lexer, phrase},
    },
    words::count,
};

/// How many half-moves before the stop a misprint is looked for.
const LOOK_BACK: usize = 160;
/// How many half-moves after it are read to judge a repair.
const LOOK_AHEAD: usize = 160;
/// In how many of the positions that are alive a repair is tried.
const POSITIONS_AT_STOP: usize = 8;
const POSITIONS_EARLIER: usize = 2;
/// The doubt of each unmarked check, loose name or ambiguity. A book seldom has them.
const FLAW: f32 = 0.7;

pub struct Repair {
    pub edit: Edit,
    pub ply: usize,
    pub played: Move,
    /// How unlikely the change and the reading after it are; less is better.
    doubt: f32,
    /// How many half-moves of the game then read.
    reach: usize,
}

/// The likeliest repairs of a game whose readings stop before its last cell, best first.
pub fn search(game: PrintedGame, readings: &Readings) -> Vec<Repair> {
    let stop = readings.moves.len();
    let game = PrintedGame { cells: &game.cells[..game.cells.len().min(stop + LOOK_AHEAD)], ..game };
    let spelling = spelling_of(game);
    let mut found = Vec::new();
    for ply in stop.saturating_sub(LOOK_BACK)..=stop {
        let suspect = Suspect::new(game, spelling, readings, ply);
        let tried = if ply == stop { POSITIONS_AT_STOP } else { POSITIONS_EARLIER };
        for position in readings.positions(ply, tried) {
            let legal = position.chess.legal_moves();
            found.extend(legal.iter().filter_map(|&played| suspect.repair(played, &legal, position)));
        }
    }
    ranking::best(found, stop)
}

pub fn spelling_of(PrintedGame { text, cells, notation }: PrintedGame) -> Spelling {
    Spelling::like(cells.iter().map(|cell| &text[cell.span.clone()]), notation.language())
}

/// The text as one whole move.
pub fn parse(text: &str, language: Language) -> Option<Pattern> {
    let tokens = lexer::tokens(text, 0..text.len(), Notation::Descriptive(language));
    let whole = phrase::parses(&tokens, 0, language).into_iter().find(|parse| parse.end == tokens.len());
    whole.map(|parse| parse.pattern)
}

/// Something else that a printed move may have been meant to say, in its likeliest spelling.
struct Meaning {
    pattern: Pattern,
    variant: Variant,
}

fn other_meanings(printed: &str, own: Option<Pattern>, spelling: Spelling) -> Vec<Meaning> {
    let mut meanings: Vec<Meaning> = Vec::new();
    for variant in variants(printed, spelling) {
        let Some(pattern) = parse(&variant.text, spelling.language) else { continue };
        if Some(pattern) == own {
            continue;
        }
        match meanings.iter_mut().find(|known| known.pattern == pattern) {
            Some(known) if variant.doubt < known.variant.doubt => known.variant = variant,
            Some(_) => {}
            None => meanings.push(Meaning { pattern, variant }),
        }
    }
    meanings
}

/// How the print could be changed to say a move.
struct Wording<'a> {
    /// `None` where the move must be written afresh.
    text: Option<&'a str>,
    doubt: f32,
}

/// A printed move that may be the misprint.
struct Suspect<'a> {
    game: PrintedGame<'a>,
    spelling: Spelling,
    ply: usize,
    /// The half-move at which the game stops as it is printed.
    stop: usize,
    printed: &'a str,
    meanings: Vec<Meaning>,
    earlier_flaws: usize,
}

fn imperfect_fits(moves: &[Reading]) -> usize {
    moves.iter().filter(|reading| !reading.fit.is_perfect()).count()
}

impl<'a> Suspect<'a> {
    fn new(game: PrintedGame<'a>, spelling: Spelling, readings: &Readings, ply: usize) -> Self {
        let cell = &game.cells[ply];
        let printed = &game.text[cell.span.clone()];
        Self {
            game,
            spelling,
            ply,
            stop: readings.moves.len(),
            printed,
            meanings: other_meanings(printed, cell.pattern(), spelling),
            earlier_flaws: imperfect_fits(&readings.moves[..ply]),
        }
    }

    /// The repair that makes this the move `played`, if the game then reads further.
    fn repair(&self, played: Move, legal: &[Move], position: &TrackedPosition) -> Option<Repair> {
        let wording = self.wording(played, legal, position)?;
        let rest = readings::read_from(position.after(played), &self.game.cells[self.ply + 1..]).moves;
        let reach = self.ply + 1 + rest.len();
        if reach <= self.stop {
            return None;
        }
        let ambiguities = rest.iter().filter(|reading| !reading.equals.is_empty()).count();
        let flaws = self.earlier_flaws + imperfect_fits(&rest) + ambiguities;
        let remoteness = match self.stop - self.ply {
            0 => 0.0,
            half_moves => 0.35 + 0.005 * half_moves as f32,
        };
        let strangeness = ranking::strangeness(played, position, rest.first().and_then(|reply| reply.played));
        let written = wording.text.map_or_else(|| self.afresh(played, position), str::to_owned);
        Some(Repair {
            edit: self.edit(written, MoveNumber::of(&position.chess), reach),
            ply: self.ply,
            played,
            doubt: wording.doubt + FLAW * flaws as f32 + remoteness + strangeness,
            reach,
        })
    }

    /// The likeliest change. Only where the reading stops may it be of more than one symbol.
    fn wording(&self, played: Move, legal: &[Move], position: &TrackedPosition) -> Option<Wording<'_>> {
        let small_changes = self.meanings.iter().filter_map(|Meaning { pattern, variant }| {
            let (fit, _) = pattern.fit(played, position)?;
            let is_ambiguous =
                legal.iter().any(|&other| other != played && pattern.fit(other, position).is_some());
            let flaws =
                [fit.unmarked_check, fit.by_position, is_ambiguous].into_iter().filter(|&is| is).count();
            let text = if is_ambiguous { None } else { Some(variant.text.as_str()) };
            Some(Wording { text, doubt: variant.doubt + FLAW * flaws as f32 })
        });
        let rewriting = (self.ply == self.stop).then(|| self.rewriting(played, position));
        small_changes.chain(rewriting).min_by(|a, b| a.doubt.total_cmp(&b.doubt))
    }

    fn rewriting(&self, played: Move, position: &TrackedPosition) -> Wording<'_> {
        let squeezed = self.printed.replace([' ', '.'], "");
        let distance = strsim::osa_distance(&self.afresh(played, position), &squeezed);
        Wording { text: None, doubt: 2.0 + 0.5 * distance.min(6) as f32 }
    }

    /// The move in the book's letters, with the printed `!` or `?`.
    fn afresh(&self, played: Move, position: &TrackedPosition) -> String {
        self.spelling.spell(played, position) + &self.game.cells[self.ply].marks(self.game.text)
    }

    fn edit(&self, written: String, number: MoveNumber, reach: usize) -> Edit {
        let span = self.game.cells[self.ply].span.clone();
        let outcome = match reach - self.stop - 1 {
            _ if reach == self.game.cells.len() => "the rest reads".to_owned(),
            0 => "the next move still fails".to_owned(),
            further => format!("reads {} further", count(further, "half-move")),
        };
        if self.printed.is_empty() {
            let opens_game = self.game.text[span.start..].starts_with(|c: char| c.is_ascii_digit());
            let text = if opens_game { format!("1. {written}\n") } else { format!("  {written}") };
            return Edit { span, text, label: format!("{number} {written} ({outcome})") };
        }
        let was = self.printed.split_whitespace().collect::<Vec<_>>().join(" ");
        Edit { span, label: format!("{number} {written} for {was} ({outcome})"), text: written }
    }
}
