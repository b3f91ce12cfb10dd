//! Converts a text of any number of games.

use std::{mem, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Note, fen_fault, problem_fault, shortened, worded};
use crate::{
    fault::{Fault, Span},
    notation::{
        self, Bookmark, Format, Game, Layout, Notation, ProblemKind, Reader, Repairs, Spelling, Status,
        Target,
        scan::{self, Passage, Standing},
        start,
    },
    service::{Progress, Step, Work},
    words::count,
};

/// How many characters of a title the list of games holds.
const TITLE_LENGTH: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConvertRequest {
    pub text: Rc<String>,
    /// `None` to have it recognised.
    pub from: Option<Notation>,
    /// The start of games that give none; blank for the usual one.
    pub fen: String,
    pub to: Destination,
    pub spelling: Spelling,
    pub layout: Layout,
    pub export: Export,
    /// For a scan, the passages that have been decoded. `from` then counts for nothing.
    pub scan: Option<Rc<Vec<Passage>>>,
}

/// Which games to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    #[default]
    All,
    Clean,
}

impl Export {
    pub fn includes(self, status: Status) -> bool {
        self == Self::All || status == Status::Clean
    }
}

/// Which notation to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// Whichever the text is not in.
    #[default]
    OtherNotation,
    Descriptive,
    Pgn,
}

/// The answer to a [`ConvertRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conversion {
    /// What the text, or its longest part, was read as.
    pub notation: Notation,
    pub format: Format,
    pub output: String,
    /// All of them, whether they are written or not.
    pub games: Vec<GameSummary>,
    /// The lines with numbered moves that belong to no game.
    pub strays: Vec<Span>,
    /// Whether it was not read as a scan, and would read better as one.
    pub looks_scanned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub span: Span,
    pub bookmark: Bookmark,
    pub title: Option<String>,
    /// Half-moves in the main line.
    pub plies: usize,
    pub status: Status,
    /// How many of its moves are doubtful, if it was mended from a scan.
    pub doubts: Option<usize>,
}

/// What a [`GameStream`] works out only on request, since it takes time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub repairs: Repairs,
    /// Whether to fill in [`ConvertedGame::san`].
    pub san: bool,
}

/// One game of a [`GameStream`]. Its spans are in the whole text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConvertedGame {
    pub summary: GameSummary,
    /// The game in the other notation, as far as it could be read.
    pub output: String,
    /// The main line in standard algebraic notation, with spaces between the moves.
    pub san: Option<String>,
    /// What had to be assumed to read it.
    pub assumptions: Vec<Note>,
    /// The moves that are ambiguous as they are written.
    pub unclear_moves: Vec<Note>,
    pub error: Option<GameError>,
    /// For a game that was mended from a scan, each move of `san`.
    pub scanned: Option<Vec<ScannedMove>>,
}

/// How a move was read from a scan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScannedMove {
    /// It is empty if the move is lost from the text.
    pub span: Span,
    /// In percent.
    pub confidence: u8,
    pub standing: Standing,
}

/// Why a game's moves stop early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameError {
    pub kind: ProblemKind,
    pub fault: Fault,
}

/// Converts a text a game at a time, so that the output need not be held whole.
pub struct GameStream {
    pub notation: Notation,
    pub format: Format,
    text: Rc<String>,
    reader: Reader,
    with_san: bool,
}

impl GameStream {
    /// In order, the first numbered moves that belong to no game on each line met so far.
    pub fn strays(&self) -> Vec<Span> {
        let mut strays = self.reader.strays().to_vec();
        strays.sort_unstable_by_key(|span| span.start);
        strays.dedup_by(|later, first| !self.text[first.start..later.start].contains(['\n', '\r']));
        strays
    }
}

impl Iterator for GameStream {
    type Item = ConvertedGame;

    fn next(&mut self) -> Option<ConvertedGame> {
        let (game, bookmark) = self.reader.next(&self.text)?;
        let mut output = String::with_capacity(game.span.len());
        let unclear_moves = notation::write(&game, self.format, &mut output);
        let error = game.problem.as_deref();
        Some(ConvertedGame {
            summary: GameSummary {
                span: game.span.clone(),
                bookmark,
                title: game.title(),
                plies: game.main_line().count(),
                status: game.status(),
                doubts: game
                    .scanned
                    .as_ref()
                    .map(|moves| moves.iter().filter(|read| read.standing == Standing::Doubtful).count()),
            },
            output,
            san: self.with_san.then(|| main_line_in_san(&game)),
            scanned: game.scanned.as_ref().map(|moves| moves.iter().map(ScannedMove::of).collect()),
            assumptions: worded(&game.notes),
            unclear_moves: worded(&unclear_moves),
            error: error
                .map(|problem| GameError { kind: problem.cause.kind(), fault: problem_fault(problem) }),
        })
    }
}

impl ScannedMove {
    fn of(&scan::ScannedMove { ref span, confidence, standing, .. }: &scan::ScannedMove) -> Self {
        Self { span: span.clone(), confidence, standing }
    }
}

fn main_line_in_san(game: &Game) -> String {
    let mut line = String::new();
    notation::write(game, Format { target: Target::Pgn, layout: Layout::Bare }, &mut line);
    line.trim_end().to_owned()
}

impl ConvertRequest {
    /// The games one by one. The only fault is one in `fen`: that of a game comes with the game.
    pub fn stream(&self, extras: Extras) -> Result<GameStream, Fault> {
        let start = start::parse(&self.fen).map_err(|error| fen_fault(&self.fen, &error))?;
        let reader = match &self.scan {
            Some(passages) => Reader::of_scan(&self.text, passages, start, extras.repairs),
            None => Reader::new(&self.text, self.from, start, extras.repairs),
        };
        let notation = reader.main_notation();
        let target = match (self.to, notation) {
            (Destination::Pgn, _) | (Destination::OtherNotation, Notation::Descriptive(_)) => Target::Pgn,
            (Destination::Descriptive, _) | (Destination::OtherNotation, Notation::Algebraic(_)) => {
                Target::Descriptive(self.spelling)
            }
        };
        Ok(GameStream {
            notation,
            format: Format { target, layout: self.layout },
            text: self.text.clone(),
            reader,
            with_san: extras.san,
        })
    }

    /// A slice of work for each game.
    pub fn job(self) -> Work<Result<Conversion, Fault>> {
        let mut stream = match self.stream(Extras::default()) {
            Ok(stream) => stream,
            Err(fault) => return Box::new(move || Step::Done(Err(fault.clone()))),
        };
        let mut output = String::new();
        let mut games = Vec::new();
        Box::new(move || {
            let Some(game) = stream.next() else {
                let is_read =
                    !games.is_empty() && games.iter().all(|game: &GameSummary| game.status != Status::Stuck);
                return Step::Done(Ok(Conversion {
                    looks_scanned: self.scan.is_none() && !is_read && scan::looks_scanned(&self.text),
                    notation: stream.notation,
                    format: stream.format,
                    output: mem::take(&mut output),
                    games: mem::take(&mut games),
                    strays: stream.strays(),
                }));
            };
            let share = game.summary.span.end as f32 / self.text.len() as f32;
            let title = game.summary.title.map(|title| shortened(&title, TITLE_LENGTH));
            if self.export.includes(game.summary.status) {
                output.push_str(&game.output);
            }
            games.push(GameSummary { title, ..game.summary });
            let text = format!("{} converted", count(games.len(), "game"));
            Step::Working(Progress { share: Some(share), text })
        })
    }
}
