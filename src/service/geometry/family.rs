//! The unions of rook, bishop and knight, the wider basis, and how many pieces there can be.

use serde::{Deserialize, Serialize};

use super::SIDE;
use crate::{
    board::Size,
    pieces::{
        atlas::{self, Entry, Tradition},
        lattice::{self, Union},
        mobility::Mobility,
        orbits::{self, Counts},
    },
    service::cards::Card,
};

/// Asks for the figures that no control changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FamilyRequest;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnionPiece {
    pub union: Union,
    pub card: Card,
    pub mobility: Mobility,
    /// In pawns, for the pieces of chess.
    pub value: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub unions: Vec<UnionPiece>,
    pub basis: Vec<Card>,
    /// How many of the basis are in chess, and how many in Maharajah. The king counts for the man.
    pub in_chess: usize,
    pub in_maharajah: usize,
    pub counts: Counts,
}

fn union_piece(union: Union) -> Option<UnionPiece> {
    let entry = union.entry()?;
    let mobility = entry.piece.table(Size::CHESS).ok()?.mobility();
    Some(UnionPiece { union, card: entry.into(), mobility, value: union.value() })
}

fn count_played_in(basis: &[&Entry], games: &[Tradition]) -> usize {
    let is_played = |entry: &Entry| games.iter().any(|&game| entry.belongs_to(game));
    basis.iter().filter(|entry| atlas::moving_like(&entry.piece).any(is_played)).count()
}

impl FamilyRequest {
    pub fn answer(&self) -> Family {
        let basis = lattice::basis();
        Family {
            unions: Union::all().filter_map(union_piece).collect(),
            in_chess: count_played_in(&basis, &[Tradition::Chess]),
            in_maharajah: count_played_in(&basis, &[Tradition::Chess, Tradition::Maharajah]),
            basis: basis.into_iter().map(Card::from).collect(),
            counts: orbits::counts(SIDE),
        }
    }
}

/// Asks for the counts of orbits and pieces on a square board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountsRequest {
    pub side: u8,
}

impl CountsRequest {
    /// `None` if there is no such board.
    pub fn answer(&self) -> Option<Counts> {
        Size::new(self.side, self.side).map(|_| orbits::counts(self.side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_families_have_their_known_members() {
        let family = FamilyRequest.answer();
        assert_eq!((family.basis.len(), family.in_chess, family.in_maharajah), (17, 5, 8));
        let [rook, bishop, queen, knight, chancellor, archbishop, amazon] = &family.unions[..] else {
            panic!("{} unions", family.unions.len())
        };
        assert_eq!(archbishop.mobility.mean, bishop.mobility.mean + knight.mobility.mean);
        let values = [rook, bishop, queen, knight, chancellor, amazon].map(|piece| piece.value);
        assert_eq!(values, [Some(5), Some(3), Some(9), Some(3), None, None]);
    }
}
