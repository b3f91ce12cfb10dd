//! A descriptive move is a filter on the legal moves. The reader and the writer share this one.

use std::cmp::Ordering;

use shakmaty::{CastlingSide as Wing, Color, File, Move, Position, Role, Square, attacks};

use crate::notation::TrackedPosition;

/// The name of a file, or of a pair of them: `B`, `KB`, or `K` for the king's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileName {
    pub wing: Option<Wing>,
    /// Rook, knight or bishop; `None` on the two middle files.
    pub piece: Option<Role>,
}

impl FileName {
    pub fn full(file: File) -> Self {
        let piece = match file {
            File::A | File::H => Some(Role::Rook),
            File::B | File::G => Some(Role::Knight),
            File::C | File::F => Some(Role::Bishop),
            File::D | File::E => None,
        };
        Self { wing: Some(Wing::from_king_side(file >= File::E)), piece }
    }

    pub fn short(file: File) -> Self {
        let full = Self::full(file);
        Self { wing: full.wing.filter(|_| full.piece.is_none()), ..full }
    }

    fn contains(self, file: File) -> bool {
        self == Self::full(file) || self == Self::short(file)
    }
}

/// A square, or part of one, with the rank counted from the mover's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub file: Option<FileName>,
    pub rank: Option<u8>,
}

impl Place {
    pub fn of(square: Square, side: Color, name: fn(File) -> FileName) -> Self {
        Self { file: Some(name(square.file())), rank: Some(rank_number(square, side)) }
    }

    pub fn contains(self, square: Square, side: Color) -> bool {
        self.rank.is_none_or(|rank| rank == rank_number(square, side))
            && self.file.is_none_or(|name| name.contains(square.file()))
    }
}

/// From 1 to 8, as a side counts.
fn rank_number(square: Square, side: Color) -> u8 {
    side.relative_rank(square.rank()) as u8 + 1
}

/// A mover or a victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub role: Role,
    /// Before the letter: a pawn's file, or a piece's wing.
    pub prefix: Option<FileName>,
    /// In brackets after it.
    pub place: Option<Place>,
}

/// How well a move fits. A worse fit compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// A rook or knight is named for where it stands, though it began on the other wing.
    pub by_position: bool,
    pub unmarked_check: bool,
}

impl Fit {
    pub fn is_perfect(self) -> bool {
        self == Self::default()
    }
}

/// How a name fits a man. A worse fit compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    Exact,
    /// See [`Fit::by_position`].
    ByPosition,
}

impl Man {
    pub fn plain(role: Role) -> Self {
        Self { role, prefix: None, place: None }
    }

    /// How this names the man of that role on a square, if it does.
    pub fn names(self, role: Role, square: Square, position: &TrackedPosition) -> Option<Naming> {
        let placed = |place: Place| place.contains(square, position.chess.turn());
        if role != self.role || !self.place.is_none_or(placed) {
            return None;
        }
        let Some(prefix) = self.prefix else { return Some(Naming::Exact) };
        if role == Role::Pawn {
            return prefix.contains(square.file()).then_some(Naming::Exact);
        }
        let origin = origin(position, square);
        if origin == prefix.wing {
            return Some(Naming::Exact);
        }
        let stands_there = standing(position, square).is_none_or(|wing| Some(wing) == prefix.wing);
        if role == Role::Bishop || !stands_there {
            return None;
        }
        Some(if origin.is_some() { Naming::ByPosition } else { Naming::Exact })
    }
}

/// The wing on which a piece began; a bishop's colour tells.
pub fn origin(position: &TrackedPosition, square: Square) -> Option<Wing> {
    let piece = position.chess.board().piece_at(square)?;
    match piece.role {
        Role::Bishop => Some(Wing::from_king_side(square.is_light() == piece.color.is_white())),
        _ => position.origin(square),
    }
}

