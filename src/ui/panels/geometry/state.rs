//! The essay's state: how each chapter's figure has been set.

use std::{fmt::Display, mem};

use crate::{
    board::{Size, Symmetry, Vector},
    pieces::lattice::Union,
    service::{cards::ChosenPiece, geometry::SIDE},
    ui::state::{Choice, Complaint, History, LinkReader, LinkWriter, PanelState, choices},
    words::quoted,
};

/// How many presses a link keeps. Earlier ones are merged into one.
const MOST_PRESSES: usize = 12;
pub const MOST_MOVES: usize = 6;

const OPENING_UNION: Union = Union { rook: false, bishop: true, knight: true };
const OPENING_TURNED: &str = "WfF";
const OPENING_DESIGN: &str = "WNN(4,1)";
const OPENING_MOVES: usize = 1;

choices!(Symmetry {
    Identity: "e", "identity";
    QuarterTurn: "r90", "quarter turn";
    HalfTurn: "r180", "half turn";
    ThreeQuarterTurn: "r270", "three-quarter turn";
    MirrorFiles: "mx", "left-right mirror";
    MirrorRanks: "my", "top-bottom mirror";
    MirrorDiagonal: "md", "diagonal mirror";
    MirrorAntidiagonal: "ma", "other diagonal mirror";
});

/// A piece whose colours are followed move by move. Its key is its Betza string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walker {
    Knight,
    Bishop,
    Archbishop,
    Nightrider,
}

choices!(Walker {
    Knight: "N", "Knight";
    Bishop: "B", "Bishop";
    Archbishop: "BN", "Both";
    Nightrider: "NN", "Nightrider";
});

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The two pieces that are combined. Either may be no piece.
    pub first_union: Union,
    pub second_union: Union,
    pub turned_piece: String,
    pub presses: Vec<Symmetry>,
    pub vector: Option<Vector>,
    /// A piece whose steps are shown among the orbits.
    pub orbits_piece: Option<ChosenPiece>,
    /// Of the board whose orbits are counted.
    pub side: u8,
    pub design: String,
    pub walker: Walker,
    pub moves: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    ShowUnion(Union),
    CombineFirst(Union),
    CombineSecond(Union),
    TurnPiece(&'static str),
    TypeTurnedPiece(String),
    Press(Symmetry),
    /// The presses of a cell in the table of products.
    PressPair(Symmetry, Symmetry),
    ClearPresses,
    ShowOrbit(Vector),
    ShowOrbitsOf(ChosenPiece),
    SlideSide(u8),
    Design(String),
    TypeDesign(String),
    Walk(Walker),
    ShowMoves(usize),
}

pub fn link_to_orbits(piece: ChosenPiece) -> String {
    State::link_after(Action::ShowOrbitsOf(piece))
}

#[derive(Debug, thiserror::Error)]
enum LinkError {
    #[error("{} is not some of R, B and N, in that order.", quoted(.0))]
    NotAUnion(String),
    #[error("{} is not a vector of the grid, such as 2,-1.", quoted(.0))]
    NotAVector(String),
    #[error("A link keeps {MOST_PRESSES} presses.")]
    TooManyPresses,
}

fn parse_union(text: &str) -> Result<Union, impl Display + use<>> {
    let union = Union { rook: text.contains('R'), bishop: text.contains('B'), knight: text.contains('N') };
    if union.to_string() == text { Ok(union) } else { Err(LinkError::NotAUnion(text.to_owned())) }
}

fn parse_vector(text: &str) -> Result<Vector, impl Display + use<>> {
    let side = |text: &str| text.parse::<i8>().ok().filter(|side| side.unsigned_abs() < SIDE);
    let vector = text.split_once(',').and_then(|(x, y)| Some(Vector::new(side(x)?, side(y)?)));
    vector.filter(|vector| vector.length() > 0).ok_or_else(|| LinkError::NotAVector(text.to_owned()))
}

fn read_presses(link: &mut LinkReader) -> Vec<Symmetry> {
    let mut presses = link.list("turns", LinkReader::parse_choice);
    if presses.len() > MOST_PRESSES {
        presses.truncate(MOST_PRESSES);
        link.complain(Complaint::cut_short("turns", LinkError::TooManyPresses));
    }
    presses
}

impl State {
    fn press(&mut self, symmetry: Symmetry) {
        if self.presses.len() == MOST_PRESSES {
            self.presses = vec![Symmetry::product(mem::take(&mut self.presses))];
        }
        self.presses.push(symmetry);
    }
}

impl PanelState for State {
    type Action = Action;

    const PATH: &str = "geometry";

    fn read(link: &mut LinkReader) -> Self {
        Self {
            first_union: link.read("union", parse_union).unwrap_or(OPENING_UNION),
            second_union: link.read("and", parse_union).unwrap_or_default(),
            turned_piece: link.text_or("piece", OPENING_TURNED),
            presses: read_presses(link),
            vector: link.read("vector", parse_vector),
            orbits_piece: link
                .text("orbits")
                .map(|betza| ChosenPiece { name: link.text("name").map(str::to_owned), ..betza.into() }),
            side: link.number("side", Size::MIN..=Size::MAX).unwrap_or(SIDE),
            design: link.text_or("design", OPENING_DESIGN),
            walker: link.choice("walker"),
            moves: link.number("moves", 0..=MOST_MOVES).unwrap_or(OPENING_MOVES),
        }
    }

    fn write(&self, link: &mut LinkWriter) {
        link.set_unless("union", self.first_union, OPENING_UNION);
        link.set_unless("and", self.second_union, Union::default());
        link.set_unless("piece", self.turned_piece.as_str(), OPENING_TURNED);
        link.list("turns", self.presses.iter().map(|press| press.key()));
        link.set_if_some("vector", self.vector.map(|Vector { x, y }| format!("{x},{y}")));
        if let Some(ChosenPiece { betza, name }) = &self.orbits_piece {
            link.set("orbits", betza);
            link.set_if_some("name", name.as_ref());
        }
        link.set_unless("side", self.side, SIDE);
        link.set_unless("design", self.design.as_str(), OPENING_DESIGN);
        link.choice("walker", self.walker);
        link.set_unless("moves", self.moves, OPENING_MOVES);
    }

    fn apply(&mut self, action: Action) -> History {
        let history = match action {
            Action::TypeTurnedPiece(_) | Action::SlideSide(_) | Action::TypeDesign(_) => History::Adjust,
            _ => History::Step,
        };
        match action {
            Action::ShowUnion(union) => {
                self.first_union = union;
                self.second_union = Union::default();
            }
            Action::CombineFirst(union) => self.first_union = union,
            Action::CombineSecond(union) => self.second_union = union,
            Action::TurnPiece(betza) => self.turned_piece = betza.to_owned(),
            Action::TypeTurnedPiece(betza) => self.turned_piece = betza,
            Action::Press(symmetry) => self.press(symmetry),
            Action::PressPair(first, second) => self.presses = vec![first, second],
            Action::ClearPresses => self.presses.clear(),
            Action::ShowOrbit(vector) => self.vector = Some(vector),
            Action::ShowOrbitsOf(piece) => {
                self.orbits_piece = Some(piece);
                self.vector = None;
            }
            Action::SlideSide(side) => self.side = side,
            Action::Design(betza) | Action::TypeDesign(betza) => self.design = betza,
            Action::Walk(walker) => self.walker = walker,
            Action::ShowMoves(moves) => self.moves = moves,
        }
        history
    }
}

#[cfg(test)]
mod tests;
