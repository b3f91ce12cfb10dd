//! Reads the games of a text one at a time, each section with the reader that suits it.

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use super::{
    Game, Notation, Repairs, Role, algebraic,
    book::{self, Paper},
    roles::roles,
    scan::{self, Passage},
    sections::{Section, Source, sections, sections_of_scan},
};
use crate::fault::Span;

/// Where a game starts, for reading it again without those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    section: Section,
    at: usize,
}

#[cfg(test)]
impl Bookmark {
    pub fn first_in(text: &str) -> Self {
        Self { section: sections(text, None).remove(0), at: 0 }
    }
}

/// It holds no reference to the text, so that a job can own both. Every call must be given the same text.
pub struct Reader {
    /// The sections that are left, the current one last.
    sections: Vec<Section>,
    /// Where the next game starts.
    at: usize,
    current: Option<SectionReader>,
    /// Made when the first section of a book is met.
    paper: Option<Paper>,
    start: Chess,
    repairs: Repairs,
    strays: Vec<Span>,
}

enum SectionReader {
    Pgn(algebraic::Reader),
    Book(book::Reader),
    /// Its one game, until that is taken.
    Scan(Option<scan::Decoding>),
}

impl Reader {
    /// Without `from`, notations are recognised. `start` is the position of every game that gives none.
    pub fn new(text: &str, from: Option<Notation>, start: Chess, repairs: Repairs) -> Self {
        Self::of_sections(sections(text, from), start, repairs)
    }

    /// The same for a scan. Only these passages of it are read.
    pub fn of_scan(text: &str, passages: &[Passage], start: Chess, repairs: Repairs) -> Self {
        Self::of_sections(sections_of_scan(text, passages), start, repairs)
    }

    fn of_sections(mut sections: Vec<Section>, start: Chess, repairs: Repairs) -> Self {
        sections.reverse();
        Self { sections, at: 0, current: None, paper: None, start, repairs, strays: Vec::new() }
    }

    /// Starts at a bookmark that was made in the same text.
    pub fn from_bookmark(Bookmark { section, at }: Bookmark, start: Chess, repairs: Repairs) -> Self {
        Self { sections: vec![section], at, current: None, paper: None, start, repairs, strays: Vec::new() }
    }

    /// The notation of the longest section that is left.
    pub fn main_notation(&self) -> Notation {
        let longest = self.sections.iter().max_by_key(|section| section.span.len());
        longest.map_or(&Source::Pgn(None), |section| &section.source).notation()
    }

    /// The numbered moves, met so far, that stand on lines of their own and belong to no game.
    pub fn strays(&self) -> &[Span] {
        &self.strays
    }

    /// What each stretch of the last game's text was taken for.
    pub fn roles(&self, game: &Game, text: &str) -> Vec<(Span, Role)> {
        let is_book = matches!(self.current, Some(SectionReader::Book(_)));
        roles(game, text, self.paper.as_ref().filter(|_| is_book), &self.strays)
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<(Game<'a>, Bookmark)> {
        loop {
            let section = self.sections.last()?.clone();
            let bookmark = Bookmark { at: self.at.max(section.span.start), section };
            if let Some(game) = self.next_in_section(text, &bookmark) {
                self.at = game.span.end;
                return Some((game, bookmark));
            }
            self.sections.pop();
            self.current = None;
        }
    }

    fn next_in_section<'a>(&mut self, text: &'a str, place: &Bookmark) -> Option<Game<'a>> {
        let Bookmark { section, at } = place;
        let reader = self.current.get_or_insert_with(|| match section.source {
            Source::Pgn(letters) => {
                SectionReader::Pgn(algebraic::Reader::new(*at, self.start.clone(), letters))
            }
            Source::Scan(ref decoding) => SectionReader::Scan(Some(decoding.clone())),
            Source::Book(notation) => {
                let rules = book::Rules { notation, start: self.start.clone(), repairs: self.repairs };
                SectionReader::Book(book::Reader::new(section.span.clone(), *at, rules))
            }
        });
        match reader {
            SectionReader::Pgn(reader) => reader.next(text.get(..section.span.end)?),
            SectionReader::Scan(decoding) => {
                Some(scan::game(text, section.span.clone(), &decoding.take()?, &self.start))
            }
            SectionReader::Book(reader) => {
                let paper = self.paper.get_or_insert_with(|| Paper::new(text));
                reader.next(text, paper, &mut self.strays)
            }
        }
    }
}
