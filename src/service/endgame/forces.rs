//! The men of an endgame as a user gives them, and whether they can be solved.

use serde::{Deserialize, Serialize};

use crate::{
    board::Size,
    endgame::{Keep, Material, Side, memory_needed},
    fault::Fault,
    pieces::{Piece, atlas},
    words::thousands,
};

pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", thousands(bytes.div_ceil(1 << 20)))
}

/// The pieces of each side, in Betza notation. Kings are implied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forces {
    pub white: Vec<String>,
    pub black: Vec<String>,
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// A piece's string, and what is wrong with it.
    Piece(String, Fault),
    Other(String),
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Other(cause)
    }
}

/// One of the men, for drawing and naming him.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub side: Side,
    pub betza: String,
    pub name: String,
}

impl Forces {
    pub fn lone(betza: &str, size: Size) -> Self {
        Self { white: vec![betza.to_owned()], black: Vec::new(), size }
    }

    /// The material, if it can be solved within this many bytes.
    pub fn material(&self, keep: Keep, memory: u64) -> Result<Material, Refusal> {
        let pieces = |texts: &[String]| -> Result<Vec<Piece>, Refusal> {
            let piece = |text: &String| {
                atlas::parse(text)
                    .map(|betza| betza.piece())
                    .map_err(|fault| Refusal::Piece(text.clone(), fault))
            };
            texts.iter().map(piece).collect()
        };
        if self.white.is_empty() {
            return Err("White needs a piece beside the king.".to_owned().into());
        }
        let material = Material::new(self.size, pieces(&self.white)?, pieces(&self.black)?)?;
        let needed = memory_needed(&material, keep);
        if needed <= memory {
            return Ok(material);
        }
        let boards = (Size::MIN..self.size.files().max(self.size.ranks()))
            .rev()
            .filter_map(|side| Size::new(side, side));
        let fitting = boards
            .into_iter()
            .find(|&size| memory_needed(&Material { size, ..material.clone() }, keep) <= memory);
        let advice = fitting.map_or(String::new(), |size| {
            format!(" These men would fit on {size}; fewer or more symmetric men need less too.")
        });
        Err(format!(
            "This endgame needs about {}, and the limit is {}.{advice}",
            megabytes(needed),
            megabytes(memory)
        )
        .into())
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (Side, &String, Option<&'static atlas::Entry>)> {
        let sides = [(Side::White, &self.white), (Side::Black, &self.black)].into_iter();
        sides.flat_map(|(side, texts)| {
            texts.iter().map(move |text| {
                (side, text, atlas::parse(text).ok().and_then(|betza| atlas::commoner(&betza.piece(), text)))
            })
        })
    }

    /// In the order of a position's squares.
    pub fn members(&self) -> Vec<Member> {
        let kings = Side::BOTH.map(|side| Member { side, betza: "K".to_owned(), name: "King".to_owned() });
        let member = |(side, text, entry): (Side, &String, Option<&atlas::Entry>)| Member {
            side,
            betza: text.trim().to_owned(),
            name: entry.map_or(text.trim(), |entry| entry.name).to_owned(),
        };
        kings.into_iter().chain(self.entries().map(member)).collect()
    }
}
