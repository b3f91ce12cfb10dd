//! Makes a game of a passage's decoding.

use shakmaty::{Chess, Move, Position};

use super::{
    closing,
    decoding::{Decoding, End, ReadMove, Standing},
    heading,
    pins::without_pins,
};
use crate::{
    fault::Span,
    notation::{
        Game, Item, MoveNumber, Notation, Problem, book,
        lines::shifted,
        note::{Doubt, Remark},
        position::final_outcome,
        problem::Cause,
        san,
    },
};

/// A move of a mended game, with all that a proofreader needs.
#[derive(Debug)]
pub struct ScannedMove {
    pub played: Move,
    /// It is empty if the move is lost from the text.
    pub span: Span,
    /// In percent.
    pub confidence: u8,
    pub standing: Standing,
    /// What else a doubtful move could be, the likeliest first.
    pub rivals: Vec<Move>,
}

impl ScannedMove {
    fn new(read: &ReadMove, offset: usize, chess: &Chess) -> Option<Self> {
        Some(Self {
            played: read.played.on(chess)?,
            span: shifted(&read.span, offset),
            confidence: read.confidence,
            standing: read.standing,
            rivals: read.rivals.iter().filter_map(|rival| rival.on(chess)).collect(),
        })
    }

    fn doubt(&self, text: &str, chess: &Chess) -> Doubt {
        Doubt {
            number: MoveNumber::of(chess),
            played: san(self.played, chess),
            printed: text[self.span.clone()].to_owned(),
            confidence: self.confidence,
            rivals: self.rivals.iter().map(|&rival| san(rival, chess)).collect(),
        }
    }
}

pub fn game<'a>(text: &'a str, passage: Span, decoding: &Decoding, start: &Chess) -> Game<'a> {
    let offset = passage.start;
    let mut game = Game { span: passage.clone(), ..Game::new(offset, start.clone(), Notation::ENGLISH) };
    let printed = decoding.moves.iter().filter(|read| !read.span.is_empty());
    let first_move = printed.map(|read| offset + read.span.start).min();
    heading::read(&mut game, text, first_move.unwrap_or(passage.end));
    let top = first_move.unwrap_or(offset);
    game.note(&(top..top), Remark::Mended);
    game.items.push(Item::Comment(Remark::Mended.to_string().into()));
    let mut chess = game.start.clone();
    let mut scanned = Vec::new();
    for read in &decoding.moves {
        let Some(read) = ScannedMove::new(read, offset, &chess) else { break };
        game.items.push(Item::Move(Some(read.played), read.span.clone()));
        if read.standing == Standing::Doubtful {
            let doubt = read.doubt(text, &chess);
            game.items.push(Item::Comment(doubt.comment().into()));
            game.note(&read.span, Remark::Doubtful(Box::new(doubt)));
        }
        chess.play_unchecked(read.played);
        scanned.push(read);
    }
    if let Some(span) = decoding.left_over.as_ref().map(|span| shifted(span, offset)) {
        let remark = Remark::ManyMovesLeftOver(text[span.clone()].to_owned());
        game.items.push(Item::Comment(remark.to_string().into()));
        game.note(&span, remark);
    }
    let last_end = scanned.last().map_or(offset, |last| last.span.end);
    game.scanned = Some(scanned);
    let due = MoveNumber::of(&chess);
    let stop = match &decoding.end {
        End::Reached => None,
        End::Lost(span) => Some((span, Cause::TextLost(due))),
        End::PinUnmet(span) => Some((span, Cause::PinUnmet(text[shifted(span, offset)].trim().to_owned()))),
    };
    match stop {
        Some((span, cause)) => {
            game.problem = game.problem.or(Some(Problem::new(shifted(span, offset), cause, &chess)))
        }
        None => add_result(&mut game, &text[last_end..passage.end], last_end, &chess),
    }
    if let Some(stop) = game.stop() {
        let last_printed = game.scanned.iter().flatten().map(|read| read.span.end).max().unwrap_or(offset);
        game.unread = &text[stop.span.start.max(last_printed)..passage.end];
    }
    game
}

fn add_result(game: &mut Game, tail: &str, at: usize, last: &Chess) {
    let tail = without_pins(tail);
    if let Some(result) = closing::after(&tail, 0).and_then(|words| book::result_in(words, last.turn())) {
        game.add_result(result, &(at..at));
    }
    game.check_result(last, &(at..at));
    game.result = game.result.or_else(|| final_outcome(last));
}
