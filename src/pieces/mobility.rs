//! How freely a piece travels: move counts, distances and colour.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Men, Pattern, Table,
    routes::{self, Distances},
};
use crate::board::Square;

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
    fn of(mut changes: impl Iterator<Item = bool>) -> Option<Self> {
        let first = changes.next()?;
        let colour = if first { Self::Alternates } else { Self::Bound };
        Some(if changes.all(|change| change == first) { colour } else { Self::Free })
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
    table: &'a Table,
    men: &'a Men,
    /// From each square.
    pub patterns: Vec<Pattern>,
}

impl<'a> MoveGraph<'a> {
    pub fn new(table: &'a Table, men: &'a Men) -> Self {
        Self { table, men, patterns: table.iter().map(|paths| paths.pattern(men)).collect() }
    }

    /// The number of moves from each square; `None` where another man stands.
    pub fn counts(&self) -> Vec<Option<usize>> {
        let squares = self.men.size().squares().zip(&self.patterns);
        squares.map(|(square, pattern)| self.men.at(square).is_none().then(|| pattern.move_count())).collect()
    }

    /// From each square, the fewest moves to each. A route may capture an enemy and go on without him.
    pub fn distances(&self) -> Vec<Distances> {
        routes::distances(self.table, self.men, &self.patterns)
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
            self.patterns[size.index(from)].ends().map(move |to| to.is_dark() != from.is_dark())
        });
        Mobility {
            mean: counts.iter().sum::<usize>() as f64 / counts.len().max(1) as f64,
            min: counts.iter().copied().min().unwrap_or(0),
            max: counts.iter().copied().max().unwrap_or(0),
            diameter,
            connected,
            colour: Colour::of(changes).unwrap_or_else(|| self.table.colour_among_men()),
        }
    }
}

impl Table {
    /// The figures on an empty board.
    pub fn mobility(&self) -> Mobility {
        MoveGraph::new(self, &Men::empty(self.size())).mobility()
    }

    /// Where the piece can stand after exactly this many moves on an empty board.
    pub fn reach(&self, from: Square, moves: usize) -> Vec<Square> {
        let men = Men::empty(self.size());
        let patterns = MoveGraph::new(self, &men).patterns;
        let mut squares = BTreeSet::from([from]);
        for _ in 0..moves {
            squares =
                squares.into_iter().flat_map(|square| patterns[men.size().index(square)].ends()).collect();
        }
        squares.into_iter().collect()
    }

    /// The colour of all the moves that hurdles and victims could give the piece.
    pub fn colour_among_men(&self) -> Colour {
        let changes = self
            .iter()
            .flat_map(|paths| paths.ends().map(|end| end.square.is_dark() != paths.from.is_dark()));
        Colour::of(changes).unwrap_or(Colour::Bound)
    }
}
