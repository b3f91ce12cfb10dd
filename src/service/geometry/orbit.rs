//! A vector's orbit, beside the steps of a piece.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::SIDE;
use crate::{
    board::{Size, Slope, Symmetry, Vector},
    fault::Fault,
    pieces::{
        Piece, atlas, betza,
        design::{Design, Gait},
        lattice::KNIGHT_LEAP,
    },
    service::{cards::ChosenPiece, piece::in_whole},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrbitRequest {
    /// Without one, a step of the piece; without that, the knight's.
    pub vector: Option<Vector>,
    pub piece: Option<ChosenPiece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedPiece {
    pub name: String,
    pub betza: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceSteps {
    pub name: String,
    pub steps: Vec<Vector>,
    /// For a piece with legs or curves, whose single steps would say little.
    pub are_whole_moves: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orbit {
    pub vector: Vector,
    pub members: Vec<Vector>,
    pub slope: Slope,
    pub stabiliser: Vec<Symmetry>,
    pub leaper_name: Option<String>,
    pub leaper_betza: String,
    /// The atlas pieces that step by it.
    pub users: Vec<NamedPiece>,
    /// The piece of the request, if it has one.
    pub piece: Result<Option<PieceSteps>, Fault>,
}

fn steps(piece: &Piece) -> impl Iterator<Item = Vector> {
    piece.rays().iter().map(|ray| ray.step)
}

fn piece_steps(ChosenPiece { betza, name }: &ChosenPiece) -> Result<PieceSteps, Fault> {
    let piece = atlas::parse(betza)?.piece();
    let name = atlas::title(&piece, betza, name.as_deref());
    if piece.is_straight() {
        return Ok(PieceSteps { name, steps: steps(&piece).collect(), are_whole_moves: false });
    }
    let size = Size::new(2 * SIDE - 1, 2 * SIDE - 1).expect("the grid of vectors is a board");
    let paths = piece.paths(size, size.centre()).map_err(in_whole(betza))?;
    let moves: BTreeSet<Vector> = paths.ends().map(|end| end.square - paths.from).collect();
    let steps = moves.into_iter().filter(|whole| whole.length() > 0).collect();
    Ok(PieceSteps { name, steps, are_whole_moves: true })
}

impl OrbitRequest {
    pub fn answer(&self) -> Orbit {
        let piece = self.piece.as_ref().map(piece_steps).transpose();
        let own_steps = piece.iter().flatten().flat_map(|piece| piece.steps.iter().copied());
        let own_step = own_steps.rev().find(|step| step.length() < SIDE);
        let vector = self.vector.or(own_step).unwrap_or(KNIGHT_LEAP);
        let leap = vector.leap();
        let users = atlas::ENTRIES
            .iter()
            .filter(|entry| steps(&entry.piece).any(|step| step.leap() == leap))
            .map(|entry| NamedPiece { name: entry.name.to_owned(), betza: entry.betza.to_owned() });
        Orbit {
            vector,
            members: vector.orbit(),
            slope: vector.slope(),
            stabiliser: Symmetry::ALL.into_iter().filter(|fixer| fixer.apply(vector) == vector).collect(),
            leaper_name: betza::leaper_name(leap).map(str::to_owned),
            leaper_betza: Design::default().with(leap, Some(Gait::Leap)).betza(),
            users: users.collect(),
            piece,
        }
    }
}
