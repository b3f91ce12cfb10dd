//! What is remembered of two games.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{board::Side, rules::BySide};

/// As a line of text, such as `325 wd 150`, it is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// One word, by which its inquiry knows what was played.
    pub setting: String,
    /// By the side that moved first. `None` is a draw.
    pub winners: BySide<Option<Side>>,
    /// Of both games together.
    pub plies: u32,
}

const SIGNS: [(char, Option<Side>); 3] = [('w', Some(Side::White)), ('b', Some(Side::Black)), ('d', None)];

impl Pair {
    /// From 0 to 1, in the game that one side began.
    pub fn points(&self, of: Side, first: Side) -> f64 {
        self.winners[first as usize].map_or(0.5, |winner| f64::from(winner == of))
    }

    /// White's share of the points.
    pub fn share(&self) -> f64 {
        Side::BOTH.map(|first| self.points(Side::White, first)).iter().sum::<f64>() / 2.0
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signs = self.winners.iter().flat_map(|winner| SIGNS.iter().filter(move |(_, of)| of == winner));
        write!(f, "{} {} {}", self.setting, signs.map(|&(sign, _)| sign).collect::<String>(), self.plies)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("The games that were kept cannot be read.")]
pub struct NotAPair;

impl FromStr for Pair {
    type Err = NotAPair;

    fn from_str(line: &str) -> Result<Self, NotAPair> {
        let [setting, signs, plies] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(NotAPair) };
        let winner = |wanted| SIGNS.iter().find(|&&(sign, _)| sign == wanted).map(|&(_, winner)| winner);
        let winners: Vec<Option<Side>> = signs.chars().map(winner).collect::<Option<_>>().ok_or(NotAPair)?;
        Ok(Self {
            setting: setting.to_owned(),
            winners: winners.try_into().map_err(|_| NotAPair)?,
            plies: plies.parse().map_err(|_| NotAPair)?,
        })
    }
}
