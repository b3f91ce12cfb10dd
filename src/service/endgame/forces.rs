//! The men of an endgame as a user gives them, and whether they can be solved.

use serde::{Deserialize, Serialize};

use crate::{
    board::Size,
    endgame::{EndgameError, Keep, ManId, Material, Megabytes, Side, check_memory},
    fault::Fault,
    pieces::{
        Piece,
        atlas::{self, Entry},
    },
    service::cards::ChosenPiece,
};

/// The pieces of each side, in Betza notation. Kings are implied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forces {
    pub white: Vec<ChosenPiece>,
    pub black: Vec<ChosenPiece>,
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("{fault}")]
    Piece { betza: String, fault: Fault },
    #[error(transparent)]
    Endgame(#[from] EndgameError),
}

/// One of the men, for drawing and naming him.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: ManId,
    pub side: Side,
    pub betza: String,
    pub name: String,
}

/// A piece whose string has been read.
pub(super) struct KnownPiece {
    pub side: Side,
    pub betza: String,
    pub piece: Piece,
    /// `None` for a piece that the user has named.
    pub entry: Option<&'static Entry>,
    pub own_name: Option<String>,
    /// Whether its string has moves that only a game's history allows.
    pub has_unplayed_moves: bool,
}

impl KnownPiece {
    pub fn name(&self) -> String {
        self.own_name.as_deref().or(self.entry.map(|entry| entry.name)).unwrap_or(&self.betza).to_owned()
    }
}

/// Forces that have been read, and that fit the memory.
pub(super) struct CheckedForces {
    pub material: Material,
    pub pieces: Vec<KnownPiece>,
}

fn read_piece(side: Side, ChosenPiece { betza, name }: &ChosenPiece) -> Result<KnownPiece, Refusal> {
    match atlas::parse(betza) {
        Ok(parsed) => {
            let piece = parsed.piece();
            let written = &betza[parsed.span.clone()];
            let own_name = atlas::own_name(name.as_deref()).map(str::to_owned);
            let entry = atlas::commoner_called(&piece, written, name.as_deref().unwrap_or_default());
            Ok(KnownPiece {
                side,
                betza: written.to_owned(),
                entry: entry.filter(|_| own_name.is_none()),
                own_name,
                has_unplayed_moves: parsed.has_undrawn_moves(),
                piece,
            })
        }
        Err(error) => Err(Refusal::Piece { betza: betza.to_owned(), fault: error.into() }),
    }
}

impl Forces {
    /// From Betza strings alone.
    pub fn new(white: &[impl AsRef<str>], black: &[impl AsRef<str>], size: Size) -> Self {
        Self {
            white: white.iter().map(Into::into).collect(),
            black: black.iter().map(Into::into).collect(),
            size,
        }
    }

    pub fn of(&self, side: Side) -> &[ChosenPiece] {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }

    pub(super) fn check(&self, keep: Keep, memory: Megabytes) -> Result<CheckedForces, Refusal> {
        let read_side = |side| self.of(side).iter().map(move |chosen| read_piece(side, chosen));
        let pieces: Vec<KnownPiece> = Side::BOTH.into_iter().flat_map(read_side).collect::<Result<_, _>>()?;
        let of = |side| {
            pieces.iter().filter(|known| known.side == side).map(|known| known.piece.clone()).collect()
        };
        let material =
            Material::new(self.size, of(Side::White), of(Side::Black)).map_err(|error| match error {
                EndgameError::Piece { index, cause } => {
                    let betza = self.white.iter().chain(&self.black).collect::<Vec<_>>()[index].betza.clone();
                    Refusal::Piece { fault: Fault::new(0..betza.len(), cause.to_string()), betza }
                }
                other => other.into(),
            })?;
        check_memory(&material, keep, memory)?;
        Ok(CheckedForces { material, pieces })
    }
}

#[cfg(feature = "page")]
impl Forces {
    /// King and piece against king.
    pub fn lone(piece: impl Into<ChosenPiece>, size: Size) -> Self {
        Self { white: vec![piece.into()], black: Vec::new(), size }
    }

    pub fn piece_count(&self) -> usize {
        self.white.len() + self.black.len()
    }

    /// Whether an endgame may have another piece.
    pub fn has_room(&self) -> bool {
        self.piece_count() < crate::endgame::MOST_PIECES
    }

    /// Whether a side may do with one piece less.
    pub fn can_spare(&self, side: Side) -> bool {
        side == Side::Black || self.white.len() > 1
    }

    /// Whether its table is worth ending a worker for, once it is no longer needed.
    pub fn is_large(&self) -> bool {
        match self.piece_count() {
            0 | 1 => false,
            2 => self.size.area() > Size::CHESS.area(),
            _ => true,
        }
    }
}

impl CheckedForces {
    /// The kings, then the pieces.
    pub fn members(&self) -> Vec<Member> {
        let member = |id| match id {
            ManId::King(side) => Member { id, side, betza: "K".to_owned(), name: "King".to_owned() },
            ManId::Piece(index) => {
                let piece = &self.pieces[index];
                Member { id, side: piece.side, betza: piece.betza.clone(), name: piece.name() }
            }
        };
        ManId::all(self.pieces.len()).map(member).collect()
    }
}
