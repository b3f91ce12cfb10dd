//! The moves that a proofreader has fixed. Each stands in the text, as `[[12... Nf6]]` or `[[31. end]]`.

use shakmaty::{
    Move,
    san::{San, SanPlus},
};

use crate::{
    fault::{Edit, Span},
    notation::{MoveNumber, Side},
};

const END: &str = "end";

#[derive(Clone, Copy, PartialEq)]
pub enum Pinned {
    Move(San),
    /// The game is over before this half-move.
    End,
}

impl Pinned {
    pub fn allows(self, played: Move) -> bool {
        matches!(self, Self::Move(san) if san.matches(played))
    }
}

pub struct Pin {
    pub number: MoveNumber,
    pub pinned: Pinned,
    /// With the space before it.
    pub span: Span,
}

impl Pin {
    fn parse(inside: &str, span: Span) -> Option<Self> {
        let (number, rest) = inside.split_once('.')?;
        let (side, word) = rest.strip_prefix("..").map_or((Side::White, rest), |word| (Side::Black, word));
        let pinned = match word.trim() {
            END => Pinned::End,
            word => Pinned::Move(word.parse::<SanPlus>().ok()?.san),
        };
        Some(Self { number: MoveNumber { number: number.trim().parse().ok()?, side }, pinned, span })
    }
}

fn order(number: MoveNumber) -> (u32, bool) {
    (number.number.get(), number.side == Side::Black)
}

#[derive(Default)]
pub struct Pins {
    pins: Vec<Pin>,
    /// What starts with a number between double brackets, and is no pin.
    malformed: Vec<Span>,
}

impl Pins {
    /// Those in a part of a text.
    pub fn find(text: &str, part: Span) -> Self {
        const LONGEST: usize = 24;
        let mut all = Self::default();
        for (at, _) in text[part.clone()].match_indices("[[") {
            let open = part.start + at;
            let rest = &text[open + 2..text.floor_char_boundary(open + LONGEST).min(part.end)];
            let is_numbered =
                |(inside, _): &(&str, &str)| inside.trim_start().starts_with(|c: char| c.is_ascii_digit());
            let Some((inside, _)) = rest.split_once("]]").filter(is_numbered) else { continue };
            let start = if text[part.start..open].ends_with(' ') { open - 1 } else { open };
            let span = start..open + inside.len() + "[[]]".len();
            match Pin::parse(inside, span.clone()) {
                Some(pin) => all.pins.push(pin),
                None if inside.contains(|c: char| c == '.' || c.is_alphabetic()) => all.malformed.push(span),
                None => {}
            }
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.pins.is_empty() && self.malformed.is_empty()
    }

    pub fn first_malformed(&self) -> Option<Span> {
        self.malformed.first().cloned()
    }

    /// Of two for one half-move, the later counts.
    pub fn get(&self, number: MoveNumber) -> Option<&Pin> {
        self.pins.iter().rfind(|pin| pin.number == number)
    }

    pub fn at(&self, number: MoveNumber) -> Option<Pinned> {
        self.get(number).map(|pin| pin.pinned)
    }

    /// The first for this half-move or a later one.
    pub fn first_from(&self, number: MoveNumber) -> Option<&Pin> {
        self.pins.iter().filter(|pin| order(pin.number) >= order(number)).min_by_key(|pin| order(pin.number))
    }

    pub fn has_any_from(&self, number: MoveNumber) -> bool {
        self.first_from(number).is_some()
    }

    /// The text with so many spaces for each byte of a pin.
    pub fn replaced(&self, text: &str, spaces: usize) -> String {
        let mut rest = String::new();
        let mut at = 0;
        for Pin { span, .. } in &self.pins {
            rest.extend([&text[at..span.start], &" ".repeat(spaces * span.len())]);
            at = span.end;
        }
        rest + &text[at..]
    }

    /// The edit that pins a move, or else the game's end, at the end of the line that holds `near`.
    pub fn edit(&self, text: &str, near: usize, number: MoveNumber, played: Option<SanPlus>) -> Edit {
        let line_end = text[near..].find(['\n', '\r']).map_or(text.len(), |length| near + length);
        let span = self.get(number).map_or(line_end..line_end, |pin| pin.span.clone());
        let word = played.map_or(END.to_owned(), |played| played.to_string());
        Edit::new(span, format!(" [[{number} {word}]]"))
    }
}

/// A text as it was before it was proofread.
pub fn without_pins(text: &str) -> String {
    Pins::find(text, 0..text.len()).replaced(text, 0)
}
