//! A game as it was read, whatever its notation.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Outcome, Position};

use super::{
    Glyph, Notation, Note, Problem, Role, note::Remark, problem::Cause, scan::ScannedMove, score, start,
};
use crate::fault::Span;

/// The values of the `Variant` tag that mean orthodox chess or Chess960.
const READABLE_VARIANTS: [&str; 8] =
    ["", "standard", "chess", "normal", "from position", "chess960", "chess 960", "fischerandom"];

const MOST_TAGS: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
}

#[derive(Debug)]
pub struct Game<'a> {
    /// The game's whole text, from its heading to its last note.
    pub span: Span,
    /// What it was read as.
    pub notation: Notation,
    pub tags: Vec<Tag<'a>>,
    pub start: Chess,
    /// The game tree, flat: variations nest between [`Item::Open`] and [`Item::Close`].
    pub items: Vec<Item<'a>>,
    /// As the text gives it.
    pub result: Option<Outcome>,
    pub notes: Vec<Note>,
    /// Why the moves stop early, in the main line or else in the first side line that does.
    pub problem: Option<Box<Problem>>,
    /// The text from a fault in the main line to the game's end.
    pub unread: &'a str,
    /// A book game's heading, and then the parts of it that give no tag.
    pub heading_roles: Vec<(Span, Role)>,
    /// The main line again, if it was mended from a scan.
    pub scanned: Option<Vec<ScannedMove>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    /// A legal move, or `None` for a pass, and where it is printed.
    Move(Option<Move>, Span),
    Comment(Cow<'a, str>),
    Glyph(Glyph),
    /// Starts an alternative to the last move.
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Clean,
    Assumed,
    Stuck,
}

impl<'a> Game<'a> {
    pub fn new(offset: usize, start: Chess, notation: Notation) -> Self {
        Self {
            span: offset..offset,
            notation,
            tags: Vec::new(),
            start,
            items: Vec::new(),
            result: None,
            notes: Vec::new(),
            problem: None,
            unread: "",
            heading_roles: Vec::new(),
            scanned: None,
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.name == name).map(|tag| tag.value.as_ref())
    }

    pub fn status(&self) -> Status {
        if self.problem.is_some() {
            Status::Stuck
        } else if self.notes.is_empty() {
            Status::Clean
        } else {
            Status::Assumed
        }
    }

    /// The problem that stops the main line.
    pub fn stop(&self) -> Option<&Problem> {
        self.problem.as_deref().filter(|problem| problem.side_line.is_none())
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

    /// A name for a list of games: the players, or else the event, or else the opening comment.
    pub fn title(&self) -> Option<String> {
        let known = |name| self.tag(name).filter(|value| !matches!(value.trim(), "" | "?"));
        if let Some(white) = known("White")
            && let Some(black) = known("Black")
        {
            return Some(format!("{white} – {black}"));
        }
        let opening = match self.items.first() {
            Some(Item::Comment(comment)) if self.scanned.is_none() => Some(comment.as_ref()),
            _ => known("Opening"),
        };
        known("Event").or(opening).map(str::to_owned)
    }

    /// The result that the text gives, if the game was read that far.
    pub fn reached_result(&self) -> Option<Outcome> {
        self.result.filter(|result| result.is_known() && self.stop().is_none())
    }

    pub(super) fn note(&mut self, span: &Span, remark: Remark) {
        self.notes.push(Note { span: span.clone(), remark });
    }

    /// Stops the game before its first move, unless it has a problem already.
    pub(super) fn refuse(&mut self, span: Span, cause: Cause) {
        if self.problem.is_none() {
            self.problem = Some(Problem::new(span, cause, &self.start));
        }
    }

    /// Keeps a tag pair. The tags that the writer makes itself go into the game instead.
    pub(super) fn add_tag(&mut self, tag: Tag<'a>, span: Span) {
        match tag.name.as_ref() {
            "FEN" => match start::parse(&tag.value) {
                Ok(start) => self.start = start,
                Err(error) => self.refuse(span, Cause::BadStart(error)),
            },
            "SetUp" => {}
            "Result" => match score::parse(&tag.value.replace(' ', "")) {
                Some(result) => self.add_result(result, &span),
                None if matches!(tag.value.trim(), "" | "?") => {}
                None => self.note(&span, Remark::UnknownResult(tag.value.to_string())),
            },
            "Variant" if !READABLE_VARIANTS.contains(&tag.value.trim().to_lowercase().as_str()) => {
                self.refuse(span, Cause::UnknownVariant(tag.value.to_string()));
                self.tags.push(tag);
            }
            name => match self.tag(name) {
                None if self.tags.len() < MOST_TAGS => self.tags.push(tag),
                None => self.refuse(span, Cause::TooManyTags { most: MOST_TAGS }),
                Some(first) if first == tag.value => {}
                Some(_) => {
                    let remark = Remark::TagRepeated { name: name.to_owned(), value: tag.value.to_string() };
                    self.note(&span, remark);
                }
            },
        }
    }

    /// Takes a printed result. A star overrules none, and the later of two others counts.
    pub(super) fn add_result(&mut self, result: Outcome, span: &Span) {
        match self.result {
            Some(Outcome::Known(_)) if !result.is_known() => return,
            Some(earlier @ Outcome::Known(_)) if earlier != result => {
                self.note(span, Remark::ResultsDiffer { earlier, later: result });
            }
            _ => {}
        }
        self.result = Some(result);
    }

    /// Lets the game keep its printed numbers. One that starts past move 1 needs a position.
    pub(super) fn start_at_number(&mut self, first_number: u32, span: Span) {
        if first_number > 1 && start::is_initial(&self.start) {
            self.refuse(span, Cause::NeedsPosition { first_number });
        } else if first_number > 1 && self.start.fullmoves().get() == 1 {
            self.start = start::renumbered(&self.start, first_number);
        }
    }

    /// Keeps the text that a fault in the main line leaves unread.
    pub(super) fn keep_unread(&mut self, text: &'a str) {
        if let Some(stop) = self.stop() {
            self.unread = &text[stop.span.start.min(self.span.end)..self.span.end];
        }
    }

    /// Lets a final mate or stalemate overrule the result that the text gives.
    pub(super) fn check_result(&mut self, last: &Chess, place: &Span) {
        if let Some(given @ Outcome::Known(_)) = self.result
            && last.legal_moves().is_empty()
            && last.outcome() != given
        {
            let real = last.outcome();
            self.note(place, Remark::ResultOverruled { given, real });
            self.result = Some(real);
        }
    }
}