/// The wing towards which a piece stands further than all the others of its kind.
pub fn standing(position: &TrackedPosition, square: Square) -> Option<Wing> {
    let board = position.chess.board();
    let others = board.by_piece(board.piece_at(square)?).without(square);
    let beyond =
        |order| others.any() && others.into_iter().all(|other| square.file().cmp(&other.file()) == order);
    if beyond(Ordering::Greater) {
        Some(Wing::KingSide)
    } else if beyond(Ordering::Less) {
        Some(Wing::QueenSide)
    } else {
        None
    }
}

/// Where the captured man stands.
pub fn victim_square(played: Move) -> Square {
    match played {
        Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
        _ => played.to(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    To(Place),
    Takes(Man),
    /// A capture on a square; with no square, any capture.
    TakesOn(Place),
    Castles(Option<Wing>),
    /// A pawn goes one or two squares.
    Advances(u8),
    Interposes,
    /// Only the man and the signs are given, as in "Q. checks".
    Any,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    #[default]
    Absent,
    /// "Mate" printed apart from the move. It may mean that mate follows.
    Announced,
    Check,
    Discovered,
    /// `++`, which some books use for mate.
    DoubleOrMate,
    Double,
    Mate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub man: Man,
    pub action: Action,
    pub promotion: Option<Role>,
    pub en_passant: bool,
    pub sign: Sign,
}

impl Pattern {
    pub fn new(man: Man, action: Action) -> Self {
        Self { man, action, promotion: None, en_passant: false, sign: Sign::Absent }
    }

    /// On a pawn that promotes, the bracket of `PxR(Q)` is the new piece, not the rook's file.
    pub fn for_promotion(mut self) -> Self {
        if let Action::Takes(victim) = &mut self.action
            && let Some(Place { file: Some(name), rank: None }) = victim.place
            && name.wing.is_some() != name.piece.is_some()
            && name.wing != Some(Wing::KingSide)
            && self.promotion.is_none()
        {
            victim.place = None;
            self.promotion = name.piece.or(Some(Role::Queen));
        }
        self
    }

    /// How the men of a legal move are named, if it fits all but the check sign.
    pub fn allows(self, played: Move, position: &TrackedPosition) -> Option<Naming> {
        let chess = &position.chess;
        let from = played.from()?;
        let mover = self.man.names(played.role(), from, position)?;
        let this = if played.is_promotion() { self.for_promotion() } else { self };
        let promotion = this.promotion.or(played.is_promotion().then_some(Role::Queen));
        if played.promotion() != promotion || (this.en_passant && !played.is_en_passant()) {
            return None;
        }
        let fits = match this.action {
            Action::Castles(wing) => {
                played.is_castle() && wing.is_none_or(|_| wing == played.castling_side())
            }
            _ if played.is_castle() => false,
            Action::To(place) => !played.is_capture() && place.contains(played.to(), chess.turn()),
            Action::TakesOn(place) => played.is_capture() && place.contains(played.to(), chess.turn()),
            Action::Takes(victim) => {
                let victim = victim.names(played.capture()?, victim_square(played), position)?;
                return Some(mover.max(victim));
            }
            Action::Advances(steps) => !played.is_capture() && from.distance(played.to()) == u32::from(steps),
            Action::Interposes => {
                let line = chess.checkers().first().zip(chess.board().king_of(chess.turn()));
                line.is_some_and(|(checker, king)| attacks::between(checker, king).contains(played.to()))
            }
            Action::Any => true,
        };
        fits.then_some(mover)
    }

    /// How a legal move fits, with the position that it leads to.
    pub fn fit(self, played: Move, position: &TrackedPosition) -> Option<(Fit, TrackedPosition)> {
        let by_position = self.allows(played, position)? == Naming::ByPosition;
        let after = position.after(played);
        let checkers = after.chess.checkers();
        let true_sign = match self.sign {
            Sign::Absent | Sign::Announced => true,
            Sign::Check => checkers.any(),
            Sign::Discovered => checkers.without(played.to()).any(),
            Sign::DoubleOrMate => checkers.more_than_one() || after.chess.is_checkmate(),
            Sign::Double => checkers.more_than_one(),
            Sign::Mate => after.chess.is_checkmate(),
        };
        let unmarked_check = self.sign == Sign::Absent && checkers.any();
        true_sign.then_some((Fit { by_position, unmarked_check }, after))
    }
}
