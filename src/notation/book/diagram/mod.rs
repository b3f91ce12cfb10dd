//! The positions that a book prints: grids, lists of men, lines of Forsyth's notation and pictures.

mod caption;
mod grid;
mod men;

use shakmaty::{Board, Chess};

pub use self::caption::{alters_position, named_in, side_to_move};
use crate::{
    fault::Span,
    notation::{
        forsyth,
        lines::{Line, lines},
        start::{self, StartError},
    },
};

pub struct Diagram {
    /// Whole lines.
    pub span: Span,
    /// The number in its caption.
    pub number: Option<u32>,
    pub content: Content,
}

pub enum Content {
    /// There is a diagram, but the text does not give its men.
    Picture,
    /// The men are given, in a way that cannot be read.
    Illegible,
    /// With White at the bottom, unless the print does not say which way up it is.
    Men {
        board: Board,
        is_oriented: bool,
    },
    Fen(Result<Chess, StartError>),
}

impl Content {
    pub fn is_illegible(&self) -> bool {
        matches!(self, Self::Illegible)
    }

    pub fn lacks_men(&self) -> bool {
        matches!(self, Self::Picture | Self::Illegible)
    }
}

/// A diagram, and how many lines it takes.
struct Found {
    content: Content,
    lines: usize,
}

/// The diagrams of a text, in order. They are looked for in `masked`, which hides comments and tags.
pub fn find(masked: &str) -> Vec<Diagram> {
    let all: Vec<Line> = lines(masked).collect();
    let mut diagrams: Vec<Diagram> = Vec::new();
    let mut captions = caption::Captions::default();
    let mut at = 0;
    while at < all.len() {
        let rest = &all[at..];
        let Some(Found { content, lines }) =
            grid::read(&all, at).or_else(|| men::read(rest)).or_else(|| on_one_line(rest[0].text))
        else {
            at += 1;
            continue;
        };
        let span = rest[0].offset..rest[lines - 1].end();
        let number = captions.number(&all, at..at + lines);
        diagrams.push(Diagram { span, number, content });
        at += lines;
    }
    diagrams
}

/// Whether a line could be part of a diagram.
pub fn shows_in(line: &str) -> bool {
    grid::is_row(line) || men::starts(line) || forsyth::board(line).is_some_and(|_| !line.contains('/'))
}

fn on_one_line(line: &str) -> Option<Found> {
    let line = line.trim();
    let fen = forsyth::fen_at_start(line).filter(|fen| fen.length == line.len() && fen.text.contains(' '));
    let content = if line.starts_with("[Illustration") && line.ends_with(']') {
        Content::Picture
    } else if let Some(fen) = fen {
        Content::Fen(start::parse(fen.text))
    } else {
        Content::Men { board: forsyth::board(line)?, is_oriented: true }
    };
    Some(Found { content, lines: 1 })
}
