//! The moves that can be played on the board to mend a stuck game, each with its change to the text.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

use super::diagram::MoveSquares;
use crate::{
    fault::{Edit, Span},
    notation::{
        Chessman, Game, Item, MoveNumber, Notation, Problem, Replay, Side, Spelling, TrackedPosition,
    },
};

/// How many half-moves before the stop can be played anew, since a misprint may show only later.
const LOOK_BACK: usize = 160;

/// What can be played in place of one printed move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    /// How many of the game's moves, in all lines, lead up to the position. `None` at the stop.
    pub after: Option<usize>,
    pub plays: Vec<Play>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub squares: MoveSquares,
    pub promotion: Option<Chessman>,
    pub edit: Edit,
}

impl Play {
    pub(super) fn new(played: Move, chess: &Chess, edit: Edit) -> Option<Self> {
        let promotion = played.promotion().map(|role| role.of(chess.turn()).into());
        Some(Self { squares: MoveSquares::of(played, chess)?, promotion, edit })
    }
}

/// Writes moves as the game's own text does.
struct Scribe<'a> {
    text: &'a str,
    notation: Notation,
    spelling: Spelling,
    /// Where the last move that has been followed ends.
    read_to: usize,
}

impl Scribe<'_> {
    fn spell(&self, played: Move, position: &TrackedPosition) -> String {
        match self.notation {
            Notation::Algebraic(letters) => letters.spell(played, &position.chess),
            Notation::Descriptive(_) => self.spelling.spell(played, position),
        }
    }

    /// A move that is missing goes after the last one, and White's gets a row of its own.
    fn edit(&self, printed: &Span, played: Move, position: &TrackedPosition) -> Edit {
        let written = self.spell(played, position);
        let number = MoveNumber::of(&position.chess);
        if !printed.is_empty() {
            let marks = self.text[printed.clone()].matches(['!', '?']);
            return Edit::new(printed.clone(), written + &marks.collect::<String>());
        }
        let text = match number.side {
            Side::White => format!("\n{number} {written}"),
            Side::Black => format!(" {written}"),
        };
        Edit::new(self.read_to..self.read_to, text)
    }

    fn plays(&self, printed: &Span, position: &TrackedPosition) -> Vec<Play> {
        let chess = &position.chess;
        let play = |played| Play::new(played, chess, self.edit(printed, played, position));
        chess.legal_moves().into_iter().filter_map(play).collect()
    }
}

/// There are none where no move is at fault.
pub(super) fn mends(game: &Game, problem: &Problem, text: &str) -> Vec<Mend> {
    if !problem.cause.is_of_a_move() {
        return Vec::new();
    }
    let printed = game.items.iter().filter_map(|item| match item {
        Item::Move(_, span) => Some(&text[span.clone()]),
        _ => None,
    });
    let spelling = Spelling::like(printed, game.notation.language());
    let mut scribe = Scribe { text, notation: game.notation, spelling, read_to: problem.span.start };
    if problem.side_line.is_some() {
        let position = TrackedPosition::new(problem.position.clone());
        return vec![Mend { after: None, plays: scribe.plays(&problem.span, &position) }];
    }
    let mut mends = Vec::new();
    let mut too_early = game.main_line().count().saturating_sub(LOOK_BACK);
    let mut replay = Replay::new(&game.start);
    let (mut listed, mut leading_up) = (0, 0);
    for item in &game.items {
        replay.follow(item);
        let Item::Move(_, span) = item else { continue };
        listed += 1;
        if replay.depth() > 0 {
            continue;
        }
        if too_early == 0 && !span.is_empty() {
            mends.push(Mend { after: Some(leading_up), plays: scribe.plays(span, replay.before()) });
        }
        too_early = too_early.saturating_sub(1);
        leading_up = listed;
        scribe.read_to = span.end;
    }
    mends.push(Mend { after: None, plays: scribe.plays(&problem.span, replay.now()) });
    mends
}
