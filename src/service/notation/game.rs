//! One game move by move, for the board.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move};

use super::{
    Note,
    diagram::{Diagram, MoveSquares},
    fen_fault,
    mend::{Mend, mends},
    problem_fault,
    proof::{Turn, turns},
    shortened, worded,
};
use crate::{
    fault::{Fault, Span},
    notation::{
        self, Bookmark, Format, Game, Glyph, Item, Layout, MoveNumber, Problem, Reader, Repairs, Replay,
        Role, Spelling, Target, san, start,
    },
};

/// The most moves of one game that the move list shows, variations included.
const MOST_LISTED: usize = 3000;
/// How many bytes of a game's text are given with their roles, before its first move and after.
const MARKED_BEFORE: usize = 8_000;
const MARKED_AFTER: usize = 40_000;
/// How many characters of its title stand over a game.
const TITLE_LENGTH: usize = 120;

/// Asks for one game of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRequest {
    pub text: Rc<String>,
    pub bookmark: Bookmark,
    /// The start, if the game gives none; blank for the usual one.
    pub fen: String,
    pub spelling: Spelling,
}

/// The answer to a [`GameRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub title: Option<String>,
    /// Its whole text.
    pub span: Span,
    /// What each stretch of that was taken for. Of a long text, only the part around the first moves.
    pub roles: Vec<(Span, Role)>,
    pub tags: Vec<(String, String)>,
    pub start: Diagram,
    /// The comments before the first move.
    pub introduction: Vec<String>,
    /// In the order of the text, variations included.
    pub moves: Vec<ListedMove>,
    /// How many more moves the game has than are listed.
    pub unlisted: usize,
    pub result: Option<String>,
    pub notes: Vec<Note>,
    pub stop: Option<Stop>,
    pub square_names: SquareNames,
    /// For a game that was mended from a scan, one for each of its moves and one for its end.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedMove {
    pub number: MoveNumber,
    pub algebraic: String,
    pub descriptive: String,
    pub comments: Vec<String>,
    /// How many variations deep it lies.
    pub depth: usize,
    /// The move before it in its line, by index.
    pub parent: Option<usize>,
    /// A pass has none.
    pub squares: Option<MoveSquares>,
    pub after: Diagram,
}

/// Where and why the moves stop early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub fault: Fault,
    pub diagram: Diagram,
    /// For each of the fault's suggestions, its move if that can be drawn on this diagram.
    pub arrows: Vec<Option<MoveSquares>>,
    pub mends: Vec<Mend>,
    /// Whether the game lacks a position to start from.
    pub needs_start: bool,
}

/// Each square's descriptive name as either side counts, from a1 along the ranks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareNames {
    pub white: Vec<String>,
    pub black: Vec<String>,
}

impl GameRequest {
    /// `None` if no game is at the bookmark. The only fault is one in `fen`: that of the game is
    /// its [`Stop`].
    pub fn answer(&self) -> Result<Option<GameView>, Fault> {
        let start = start::parse(&self.fen).map_err(|error| fen_fault(&self.fen, &error))?;
        let mut reader = Reader::from_bookmark(self.bookmark.clone(), start, Repairs::Search);
        let game = reader.next(&self.text);
        Ok(game.map(|(game, _)| GameView::new(&game, self, reader.roles(&game, &self.text))))
    }
}

impl GameView {
    fn new(
        game: &Game,
        &GameRequest { ref text, spelling, .. }: &GameRequest,
        roles: Vec<(Span, Role)>,
    ) -> Self {
        let MoveList { introduction, moves, unlisted, .. } = MoveList::of(game, spelling);
        let format = Format { target: Target::Descriptive(spelling), layout: Layout::Bare };
        let unclear_moves = notation::write(game, format, &mut String::new());
        let names = |side| shakmaty::Square::ALL.map(|square| spelling.square_name(square, side)).to_vec();
        Self {
            title: game.title().map(|title| shortened(&title, TITLE_LENGTH)),
            span: game.span.clone(),
            roles: around_first_moves(roles, text),
            tags: game.tags.iter().map(|tag| (tag.name.to_string(), tag.value.to_string())).collect(),
            start: Diagram::of(&game.start),
            introduction,
            moves,
            unlisted,
            result: game.reached_result().map(|result| result.to_string()),
            notes: [worded(&game.notes), worded(&unclear_moves)].concat(),
            stop: game.problem.as_deref().map(|problem| Stop::new(game, problem, text)),
            turns: turns(game, text, spelling),
            square_names: SquareNames { white: names(Color::White), black: names(Color::Black) },
        }
    }
}

