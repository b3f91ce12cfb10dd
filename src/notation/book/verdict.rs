//! Plays a draft on the board: its moves, what had to be assumed, and why it stops if it does.

use shakmaty::{Move, Position, san::SanPlus};

use super::{
    layout::Cell,
    readings::{self, BOUND, Reading, Readings},
    repair,
};
use crate::{
    fault::{Edit, Fault},
    notation::{
        Game, Kind, Language, Problem, Repairs, Spelling, Tracked,
        descriptive::{Action, Pattern, Sign},
        position::{move_number, role_name, side_name},
    },
    words::{self, quoted},
};

pub struct Judge<'a> {
    pub text: &'a str,
    pub cells: &'a [Cell],
    pub language: Language,
    pub repairs: Repairs,
}

fn san(played: Move, position: &Tracked) -> String {
    SanPlus::from_move(position.chess.clone(), played).to_string()
}

impl Judge<'_> {
    /// The moves that can be relied on, and the position after them. Notes and any problem go to the game.
    pub fn play(&self, game: &mut Game) -> (Vec<Move>, Tracked) {
        let readings = readings::read(&game.start, self.cells);
        let is_whole = readings.moves.len() == self.cells.len();
        let mut position = Tracked::new(game.start.clone());
        let mut moves = Vec::new();
        for (ply, reading) in readings.moves.iter().enumerate() {
            if is_whole && !reading.equals.is_empty() {
                game.problem = Some(self.ambiguity(ply, reading, &position));
                break;
            }
            for assumption in self.assumptions(&self.cells[ply], reading, &position) {
                game.note(&self.cells[ply].span, format!("{} {assumption}.", self.name(ply, &position)));
            }
            position.play(Some(reading.played));
            moves.push(reading.played);
        }
        if let Some(ply) = readings.bounded {
            let text =
                format!("More than {BOUND} readings were alive here. Only the likeliest were followed.");
            game.note(&self.cells[ply].span, text);
        }
        if !is_whole {
            game.problem = Some(self.stop(&readings, &position));
        }
        (moves, position)
    }

    fn name(&self, ply: usize, position: &Tracked) -> String {
        format!("{} {}", move_number(&position.chess), quoted(&self.text[self.cells[ply].span.clone()]))
    }

    fn assumptions(&self, cell: &Cell, reading: &Reading, position: &Tracked) -> Vec<String> {
        let played = || san(reading.played, position);
        let unnamed = reading.played.is_promotion()
            && cell.pattern.is_some_and(|pattern| pattern.for_promotion().promotion.is_none());
        let rivals = || words::list(reading.equals.iter().map(|&rival| san(rival, position)), "or");
        [
            cell.misscanned.then(|| "has a letter for the digit 1".to_owned()),
            unnamed.then(|| "names no piece for the promotion, so a queen is assumed".to_owned()),
            reading.fit.unmarked_check.then(|| "gives check, but has no check sign".to_owned()),
            reading
                .fit
                .by_position
                .then(|| format!("is read as {}, though that piece began on the other wing", played())),
            reading.outranked.map(|rival| {
                format!(
                    "is read as {}, since {} would leave a check unmarked",
                    played(),
                    san(rival, position)
                )
            }),
            (!reading.equals.is_empty())
                .then(|| format!("is read as {}, but {} fits as far as the game reads", played(), rivals())),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn ambiguity(&self, ply: usize, reading: &Reading, position: &Tracked) -> Box<Problem> {
        let choices = || std::iter::once(reading.played).chain(reading.equals.iter().copied());
        let listed = words::list(choices().map(|choice| san(choice, position)), "or");
        let cause = format!(
            "{} is ambiguous: it could be {listed}, and no later move decides.",
            self.name(ply, position)
        );
        let span = &self.cells[ply].span;
        let mut problem = Problem::new(Kind::Ambiguous, Fault::new(span.clone(), cause), &position.chess);
        for choice in choices() {
            let text = repair::rewritten(self.text, self.cells, ply, self.language, choice, position);
            let label = format!("{text} ({})", san(choice, position));
            problem.suggest(Edit { span: span.clone(), text, label }, Some(choice));
        }
        problem
    }

    fn stop(&self, readings: &Readings, position: &Tracked) -> Box<Problem> {
        let ply = readings.moves.len();
        let (cell, chess) = (&self.cells[ply], &position.chess);
        let (kind, cause) = match cell.pattern {
            None if cell.span.is_empty() => {
                let side = side_name(chess.turn());
                (
                    Kind::Unreadable,
                    format!(
                        "{side}’s move {} is missing here, or is not written as a move.",
                        chess.fullmoves()
                    ),
                )
            }
            None => (
                Kind::Unreadable,
                format!("{} is not a move in descriptive notation.", self.name(ply, position)),
            ),
            Some(pattern) => (
                Kind::Illegal,
                format!("{} is illegal: {}.", self.name(ply, position), self.why_illegal(pattern, position)),
            ),
        };
        let mut problem = Problem::new(kind, Fault::new(cell.span.clone(), cause), chess);
        if self.repairs == Repairs::Search {
            for repair in repair::search(self.text, self.cells, readings, self.language) {
                let on_this_board = repair.ply == ply && chess.is_legal(repair.played);
                problem.suggest(repair.edit, on_this_board.then_some(repair.played));
            }
        }
        problem
    }

    fn why_illegal(&self, pattern: Pattern, position: &Tracked) -> String {
        let (chess, side) = (&position.chess, side_name(position.chess.turn()));
        let spelling = Spelling { language: self.language, ..Spelling::default() };
        let legal = chess.legal_moves();
        let fits = |pattern: Pattern| legal.iter().any(|&played| pattern.fit(played, position).is_some());
        let man = |man: crate::notation::descriptive::Man| match (man.prefix, man.place) {
            (None, None) => role_name(man.role).to_owned(),
            _ => spelling.man_name(man),
        };
        let mover = man(pattern.man);
        let cause = match pattern.action {
            _ if legal.is_empty() => return format!("the game is over, for {side} has no move"),
            _ if fits(Pattern { sign: Sign::Absent, ..pattern }) => {
                return match pattern.sign {
                    Sign::Mate => "it does not mate",
                    Sign::Discovered | Sign::Double | Sign::DoubleOrMate => {
                        "it does not give that kind of check"
                    }
                    _ => "it does not give check",
                }
                .to_owned();
            }
            _ if fits(Pattern { en_passant: false, ..pattern }) => "it is no capture en passant".to_owned(),
            _ if fits(Pattern { promotion: None, ..pattern }) => "the pawn does not promote".to_owned(),
            Action::Castles(None) => format!("{side} cannot castle now"),
            Action::Castles(_) => format!("{side} cannot castle on that side now"),
            Action::To(place) if fits(Pattern { action: Action::TakesOn(place), ..pattern }) => {
                format!("going to {} would be a capture", spelling.place_name(place))
            }
            Action::To(place) => {
                format!("{side} has no {mover} that can go to {}", spelling.place_name(place))
            }
            Action::Takes(victim) => format!("{side} has no {mover} that can take a {}", man(victim)),
            _ => format!("{side} has no {mover} that can do that"),
        };
        if chess.is_check() { format!("{cause} (the king is in check)") } else { cause }
    }
}
