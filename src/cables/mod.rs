//! The cable puzzle: joining a box of cables into one strand.

mod parse;
pub mod puzzle;
pub mod strands;

use serde::{Deserialize, Serialize};

pub use parse::parse;

/// The four kinds that are written with brackets: name, female and male as a cable's right end.
const BRACKETS: [(&str, char, char); 4] =
    [("round", '(', ')'), ("square", '[', ']'), ("curly", '{', '}'), ("angle", '<', '>')];

/// A plug as seen from outside its cable: twice its kind, plus one if it is male.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plug(u32);

impl Plug {
    pub fn new(kind: usize, is_male: bool) -> Self {
        Self(2 * kind as u32 + u32::from(is_male))
    }

    pub fn kind(self) -> usize {
        self.0 as usize / 2
    }

    pub fn is_male(self) -> bool {
        self.0 % 2 == 1
    }

    /// The one plug that joins it.
    pub fn mate(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn bracket(self) -> Option<char> {
        BRACKETS.get(self.kind()).map(|&(_, female, male)| if self.is_male() { male } else { female })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cable {
    /// Left and right.
    pub ends: [Plug; 2],
    /// In dashes.
    pub length: u32,
}

impl Cable {
    pub fn turned(self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], ..self }
    }
}

/// A cable of a box, by its index, and which way round it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Laid {
    pub index: usize,
    pub is_turned: bool,
}

#[derive(Clone, Debug, Default)]
pub struct CableBox {
    pub cables: Vec<Cable>,
    /// The names of the kinds after the four of brackets.
    connectors: Vec<String>,
}

impl CableBox {
    pub fn kinds(&self) -> usize {
        BRACKETS.len() + self.connectors.len()
    }

    pub fn kind_name(&self, kind: usize) -> &str {
        BRACKETS.get(kind).map_or_else(|| self.connectors[kind - BRACKETS.len()].as_str(), |known| known.0)
    }

    pub fn plug_name(&self, plug: Plug) -> String {
        format!("{} {}", self.kind_name(plug.kind()), if plug.is_male() { "male" } else { "female" })
    }

    pub fn cable(&self, laid: Laid) -> Cable {
        if laid.is_turned { self.cables[laid.index].turned() } else { self.cables[laid.index] }
    }

    pub fn write(&self, Cable { ends: [left, right], length }: Cable, out: &mut String) {
        // A left end is written as its mirror image, which is its mate's sign.
        match left.mate().bracket().zip(right.bracket()) {
            Some((left, right)) => {
                out.extend([left].into_iter().chain(std::iter::repeat_n('-', length as usize)).chain([right]))
            }
            None => out.extend([&self.plug_name(left), " - ", &self.plug_name(right)]),
        }
    }

    /// Brackets meet directly, and named connectors at a bar.
    pub fn write_strand(&self, strand: &[Laid]) -> String {
        let mut out = String::new();
        for cable in strand.iter().map(|&laid| self.cable(laid)) {
            out.push_str(if out.is_empty() || cable.ends[0].bracket().is_some() { "" } else { " | " });
            self.write(cable, &mut out);
        }
        out
    }
}

#[cfg(test)]
mod tests;
