//! Prints a game's moves, with their numbers, comments and variations.

use std::fmt::Write;

use shakmaty::{Move, Outcome};

use super::{Format, Layout, Target, lines::Lines};
use crate::{
    fault::Span,
    notation::{
        Game, Glyph, Item, MoveNumber, Note, Replay, Side, TrackedPosition, descriptive::describe,
        note::Remark, san,
    },
    words::is_blank,
};

/// In columns, how many digits a move number has room for, and where Black's move starts.
const NUMBER_WIDTH: usize = 3;
const BLACK_COLUMN: usize = 25;

pub struct MovePrinter<'a> {
    lines: Lines<'a>,
    target: Target,
    has_columns: bool,
    /// Whether something parts Black's next move from its number.
    needs_number: bool,
    /// One for each move whose written form is ambiguous.
    notes: Vec<Note>,
}

impl<'a> MovePrinter<'a> {
    pub fn new(lines: Lines<'a>, Format { target, layout }: Format) -> Self {
        let has_columns = layout == Layout::Columns && target != Target::Pgn;
        Self { lines, target, has_columns, needs_number: true, notes: Vec::new() }
    }

    pub fn main_line(mut self, game: &Game) -> Vec<Note> {
        let mut replay = Replay::new(&game.start);
        for item in &game.items {
            if let Item::Move(played, span) = item
                && replay.depth() == 0
            {
                if !self.lines.word.is_empty() {
                    self.lines.word.push(' ');
                }
                self.spell(*played, replay.now(), span);
            }
            replay.follow(item);
        }
        self.lines.flush();
        self.lines.newline();
        self.notes
    }

    pub fn whole_game(mut self, game: &Game, result: Option<Outcome>) -> Vec<Note> {
        let mut replay = Replay::new(&game.start);
        let mut follows_move = false;
        for item in &game.items {
            self.item(item, &replay, follows_move);
            follows_move = matches!(item, Item::Move(..));
            match item {
                Item::Move(..) => self.needs_number = false,
                Item::Glyph(_) => {}
                Item::Comment(_) | Item::Open | Item::Close => self.needs_number = true,
            }
            replay.follow(item);
        }
        if let Some(stop) = game.stop() {
            self.item(&Item::Comment(stop.comment(game.unread).into()), &replay, follows_move);
        }
        self.lines.flush();
        if let Some(result) = result {
            if self.has_columns {
                self.lines.end_line();
            }
            self.lines.word.push_str(result.as_str());
            self.lines.flush();
        }
        self.lines.end_line();
        self.lines.newline();
        self.notes
    }

    fn item(&mut self, item: &Item, replay: &Replay, follows_move: bool) {
        let in_columns = self.has_columns && replay.depth() == 0;
        if in_columns && matches!(item, Item::Comment(_) | Item::Open) {
            self.lines.flush();
            self.lines.end_line();
        }
        match item {
            Item::Move(played, span) => {
                let number = MoveNumber::of(&replay.now().chess);
                if in_columns {
                    self.start_in_column(number);
                } else {
                    self.start_run_in(number);
                }
                self.spell(*played, replay.now(), span);
            }
            Item::Comment(comment) => self.comment(comment),
            Item::Glyph(glyph) => self.glyph(*glyph, follows_move),
            Item::Open => {
                self.lines.flush();
                self.lines.word.push('(');
            }
            Item::Close => self.lines.word.push(')'),
        }
    }

    fn start_run_in(&mut self, number: MoveNumber) {
        self.lines.next_word();
        if number.side == Side::White || self.needs_number {
            let _ = write!(self.lines.word, "{number} ");
        }
    }

    fn start_in_column(&mut self, MoveNumber { number, side }: MoveNumber) {
        self.lines.flush();
        if side == Side::White || self.needs_number {
            self.lines.end_line();
            let _ = write!(self.lines.out, "{number:>NUMBER_WIDTH$}.");
        }
        if side == Side::Black {
            if self.needs_number {
                self.lines.out.push_str(" ...");
            }
            // The move brings one more space with it.
            let padding = (BLACK_COLUMN - 1).saturating_sub(self.lines.used()).max(1);
            self.lines.out.extend(std::iter::repeat_n(' ', padding));
        }
    }

    fn spell(&mut self, played: Option<Move>, position: &TrackedPosition, span: &Span) {
        let word = &mut self.lines.word;
        let Some(played) = played else { return word.push_str("--") };
        match self.target {
            Target::Pgn => san(played, &position.chess).append_to_string(word),
            Target::Descriptive(spelling) => {
                let description = describe(played, position, spelling.style);
                let start = word.len();
                spelling.write(description.pattern, word);
                if !description.is_clear {
                    let remark = Remark::UnclearInFullStyle {
                        number: MoveNumber::of(&position.chess),
                        written: word[start..].to_owned(),
                        played: san(played, &position.chess),
                    };
                    self.notes.push(Note { span: span.clone(), remark });
                }
            }
        }
    }

    fn comment(&mut self, comment: &str) {
        self.lines.next_word();
        self.lines.word.push('{');
        let words = comment.split(|c: char| is_blank(c) || c.is_control()).filter(|word| !word.is_empty());
        let mut previous: Option<&str> = None;
        for word in words {
            match previous {
                None => {}
                // A command such as `[%clk 0:05:00]` stays on one line.
                Some(last) if last.starts_with("[%") && !last.ends_with(']') => self.lines.word.push(' '),
                Some(_) => self.lines.flush(),
            }
            self.lines.word.extend(word.chars().map(|c| match c {
                '{' => '[',
                '}' => ']',
                _ => c,
            }));
            previous = Some(word);
        }
        self.lines.word.push('}');
    }

    fn glyph(&mut self, glyph: Glyph, follows_move: bool) {
        match glyph.mark() {
            Some(mark) if follows_move && self.target != Target::Pgn => self.lines.word.push_str(mark),
            _ => {
                self.lines.next_word();
                let _ = write!(self.lines.word, "{glyph}");
            }
        }
    }
}
