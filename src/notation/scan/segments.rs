//! How like a move each stretch of a line is, whatever the position.

use super::{
    confusions::Costs,
    distance::{LONGEST, Matcher, NEVER, Row, least, lesser},
    symbols::{Gap, Symbol, Symbols},
    wording::{ANY_MOVE, Term},
};
use crate::fault::Span;

/// The cost of saying which move it is, of all that can be spelled.
const ANY_MOVE_COST: f32 = 5.0;
/// The cost of a move that starts or ends within a word.
const GLUED: f32 = 1.5;

/// The cost of a symbol as part of anything but a move.
fn background(symbol: Symbol) -> f32 {
    if symbol.is_ascii_lowercase() { 2.4 } else { 3.3 }
}

/// The cost of starting or ending a move before a symbol, if that may be.
pub fn cut(line: &Symbols, at: usize) -> Option<f32> {
    match line.gaps[at] {
        Gap::Space | Gap::Pause => Some(0.0),
        Gap::Speck => Some(GLUED / 2.0),
        Gap::None => {
            let (before, after) = (line.symbols[at - 1], line.symbols[at]);
            (after.is_ascii_uppercase() && (at <= 2 || !before.is_ascii_uppercase())).then_some(GLUED)
        }
    }
}

/// The costs of all moves that could start at a symbol, by their length.
struct Readings {
    core: Row,
    plain: Row,
    checking: Row,
}

impl Readings {
    fn new(matcher: Matcher) -> Self {
        let any = &*ANY_MOVE;
        let start = matcher.start();
        let moving = matcher.after(&matcher.after(&start, &any.man), &any.action);
        let core = lesser(moving, &matcher.after(&start, &any.castling));
        let plain = matcher.after(&core, &any.addition);
        Self { core, plain, checking: matcher.after(&plain, &any.check) }
    }

    fn likenesses(&self, symbols: &[Symbol]) -> Row {
        let mut likenesses = [-NEVER; LONGEST + 1];
        let mut as_background = 0.0;
        for (length, &symbol) in (1..=LONGEST).zip(symbols) {
            as_background += background(symbol);
            likenesses[length] =
                as_background - least(self.plain[length], self.checking[length]) - ANY_MOVE_COST;
        }
        likenesses
    }
}

/// For each length, how much cheaper the start of some symbols is as a move than as anything else.
pub fn likenesses(symbols: &[Symbol], costs: &Costs) -> Row {
    Readings::new(Matcher::new(costs, symbols)).likenesses(symbols)
}

/// A stretch of a line, taken as a move.
#[derive(Clone)]
pub struct Segment {
    /// Of the line's symbols, with any signs.
    pub whole: Span,
    /// Where its signs start.
    pub signs: usize,
    /// The cost of the move that is nearest to it, signs aside.
    pub nearest: f32,
    /// How much dearer it is with a check sign than without.
    pub check: f32,
    /// See [`likenesses`].
    pub likeness: f32,
}

impl Segment {
    pub fn new(line: &Symbols, whole: Span, costs: &Costs) -> Self {
        let symbols = &line.symbols[whole.clone()];
        let length = symbols.len();
        let matcher = Matcher::new(costs, symbols);
        let readings = Readings::new(matcher);
        let check = readings.checking[length] - readings.plain[length];
        let signs = [&ANY_MOVE.addition].into_iter().chain((check < 0.0).then_some(&ANY_MOVE.check));
        let signs = matcher.ending_with(&Term::Chain(signs.cloned().collect()));
        let total = |&at: &usize| readings.core[at] + signs[at];
        let core =
            (1..=length).min_by(|first, second| total(first).total_cmp(&total(second))).unwrap_or(length);
        Self {
            signs: whole.start + core,
            nearest: readings.core[core],
            check,
            likeness: readings.likenesses(symbols)[length],
            whole,
        }
    }
}
