//! Cuts one line of a scan into numbers, moves and other words, in the likeliest way.
//!
//! What follows a number is taken for a move however spoilt it is, while among words only a clear one is.

use super::{
    closing,
    confusions::Costs,
    distance::{LONGEST, Row as Likenesses},
    segments::{self, cut},
    symbols::{Gap, Symbol, Symbols},
};
use crate::{fault::Span, notation::lines::Line};

/// The most symbols of a move number, and of a move that is only known by its place in a row.
const LONGEST_NUMBER: usize = 3;
const LONGEST_SMUDGE: usize = 18;

/// What a number gains by each digit, by each letter like one and by any other symbol.
const DIGIT: f32 = 1.0;
const LIKE_DIGIT: f32 = -0.5;
const UNLIKE_DIGIT: f32 = -2.0;
/// What it gains by standing where a row has one.
const NUMBER_IN_PLACE: f32 = 2.0;
/// The cost of a space inside it.
const SPLIT_NUMBER: f32 = 1.5;
/// What a move gains by standing where one is awaited.
const AWAITED: f32 = 2.5;
/// A smudge gains this, and this share of its likeness.
const SMUDGE: f32 = -1.0;
const SMUDGE_SHARE: f32 = 0.25;
/// The costs of a stray mark in a row, of any other blot, and of words in a move's place.
const STRAY_MARK: f32 = 0.5;
const BLOT: f32 = 2.5;
const NO_MOVE: f32 = 4.5;
/// The cost of a line that ends without the reply.
const NO_REPLY: f32 = 1.5;

/// What the last thing on the line was.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Nothing,
    Words,
    Number,
    /// A move that a reply should follow.
    Move,
    Reply,
}

const STATES: [After; 5] = [After::Nothing, After::Words, After::Number, After::Move, After::Reply];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Other,
    Number,
    Move,
}

/// The best way to a place in the line.
#[derive(Clone, Copy)]
struct Arrival {
    gain: f32,
    from: (usize, After),
    by: Part,
}

/// A move, by the symbols of its line.
pub struct Found {
    /// From the move before, or the start of the line.
    pub before: Span,
    /// It may be empty.
    pub number: Span,
    pub symbols: Span,
}

impl Found {
    /// Whether no more than its number and a blot stand before it.
    pub fn follows_on(&self) -> bool {
        self.before.len() - self.number.len() <= 2
    }
}

pub struct Row<'a> {
    pub printed: Line<'a>,
    pub line: Symbols,
    /// For each symbol at which a move could start.
    likenesses: Vec<Option<Box<Likenesses>>>,
}

fn starts_plain_word(symbols: &[Symbol]) -> bool {
    symbols.iter().take(3).all(u8::is_ascii_lowercase) && !matches!(symbols, [_, b't', b'o' | b'a', ..])
}

fn digit_gain(symbol: &Symbol) -> f32 {
    match symbol {
        b'0'..=b'9' => DIGIT,
        b'l' | b'I' | b'i' | b'O' | b'o' | b'S' | b'G' | b'T' | b'&' => LIKE_DIGIT,
        _ => UNLIKE_DIGIT,
    }
}

impl<'a> Row<'a> {
    pub fn new(printed: Line<'a>, costs: &Costs) -> Self {
        let line = Symbols::of(printed);
        let likenesses = |from: usize| {
            let rest = &line.symbols[from..];
            let may_start =
                cut(&line, from).is_some() && (line.len() <= 2 * LONGEST || !starts_plain_word(rest));
            may_start.then(|| Box::new(segments::likenesses(rest, costs)))
        };
        Self { printed, likenesses: (0..line.len()).map(likenesses).collect(), line }
    }

    /// For each place in the line, and each thing that may end there.
    fn arrivals(&self, numbers_both: bool) -> Vec<[Arrival; STATES.len()]> {
        let length = self.line.len();
        let unreached = Arrival { gain: f32::MIN, from: (0, After::Nothing), by: Part::Other };
        let mut best = vec![[unreached; STATES.len()]; length + 1];
        best[0][After::Nothing as usize].gain = 0.0;
        for (at, after) in (0..length).flat_map(|at| STATES.map(|after| (at, after))) {
            let so_far = best[at][after as usize].gain;
            if so_far == f32::MIN {
                continue;
            }
            self.steps(at, after, numbers_both, &mut |to, next, by, gain| {
                let arrival = &mut best[to][next as usize];
                if so_far + gain > arrival.gain {
                    *arrival = Arrival { gain: so_far + gain, from: (at, after), by };
                }
            });
        }
        best
    }

