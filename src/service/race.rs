//! The pawn race, and a chase in progress.

use serde::{Deserialize, Serialize};

pub use crate::race::{Ending, Race};
use crate::{
    board::{Size, Square},
    words::count,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    /// The king's file and rank and the pawn's, as typed.
    pub numbers: [String; 4],
    /// The king's moves so far. It is followed as far as it is legal.
    pub path: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chased {
    pub verdict: String,
    pub start: Race,
    /// The legal part of the path.
    pub path: Vec<Square>,
    pub now: Race,
    pub ending: Option<Ending>,
    /// How the chase stands.
    pub state: String,
    /// The squares from which the king catches the pawn as it now stands.
    pub zone: Vec<Square>,
    /// The pawn's moves to promotion, which give the size of its square.
    pub pawn_moves: u8,
    pub king_moves: Vec<Square>,
    pub best: Option<Square>,
}

fn verdict(race: Race) -> String {
    let Race { king, pawn } = race;
    let moves = count(race.pawn_moves(), "move");
    match (race.is_caught(), pawn.rank) {
        (true, _) if (king - pawn).length() == 1 => {
            format!("The king catches the pawn: from {king} he takes it at once.")
        }
        (true, _) => format!(
            "The king catches the pawn. The pawn needs {moves} to promote, and from {king} the king gets into its square in time."
        ),
        (false, 0) => {
            format!("The pawn gets away. It has just promoted, and the king on {king} is not next to it.")
        }
        (false, _) => format!(
            "The pawn gets away. It needs {moves} to promote, and from {king} the king cannot step into its square."
        ),
    }
}

impl Chase {
    pub fn answer(&self) -> Result<Chased, String> {
        let start = Race::from_numbers(self.numbers.each_ref().map(String::as_str))?;
        let (mut now, mut ending, mut path) = (start, None, Vec::new());
        for &to in &self.path {
            if ending.is_some() || now.king_moves().all(|legal| legal != to) {
                break;
            }
            (now, ending) = now.after(to);
            path.push(to);
        }
        let state = match ending {
            Some(Ending::Caught) => format!(
                "Caught on {}{}.",
                now.pawn,
                if now.pawn.rank == 0 { ", just after promoting" } else { "" }
            ),
            Some(Ending::Escaped) => format!("The pawn has become a queen on {}, out of reach.", now.pawn),
            None if path.is_empty() => "The king moves first.".to_owned(),
            None if now.is_caught() => format!("The pawn is on {}, and the king is still in time.", now.pawn),
            None if start.is_caught() => {
                format!("The pawn is on {}. The king has strayed, and is now too late.", now.pawn)
            }
            None => format!("The pawn is on {}, and stays ahead.", now.pawn),
        };
        let goes_on = |_: &Square| ending.is_none();
        Ok(Chased {
            verdict: verdict(start),
            zone: Size::CHESS
                .squares()
                .filter(goes_on)
                .filter(|&king| king != now.pawn && Race { king, ..now }.is_caught())
                .collect(),
            pawn_moves: now.pawn_moves(),
            king_moves: now.king_moves().filter(goes_on).collect(),
            best: now.best_move().filter(goes_on),
            start,
            path,
            now,
            ending,
            state,
        })
    }
}
