//! `petak convert`.

use std::{io::Write, rc::Rc};

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{Failure, Outcome, input::Source, scan, shown, tell};
use crate::{
    cli::locator::Locator,
    fault::{Edit, Fault, Span},
    notation::{
        Knight, Language, Layout, Letters, Notation, ProblemKind, Repairs, Spelling, Style,
        scan::{Standing, looks_scanned},
        start,
    },
    service::notation::{
        Note,
        convert::{ConvertRequest, ConvertedGame, Destination, Export, Extras, GameError, ScannedMove},
        totals::Totals,
    },
    words::{count, is_blank},
};

#[derive(Clone, Copy, ValueEnum)]
enum ToOption {
    Descriptive,
    Pgn,
}

#[derive(Clone, Copy, ValueEnum)]
enum FromOption {
    /// Algebraic with English letters
    Algebraic,
    /// Algebraic with German letters
    AlgebraicDe,
    /// Algebraic with French letters
    AlgebraicFr,
    /// Algebraic with Spanish or Italian letters
    #[value(alias = "algebraic-it")]
    AlgebraicEs,
    /// Algebraic with Dutch letters
    AlgebraicNl,
    /// Algebraic with Portuguese letters
    AlgebraicPt,
    /// English descriptive
    En,
    /// Spanish descriptive
    Es,
    /// Portuguese descriptive
    Pt,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleOption {
    Short,
    Full,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "verbatim")]
enum KnightOption {
    Kt,
    N,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageOption {
    En,
    Es,
    Pt,
}

const EXAMPLES: &str = "Examples:
  petak convert games.pgn --to descriptive --columns
  petak convert chapter.txt --to pgn > games.pgn
  petak convert --scan book.txt --to pgn > games.pgn";

/// Convert games between algebraic and descriptive notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The notation to write
    #[arg(long)]
    to: ToOption,
    /// The notation to read [default: recognised]
    #[arg(long)]
    from: Option<FromOption>,
    /// Main line only: no numbers, tags, comments or result, and a line for each game
    #[arg(long)]
    bare: bool,
    /// Descriptive moves in two columns
    #[arg(long, conflicts_with = "bare")]
    columns: bool,
    /// short is the shortest unambiguous form; full has whole file names and no qualifiers
    #[arg(long, default_value = "short")]
    style: StyleOption,
    /// The knight's letter
    #[arg(long, default_value = "Kt", ignore_case = true)]
    knight: KnightOption,
    /// The language of descriptive output
    #[arg(long, default_value = "en")]
    language: LanguageOption,
    /// The starting position of games that give none
    #[arg(long)]
    fen: Option<String>,
    /// Write only the games that are clean: nothing assumed, and not stuck
    #[arg(long)]
    clean: bool,
    /// Read the raw text of a scan, in English descriptive, and mend it by the rules of chess
    #[arg(long)]
    scan: bool,
}

impl Arguments {
    fn export(&self) -> Export {
        if self.clean { Export::Clean } else { Export::All }
    }

    fn request(&self, text: Rc<String>) -> ConvertRequest {
        // A bad FEN is reported with the rest of the request.
        let start = start::parse(self.fen.as_deref().unwrap_or_default()).ok().filter(|_| self.scan);
        ConvertRequest {
            scan: start.map(|start| Rc::new(scan::passages(&text, &start))),
            text,
            export: self.export(),
            from: self.from.map(|from| match from {
                FromOption::Algebraic => Notation::Algebraic(Letters::English),
                FromOption::AlgebraicDe => Notation::Algebraic(Letters::German),
                FromOption::AlgebraicFr => Notation::Algebraic(Letters::French),
                FromOption::AlgebraicEs => Notation::Algebraic(Letters::SpanishOrItalian),
                FromOption::AlgebraicNl => Notation::Algebraic(Letters::Dutch),
                FromOption::AlgebraicPt => Notation::Algebraic(Letters::Portuguese),
                FromOption::Pt => Notation::Descriptive(Language::Portuguese),
                FromOption::En => Notation::Descriptive(Language::English),
                FromOption::Es => Notation::Descriptive(Language::Spanish),
            }),
            fen: self.fen.clone().unwrap_or_default(),
            to: match self.to {
                ToOption::Descriptive => Destination::Descriptive,
                ToOption::Pgn => Destination::Pgn,
            },
            spelling: self.spelling(),
            layout: match (self.bare, self.columns) {
                (true, _) => Layout::Bare,
                (_, true) => Layout::Columns,
                _ => Layout::RunIn,
            },
        }
    }

