//! Prints a game as PGN or in descriptive notation.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Color, Move, Outcome, Position, san::SanPlus};

use super::{
    Game, Item, Note, Replay, Spelling, Tracked, descriptive::describe, game::MARKS, position::move_number,
    start,
};
use crate::{fault::Span, words::is_blank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Pgn,
    Descriptive(Spelling),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    #[default]
    RunIn,
    /// A line for each move number. PGN is always run in.
    Columns,
    /// The main line's moves and nothing else, on one line.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub target: Target,
    pub layout: Layout,
}

/// PGN's export format keeps lines under 80 characters.
const WIDTH: usize = 79;
const NUMBER_WIDTH: usize = 5;
const BLACK_COLUMN: usize = NUMBER_WIDTH + 20;

/// Appends the game to `out`. Returns a note for each move whose written form is ambiguous.
pub fn write(game: &Game, format: Format, out: &mut String) -> Vec<Note> {
    let mut printer =
        Printer { line_start: out.len(), out, target: format.target, word: String::new(), notes: Vec::new() };
    match format {
        Format { layout: Layout::Bare, .. } => printer.bare(game),
        Format { target, layout } => {
            let result = result(game, target);
            printer.tags(game, result);
            printer.moves(game, layout == Layout::Columns && target != Target::Pgn, result);
        }
    }
    printer.notes
}

/// PGN always has a result. A game that stops at a fault has not reached its own.
fn result(game: &Game, target: Target) -> Option<Outcome> {
    let on_the_board = || {
        let mut position = Tracked::new(game.start.clone());
        game.main_line().for_each(|played| position.play(played));
        if position.chess.legal_moves().is_empty() { position.chess.outcome() } else { Outcome::Unknown }
    };
    match (target, &game.problem) {
        (Target::Pgn, Some(_)) => Some(Outcome::Unknown),
        (Target::Pgn, None) => Some(game.result.unwrap_or_else(on_the_board)),
        (_, problem) => game.result.filter(|result| problem.is_none() && result.is_known()),
    }
}

struct Printer<'a> {
    out: &'a mut String,
    line_start: usize,
    target: Target,
    /// What is being put together to go on one line.
    word: String,
    notes: Vec<Note>,
}

