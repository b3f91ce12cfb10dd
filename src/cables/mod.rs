//! The cable puzzle: joining a box of cables into one strand. `docs/puzzles.md` is the manual.

mod cable;
mod generate;
mod outcome;
mod parse;
mod play;
mod strands;

pub use cable::{Cable, End, Gender, Placement, Plug};
pub use generate::generate;
pub use outcome::abridged;
pub use parse::{ParseError, parse};
pub use play::{Move, Standing, Strand};

use self::{cable::BRACKETS, parse::NamedKind};
use crate::fault::Span;

#[derive(Clone, Debug, Default)]
pub struct CableBox {
    pub cables: Vec<Cable>,
    /// The kinds after the four of brackets.
    connectors: Vec<NamedKind>,
    pub lines: Vec<Line>,
}

/// How a part of the text that is in words was understood.
#[derive(Clone, Debug)]
pub struct Line {
    pub span: Span,
    pub copies: usize,
    pub cable: Cable,
}

impl CableBox {
    fn kinds(&self) -> usize {
        BRACKETS.len() + self.connectors.len()
    }

    pub fn kind_name(&self, kind: usize) -> &str {
        match BRACKETS.get(kind) {
            Some(bracket) => bracket.name,
            None => &self.connectors[kind - BRACKETS.len()].name,
        }
    }

    /// The names that were taken for connectors only because they stand where one must.
    pub fn unknown_connectors(&self) -> impl Iterator<Item = &str> {
        self.connectors.iter().filter(|kind| !kind.is_known).map(|kind| kind.name.as_str())
    }

    pub fn plug_name(&self, plug: Plug) -> String {
        format!("{} {}", self.kind_name(plug.kind()), plug.gender().name())
    }

    /// The cable as it lies.
    pub fn cable(&self, placement: Placement) -> Cable {
        let cable = self.cables[placement.index];
        if placement.is_turned { cable.turned() } else { cable }
    }

    /// A strand as one cable; `None` if it is empty.
    fn as_one(&self, strand: &[Placement]) -> Option<Cable> {
        let left = self.cable(*strand.first()?).left;
        let right = self.cable(*strand.last()?).right;
        Some(Cable { left, right, length: 0 })
    }

    pub fn write(&self, cable: Cable, out: &mut String) {
        // A left end is written as its mirror image, which is its mate's sign.
        if let Some(left) = cable.left.mate().sign()
            && let Some(right) = cable.right.sign()
        {
            out.push(left);
            out.extend(std::iter::repeat_n('-', cable.length as usize));
            out.push(right);
        } else {
            out.extend([&self.plug_name(cable.left), " - ", &self.plug_name(cable.right)]);
        }
    }

    /// As a line of a box: `2x HDMI male - VGA female`.
    pub fn write_counted(&self, cable: Cable, copies: usize) -> String {
        let mut out = if copies == 1 { String::new() } else { format!("{copies}x ") };
        self.write(cable, &mut out);
        out
    }

    /// Brackets meet directly, and named connectors at a bar.
    pub fn write_strand(&self, strand: &[Placement]) -> String {
        let mut out = String::new();
        for &placement in strand {
            let cable = self.cable(placement);
            if !out.is_empty() && cable.left.sign().is_none() {
                out.push_str(" | ");
            }
            self.write(cable, &mut out);
        }
        out
    }
}

#[cfg(test)]
mod tests;