    /// `numbers_both` says that Black's moves bear numbers too.
    pub fn moves(&self, numbers_both: bool) -> Vec<Found> {
        let best = self.arrivals(numbers_both);
        let end = self.line.len();
        let total = |&after: &After| {
            best[end][after as usize].gain - if after == After::Move { NO_REPLY } else { 0.0 }
        };
        let last = STATES.into_iter().max_by(|first, second| total(first).total_cmp(&total(second)));
        let mut here = (end, last.unwrap_or(After::Words));
        let mut parts = Vec::new();
        while here.0 > 0 {
            let Arrival { from, by, .. } = best[here.0][here.1 as usize];
            parts.push((from.0..here.0, by, from.1));
            here = from;
        }
        let mut moves: Vec<Found> = Vec::new();
        let mut number = 0..0;
        for (symbols, part, after) in parts.into_iter().rev() {
            match part {
                Part::Number => number = symbols,
                Part::Move => moves.push(Found {
                    before: moves.last().map_or(0, |last| last.symbols.end)..symbols.start,
                    number: if after == After::Number { number.clone() } else { 0..0 },
                    symbols,
                }),
                Part::Other => {}
            }
        }
        moves
    }

    /// Offers each part that could start here: its end, what it leaves the line after, and its gain.
    fn steps(
        &self,
        at: usize,
        after: After,
        numbers_both: bool,
        offer: &mut dyn FnMut(usize, After, Part, f32),
    ) {
        let line = &self.line;
        let is_awaited = matches!(after, After::Number | After::Move);
        let missing = if is_awaited { NO_MOVE } else { 0.0 };
        offer(at + 1, After::Words, Part::Other, -missing);
        offer(
            at + 1,
            after,
            Part::Other,
            -if line.symbols[at].is_ascii_alphanumeric() { BLOT } else { STRAY_MARK },
        );
        let Some(entry) = cut(line, at) else { return };
        for end in (at + 1..=line.len().min(at + LONGEST_NUMBER)).filter(|&end| cut(line, end).is_some()) {
            let place = if matches!(after, After::Nothing | After::Reply) { NUMBER_IN_PLACE } else { 0.0 };
            let is_split = line.gaps[at + 1..end].iter().any(|&gap| gap >= Gap::Space);
            let digits: f32 = line.symbols[at..end].iter().map(digit_gain).sum();
            offer(
                end,
                After::Number,
                Part::Number,
                digits + place - missing - entry - if is_split { SPLIT_NUMBER } else { 0.0 },
            );
        }
        let Some(likenesses) = &self.likenesses[at] else { return };
        let next = if after == After::Number && !numbers_both { After::Move } else { After::Reply };
        for end in at + 1..=line.len().min(at + LONGEST) {
            let Some(exit) = cut(line, end) else { continue };
            let likeness = likenesses[end - at];
            let as_smudge = SMUDGE + SMUDGE_SHARE * likeness;
            let gain = match after {
                _ if is_awaited && as_smudge > likeness + AWAITED && self.could_be_smudge(at..end) => {
                    as_smudge
                }
                _ if is_awaited => likeness + AWAITED,
                After::Nothing if at == 0 && end == line.len() && end > 3 => {
                    likeness + alone_on_line(line.symbols[at])
                }
                _ => likeness,
            };
            // A number is often glued to its move.
            offer(end, next, Part::Move, gain - exit - if after == After::Number { 0.0 } else { entry });
        }
    }

    fn could_be_smudge(&self, part: Span) -> bool {
        let text = || &self.printed.text[self.line.span(&part).start - self.printed.offset..];
        (2..=LONGEST_SMUDGE).contains(&part.len())
            && self.line.plain_words(part.clone()) < 2
            && !closing::starts(text())
    }

    /// How many words outside its moves are surely prose.
    pub fn plain_words(&self, moves: &[Found]) -> usize {
        let rest = moves.last().map_or(0, |last| last.symbols.end)..self.line.len();
        moves
            .iter()
            .map(|found| found.before.clone())
            .chain([rest])
            .map(|words| self.line.plain_words(words))
            .sum()
    }

    /// If the line is just White's move and Black's, whether Black's bears a number too.
    pub fn numbers_both(&self) -> Option<bool> {
        let moves = self.moves(true);
        let [white, black] = &moves[..] else { return None };
        (!white.number.is_empty() && self.plain_words(&moves) == 0).then_some(!black.number.is_empty())
    }
}

/// What a move gains by being a whole line, as in a column that has lost its numbers.
fn alone_on_line(first: Symbol) -> f32 {
    if b"KQRBP".contains(&first) { 8.0 } else { 3.0 }
}
