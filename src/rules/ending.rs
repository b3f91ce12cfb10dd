//! The ways in which a game ends.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bitboard, Position, Stalemate, variant::KindOfMan};
use crate::{board::Side, words::count};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Mate {
        winner: Side,
    },
    Stalemate {
        stuck: Side,
        outcome: Stalemate,
    },
    Repetition {
        times: u8,
    },
    QuietMoves {
        moves: u16,
    },
    /// Neither side has the men to mate.
    DeadPosition,
    Resignation {
        loser: Side,
    },
    /// No rule has ended it, but Petak keeps no longer game.
    TooLong {
        moves: usize,
    },
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Mate { winner } | Self::Stalemate { stuck: winner, outcome: Stalemate::Win } => {
                Some(winner)
            }
            Self::Resignation { loser } | Self::Stalemate { stuck: loser, outcome: Stalemate::Loss } => {
                Some(loser.other())
            }
            Self::Stalemate { outcome: Stalemate::Draw, .. }
            | Self::Repetition { .. }
            | Self::QuietMoves { .. }
            | Self::DeadPosition
            | Self::TooLong { .. } => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let result = self.winner().map_or("A draw.".to_owned(), |winner| format!("{winner} wins."));
        match *self {
            Self::Mate { .. } => write!(f, "Checkmate. {result}"),
            Self::Stalemate { stuck, .. } => write!(f, "{stuck} is stalemated. {result}"),
            Self::Repetition { times } => {
                write!(f, "The position has come {}. {result}", count(times, "time"))
            }
            Self::QuietMoves { moves } => {
                write!(f, "No capture and no pawn’s move in {}. {result}", count(moves, "move"))
            }
            Self::DeadPosition => write!(f, "Neither side can mate. {result}"),
            Self::Resignation { loser } => write!(f, "{loser} has resigned. {result}"),
            Self::TooLong { moves } => write!(f, "Petak stops a game after {}.", count(moves, "move")),
        }
    }
}

impl<B: Bitboard> Position<B> {
    /// Only the cases that are certain: bare kings, or one bishop or knight beside them.
    fn is_dead(&self) -> bool {
        let variant = &self.rules().variant;
        let king = self.rules().king;
        let others = self.occupied() ^ self.kind(king);
        let cannot_mate = |square| {
            let KindOfMan { betza, .. } = &variant.kinds[self.man_on(square).kind()];
            matches!(betza.as_str(), "B" | "N")
        };
        let is_orthodox = variant.kinds[king].betza == "K" && variant.stalemate == Stalemate::Draw;
        is_orthodox && !others.has_several() && others.squares().all(cannot_mate)
    }

    /// A draw that a player could claim ends the game at once.
    pub fn ending(&self) -> Option<Ending> {
        let variant = &self.rules().variant;
        let times = variant.repeats_to_draw;
        if self.legal_moves().is_empty() {
            Some(if self.is_in_check(self.turn()) {
                Ending::Mate { winner: self.turn().other() }
            } else {
                Ending::Stalemate { stuck: self.turn(), outcome: variant.stalemate }
            })
        } else if times > 0 && self.earlier_occurrences().count() + 1 >= usize::from(times.max(2)) {
            Some(Ending::Repetition { times: times.max(2) })
        } else if self.has_run_out_of_moves() {
            Some(Ending::QuietMoves { moves: variant.quiet_moves_to_draw })
        } else {
            self.is_dead().then_some(Ending::DeadPosition)
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::tests::{played, set_up};

    fn ending(rule: &str, fen: &str, moves: &str) -> String {
        played(set_up(rule, fen), moves).ending().map(|ending| ending.to_string()).unwrap_or_default()
    }

    #[test]
    fn every_way_to_end_is_told() {
        let queen = "k7/8/1K6/8/8/8/2Q5/8 w";
        assert_eq!(ending("", queen, "c2c8"), "Checkmate. White wins.");
        assert_eq!(ending("", queen, "c2c7"), "Black is stalemated. A draw.");
        assert_eq!(ending("stalemateValue = loss", queen, "c2c7"), "Black is stalemated. White wins.");
        assert_eq!(ending("stalemateValue = win", queen, "c2c7"), "Black is stalemated. Black wins.");
        let there_and_back = "c2c1 a8b8 c1c2 b8a8 ";
        assert_eq!(ending("", queen, there_and_back), "");
        assert_eq!(ending("", queen, &there_and_back.repeat(2)), "The position has come 3 times. A draw.");
        assert_eq!(ending("nFoldRule = 0", queen, &there_and_back.repeat(2)), "");
        assert_eq!(ending("", "k7/8/1K6/8/8/8/2N5/8 w", ""), "Neither side can mate. A draw.");
        assert_eq!(ending("stalemateValue = loss", "k7/8/1K6/8/8/8/2N5/8 w", ""), "");
    }

    #[test]
    fn a_mate_on_the_fiftieth_move_still_wins() {
        let fen = "k7/8/1K6/8/8/8/2Q5/8 w - - 99 80";
        assert_eq!(ending("", fen, "c2c1"), "No capture and no pawn’s move in 50 moves. A draw.");
        assert_eq!(ending("", fen, "c2c8"), "Checkmate. White wins.");
    }
}
