//! The men of an endgame, and their legal moves square by square.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Square, Symmetry, Vector},
    pieces::{Hop, Man, Mode, Piece, Ray},
};

/// The most men, kings included.
pub const MOST_MEN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.king()]
    }

    /// Its king's place among the men.
    pub fn king(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["White", "Black"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub size: Size,
    /// The two kings, White's pieces, then Black's, which are turned half a circle.
    pub men: Vec<(Side, Piece)>,
}

/// Where each of the material's men stands; `None` once he is captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub squares: [Option<Square>; MOST_MEN],
    pub turn: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub man: usize,
    pub to: Square,
}

impl Position {
    pub fn man_on(&self, square: Square) -> Option<usize> {
        self.squares.iter().position(|&stands| stands == Some(square))
    }

    pub fn after(mut self, Move { man, to }: Move) -> Self {
        self.man_on(to).into_iter().for_each(|victim| self.squares[victim] = None);
        self.squares[man] = Some(to);
        self.turn = self.turn.other();
        self
    }

    /// The position with a man put on a square. Whoever stood there takes his old one.
    pub fn with(mut self, man: usize, to: Square) -> Self {
        self.man_on(to).into_iter().for_each(|other| self.squares[other] = self.squares[man]);
        self.squares[man] = Some(to);
        self
    }

    pub fn has_overlap(&self) -> bool {
        self.squares
            .iter()
            .enumerate()
            .any(|(man, square)| square.is_some_and(|square| self.man_on(square) != Some(man)))
    }
}

impl Material {
    pub fn new(size: Size, white: Vec<Piece>, black: Vec<Piece>) -> Result<Self, String> {
        let count = white.len() + black.len() + 2;
        if !(3..=MOST_MEN).contains(&count) {
            return Err(format!(
                "That makes {count} men with the kings. An endgame may have 3 to {MOST_MEN}."
            ));
        }
        let steps = [Vector::new(1, 0), Vector::new(1, 1)].into_iter().flat_map(Vector::orbit);
        let king = Piece::new(steps.map(|step| Ray {
            step,
            range: 1,
            mode: Mode::Both,
            hop: Hop::Never,
            lame: false,
        }));
        let mut men = Side::BOTH.map(|side| (side, king.clone())).to_vec();
        men.extend(white.into_iter().map(|piece| (Side::White, piece)));
        men.extend(black.into_iter().map(|piece| (Side::Black, piece.turned(Symmetry::HalfTurn))));
        Ok(Self { size, men })
    }

    /// The men other than the kings.
    pub fn pieces(&self) -> &[(Side, Piece)] {
        &self.men[2..]
    }

    pub fn is_armed(&self, side: Side) -> bool {
        self.pieces().iter().any(|piece| piece.0 == side)
    }

    /// Visits a side's moves, those that leave its king in check included. A move may come twice.
    pub fn each_try(&self, position: &Position, side: Side, mut visit: impl FnMut(Move)) {
        let at = |square| {
            position.man_on(square).map(|man| if self.men[man].0 == side { Man::Friend } else { Man::Enemy })
        };
        for (man, (_, piece)) in self.men.iter().enumerate().filter(|(_, man)| man.0 == side) {
            let Some(from) = position.squares[man] else { continue };
            for ray in piece.rays() {
                ray.walk(self.size, at, from, |target| {
                    if target.is_legal() {
                        visit(Move { man, to: target.square });
                    }
                });
            }
        }
    }

    pub fn in_check(&self, position: &Position, side: Side) -> bool {
        let mut is_attacked = false;
        self.each_try(position, side.other(), |tried| {
            is_attacked |= Some(tried.to) == position.squares[side.king()]
        });
        is_attacked
    }

    pub fn is_legal(&self, position: &Position) -> bool {
        !position.has_overlap() && !self.in_check(position, position.turn.other())
    }

    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_try(position, position.turn, |tried| {
            if !moves.contains(&tried) && !self.in_check(&position.after(tried), position.turn) {
                moves.push(tried);
            }
        });
        moves
    }

    /// Why a position cannot occur, if it cannot.
    pub fn objection(&self, position: &Position) -> Option<String> {
        let (waiting, [white, black, ..]) = (position.turn.other(), position.squares);
        let Some((white, black)) = white.zip(black) else {
            return Some("Both kings must be on the board.".to_owned());
        };
        if let Some(cause) =
            position.squares.iter().flatten().find_map(|&square| self.size.check(square).err())
        {
            Some(cause)
        } else if position.has_overlap() {
            Some("Two men stand on one square.".to_owned())
        } else if (white - black).length() == 1 {
            Some("The kings cannot stand next to each other.".to_owned())
        } else {
            self.in_check(position, waiting).then(|| {
                format!("{} is in check, so it cannot be {}’s move.", waiting.name(), position.turn.name())
            })
        }
    }
}
