//! `petak convert`.

use std::{io::Write, rc::Rc};

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{Failure, Outcome, input::Source, shown, tell};
use crate::{
    fault::Locator,
    notation::{self, Game, Repairs},
    service::convert::{Convert, Format, Knight, Language, Layout, Notation, Spelling, Style, Target},
    words::is_blank,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum To {
    Descriptive,
    Pgn,
}

#[derive(Clone, Copy, ValueEnum)]
enum From {
    Algebraic,
    /// English descriptive
    En,
    /// Spanish descriptive
    Es,
}

/// Convert games between algebraic and descriptive notation
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  petak convert games.pgn --to descriptive --columns\n  petak convert chapter.txt --to pgn > games.pgn"
)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The notation to write
    #[arg(long)]
    to: To,
    /// The notation to read [default: recognised]
    #[arg(long)]
    from: Option<From>,
    /// Main line only: no numbers, tags, comments or result, and a line for each game
    #[arg(long)]
    bare: bool,
    /// Descriptive moves in two columns
    #[arg(long, conflicts_with = "bare")]
    columns: bool,
    /// short is the shortest unambiguous form; full has whole file names and no qualifiers
    #[arg(long, default_value = "short", value_parser = ["short", "full"])]
    style: String,
    /// The knight's letter
    #[arg(long, default_value = "Kt", value_parser = ["Kt", "N"], ignore_case = true)]
    knight: String,
    /// The language of descriptive output
    #[arg(long, default_value = "en", value_parser = ["en", "es"])]
    language: String,
    /// The starting position of games that give none
    #[arg(long)]
    fen: Option<String>,
}

impl Arguments {
    fn request(&self, text: Rc<String>) -> Convert {
        Convert {
            text,
            from: self.from.map(|from| match from {
                From::Algebraic => Notation::Algebraic,
                From::En => Notation::Descriptive(Language::English),
                From::Es => Notation::Descriptive(Language::Spanish),
            }),
            fen: self.fen.clone().unwrap_or_default(),
            to_pgn: Some(self.to == To::Pgn),
            spelling: Spelling {
                language: if self.language == "es" { Language::Spanish } else { Language::English },
                style: if self.style == "full" { Style::Full } else { Style::Short },
                knight: if self.knight.eq_ignore_ascii_case("N") { Knight::N } else { Knight::Kt },
            },
            layout: match (self.bare, self.columns) {
                (true, _) => Layout::Bare,
                (_, true) => Layout::Columns,
                _ => Layout::RunIn,
            },
        }
    }

    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        let (text, damage) = self.source.read_leniently()?;
        let (text, name) = (Rc::new(text), self.source.name());
        let mut conversion =
            self.request(text.clone()).begin(Repairs::Search).map_err(|cause| format!("--fen: {cause}"))?;
        let mut locator = Locator::new(&text);
        let (mut output, mut reports, mut games) = (String::new(), Vec::new(), 0);
        let (mut first_error, mut is_damaged) = (None, false);
        while let Some((game, unclear)) = conversion.next(&mut output) {
            games += 1;
            let mut remarks: Vec<_> = game
                .notes
                .iter()
                .chain(&unclear)
                .map(|note| (note.span.start, "note", note.text.clone()))
                .collect();
            remarks.extend(
                game.problem
                    .iter()
                    .map(|problem| (problem.fault.span.start, "error", shown(&text, &problem.fault))),
            );
            remarks.sort_by_key(|&(offset, ..)| offset);
            let mut place = None;
            for (offset, level, remark) in remarks {
                let (line, column) = locator.locate(offset);
                place = place.or((level == "error").then_some((line, column)));
                tell(&format!("{name}:{line}:{column}: {level}: game {games}: {remark}"));
            }
            first_error = first_error.or(game.problem.as_ref().map(|problem| problem.kind));
            if json {
                reports.push(report(&game, place));
            } else {
                is_damaged |= damage.is_some() && output.contains('\u{fffd}');
                out.write_all(output.as_bytes())?;
                output.clear();
            }
        }
        if games == 0 {
            first_error = Some(notation::Kind::Unreadable);
            let cause = if text.chars().all(is_blank) {
                "it is empty"
            } else {
                "no line holds moves such as 1. e4 e5 or 1. P-K4 P-K4"
            };
            tell(&format!("{name}:1:1: error: no game was found: {cause}."));
        }
        // Bytes that touch nothing that is written cost the user nothing.
        is_damaged |= damage.is_some() && output.contains('\u{fffd}');
        damage.inspect(|damage| tell(&format!("{}: {damage}", if is_damaged { "error" } else { "note" })));
        if json {
            let san = reports.first().map_or(json!(""), |first| first["san"].clone());
            writeln!(
                out,
                "{}",
                json!({ "error": first_error, "san": san, "text": output, "games": reports })
            )?;
        }
        if first_error.is_some() || is_damaged { Err(Failure::Reported) } else { Ok(()) }
    }
}

fn report(game: &Game, place: Option<(usize, usize)>) -> Value {
    let mut san = String::new();
    notation::write(game, Format { target: Target::Pgn, layout: Layout::Bare }, &mut san);
    let problem = game.problem.as_ref();
    let fault = problem.zip(place).map(|(problem, (line, column))| {
        let repairs = problem.fault.suggestions.iter().map(|edit| json!({ "start": edit.span.start, "end": edit.span.end, "text": edit.text, "label": edit.label }));
        json!({ "line": line, "column": column, "cause": problem.fault.cause, "repairs": repairs.collect::<Vec<_>>() })
    });
    json!({
        "title": game.title(),
        "san": san.trim_end(),
        "status": game.status(),
        "error": problem.map(|problem| problem.kind),
        "fault": fault,
        "notes": game.notes.iter().map(|note| &note.text).collect::<Vec<_>>(),
    })
}
