//! Why the reading of a game stops.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position, Role, Square, san::SanPlus};
use thiserror::Error;

use super::{
    Side,
    descriptive::{Language, Man, Place},
    names::{MoveNumber, PrintedMove, role_name},
    note::any_of,
    start::StartError,
};
use crate::{
    fault::{Edit, Span},
    words::quoted,
};

#[derive(Clone, Debug, Error)]
#[error("{cause}")]
pub struct Problem {
    pub span: Span,
    pub cause: Cause,
    /// The best first.
    pub suggestions: Vec<Suggestion>,
    /// The board when the reading stopped.
    pub position: Chess,
    /// Where it stops only a variation: how many of the game's moves, in all lines, come before it.
    pub side_line: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub edit: Edit,
    /// The move that the edit makes on the problem's board. One that mends an earlier move has none.
    pub played: Option<Move>,
}

impl Problem {
    pub fn new(span: Span, cause: Cause, position: &Chess) -> Box<Self> {
        Box::new(Self { span, cause, suggestions: Vec::new(), position: position.clone(), side_line: None })
    }

    /// The comment that marks the place in what is written, so that no game passes for a whole one.
    pub fn comment(&self, unread: &str) -> String {
        match unread.trim() {
            "" => format!("Stuck: {self}"),
            unread => format!("Stuck: {self} Unread: {unread}"),
        }
    }

    pub fn suggest(&mut self, edit: Edit, played: Option<Move>) {
        self.suggestions.push(Suggestion { edit, played });
    }
}

/// The three classes of [`Cause`], under the names that scripts know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// The text is not a move.
    Unreadable,
    /// No legal move fits it.
    Illegal,
    /// Several do.
    Ambiguous,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error(transparent)]
    BadStart(StartError),
    #[error("The variant {} is not read: only chess and Chess960 are.", quoted(.0))]
    UnknownVariant(String),
    #[error("{} is malformed. A tag is written [Name \"value\"].", quoted(.0))]
    MalformedTag(String),
    #[error("A game may have {most} tags at most.")]
    TooManyTags { most: usize },
    #[error("This game starts at move {first_number}. Give the position at that move, as a FEN.")]
    NeedsPosition { first_number: u32 },
    #[error("These moves seem to start from a diagram that is not in the text. Set up its position.")]
    NeedsDiagram,
    #[error("This diagram cannot be read. Correct it, or set up its position.")]
    IllegibleDiagram,
    #[error("This comment has no closing brace.")]
    UnclosedComment,
    #[error("This variation has no closing bracket.")]
    UnclosedVariation,
    #[error("This bracket closes no variation.")]
    UnopenedVariation,
    #[error("A variation must follow the move that it replaces.")]
    VariationOfNoMove,
    #[error("Variations may nest {deepest} deep at most.")]
    NestedTooDeep { deepest: usize },
    #[error("{0} is not a move. Moves look like e4, Nf3, exd5 or O-O, and remarks go in braces.")]
    NotAlgebraic(PrintedMove),
    #[error("{0} is not a move in descriptive notation.")]
    NotDescriptive(PrintedMove),
    #[error("{}’s move {} is missing here, or is not written as a move.", .0.side, .0.number)]
    MissingMove(MoveNumber),
    #[error("The text is lost from {}’s move {}: no legal moves fit what is left of it.", .0.side, .0.number)]
    TextLost(MoveNumber),
    #[error("The pin {} is no legal move there. A pin is written as [[12... Nf6]].", quoted(.0))]
    PinUnmet(String),
    #[error("{printed} is illegal: {reason}.")]
    Illegal { printed: PrintedMove, reason: Illegality },
    #[error("{printed} is ambiguous: it could be {}.", any_of(.choices))]
    Ambiguous { printed: PrintedMove, choices: Vec<SanPlus> },
    #[error("{printed} is ambiguous: it could be {}, and no later move decides.", any_of(.choices))]
    AmbiguousToTheEnd { printed: PrintedMove, choices: Vec<SanPlus> },
}

