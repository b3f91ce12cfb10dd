//! An endgame's figures in plain sentences.

use super::Forces;
use crate::{
    endgame::{Figures, Side, Verdict},
    words::{capitalised, list, percent},
};

impl Forces {
    /// The verdict, then any caveats, in plain sentences.
    pub fn sentences(&self, figures: &Figures) -> Vec<String> {
        let side = |side| {
            let pieces = self.entries().filter(|entry| entry.0 == side).map(|(_, text, entry)| {
                entry.map_or(text.trim().to_owned(), |entry| entry.name.to_lowercase())
            });
            let pieces: Vec<String> = pieces.collect();
            let counted = |like: &[String]| {
                if like.len() == 1 {
                    like[0].clone()
                } else {
                    format!("{} {}s", ["two", "three"][like.len() % 2], like[0])
                }
            };
            list(std::iter::once("king".to_owned()).chain(pieces.chunk_by(|a, b| a == b).map(counted)), "and")
        };
        let (white, black) = (
            capitalised(&side(Side::White)),
            if self.black.is_empty() { "a bare king".to_owned() } else { side(Side::Black) },
        );
        let winning: Vec<&str> = figures
            .arrangements
            .iter()
            .filter(|colours| colours.is_general())
            .map(|colours| colours.name.as_str())
            .collect();
        let condition = match winning.len() {
            some if (1..figures.arrangements.len()).contains(&some) => {
                format!(" when the colour-bound men stand {}", list(winning, "or"))
            }
            _ => String::new(),
        };
        let longest = format!("The longest win is mate in {}.", figures.longest);
        let verdict = match figures.verdict() {
            Verdict::General => format!("{white} win in general against {black}{condition}. {longest}"),
            Verdict::Sometimes => format!(
                "{white} win only from some positions against {black}: {} of them. {longest}",
                percent(figures.wins, figures.legal)
            ),
            Verdict::Never => format!("{white} cannot force mate against {black}."),
        };
        let mut caveats: Vec<String> = self
            .entries()
            .filter_map(|(.., entry)| {
                entry.filter(|entry| {
                    !entry.note.is_empty()
                        && !["Takes part in castling.", "Never promotes."].contains(&entry.note)
                        && entry.name != "Man"
                })
            })
            .map(|entry| {
                format!(
                    "This ignores the rules that the {}’s Betza string leaves out: {}",
                    entry.name.to_lowercase(),
                    entry.note
                )
            })
            .collect();
        caveats.dedup();
        let losses = percent(figures.losses, figures.legal);
        let verdict = if figures.losses > figures.wins {
            format!("{verdict} Black mates in {losses} of the positions.")
        } else {
            verdict
        };
        [vec![verdict], caveats].concat()
    }
}
