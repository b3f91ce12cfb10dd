//! What the text around a diagram says of it: its number, and whose move it is.

use std::ops::Range;

use crate::notation::{Side, lines::Line};

/// How many lines from its diagram a caption may stand.
const REACH: usize = 4;

const NAMES: [&str; 4] = ["diagram", "diag", "position", "fig"];

/// Gives each caption to one diagram only.
#[derive(Default)]
pub struct Captions {
    /// The first line that no diagram has taken.
    free_from: usize,
}

impl Captions {
    /// The number of the diagram that takes these lines: its own, or the one above it, or else below.
    pub fn number(&mut self, all: &[Line], diagram: Range<usize>) -> Option<u32> {
        let is_text = |&index: &usize| !all[index].is_blank();
        let above = (self.free_from..diagram.start).rev().take(REACH).find(is_text);
        let below = (diagram.end..all.len()).take(REACH).find(is_text);
        let own = named_in(all[diagram.start].text).next();
        self.free_from = diagram.end;
        own.or_else(|| caption(all[above?].text)).or_else(|| {
            let number = caption(all[below?].text)?;
            self.free_from = below? + 1;
            Some(number)
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_name(word: &str) -> bool {
    NAMES.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// The number of a line such as "Diag. 44" or "No. 2.".
fn caption(line: &str) -> Option<u32> {
    let mut words = words(line).peekable();
    let has_name = words.next_if(|word| is_name(word)).is_some();
    let has_sign = words.next_if(|word| word.eq_ignore_ascii_case("no")).is_some();
    words.next()?.parse().ok().filter(|_| (has_name || has_sign) && words.count() <= 4)
}

/// The numbers of the diagrams that a text names, in order.
pub fn named_in(text: &str) -> impl Iterator<Item = u32> {
    let words = words(text).filter(|word| !word.eq_ignore_ascii_case("no"));
    words
        .clone()
        .zip(words.skip(1))
        .filter(|(name, _)| is_name(name))
        .filter_map(|(_, number)| number.parse().ok())
}

/// Whether a text may move a man of its diagram: "with the Bishop on b4 instead of c5".
pub fn alters_position(text: &str) -> bool {
    let mut pairs = words(text).zip(words(text).skip(1));
    pairs.any(|pair| matches!(pair, ("instead", "of") | ("were", "on" | "at") | ("stood", "on" | "at")))
}

/// The side of the last "White to move" or "Black begins" in a text.
pub fn side_to_move(text: &str) -> Option<Side> {
    let small = text.to_lowercase();
    let words: Vec<&str> = words(&small).collect();
    (0..words.len()).rev().find_map(|at| {
        let side = match words[at] {
            "white" => Side::White,
            "black" => Side::Black,
            _ => return None,
        };
        matches!(
            words[at + 1..],
            ["to", "move" | "play", ..] | ["begins", ..] | ["moves" | "plays", "first", ..]
        )
        .then_some(side)
    })
}