impl Cause {
    /// Whether another move in its place could mend the game.
    pub fn is_of_a_move(&self) -> bool {
        matches!(
            self,
            Self::NotAlgebraic(_)
                | Self::NotDescriptive(_)
                | Self::MissingMove(_)
                | Self::Illegal { .. }
                | Self::Ambiguous { .. }
                | Self::AmbiguousToTheEnd { .. }
        )
    }

    /// Whether a position to start from could.
    pub fn is_of_the_start(&self) -> bool {
        matches!(
            self,
            Self::BadStart(_) | Self::NeedsPosition { .. } | Self::NeedsDiagram | Self::IllegibleDiagram
        )
    }

    pub fn kind(&self) -> ProblemKind {
        match self {
            Self::BadStart(_)
            | Self::IllegibleDiagram
            | Self::UnknownVariant(_)
            | Self::MalformedTag(_)
            | Self::TooManyTags { .. }
            | Self::UnclosedComment
            | Self::UnclosedVariation
            | Self::UnopenedVariation
            | Self::VariationOfNoMove
            | Self::NestedTooDeep { .. }
            | Self::NotAlgebraic(_)
            | Self::NotDescriptive(_)
            | Self::TextLost(_)
            | Self::MissingMove(_) => ProblemKind::Unreadable,
            Self::NeedsPosition { .. } | Self::NeedsDiagram | Self::PinUnmet(_) | Self::Illegal { .. } => {
                ProblemKind::Illegal
            }
            Self::Ambiguous { .. } | Self::AmbiguousToTheEnd { .. } => ProblemKind::Ambiguous,
        }
    }
}

/// Why no legal move fits a printed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegality {
    #[error("{0} is already mated")]
    AlreadyMated(Side),
    #[error("the game is over, for {0} has no move")]
    GameOver(Side),
    #[error("it does not mate")]
    NoMate,
    #[error("it does not give check")]
    NoCheck,
    #[error("it does not give that kind of check")]
    OtherCheck,
    #[error("{0}")]
    Impossible(Obstacle),
    #[error("{0} (the king is in check)")]
    ImpossibleInCheck(Obstacle),
}

impl Illegality {
    pub fn impossible(obstacle: Obstacle, chess: &Chess) -> Self {
        if chess.is_check() { Self::ImpossibleInCheck(obstacle) } else { Self::Impossible(obstacle) }
    }
}

/// What the board does not allow. Descriptive names are given in the language of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Obstacle {
    #[error("{0} cannot pass")]
    CannotPass(Side),
    #[error("{0} cannot castle now")]
    CannotCastle(Side),
    #[error("{0} cannot castle on that side now")]
    CannotCastleThere(Side),
    #[error("there is nothing to capture on {0}")]
    NothingToCapture(Square),
    #[error("{side} has no {} that can go to {to}", .role.map_or("man", role_name))]
    CannotReach { side: Side, role: Option<Role>, to: Square },
    #[error("{side} has no {} that can go to {to} from there", .role.map_or("man", role_name))]
    CannotReachFromThere { side: Side, role: Option<Role>, to: Square },
    #[error("it is no capture en passant")]
    NotEnPassant,
    #[error("the pawn does not promote")]
    NoPromotion,
    #[error("going to {} would be a capture", .place.name(*.language))]
    WouldCapture { place: Place, language: Language },
    #[error("{side} has no {} that can go to {}", .man.name(*.language), .place.name(*.language))]
    CannotGo { side: Side, man: Man, place: Place, language: Language },
    #[error("{side} has no {} that can take a {}", .man.name(*.language), .victim.name(*.language))]
    CannotTake { side: Side, man: Man, victim: Man, language: Language },
    #[error("{side} has no {} that can do that", .man.name(*.language))]
    CannotDoThat { side: Side, man: Man, language: Language },
}
