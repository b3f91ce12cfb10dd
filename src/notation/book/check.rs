//! Plays a draft on the board: its moves, what had to be assumed, and why it stops if it does.

use shakmaty::{Chess, Move, Position};

use super::{
    layout::{Cell, Saying},
    readings::{self, BOUND, Reading, Readings},
    repair,
};
use crate::{
    fault::Edit,
    notation::{
        Game, Language, MoveNumber, Notation, Problem, Repairs, Side, TrackedPosition,
        algebraic::diagnosis,
        descriptive::{Action, Pattern, Sign},
        names::PrintedMove,
        note::{Assumption, Remark},
        problem::{Cause, Illegality, Obstacle},
        san,
    },
    words::is_dash,
};

/// A game's moves as the page prints them.
#[derive(Clone, Copy)]
pub struct PrintedGame<'a> {
    pub text: &'a str,
    pub cells: &'a [Cell],
    pub notation: Notation,
}

/// The moves that can be relied on.
pub struct Played {
    pub moves: Vec<Option<Move>>,
    pub last_position: Chess,
}

impl PrintedGame<'_> {
    /// Notes and any problem go to the game.
    pub fn play(self, game: &mut Game, repairs: Repairs) -> Played {
        let readings = readings::read(&game.start, self.cells);
        let is_whole = readings.moves.len() == self.cells.len();
        let mut position = TrackedPosition::new(game.start.clone());
        let mut moves = Vec::new();
        for (cell, reading) in self.cells.iter().zip(&readings.moves) {
            if is_whole && !reading.equals.is_empty() {
                game.problem = Some(self.ambiguity(cell, reading, &position));
                break;
            }
            for assumption in assumptions(cell, reading, &position.chess) {
                let printed = self.printed(cell, &position.chess);
                game.note(&cell.span, Remark::Assumed { printed, assumption });
            }
            position.play(reading.played);
            moves.push(reading.played);
        }
        if let Some(ply) = readings.bounded {
            game.note(&self.cells[ply].span, Remark::TooManyReadings { bound: BOUND });
        }
        if !is_whole {
            game.problem = Some(self.stop(&readings, &position, repairs));
        }
        Played { moves, last_position: position.chess }
    }

    fn printed(self, cell: &Cell, before: &Chess) -> PrintedMove {
        PrintedMove::new(&self.text[cell.span.clone()], before)
    }

    fn ambiguity(self, cell: &Cell, reading: &Reading, position: &TrackedPosition) -> Box<Problem> {
        let chess = &position.chess;
        let moves: Vec<Move> = reading.played.into_iter().chain(reading.equals.iter().copied()).collect();
        let choices = moves.iter().map(|&played| san(played, chess)).collect();
        let cause = Cause::AmbiguousToTheEnd { printed: self.printed(cell, chess), choices };
        let mut problem = Problem::new(cell.span.clone(), cause, chess);
        if let Notation::Algebraic(letters) = self.notation {
            return diagnosis::offering(&moves, problem, letters);
        }
        let spelling = repair::spelling_of(self);
        for played in moves {
            let text = spelling.spell(played, position) + &cell.marks(self.text);
            let label = format!("{text} ({})", san(played, chess));
            problem.suggest(Edit { span: cell.span.clone(), text, label }, Some(played));
        }
        problem
    }

    fn stop(self, readings: &Readings, position: &TrackedPosition, repairs: Repairs) -> Box<Problem> {
        let ply = readings.moves.len();
        let cell = &self.cells[ply];
        let chess = &position.chess;
        let printed = self.printed(cell, chess);
        let cause = match cell.saying {
            None if cell.span.is_empty() => Cause::MissingMove(MoveNumber::of(chess)),
            None if matches!(self.notation, Notation::Algebraic(_)) => Cause::NotAlgebraic(printed),
            None => Cause::NotDescriptive(printed),
            Some(Saying::Descriptive(pattern)) => {
                Cause::Illegal { printed, reason: why_illegal(pattern, position, self.notation.language()) }
            }
            Some(Saying::Algebraic(word)) => Cause::Illegal { printed, reason: word.why_illegal(chess) },
            Some(Saying::Pass | Saying::Borrowed(_)) => {
                let reason = Illegality::impossible(Obstacle::CannotPass(Side::to_move(chess)), chess);
                Cause::Illegal { printed, reason }
            }
        };
        let mut problem = Problem::new(cell.span.clone(), cause, chess);
        if let Notation::Algebraic(letters) = self.notation {
            let text = self.text[cell.span.clone()].replace("Kt", "N").replace(is_dash, "");
            let near = diagnosis::near_misses(text.trim_start_matches('P'), chess, letters);
            return diagnosis::offering(&near, problem, letters);
        }
        if repairs == Repairs::Search {
            for repair in repair::search(self, readings) {
                let on_this_board = repair.ply == ply && chess.is_legal(repair.played);
                problem.suggest(repair.edit, on_this_board.then_some(repair.played));
            }
        }
        problem
    }
}

