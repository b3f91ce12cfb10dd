//! One game move by move, for the board, and a starting position that is being set up.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Chess, Color, Move, Piece, Position, Setup, fen::Fen, san::SanPlus};

use super::convert::{Format, Kind, Layout, Notation, Note, Spelling, Target};
use crate::{
    board::Square,
    fault::{Fault, Span},
    notation::{self, Item, MARKS, Reader, Repairs, Replay, move_number, start},
};

/// The most moves of one game that the move list shows, variations included.
pub const LISTED: usize = 3000;

/// The FEN letter of the man on each square, from a1 along the ranks.
pub type Diagram = Vec<Option<char>>;

fn diagram(board: &Board) -> Diagram {
    shakmaty::Square::ALL.into_iter().map(|square| board.piece_at(square).map(Piece::char)).collect()
}

fn ends(played: Move, turn: Color) -> Option<(Square, Square)> {
    let ours = |square: shakmaty::Square| Square::new(square.file() as u8, square.rank() as u8);
    let to = played.castling_side().map_or(played.to(), |side| side.king_to(turn));
    Some((ours(played.from()?), ours(to)))
}

/// Asks for the first game of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub text: String,
    pub notation: Notation,
    pub fen: String,
    pub spelling: Spelling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub diagram: Diagram,
    pub fen: String,
}

