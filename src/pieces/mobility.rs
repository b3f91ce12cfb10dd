//! How freely a piece travels: move counts, distances and colour.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Hop, Men, Piece, Ray,
    routes::{self, Distances},
};
use crate::board::{Size, Square};

/// What a piece's moves do to the colour of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// No move changes it.
    Bound,
    /// Every move changes it.
    Alternates,
    Free,
}

impl Colour {
    /// From whether each move changes the colour; `None` without a move.
    fn of(changes: impl Iterator<Item = bool>) -> Option<Self> {
        let each = changes.map(|change| if change { Self::Alternates } else { Self::Bound });
        each.reduce(|a, b| if a == b { a } else { Self::Free })
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Bound => "colour-bound",
            Self::Alternates => "changes colour every move",
            Self::Free => "not colour-bound",
        }
    }
}

/// A piece's figures over all the squares where it can stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mobility {
    pub mean: f64,
    pub min: usize,
    pub max: usize,
    /// The most moves needed between two squares that the piece can travel between.
    pub diameter: usize,
    /// Whether it can travel from every square to every other.
    pub connected: bool,
    pub colour: Colour,
}

/// The moves of one piece from every square, the other men standing still.
pub struct MoveGraph<'a> {
    piece: &'a Piece,
    men: &'a Men,
    moves: Vec<Vec<usize>>,
}

impl<'a> MoveGraph<'a> {
    pub fn new(piece: &'a Piece, men: &'a Men) -> Self {
        let size = men.size();
        let from = |square| piece.moves(men, square).into_iter().map(|to| size.index(to)).collect();
        Self { piece, men, moves: size.squares().map(from).collect() }
    }

    /// The number of moves from each square; `None` where another man stands.
    pub fn counts(&self) -> Vec<Option<usize>> {
        let squares = self.men.size().squares().zip(&self.moves);
        squares.map(|(square, moves)| self.men.at(square).is_none().then_some(moves.len())).collect()
    }

    /// From each square, the fewest moves to each. A route may capture an enemy and go on without him.
    pub fn distances(&self) -> Vec<Distances> {
        routes::distances(self.piece, self.men, &self.moves)
    }

    pub fn mobility(&self) -> Mobility {
        self.mobility_with(&self.distances())
    }

    /// For a caller that has the distances already.
    pub fn mobility_with(&self, distances: &[Distances]) -> Mobility {
        let size = self.men.size();
        let free: Vec<Square> = size.squares().filter(|&square| self.men.at(square).is_none()).collect();
        let counts: Vec<usize> = self.counts().into_iter().flatten().collect();
        let mut diameter = 0;
        let mut connected = true;
        for &from in &free {
            let distances = &distances[size.index(from)].moves;
            diameter = distances.iter().flatten().fold(diameter, |most, &d| most.max(d.into()));
            connected &= free.iter().all(|&to| distances[size.index(to)].is_some());
        }
        let changes = free.iter().flat_map(|&from| {
            self.moves[size.index(from)].iter().map(move |&to| size.square(to).is_dark() != from.is_dark())
        });
        Mobility {
            mean: counts.iter().sum::<usize>() as f64 / counts.len().max(1) as f64,
            min: counts.iter().copied().min().unwrap_or(0),
            max: counts.iter().copied().max().unwrap_or(0),
            diameter,
            connected,
            colour: Colour::of(changes).unwrap_or_else(|| self.piece.colour_among_men(size)),
        }
    }
}

impl Piece {
    /// The figures on an empty board.
    pub fn mobility(&self, size: Size) -> Mobility {
        MoveGraph::new(self, &Men::empty(size)).mobility()
    }

    /// Where it can stand after exactly this many moves on an empty board.
    pub fn reach(&self, size: Size, from: Square, moves: usize) -> Vec<Square> {
        let men = Men::empty(size);
        let mut squares = BTreeSet::from([from]);
        for _ in 0..moves {
            squares = squares.into_iter().flat_map(|square| self.moves(&men, square)).collect();
        }
        squares.into_iter().collect()
    }

    /// The colour of all the moves that hurdles and victims could give the piece.
    pub fn colour_among_men(&self, size: Size) -> Colour {
        let changes = |ray: &Ray| {
            let Ray { step, range, hop, .. } = *ray;
            let fits = move |n: &u8| {
                n * step.x.unsigned_abs() < size.files() && n * step.y.unsigned_abs() < size.ranks()
            };
            let shortest = if hop == Hop::Never { 1 } else { 2 };
            (shortest..=range).take_while(fits).map(move |n| step.changes_colour() && n % 2 == 1)
        };
        Colour::of(self.rays().iter().flat_map(changes)).unwrap_or(Colour::Bound)
    }
}
