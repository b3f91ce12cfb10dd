//! A game as it was read, whatever its notation.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Outcome, Position};

use crate::fault::{Edit, Fault, Span};

pub type Tag<'a> = (Cow<'a, str>, Cow<'a, str>);

#[derive(Debug)]
pub struct Game<'a> {
    /// The game's whole text, from its heading to its last note.
    pub span: Span,
    pub tags: Vec<Tag<'a>>,
    pub start: Chess,
    /// The game tree, flat: variations nest between [`Item::Open`] and [`Item::Close`].
    pub items: Vec<Item<'a>>,
    /// As the text gives it.
    pub result: Option<Outcome>,
    pub notes: Vec<Note>,
    /// Why the moves stop early.
    pub problem: Option<Box<Problem>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    /// A legal move, or `None` for a pass, and where it is printed.
    Move(Option<Move>, Span),
    Comment(Cow<'a, str>),
    /// A numeric annotation glyph: 1 is `!`.
    Glyph(u8),
    /// Starts an alternative to the last move.
    Open,
    Close,
}

/// The glyphs 1 to 6, as they are printed.
pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The glyph for a run of `!` and `?`.
pub fn glyph_of(marks: &str) -> Option<u8> {
    let marks = marks.get(..2).unwrap_or(marks);
    MARKS.iter().position(|&known| known == marks).map(|index| index as u8 + 1)
}

/// Something that the reader assumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The text is not a move.
    Unreadable,
    /// No legal move fits it.
    Illegal,
    /// Several do.
    Ambiguous,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: Kind,
    pub fault: Fault,
    /// The board when the reading stopped.
    pub position: Chess,
    /// For each of the fault's suggestions, the move that it makes on that board, if it does.
    pub moves: Vec<Option<Move>>,
}

impl Problem {
    pub fn new(kind: Kind, fault: Fault, position: &Chess) -> Box<Self> {
        let moves = vec![None; fault.suggestions.len()];
        Box::new(Self { kind, fault, position: position.clone(), moves })
    }

    pub fn suggest(&mut self, edit: Edit, on_this_board: Option<Move>) {
        self.fault.suggestions.push(edit);
        self.moves.push(on_this_board);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Clean,
    Assumed,
    Stuck,
}

impl<'a> Game<'a> {
    pub fn new(offset: usize, start: Chess) -> Self {
        let (tags, items, notes) = Default::default();
        Self { span: offset..offset, tags, start, items, result: None, notes, problem: None }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_ref())
    }

    pub fn note(&mut self, span: &Span, text: impl Into<String>) {
        self.notes.push(Note { span: span.clone(), text: text.into() });
    }

    pub fn status(&self) -> Status {
        match (&self.problem, self.notes.is_empty()) {
            (Some(_), _) => Status::Stuck,
            (None, false) => Status::Assumed,
            (None, true) => Status::Clean,
        }
    }

    /// The moves outside every variation.
    pub fn main_line(&self) -> impl Iterator<Item = Option<Move>> {
        let mut depth = 0;
        self.items.iter().filter_map(move |item| {
            match item {
                Item::Open => depth += 1,
                Item::Close => depth -= 1,
                Item::Move(played, _) if depth == 0 => return Some(*played),
                _ => {}
            }
            None
        })
    }

    /// Lets a final mate or stalemate overrule the result that the text gives.
    pub fn check_result(&mut self, last: &Chess, place: &Span) {
        if let Some(given @ Outcome::Known(_)) = self.result
            && last.legal_moves().is_empty()
            && last.outcome() != given
        {
            let real = last.outcome();
            self.note(place, format!("The text gives {given}, but the final position is {real}."));
            self.result = Some(real);
        }
    }

    /// A name for a list of games: the players, or else the event, or else the opening comment.
    pub fn title(&self) -> Option<String> {
        let known = |name| self.tag(name).filter(|value| !matches!(value.trim(), "" | "?"));
        let title = match (known("White"), known("Black"), self.items.first()) {
            (Some(white), Some(black), _) => return Some(format!("{white} – {black}")),
            (.., Some(Item::Comment(comment))) => known("Event").unwrap_or(comment),
            _ => known("Event").or(known("Opening"))?,
        };
        Some(title.to_owned())
    }
}