impl From<&Chess> for Scene {
    fn from(chess: &Chess) -> Self {
        Self { diagram: diagram(chess.board()), fen: start::fen(chess) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    /// "12." or "12...".
    pub number: String,
    pub is_white: bool,
    pub algebraic: String,
    pub descriptive: String,
    pub comments: Vec<String>,
    /// How many variations deep it lies.
    pub depth: usize,
    /// The move before it in its line, by index.
    pub parent: Option<usize>,
    pub ends: Option<(Square, Square)>,
    pub after: Scene,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub kind: Kind,
    pub fault: Fault,
    pub scene: Scene,
    /// The move of each suggestion that can be drawn on that board.
    pub arrows: Vec<Option<(Square, Square)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: Option<String>,
    pub start: Scene,
    pub introduction: Vec<String>,
    pub plies: Vec<Ply>,
    /// How many moves past [`LISTED`] are left out.
    pub unlisted: usize,
    pub result: Option<String>,
    pub notes: Vec<Note>,
    pub stop: Option<Stop>,
    /// Each square's descriptive name for White, and for Black.
    pub square_names: [Vec<String>; 2],
}

impl Study {
    pub fn answer(&self) -> Option<Lesson> {
        let game =
            Reader::new(self.notation, start::parse(&self.fen).ok()?, Repairs::Search).next(&self.text)?;
        let (mut plies, mut introduction) = (Vec::<Ply>::new(), Vec::new());
        let mut replay = Replay::new(&game.start);
        let (mut last, mut outer, mut unlisted) = (None, Vec::new(), 0);
        for item in &game.items {
            replay.follow(item);
            match item {
                _ if plies.len() == LISTED => unlisted += usize::from(matches!(item, Item::Move(..))),
                Item::Move(played, span) => {
                    plies.push(self.ply(*played, span, &replay, last));
                    last = Some(plies.len() - 1);
                }
                Item::Comment(comment) => {
                    let shown = without_commands(comment);
                    let comments = plies.last_mut().map_or(&mut introduction, |ply| &mut ply.comments);
                    comments.extend((!shown.is_empty()).then_some(shown));
                }
                Item::Glyph(glyph) => {
                    if let Some((ply, mark)) =
                        plies.last_mut().zip(MARKS.get(usize::from(*glyph).wrapping_sub(1)))
                    {
                        ply.algebraic.push_str(mark);
                        ply.descriptive.push_str(mark);
                    }
                }
                Item::Open => {
                    outer.push(last);
                    last = last.and_then(|last| plies[last].parent);
                }
                Item::Close => last = outer.pop().flatten(),
            }
        }
        let format = Format { target: Target::Descriptive(self.spelling), layout: Layout::Bare };
        let unclear = notation::write(&game, format, &mut String::new());
        let names =
            |side| shakmaty::Square::ALL.map(|square| self.spelling.square_name(square, side)).to_vec();
        Some(Lesson {
            title: game.title().map(|title| title.chars().take(120).collect()),
            start: Scene::from(&game.start),
            introduction,
            plies,
            unlisted,
            result: game
                .result
                .filter(|result| result.is_known() && game.problem.is_none())
                .map(|result| result.to_string()),
            stop: game.problem.map(|problem| Stop {
                arrows: problem.moves.iter().map(|&played| ends(played?, problem.position.turn())).collect(),
                scene: Scene::from(&problem.position),
                kind: problem.kind,
                fault: problem.fault,
            }),
            notes: [game.notes, unclear].concat(),
            square_names: [names(Color::White), names(Color::Black)],
        })
    }

    fn ply(&self, played: Option<Move>, span: &Span, replay: &Replay, parent: Option<usize>) -> Ply {
        let before = replay.before();
        let pass = || "--".to_owned();
        Ply {
            number: move_number(&before.chess),
            is_white: before.chess.turn().is_white(),
            algebraic: played
                .map_or_else(pass, |played| SanPlus::from_move(before.chess.clone(), played).to_string()),
            descriptive: played.map_or_else(pass, |played| self.spelling.spell(played, before)),
            comments: Vec::new(),
            depth: replay.depth(),
            parent,
            ends: played.and_then(|played| ends(played, before.chess.turn())),
            after: Scene::from(&replay.now().chess),
            span: span.clone(),
        }
    }
}

/// A comment without its `[%clk 0:05:00]` and the like, which are for programs.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    std::iter::once(first).chain(rest).collect::<String>().trim().to_owned()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Puts a man on a square by his FEN letter. The same man again, or none, clears it.
    Put(Square, Option<char>),
    WhiteToMove(bool),
    /// The opening array without the man on this square.
    Odds(Square),
    BareKings,
}

/// Shows a starting position, after a change if one is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetUp {
    pub fen: String,
    pub change: Option<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arranged {
    pub scene: Scene,
    pub white_to_move: bool,
}

impl SetUp {
    pub fn answer(&self) -> Arranged {
        let theirs = |square: Square| shakmaty::Square::new(u32::from(square.rank % 8 * 8 + square.file % 8));
        let mut setup =
            start::setup(&self.fen).ok().filter(|_| !self.fen.trim().is_empty()).unwrap_or_default();
        match self.change {
            Some(Change::Put(square, letter)) => {
                let (square, piece) = (theirs(square), letter.and_then(Piece::from_char));
                let old = setup.board.remove_piece_at(square);
                piece
                    .filter(|_| old != piece)
                    .into_iter()
                    .for_each(|piece| setup.board.set_piece_at(square, piece));
            }
            Some(Change::WhiteToMove(white)) => setup.turn = Color::from_white(white),
            Some(Change::Odds(square)) => {
                setup = Setup::default();
                setup.board.discard_piece_at(theirs(square));
            }
            Some(Change::BareKings) => {
                setup = Setup::default();
                (!setup.board.kings()).into_iter().for_each(|square| setup.board.discard_piece_at(square));
            }
            None => {}
        }
        if self.change.is_some() {
            // A king and a rook at home are taken to be unmoved.
            let (board, array) = (&setup.board, Board::new());
            let at_home = |square| board.piece_at(square) == array.piece_at(square);
            let may_castle = |&rook: &shakmaty::Square| {
                at_home(rook) && at_home(shakmaty::Square::from_coords(shakmaty::File::E, rook.rank()))
            };
            setup.castling_rights = Bitboard::CORNERS.into_iter().filter(may_castle).collect();
            setup.ep_square = None;
        }
        let (diagram, white_to_move) = (diagram(&setup.board), setup.turn.is_white());
        let fen = Fen::try_from_setup(setup).map_or_else(|_| self.fen.clone(), |fen| fen.to_string());
        Arranged { scene: Scene { diagram, fen }, white_to_move }
    }
}