fn assumptions(cell: &Cell, reading: &Reading, before: &Chess) -> Vec<Assumption> {
    let Some(chosen) = reading.played else { return Vec::new() };
    let played = || san(chosen, before);
    let mut assumptions = Vec::new();
    if cell.misscanned {
        assumptions.push(Assumption::LetterForDigit);
    }
    let names_no_piece = |pattern: Pattern| pattern.for_promotion().promotion.is_none();
    if chosen.is_promotion() && cell.pattern().is_some_and(names_no_piece) {
        assumptions.push(Assumption::PromotionToQueen);
    }
    if let Some(Saying::Algebraic(word)) = cell.saying {
        let mut after = before.clone();
        after.play_unchecked(chosen);
        assumptions.extend(word.assumption(chosen, &after));
    }
    if reading.fit.unmarked_check {
        assumptions.push(Assumption::UnmarkedCheck);
    }
    if reading.fit.by_position {
        assumptions.push(Assumption::NamedByPosition { played: played() });
    }
    if let Some(rival) = reading.outranked {
        assumptions.push(Assumption::RivalLacksCheckSign { played: played(), rival: san(rival, before) });
    }
    if !reading.equals.is_empty() {
        let rivals = reading.equals.iter().map(|&rival| san(rival, before)).collect();
        assumptions.push(Assumption::RivalsFit { played: played(), rivals });
    }
    assumptions
}

/// Finds the part of a pattern without which a legal move would fit.
fn why_illegal(pattern: Pattern, position: &TrackedPosition, language: Language) -> Illegality {
    let side = Side::to_move(&position.chess);
    let legal = position.chess.legal_moves();
    let fits = |pattern: Pattern| legal.iter().any(|&played| pattern.fit(played, position).is_some());
    if legal.is_empty() {
        return Illegality::GameOver(side);
    }
    if fits(Pattern { sign: Sign::Absent, ..pattern }) {
        return match pattern.sign {
            Sign::Mate => Illegality::NoMate,
            Sign::Discovered | Sign::Double | Sign::DoubleOrMate => Illegality::OtherCheck,
            Sign::Absent | Sign::Announced | Sign::Check => Illegality::NoCheck,
        };
    }
    let man = pattern.man;
    let obstacle = match pattern.action {
        _ if fits(Pattern { en_passant: false, ..pattern }) => Obstacle::NotEnPassant,
        _ if fits(Pattern { promotion: None, ..pattern }) => Obstacle::NoPromotion,
        Action::Castles(None) => Obstacle::CannotCastle(side),
        Action::Castles(Some(_)) => Obstacle::CannotCastleThere(side),
        Action::To(place) if fits(Pattern { action: Action::TakesOn(place), ..pattern }) => {
            Obstacle::WouldCapture { place, language }
        }
        Action::To(place) => Obstacle::CannotGo { side, man, place, language },
        Action::Takes(victim) => Obstacle::CannotTake { side, man, victim, language },
        _ => Obstacle::CannotDoThat { side, man, language },
    };
    Illegality::impossible(obstacle, &position.chess)
}