    fn spelling(&self) -> Spelling {
        Spelling {
            language: match self.language {
                LanguageOption::En => Language::English,
                LanguageOption::Es => Language::Spanish,
                LanguageOption::Pt => Language::Portuguese,
            },
            style: match self.style {
                StyleOption::Short => Style::Short,
                StyleOption::Full => Style::Full,
            },
            knight: match self.knight {
                KnightOption::Kt => Knight::Kt,
                KnightOption::N => Knight::N,
            },
        }
    }

    pub(super) fn run(self, json: bool, out: &mut impl Write) -> Outcome {
        if self.scan && !matches!(self.from, None | Some(FromOption::En)) {
            return Err(Failure::refused(
                "--scan mends English descriptive only, and so takes no other --from.",
            ));
        }
        let (text, damage) = self.source.read_leniently()?;
        let request = self.request(Rc::new(text));
        let mut games = request
            .stream(Extras { repairs: Repairs::Search, san: json })
            .map_err(Failure::in_option("fen"))?;
        let mut log = Log::new(self.source.name(), &request.text);
        let mut report = JsonReport::default();
        // Undecodable bytes that touch nothing that is written cost the user nothing.
        let mut is_damaged = false;
        for mut game in &mut games {
            let error_place = log.tell_about(&game);
            if !self.export().includes(game.summary.status) {
                game.output.clear();
            }
            is_damaged |= damage.is_some() && game.output.contains(char::REPLACEMENT_CHARACTER);
            if json {
                report.add(&game, error_place, &request.text);
            } else {
                out.write_all(game.output.as_bytes())?;
            }
        }
        let summary = log.summarise(&games.strays());
        let first_error = log.finish();
        if first_error.is_some() && !self.scan && looks_scanned(&request.text) {
            tell(&format!("{}: note: many moves are damaged, as in a scan. Try --scan.", self.source.name()));
        }
        if let Some(damage) = damage {
            tell(&format!("{}: {damage}", if is_damaged { "error" } else { "note" }));
        }
        if json {
            writeln!(out, "{}", report.finish(first_error, summary))?;
        }
        if first_error.is_some() || is_damaged { Err(Failure::Reported) } else { Ok(()) }
    }
}

#[derive(Clone, Copy)]
struct Place {
    line: usize,
    column: usize,
}

enum Message<'a> {
    Note(&'a Note),
    Error(&'a Fault),
}

impl Message<'_> {
    fn offset(&self) -> usize {
        match self {
            Self::Note(note) => note.span.start,
            Self::Error(fault) => fault.span.start,
        }
    }
}

/// Writes the games' notes and errors to standard error, each with its place in the input.
struct Log<'a> {
    source_name: String,
    text: &'a str,
    locator: Locator<'a>,
    totals: Totals,
    first_error: Option<ProblemKind>,
}

impl<'a> Log<'a> {
    fn new(source_name: String, text: &'a str) -> Self {
        Self { source_name, text, locator: Locator::new(text), totals: Totals::default(), first_error: None }
    }

    /// Returns the place of the game's error, if it has one.
    fn tell_about(&mut self, game: &ConvertedGame) -> Option<Place> {
        self.totals.add(game.summary.status);
        let number = self.totals.games();
        let mut messages: Vec<_> =
            game.assumptions.iter().chain(&game.unclear_moves).map(Message::Note).collect();
        if let Some(GameError { kind, fault }) = &game.error {
            messages.push(Message::Error(fault));
            self.first_error = self.first_error.or(Some(*kind));
        }
        messages.sort_by_key(Message::offset);
        let mut error_place = None;
        for message in messages {
            let (line, column) = self.locator.locate(message.offset());
            let place = format!("{}:{line}:{column}", self.source_name);
            match message {
                Message::Note(note) => tell(&format!("{place}: note: game {number}: {}", note.text)),
                Message::Error(fault) => {
                    tell(&format!("{place}: error: game {number}: {}", shown(self.text, fault)));
                    error_place = Some(Place { line, column });
                }
            }
        }
        error_place
    }

