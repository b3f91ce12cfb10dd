//! What a proofreader can do at each half-move of a game that was mended from a scan.

use serde::{Deserialize, Serialize};
use shakmaty::{Move, Position};

use super::{diagram::MoveSquares, mend::Play};
use crate::{
    fault::{Edit, Span},
    notation::{
        Game, MoveNumber, Spelling, TrackedPosition, san,
        scan::{Pins, ScannedMove, Standing},
    },
};

/// How many bytes of a printed line are shown on either side of a move.
const CONTEXT: usize = 60;

/// The turn of one half-move. The game's end has one too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// `None` at the game's end.
    pub read: Option<ReadMove>,
    /// Every legal move, with the edit that pins it.
    pub plays: Vec<Play>,
    /// Ends the game before this half-move.
    pub end: Edit,
    /// Takes away its pin, if it has one.
    pub unpin: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadMove {
    /// It is empty if the move is lost from the text.
    pub printed: Span,
    /// Its line with the ones above and below, as far as they are shown.
    pub context: Span,
    /// In percent.
    pub confidence: u8,
    pub standing: Standing,
    /// For a doubtful move, itself and then what else it could be.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub algebraic: String,
    pub descriptive: String,
    pub squares: MoveSquares,
    pub edit: Edit,
}

struct Proofreader<'a> {
    text: &'a str,
    game: Span,
    pins: Pins,
    spelling: Spelling,
}

impl Proofreader<'_> {
    /// `near` is a place on the line where the pin is to stand.
    fn pin(&self, near: usize, played: Option<Move>, position: &TrackedPosition) -> Edit {
        let chess = &position.chess;
        self.pins.edit(
            &self.text[..self.game.end],
            near,
            MoveNumber::of(chess),
            played.map(|played| san(played, chess)),
        )
    }

    fn context(&self, printed: &Span) -> Span {
        let text = self.text;
        let is_break = |c| matches!(c, '\n' | '\r');
        let above = &text[text
            .ceil_char_boundary(printed.start.saturating_sub(2 * CONTEXT).max(self.game.start))
            ..printed.start];
        let below =
            &text[printed.end..text.floor_char_boundary((printed.end + 2 * CONTEXT).min(self.game.end))];
        let own_start = above.trim_end_matches(|c| !is_break(c)).trim_end();
        let start = own_start.rfind(is_break).map_or(0, |at| at + 1);
        let next = below.trim_start_matches(|c| !is_break(c)).trim_start();
        let end = below.len() - next.len() + next.find(is_break).unwrap_or(next.len());
        printed.start - above.len() + start..printed.end + end
    }

    fn read_move(&self, read: &ScannedMove, position: &TrackedPosition) -> ReadMove {
        let candidate = |&played: &Move| {
            Some(Candidate {
                algebraic: san(played, &position.chess).to_string(),
                descriptive: self.spelling.spell(played, position),
                squares: MoveSquares::of(played, &position.chess)?,
                edit: self.pin(read.span.end, Some(played), position),
            })
        };
        let offered =
            [&read.played].into_iter().chain(&read.rivals).filter(|_| read.standing == Standing::Doubtful);
        ReadMove {
            printed: read.span.clone(),
            context: self.context(&read.span),
            confidence: read.confidence,
            standing: read.standing,
            candidates: offered.filter_map(candidate).collect(),
        }
    }

    fn turn(&self, read: Option<&ScannedMove>, near: usize, position: &TrackedPosition) -> Turn {
        let chess = &position.chess;
        let play = |played: Move| Play::new(played, chess, self.pin(near, Some(played), position));
        Turn {
            read: read.map(|read| self.read_move(read, position)),
            plays: chess.legal_moves().into_iter().filter_map(play).collect(),
            end: self.pin(near, None, position),
            unpin: self.pins.get(MoveNumber::of(chess)).map(|pin| Edit::new(pin.span.clone(), String::new())),
        }
    }
}

/// There are none unless the game was mended from a scan.
pub(super) fn turns(game: &Game, text: &str, spelling: Spelling) -> Vec<Turn> {
    let Some(scanned) = &game.scanned else { return Vec::new() };
    let reader =
        Proofreader { text, game: game.span.clone(), pins: Pins::find(text, game.span.clone()), spelling };
    let mut position = TrackedPosition::new(game.start.clone());
    let mut near = game.span.end - text[game.span.clone()].trim_start().len();
    let mut turns = Vec::new();
    for read in scanned {
        near = read.span.end;
        turns.push(reader.turn(Some(read), near, &position));
        position.play(Some(read.played));
    }
    turns.push(reader.turn(None, near, &position));
    turns
}
