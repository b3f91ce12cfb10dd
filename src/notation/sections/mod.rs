//! Divides a text where its notation changes, and says how each part is to be read.

mod sample;

use serde::{Deserialize, Serialize};

use self::sample::Family;
use super::{
    Letters, Notation,
    algebraic::tag,
    book,
    scan::{Decoding, Passage, Reading},
    score,
};
use crate::{
    fault::Span,
    notation::lines::{Line, lines, shifted},
    words::is_blank,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    pub span: Span,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// PGN or bare lists of moves, where every word must be understood. Without letters, the board decides.
    Pgn(Option<Letters>),
    /// Moves among prose.
    Book(Notation),
    /// One game of a scan, which has been decoded.
    Scan(Decoding),
}

impl Source {
    pub fn notation(&self) -> Notation {
        match *self {
            Self::Pgn(letters) => Notation::Algebraic(letters.unwrap_or_default()),
            Self::Book(notation) => notation,
            Self::Scan(_) => Notation::ENGLISH,
        }
    }
}

/// The sections of a text, in order. A notation that the user names holds for all of it.
pub fn sections(text: &str, from: Option<Notation>) -> Vec<Section> {
    let whole = |source| vec![Section { span: 0..text.len(), source }];
    let letters = match from {
        Some(notation @ Notation::Descriptive(_)) => return whole(Source::Book(notation)),
        Some(Notation::Algebraic(letters)) => Some(letters),
        None => None,
    };
    let mut sections: Vec<Section> = Vec::new();
    for Stretch { span, family } in Divider::new(text).stretches() {
        let part = &text[span.clone()];
        let source = match family {
            Family::Pgn => Source::Pgn(letters),
            Family::English | Family::Iberian if letters.is_some() => Source::Pgn(letters),
            Family::English => Source::Book(Notation::ENGLISH),
            Family::Iberian => Source::Book(Notation::Descriptive(sample::iberian_language(part))),
            Family::Algebraic if sample::is_book(part) => {
                Source::Book(Notation::Algebraic(letters.unwrap_or_else(|| sample::letters(part))))
            }
            Family::Algebraic => Source::Pgn(letters),
        };
        match sections.last_mut() {
            Some(last) if last.source == source => last.span.end = span.end,
            _ => sections.push(Section { span, source }),
        }
    }
    sections
}

/// The sections of a scan. Sound passages that follow each other are read as one text.
pub fn sections_of_scan(text: &str, passages: &[Passage]) -> Vec<Section> {
    let mut all = Vec::new();
    for alike in
        passages.chunk_by(|first, next| first.reading == Reading::Sound && next.reading == Reading::Sound)
    {
        let span = alike[0].span.start..alike[alike.len() - 1].span.end;
        let placed = |section: Section| Section { span: shifted(&section.span, span.start), ..section };
        match &alike[0].reading {
            Reading::Sound => all.extend(sections(&text[span.clone()], None).into_iter().map(placed)),
            Reading::Mended(decoding) => all.push(Section { span, source: Source::Scan(decoding.clone()) }),
        }
    }
    all
}

struct Stretch {
    span: Span,
    family: Family,
}

/// Tag pairs that no moves have followed yet.
#[derive(Clone, Copy)]
struct Tags {
    start: usize,
    has_result: bool,
}

/// Walks down the lines, and samples the moves wherever a game could start.
struct Divider<'a> {
    text: &'a str,
    stretches: Vec<Stretch>,
    tags: Option<Tags>,
    /// The last line that was not blank.
    previous: &'a str,
    starts_paragraph: bool,
    /// Where the last line that starts with a number ends.
    moves_end: usize,
    /// Where the comment in braces that is being passed ends.
    comment_end: usize,
}

impl<'a> Divider<'a> {
    fn new(text: &'a str) -> Self {
        let stretches = Vec::new();
        Self {
            text,
            stretches,
            tags: None,
            previous: "",
            starts_paragraph: true,
            moves_end: 0,
            comment_end: 0,
        }
    }

    fn stretches(mut self) -> Vec<Stretch> {
        for line in lines(self.text) {
            self.pass(&line);
        }
        if self.stretches.is_empty() {
            self.stretches.push(Stretch { span: 0..self.text.len(), family: sample::commonest(self.text) });
        }
        self.stretches
    }

    fn pass(&mut self, line: &Line<'a>) {
        let body = line.text.trim_matches(is_blank);
        if body.is_empty() {
            self.starts_paragraph = true;
            return;
        }
        if body.starts_with('[') && tag::parse(body).is_some() {
            let tags = self.tags.get_or_insert(Tags { start: line.offset, has_result: false });
            tags.has_result |= body.contains("[Result");
            return;
        }
        if line.offset >= self.comment_end && self.may_open_game(body) {
            self.sample(line.offset);
        }
        if body.trim_start_matches('(').starts_with(|c: char| c.is_ascii_digit()) && !body.ends_with('|') {
            self.moves_end = line.end();
        }
        self.note_open_comment(line);
        self.previous = body;
        self.starts_paragraph = false;
    }

    fn note_open_comment(&mut self, line: &Line) {
        if line.end() > self.comment_end
            && let Some(open) = line.text.rfind('{')
            && let Some(end) = book::comment_end(self.text, line.offset + open)
        {
            self.comment_end = end;
        }
    }

    fn family(&self) -> Option<Family> {
        self.stretches.last().map(|stretch| stretch.family)
    }

    fn may_open_game(&self, line: &str) -> bool {
        let number = line.trim_start_matches('(');
        let is_first = number.strip_prefix('1').is_some_and(|rest| rest.starts_with(['.', ')', ' ', '\t']));
        let is_numbered = number.starts_with(|c: char| c.is_ascii_digit());
        match self.family() {
            _ if self.tags.is_some() => true,
            None => is_numbered,
            Some(Family::Pgn) => {
                self.previous.rsplit(is_blank).next().and_then(score::parse).is_some()
                    || (is_first && self.starts_paragraph)
            }
            Some(_) => is_first || (is_numbered && self.starts_paragraph),
        }
    }

    fn sample(&mut self, at: usize) {
        let tags = self.tags.take();
        let Some(found) = sample::family_at(self.text, at, self.family()) else { return };
        let family = match found {
            Family::Algebraic if tags.is_some_and(|tags| tags.has_result) => Family::Pgn,
            Family::Algebraic if self.family() == Some(Family::Pgn) => Family::Pgn,
            _ => found,
        };
        let start = match self.stretches.last_mut() {
            None => 0,
            Some(last) if last.family == family => return,
            Some(last) => {
                let from = self.moves_end.max(last.span.start).min(at);
                last.span.end =
                    tags.map_or_else(|| from + book::boundary(&self.text[from..at]), |tags| tags.start);
                last.span.end
            }
        };
        self.stretches.push(Stretch { span: start..self.text.len(), family });
    }
}
