//! An endgame's figures in plain sentences.

use super::forces::{CheckedForces, KnownPiece};
use crate::{
    endgame::{Figures, Side, Verdict},
    pieces::atlas::Note,
    words::{capitalised, list, percent},
};

impl KnownPiece {
    fn noun(&self) -> String {
        self.entry.map_or_else(|| self.name(), |entry| entry.name.to_lowercase())
    }

    /// Its rules that the solver does not play.
    fn caveats(&self) -> impl Iterator<Item = String> {
        let noun = self.noun();
        let left_out = match self.entry.and_then(|entry| entry.note) {
            Some(Note::Caveat(rules)) => {
                Some(format!("This ignores the rules that the {noun}’s Betza string leaves out: {rules}"))
            }
            Some(Note::Aside(_)) | None => None,
        };
        let first_moves = self
            .piece
            .has_first_moves()
            .then(|| format!("The {noun} counts as unmoved whenever it stands on its first two ranks."));
        let unplayed = self.has_unplayed_moves.then(|| {
            format!(
                "The {noun}’s moves that need a game’s history (castling, en passant or ii) are not played."
            )
        });
        [left_out, first_moves, unplayed].into_iter().flatten()
    }
}

/// "rook", "two rooks".
fn counted(like: &[String]) -> String {
    match like {
        [noun, _] => format!("two {noun}s"),
        [noun, _, _] => format!("three {noun}s"),
        _ => like.concat(),
    }
}

/// The colours that a general win depends on, if it does.
fn condition(figures: &Figures) -> String {
    let winning = figures.arrangements.iter().filter(|arrangement| arrangement.is_general());
    let winning: Vec<String> = winning.map(|arrangement| arrangement.colours.to_string()).collect();
    if winning.is_empty() || winning.len() == figures.arrangements.len() {
        String::new()
    } else {
        format!(" when the colour-bound men stand {}", list(winning, "or"))
    }
}

impl CheckedForces {
    fn in_words(&self, side: Side) -> String {
        let own = self.pieces.iter().filter(|piece| piece.side == side);
        let nouns: Vec<String> = own.map(KnownPiece::noun).collect();
        if nouns.is_empty() {
            return "a bare king".to_owned();
        }
        let men = ["king".to_owned()].into_iter().chain(nouns.chunk_by(String::eq).map(counted));
        list(men, "and")
    }

    pub fn verdict(&self, figures: &Figures) -> String {
        let white = capitalised(&self.in_words(Side::White));
        let black = self.in_words(Side::Black);
        let longest = format!("The longest win is mate in {}.", figures.longest);
        let mut verdict = match figures.verdict() {
            Verdict::General => {
                format!("{white} win in general against {black}{}. {longest}", condition(figures))
            }
            Verdict::Sometimes => {
                let share = percent(figures.wins, figures.legal);
                format!("{white} win only from some positions against {black}: {share} of them. {longest}")
            }
            Verdict::Never => format!("{white} cannot force mate against {black}."),
        };
        if !self.caveats().is_empty() {
            verdict += " That is by the Betza moves alone, with no promotion or other special rule.";
        }
        if figures.losses > figures.wins {
            verdict +=
                &format!(" Black mates in {} of the positions.", percent(figures.losses, figures.legal));
        }
        verdict
    }

    /// The rules of the pieces that the solver does not play.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats: Vec<String> = self.pieces.iter().flat_map(KnownPiece::caveats).collect();
        caveats.dedup();
        caveats
    }
}