impl Printer<'_> {
    fn end_line(&mut self) {
        if self.out.len() > self.line_start {
            self.newline();
        }
    }

    fn newline(&mut self) {
        self.out.push('\n');
        self.line_start = self.out.len();
    }

    /// Moves the word to the line, or to the next one if it does not fit.
    fn flush(&mut self) {
        let used = self.out.len() - self.line_start;
        if self.word.is_empty() {
            return;
        } else if used > 0 && used + 1 + self.word.len() > WIDTH {
            self.newline();
        }
        // A line that starts with % is no part of a PGN game, and one with [Event starts the next.
        if self.out.len() > self.line_start || self.word.starts_with('%') || self.word.starts_with("[Event") {
            self.out.push(' ');
        }
        self.out.push_str(&self.word);
        self.word.clear();
    }

    /// Starts a word, unless the last one is an opening bracket.
    fn next_word(&mut self) {
        if self.word != "(" {
            self.flush();
        }
    }

    fn spell(&mut self, played: Option<Move>, position: &Tracked, span: &Span) {
        let Some(played) = played else { return self.word.push_str("--") };
        let san = || SanPlus::from_move(position.chess.clone(), played);
        match self.target {
            Target::Pgn => san().append_to_string(&mut self.word),
            Target::Descriptive(spelling) => {
                let (pattern, is_clear) = describe(played, position, spelling.style);
                let start = self.word.len();
                spelling.write(pattern, &mut self.word);
                if !is_clear {
                    let (number, written) = (move_number(&position.chess), &self.word[start..]);
                    let text =
                        format!("{number} {written} ({}) fits another move too in the full style.", san());
                    self.notes.push(Note { span: span.clone(), text });
                }
            }
        }
    }

    fn bare(&mut self, game: &Game) {
        let mut replay = Replay::new(&game.start);
        for item in &game.items {
            if let (Item::Move(played, span), 0) = (item, replay.depth()) {
                self.word.push_str(if self.word.is_empty() { "" } else { " " });
                self.spell(*played, replay.now(), span);
            }
            replay.follow(item);
        }
        self.flush();
        self.newline();
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.out.extend(["[", name, " \""]);
        for c in value.chars() {
            self.out.extend(matches!(c, '"' | '\\').then_some('\\'));
            self.out.push(if c.is_control() { ' ' } else { c });
        }
        self.out.push_str("\"]");
        self.newline();
    }

    /// The standard's seven tags in its order, then the others by name.
    fn tags(&mut self, game: &Game, result: Option<Outcome>) {
        const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];
        let (is_pgn, before) = (self.target == Target::Pgn, self.out.len());
        for name in ROSTER {
            let unknown = is_pgn.then_some(if name == "Date" { "????.??.??" } else { "?" });
            if let Some(value) = game.tag(name).or(unknown) {
                self.tag(name, value);
            }
        }
        if is_pgn || !game.tags.is_empty() {
            self.tag("Result", result.unwrap_or(Outcome::Unknown).as_str());
        }
        let mut others: Vec<(&str, &str)> = game
            .tags
            .iter()
            .map(|(name, value)| (&**name, &**value))
            .filter(|(name, _)| !ROSTER.contains(name))
            .collect();
        let fen = (!start::is_initial(&game.start)).then(|| start::fen(&game.start));
        if let Some(fen) = &fen {
            others.extend([("FEN", fen.as_str()), ("SetUp", "1")]);
        }
        if game.start.castles().mode() == CastlingMode::Chess960 {
            others.push(("Variant", "Chess960"));
        }
        others.sort_by_key(|&(name, _)| name);
        others.dedup_by_key(|&mut (name, _)| name);
        others.into_iter().for_each(|(name, value)| self.tag(name, value));
        if self.out.len() > before {
            self.newline();
        }
    }

    fn comment(&mut self, comment: &str) {
        self.next_word();
        self.word.push('{');
        // A command such as `[%clk 0:05:00]` stays on one line.
        let mut in_command = false;
        for (i, word) in
            comment.split(|c: char| is_blank(c) || c.is_control()).filter(|word| !word.is_empty()).enumerate()
        {
            match (i, in_command) {
                (0, _) => {}
                (_, true) => self.word.push(' '),
                (_, false) => self.flush(),
            }
            self.word.extend(word.chars().map(|c| match c {
                '{' => '[',
                '}' => ']',
                _ => c,
            }));
            in_command = word.starts_with("[%") && !word.ends_with(']');
        }
        self.word.push('}');
    }

    fn glyph(&mut self, glyph: u8, follows_move: bool) {
        match MARKS.get(usize::from(glyph).wrapping_sub(1)) {
            Some(mark) if follows_move && self.target != Target::Pgn => self.word.push_str(mark),
            _ => {
                self.next_word();
                let _ = write!(self.word, "${glyph}");
            }
        }
    }

    /// Starts a move's cell in the columns.
    fn cell(&mut self, position: &Tracked, needs_number: bool) {
        self.flush();
        let turn = position.chess.turn();
        if turn == Color::White || needs_number {
            self.end_line();
            let _ = write!(self.out, "{:>1$}.", position.chess.fullmoves(), NUMBER_WIDTH - 2);
            self.out.push_str(turn.fold_wb("", " ..."));
        }
        if turn == Color::Black {
            let padding = (BLACK_COLUMN - 1).saturating_sub(self.out.len() - self.line_start).max(1);
            self.out.extend(std::iter::repeat_n(' ', padding));
        }
    }

    fn moves(&mut self, game: &Game, columns: bool, result: Option<Outcome>) {
        let mut replay = Replay::new(&game.start);
        let (mut needs_number, mut follows_move) = (true, false);
        for item in &game.items {
            let in_columns = columns && replay.depth() == 0;
            if in_columns && matches!(item, Item::Comment(_) | Item::Open) {
                self.flush();
                self.end_line();
            }
            match item {
                Item::Move(played, span) => {
                    let position = replay.now();
                    if in_columns {
                        self.cell(position, needs_number);
                    } else {
                        self.next_word();
                        let turn = position.chess.turn();
                        if turn == Color::White || needs_number {
                            let _ = write!(
                                self.word,
                                "{}{}",
                                position.chess.fullmoves(),
                                turn.fold_wb(". ", "... ")
                            );
                        }
                    }
                    self.spell(*played, position, span);
                }
                Item::Comment(comment) => self.comment(comment),
                Item::Glyph(glyph) => self.glyph(*glyph, follows_move),
                Item::Open => {
                    self.flush();
                    self.word.push('(');
                }
                Item::Close => self.word.push(')'),
            }
            follows_move = matches!(item, Item::Move(..));
            needs_number = !follows_move && (needs_number || !matches!(item, Item::Glyph(_)));
            replay.follow(item);
        }
        self.flush();
        if let Some(result) = result {
            if columns {
                self.end_line();
            }
            self.word.push_str(result.as_str());
            self.flush();
        }
        self.end_line();
        self.newline();
    }
}
