//! Reads PGN and bare lists of algebraic moves.

mod boundary;
mod builder;
pub(super) mod diagnosis;
pub(super) mod scan;
pub(super) mod shape;
pub(super) mod tag;
pub(super) mod word;
pub(super) mod wrapper;

use std::cmp::Reverse;

use shakmaty::Chess;

use self::builder::{Attempt, Builder};
use super::{Game, Letters, note::Remark};

pub struct Reader {
    at: usize,
    start: Chess,
    /// `None` to have each game's decided by the board.
    letters: Option<Letters>,
}

impl Reader {
    pub fn new(at: usize, start: Chess, letters: Option<Letters>) -> Self {
        Self { at, start, letters }
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<Game<'a>> {
        while self.at < text.len() {
            let first = self.attempt(text, self.letters.unwrap_or_default());
            let is_settled = self.letters.is_some() || (first.game.problem.is_none() && first.strays == 0);
            let best = if is_settled { first } else { self.in_best_letters(text, first) };
            self.at = best.game.span.end;
            if best.is_game {
                return Some(best.game);
            }
        }
        None
    }

    fn attempt<'a>(&self, text: &'a str, letters: Letters) -> Attempt<'a> {
        Builder::new(text, self.at, &self.start, letters).read()
    }

    /// A language that gives a whole legal game wins, and then one that knows more of the letters.
    /// English wins a tie.
    fn in_best_letters<'a>(&self, text: &'a str, english: Attempt<'a>) -> Attempt<'a> {
        let merit =
            |attempt: &Attempt| (attempt.is_game && attempt.game.stop().is_none(), Reverse(attempt.strays));
        let mut better: Vec<(Letters, Attempt)> = Letters::EVERY
            .into_iter()
            .filter(|&letters| letters != Letters::English)
            .map(|letters| (letters, self.attempt(text, letters)))
            .filter(|(_, attempt)| merit(attempt) > merit(&english))
            .collect();
        let reach = |attempt: &Attempt| (merit(attempt), attempt.game.items.len());
        let Some(best) = better.iter().map(|(_, attempt)| reach(attempt)).max() else { return english };
        better.retain(|(_, attempt)| reach(attempt) == best);
        let fitting = better.iter().map(|&(letters, _)| letters).collect();
        let (_, mut chosen) = better.swap_remove(0);
        chosen.game.note(&chosen.first_move, Remark::ReadInLetters(fitting));
        chosen
    }
}
