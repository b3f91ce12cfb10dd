//! Converts a text of any number of games.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Progress, Step, Work};
pub use crate::notation::{
    Format, Kind, Knight, Language, Layout, Notation, Note, Spelling, Status, Style, Target,
};
use crate::{
    fault::Span,
    notation::{self, Game, Reader, Repairs, start},
    words::count,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Convert {
    pub text: Rc<String>,
    /// `None` to have it recognised.
    pub from: Option<Notation>,
    /// The start of games that give none; blank for the usual one.
    pub fen: String,
    /// Whether to write PGN; `None` for whichever notation the text is not in.
    pub to_pgn: Option<bool>,
    pub spelling: Spelling,
    pub layout: Layout,
}

/// A conversion under way.
pub struct Conversion {
    text: Rc<String>,
    reader: Reader,
    pub notation: Notation,
    pub format: Format,
}

impl Conversion {
    /// Reads the next game and appends it to `out`.
    pub fn next(&mut self, out: &mut String) -> Option<(Game<'_>, Vec<Note>)> {
        let game = self.reader.next(&self.text)?;
        let unclear = notation::write(&game, self.format, out);
        Some((game, unclear))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub span: Span,
    pub title: Option<String>,
    /// Half-moves in the main line.
    pub plies: usize,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Converted {
    pub notation: Notation,
    pub format: Format,
    pub output: String,
    pub games: Vec<Summary>,
}

impl Convert {
    pub fn begin(&self, repairs: Repairs) -> Result<Conversion, String> {
        let start = start::parse(&self.fen)?;
        let notation = self.from.unwrap_or_else(|| notation::recognise(&self.text));
        let to_pgn = self.to_pgn.unwrap_or(notation != Notation::Algebraic);
        let target = if to_pgn { Target::Pgn } else { Target::Descriptive(self.spelling) };
        let format = Format { target, layout: self.layout };
        Ok(Conversion {
            text: self.text.clone(),
            reader: Reader::new(notation, start, repairs),
            notation,
            format,
        })
    }

    pub fn job(self) -> Work<Result<Converted, String>> {
        let mut conversion = self.begin(Repairs::Skip);
        let (mut output, mut games) = (String::new(), Vec::new());
        Box::new(move || {
            let conversion = match &mut conversion {
                Ok(conversion) => conversion,
                Err(cause) => return Step::Done(Err(std::mem::take(cause))),
            };
            let (notation, format) = (conversion.notation, conversion.format);
            let Some((game, _)) = conversion.next(&mut output) else {
                let (output, games) = (std::mem::take(&mut output), std::mem::take(&mut games));
                return Step::Done(Ok(Converted { notation, format, output, games }));
            };
            let title = game.title().map(|title| title.chars().take(80).collect());
            games.push(Summary {
                span: game.span.clone(),
                title,
                plies: game.main_line().count(),
                status: game.status(),
            });
            let share = Some(game.span.end as f32 / self.text.len() as f32);
            Step::Working(Progress { share, text: format!("{} converted", count(games.len(), "game")) })
        })
    }
}