/// A book's first game has all the front matter in its text, and its last has the index.
fn around_first_moves(roles: Vec<(Span, Role)>, text: &str) -> Vec<(Span, Role)> {
    let first = roles
        .iter()
        .find(|(_, role)| matches!(role, Role::Move | Role::Doubt | Role::Unread))
        .or(roles.first());
    let Some((first, _)) = first else { return roles };
    let start = text.floor_char_boundary(first.start.saturating_sub(MARKED_BEFORE));
    let end = text.floor_char_boundary(first.start + MARKED_AFTER);
    let cut = roles.into_iter().map(|(span, role)| (span.start.max(start)..span.end.min(end), role));
    cut.filter(|(span, _)| !span.is_empty()).collect()
}

impl Stop {
    fn new(game: &Game, problem: &Problem, text: &str) -> Self {
        let moves = problem.suggestions.iter().map(|suggestion| suggestion.played);
        Self {
            fault: problem_fault(problem),
            diagram: Diagram::of(&problem.position),
            arrows: moves.map(|played| MoveSquares::of(played?, &problem.position)).collect(),
            mends: mends(game, problem, text),
            needs_start: problem.cause.is_of_the_start(),
        }
    }
}

/// The list of a game's moves, in the making.
#[derive(Default)]
struct MoveList {
    introduction: Vec<String>,
    moves: Vec<ListedMove>,
    unlisted: usize,
    /// The last move of the current line.
    line_end: Option<usize>,
    /// The same for each line that an open variation interrupts.
    outer_line_ends: Vec<Option<usize>>,
}

impl MoveList {
    fn of(game: &Game, spelling: Spelling) -> Self {
        let mut list = Self::default();
        let mut replay = Replay::new(&game.start);
        for item in &game.items {
            replay.follow(item);
            let is_full = list.moves.len() == MOST_LISTED;
            match item {
                Item::Move(..) if is_full => list.unlisted += 1,
                _ if is_full => {}
                Item::Move(played, _) => list.add_move(*played, &replay, spelling),
                // Those of a scan only mark its doubts, which its turns tell better.
                Item::Comment(_) if game.scanned.is_some() => {}
                Item::Comment(comment) => list.add_comment(comment),
                Item::Glyph(glyph) => list.add_glyph(*glyph),
                Item::Open => {
                    list.outer_line_ends.push(list.line_end);
                    list.line_end = list.line_end.and_then(|replaced| list.moves[replaced].parent);
                }
                Item::Close => list.line_end = list.outer_line_ends.pop().flatten(),
            }
        }
        list
    }

    /// Adds the move that the replay has just followed.
    fn add_move(&mut self, played: Option<Move>, replay: &Replay, spelling: Spelling) {
        let before = replay.before();
        let pass = || "--".to_owned();
        self.moves.push(ListedMove {
            number: MoveNumber::of(&before.chess),
            algebraic: played.map_or_else(pass, |played| san(played, &before.chess).to_string()),
            descriptive: played.map_or_else(pass, |played| spelling.spell(played, before)),
            comments: Vec::new(),
            depth: replay.depth(),
            parent: self.line_end,
            squares: played.and_then(|played| MoveSquares::of(played, &before.chess)),
            after: Diagram::of(&replay.now().chess),
        });
        self.line_end = Some(self.moves.len() - 1);
    }

    fn add_comment(&mut self, comment: &str) {
        let shown = without_commands(comment);
        if shown.is_empty() {
            return;
        }
        match self.moves.last_mut() {
            Some(last) => last.comments.push(shown),
            None => self.introduction.push(shown),
        }
    }

    fn add_glyph(&mut self, glyph: Glyph) {
        if let Some(last) = self.moves.last_mut()
            && let Some(mark) = glyph.mark()
        {
            last.algebraic.push_str(mark);
            last.descriptive.push_str(mark);
        }
    }
}

/// A comment without its `[%clk 0:05:00]` and the like, which are for programs.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        kept.push_str(part.split_once(']').map_or(part, |(_, after)| after));
    }
    kept.trim().to_owned()
}
