//! A piece under the symmetries of the square.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Symmetry, Vector},
    fault::Fault,
    pieces::{Piece, atlas, lattice::KNIGHT_LEAP},
    service::{cards::Thumbnail, piece::in_whole},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SymmetryRequest {
    pub betza: String,
    /// Applied in order.
    pub presses: Vec<Symmetry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SymmetryView {
    pub name: String,
    /// Before any press.
    pub picture: Thumbnail,
    /// All the presses but the last, as one.
    pub before_last: Symmetry,
    /// All the presses, as one.
    pub product: Symmetry,
    /// What the same presses give in the opposite order.
    pub reversed: Symmetry,
    /// A vector to watch, and where it is now.
    pub arrow: Vector,
    pub arrow_now: Vector,
    /// The symmetries that leave the piece's moves as they are.
    pub keepers: Vec<Symmetry>,
    /// What the symmetries move that the picture does not show.
    pub unseen: Vec<String>,
    /// A row's symmetry, then a column's, both in the order of [`Symmetry::ALL`].
    pub table: [[Symmetry; 8]; 8],
}

/// A square board with a middle, and with room for the piece's leaps where a board can have it.
fn board_around(piece: &Piece) -> Size {
    let shortest = if piece.is_straight() { 3 } else { 4 };
    let side = 2 * piece.longest_leap().clamp(shortest, 7) + 1;
    Size::new(side, side).expect("sides from 7 to 15 are allowed")
}

fn unseen(piece: &Piece) -> Vec<String> {
    let reasons = [
        (piece.has_first_moves(), "Its first moves start from ranks 1 and 2, and those ranks turn with it."),
        (piece.joins_side_edges(), "It goes round the board’s side edges, and those edges turn with it."),
    ];
    reasons.into_iter().filter(|&(applies, _)| applies).map(|(_, reason)| reason.to_owned()).collect()
}

impl SymmetryRequest {
    pub fn answer(&self) -> Result<SymmetryView, Fault> {
        let piece = atlas::parse(&self.betza)?.piece();
        let size = board_around(&piece);
        let table = piece.table(size).map_err(in_whole(&self.betza))?;
        let presses = || self.presses.iter().copied();
        let product = Symmetry::product(presses());
        Ok(SymmetryView {
            name: atlas::title(&piece, &self.betza, None),
            picture: Thumbnail::new(table.from(size.centre())),
            before_last: Symmetry::product(presses().take(self.presses.len().saturating_sub(1))),
            product,
            reversed: Symmetry::product(presses().rev()),
            arrow: KNIGHT_LEAP,
            arrow_now: product.apply(KNIGHT_LEAP),
            keepers: Symmetry::ALL
                .into_iter()
                .filter(|&symmetry| piece.is_kept_by(symmetry, &table))
                .collect(),
            unseen: unseen(&piece),
            table: Symmetry::ALL.map(|first| Symmetry::ALL.map(|second| first.then(second))),
        })
    }
}
