//! A text made ready for the layout of its moves: what could be mistaken for moves is masked.

use std::cell::OnceCell;

use super::{
    diagram::{self, Diagram},
    heading, prose,
};
use crate::{
    fault::Span,
    notation::{
        Role,
        algebraic::tag,
        lines::{lines, lines_in},
    },
};

/// The most bytes of a comment in braces.
const LONGEST_COMMENT: usize = 16 * 1024;

pub struct Paper {
    /// The text, byte for byte, with diagrams and labels blank, and the insides of braces and tags as `_`.
    pub masked: String,
    pub diagrams: Vec<Diagram>,
    /// Each run of lines with tag pairs.
    tag_blocks: Vec<Span>,
    numbered_games: OnceCell<Vec<NumberedGame>>,
}

struct NumberedGame {
    number: u32,
    start: usize,
}

/// Where the comment that opens with a brace ends. It holds no other brace, and no blank line.
pub fn comment_end(text: &str, open: usize) -> Option<usize> {
    let inside = open + "{".len();
    let window = &text.as_bytes()[inside..text.len().min(inside + LONGEST_COMMENT)];
    let close = inside + window.iter().position(|byte| matches!(byte, b'{' | b'}'))?;
    let is_one_paragraph = !lines_in(text, open..close + 1).any(|line| line.is_blank());
    (text[close..].starts_with('}') && is_one_paragraph).then_some(close + 1)
}

impl Paper {
    pub fn new(text: &str) -> Self {
        let mut masked = text.to_owned();
        let tag_blocks = mask_tags(text, &mut masked);
        mask_comments(text, &mut masked);
        mask_labels(text, &mut masked);
        let diagrams = diagram::find(&masked);
        for diagram in &diagrams {
            for line in lines_in(text, diagram.span.clone()) {
                fill(
                    &mut masked,
                    line.offset..line.offset + line.text.trim_end_matches(['\n', '\r']).len(),
                    " ",
                );
            }
        }
        Self { masked, diagrams, tag_blocks, numbered_games: OnceCell::new() }
    }

    /// The diagrams that start in a part of the text.
    pub fn diagrams_in(&self, part: Span) -> &[Diagram] {
        let before = |offset| self.diagrams.partition_point(|diagram| diagram.span.start < offset);
        &self.diagrams[before(part.start)..before(part.end.max(part.start))]
    }

    /// The furniture in a part of the text, and then its diagrams.
    pub fn roles_in(&self, part: Span) -> impl Iterator<Item = (Span, Role)> {
        let diagrams =
            self.diagrams_in(part.clone()).iter().map(|diagram| (diagram.span.clone(), Role::Diagram));
        prose::furniture(&self.masked, part).map(|span| (span, Role::Furniture)).chain(diagrams)
    }

    /// The blocks of tags that start in a part of the text.
    pub fn tag_blocks_in(&self, part: Span) -> &[Span] {
        let before = |offset| self.tag_blocks.partition_point(|block| block.start < offset);
        &self.tag_blocks[before(part.start)..before(part.end.max(part.start))]
    }

    /// A part of the text itself, without its diagrams.
    pub fn plain(&self, text: &str, part: Span) -> String {
        let mut plain = String::new();
        let mut at = part.start;
        let first = self.diagrams.partition_point(|diagram| diagram.span.end <= part.start);
        for diagram in self.diagrams[first..].iter().take_while(|diagram| diagram.span.start < part.end) {
            plain.extend([&text[at..diagram.span.start.max(at)], "\n"]);
            at = diagram.span.end.min(part.end);
        }
        plain + &text[at..part.end]
    }

    /// The text of the last game with this number that is headed before a place.
    pub fn numbered_game(&self, number: u32, before: usize) -> Option<Span> {
        const FARTHEST: usize = 1000;
        let games = self.numbered_games.get_or_init(|| {
            let numbered =
                lines(&self.masked).filter_map(|line| Some((heading::game_number(line.text)?, line.offset)));
            numbered.map(|(number, start)| NumberedGame { number, start }).collect()
        });
        let earlier = &games[..games.partition_point(|game| game.start < before)];
        let from_the_end = earlier.iter().rev().take(FARTHEST).position(|game| game.number == number)?;
        let index = earlier.len() - 1 - from_the_end;
        Some(earlier[index].start..earlier.get(index + 1).map_or(before, |next| next.start))
    }
}

/// Overwrites whole characters with as many bytes, so that every offset stays right.
fn fill(masked: &mut String, span: Span, filler: &str) {
    masked.replace_range(span.clone(), &filler.repeat(span.len()));
}

fn mask_tags(text: &str, masked: &mut String) -> Vec<Span> {
    let mut blocks: Vec<Span> = Vec::new();
    for line in lines(text) {
        for (_, place) in tag::on_line(line, tag::parse) {
            fill(masked, place, "_");
            match blocks.last_mut() {
                Some(block) if block.end >= line.offset => block.end = line.end(),
                _ => blocks.push(line.span()),
            }
        }
    }
    blocks
}

fn mask_comments(text: &str, masked: &mut String) {
    for (open, _) in text.match_indices('{') {
        if masked.as_bytes()[open] == b'{'
            && let Some(end) = comment_end(masked, open)
            && !prose::is_mark(&text[open + 1..end - 1])
        {
            fill(masked, open + 1..end - 1, "_");
        }
    }
}

/// The Roman numeral of "II. (1) P-e4" counts a book's examples, and is no move number.
fn mask_labels(text: &str, masked: &mut String) {
    for line in lines(text) {
        let body = line.text.trim_start();
        let rest = body.trim_start_matches(['I', 'V', 'X']);
        let moves = rest.strip_prefix(". ").filter(|_| rest.len() < body.len());
        if moves.is_some_and(|moves| {
            moves.trim_start_matches([' ', '(']).starts_with(|c: char| matches!(c, '1'..='9'))
        }) {
            fill(masked, line.end() - body.len()..line.end() - rest.len() + ".".len(), " ");
        }
    }
}