    /// Sums up a text of several games, unless all is well. Returns the same as JSON.
    fn summarise(&mut self, strays: &[Span]) -> Value {
        let mut locator = Locator::new(self.text);
        let lines: Vec<usize> = strays.iter().map(|span| locator.locate(span.start).0).collect();
        let Totals { clean, assumed, stuck } = self.totals;
        if self.totals.games() > 1 && clean < self.totals.games() {
            tell(&format!("{}: {}.", self.source_name, self.totals));
        }
        if !lines.is_empty() {
            let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
            let (how_many, numbers) = (count(lines.len(), "line"), numbers.join(", "));
            tell(&format!("{}: note: no game has the moves of {how_many}: {numbers}.", self.source_name));
        }
        json!({ "clean": clean, "assumed": assumed, "stuck": stuck, "stray_lines": lines })
    }

    /// Returns the kind of the first error. It is one to have found no game.
    fn finish(self) -> Option<ProblemKind> {
        if self.totals.games() > 0 {
            return self.first_error;
        }
        let cause = if self.text.chars().all(is_blank) {
            "it is empty"
        } else {
            "no line holds moves such as 1. e4 e5 or 1. P-K4 P-K4"
        };
        tell(&format!("{}:1:1: error: no game was found: {cause}.", self.source_name));
        Some(ProblemKind::Unreadable)
    }
}

/// The one object that `--json` prints.
#[derive(Default)]
struct JsonReport {
    first_san: Option<String>,
    output: String,
    games: Vec<Value>,
}

impl JsonReport {
    fn add(&mut self, game: &ConvertedGame, error_place: Option<Place>, text: &str) {
        if self.games.is_empty() {
            self.first_san.clone_from(&game.san);
        }
        self.output.push_str(&game.output);
        let error = game.error.as_ref();
        let mut entry = json!({
            "title": game.summary.title,
            "san": game.san,
            "status": game.summary.status,
            "error": error.map(|error| error.kind),
            "fault": error.zip(error_place).map(|(error, place)| fault_json(&error.fault, place)),
            "notes": game.assumptions.iter().map(|note| &note.text).collect::<Vec<_>>(),
        });
        if let Some(scanned) = &game.scanned {
            let sans = game.san.as_deref().unwrap_or_default().split(' ');
            entry["moves"] =
                scanned.iter().zip(sans).map(|(read, san)| scanned_json(read, san, text)).collect();
        }
        self.games.push(entry);
    }

    fn finish(self, first_error: Option<ProblemKind>, summary: Value) -> Value {
        let Self { first_san, output, games } = self;
        let san = first_san.unwrap_or_default();
        json!({ "error": first_error, "san": san, "text": output, "games": games, "summary": summary })
    }
}

fn scanned_json(ScannedMove { span, confidence, standing }: &ScannedMove, san: &str, text: &str) -> Value {
    json!({
        "san": san,
        "printed": text[span.clone()],
        "start": span.start,
        "end": span.end,
        "confidence": f64::from(*confidence) / 100.0,
        "doubtful": *standing == Standing::Doubtful,
        "pinned": *standing == Standing::Pinned,
    })
}

fn fault_json(fault: &Fault, Place { line, column }: Place) -> Value {
    let repairs: Vec<Value> = fault.suggestions.iter().map(repair_json).collect();
    json!({ "line": line, "column": column, "cause": fault.cause, "repairs": repairs })
}

fn repair_json(Edit { span, text, label }: &Edit) -> Value {
    json!({ "start": span.start, "end": span.end, "text": text, "label": label })
}
