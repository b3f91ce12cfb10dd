//! Finds the diagram from which a run of moves starts, by playing them from each one nearby.

use std::cmp::Reverse;

use shakmaty::{Board, Chess, Position, Setup};

use super::{
    Paper,
    diagram::{self, Content, Diagram},
    heading,
    layout::Cell,
    readings,
};
use crate::{
    fault::Span,
    notation::{Side, lines::end_of, note::Guess, problem::Cause, setup, start},
};

/// How many moves are tried from each position.
const TRIAL: usize = 24;
/// How many bytes before the moves the name of a diagram is looked for.
const NAMED_WITHIN: usize = 2500;
/// How far from the moves, in bytes, a diagram may be: if it is named, and if not, before or after them.
const NAMED_REACH: usize = 32 * 1024;
const REACH_BEFORE: usize = 12 * 1024;
const REACH_AFTER: usize = 6 * 1024;
/// How many bytes of text may stand between a diagram and the moves that plainly belong to it.
const ADJACENT: usize = 600;

/// So many half-moves do not read from the wrong position by chance.
const NO_CHANCE: usize = 6;

/// Moves whose start is in question.
#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub paper: &'a Paper,
    /// The text before the first move that belongs to no other game.
    pub heading: &'a Span,
    pub cells: &'a [Cell],
}

pub struct Start {
    pub chess: Chess,
    /// The cell that stood for a missing move, and is none when Black begins.
    pub needless_cell: Option<usize>,
    pub number: Option<u32>,
    /// Where its diagram stands.
    pub span: Span,
    pub guesses: Vec<Guess>,
}

pub enum Choice {
    Usual,
    /// The moves read from the usual start, but are too few to show that they do not belong to a picture.
    UsualUnderPicture,
    Diagram(Start),
    MissingDiagram,
    /// The position is printed here, and cannot be used.
    Refused(Span, Cause),
}

/// A diagram that the moves could belong to.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    diagram: &'a Diagram,
    /// Whether the text names it, or stands next to it.
    is_linked: bool,
}

struct Trial {
    start: Start,
    reach: usize,
    is_whole: bool,
    is_linked: bool,
}

impl Trial {
    /// Whether so many moves would hardly read by chance.
    fn convinces(&self) -> bool {
        match (self.is_linked, self.is_whole) {
            (true, true) => true,
            (true, false) => self.reach >= 2,
            (false, true) => self.reach >= 4,
            (false, false) => self.reach >= NO_CHANCE,
        }
    }
}

impl<'a> Fragment<'a> {
    /// `usual` is the start of a game that has no diagram, if the move numbers allow it.
    pub fn choose(self, usual: Option<&Chess>) -> Choice {
        const SURELY_A_GAME: usize = 10;
        if let Some(choice) = self.fen_above() {
            return choice;
        }
        let cells = self.tried_cells();
        let usual_reach = usual.map_or(0, |usual| readings::read(usual, cells).moves.len());
        let is_whole = usual_reach == cells.len();
        let is_surely_a_game = usual_reach >= SURELY_A_GAME;
        // A game at odds reads as well from the usual start as from its diagram.
        let wins = |trial: &Trial| {
            if is_whole || is_surely_a_game {
                trial.is_linked && trial.reach >= usual_reach
            } else {
                trial.reach > usual_reach
            }
        };
        if let Some(trial) = self.best_trial().filter(wins) {
            let is_usual = usual.is_some_and(|usual| *usual == trial.start.chess);
            return if is_usual { Choice::Usual } else { Choice::Diagram(trial.start) };
        }
        if let Some(illegible) = self.diagram_just_above().filter(|above| above.content.is_illegible()) {
            return Choice::Refused(illegible.span.clone(), Cause::IllegibleDiagram);
        }
        if is_surely_a_game || (usual.is_none() && !is_whole) {
            return Choice::Usual;
        }
        self.without_fitting_diagram(usual_reach, is_whole)
    }

    /// Whether a diagram is missing, when so many moves read from the usual start and none fits better.
    fn without_fitting_diagram(self, usual_reach: usize, is_whole: bool) -> Choice {
        const LIKELY_A_GAME: usize = 4;
        let candidates = self.candidates();
        let is_picture = |near: &Candidate| near.is_linked && near.diagram.content.lacks_men();
        let has_own_diagram =
            !self.paper.diagrams_in(self.heading.clone()).is_empty() || self.named().next().is_some();
        let is_titled = heading::starts_game(self.heading_end(ADJACENT)).is_some();
        // A diagram whose men are given has been tried, so it counts only if no whole move reads.
        let could_be_start = |near: &Candidate| near.diagram.content.lacks_men() || usual_reach < 2;
        let may_have_diagram = has_own_diagram || (!is_titled && candidates.iter().any(could_be_start));
        let is_under_picture = candidates.iter().any(is_picture);
        let lacks_start = is_under_picture || (may_have_diagram && usual_reach < LIKELY_A_GAME);
        if is_whole && is_under_picture {
            Choice::UsualUnderPicture
        } else if !is_whole && lacks_start {
            Choice::MissingDiagram
        } else {
            Choice::Usual
        }
    }

    fn diagram_just_above(self) -> Option<&'a Diagram> {
        let last = self.paper.diagrams_in(self.heading.clone()).last();
        last.filter(|diagram| diagram.span.end + ADJACENT >= self.heading.end)
    }

    /// A FEN just above the moves is their position, even if they would read from another.
    fn fen_above(self) -> Option<Choice> {
        let diagram = self.diagram_just_above()?;
        match &diagram.content {
            Content::Fen(Ok(chess)) => {
                let start = Start {
                    chess: chess.clone(),
                    needless_cell: None,
                    number: diagram.number,
                    span: diagram.span.clone(),
                    guesses: Vec::new(),
                };
                let tried = self.trial(Candidate { diagram, is_linked: true }, chess.clone(), Vec::new());
                Some(Choice::Diagram(tried.map_or(start, |trial| trial.start)))
            }
            Content::Fen(Err(error)) => {
                Some(Choice::Refused(diagram.span.clone(), Cause::BadStart(error.clone())))
            }
            _ => None,
        }
    }

    /// Whether all the moves read from a diagram that stands in their heading, or is named there.
    pub fn has_own_diagram(self) -> bool {
        const FEWEST_MOVES: usize = 2;
        let mut own = self.candidates();
        own.retain(|near| {
            self.heading.contains(&near.diagram.span.start)
                || self.named().any(|number| near.diagram.number == Some(number))
        });
        let mut trials = own.into_iter().flat_map(|near| self.trials(near));
        trials.any(|trial| trial.is_whole && trial.convinces() && trial.reach >= FEWEST_MOVES)
    }

    /// Whether all the moves read from any diagram nearby.
    pub fn reads_from_diagram(self) -> bool {
        self.best_trial().is_some_and(|trial| trial.is_whole && trial.reach > 1)
    }

    /// Whether every move reads from the start that is chosen for them.
    pub fn reads_to_the_end(self, usual: &Chess) -> bool {
        let mut cells = self.cells.to_vec();
        let chess = match self.choose(Some(usual)) {
            Choice::Usual | Choice::UsualUnderPicture => usual.clone(),
            Choice::Diagram(start) => {
                start.needless_cell.map(|index| cells.remove(index));
                start.chess
            }
            Choice::MissingDiagram | Choice::Refused(..) => return false,
        };
        readings::read(&chess, &cells).moves.len() == cells.len()
    }

    /// Whether a picture stands in the heading.
    pub fn follows_picture(self) -> bool {
        self.paper.diagrams_in(self.heading.clone()).last().is_some_and(|diagram| diagram.content.lacks_men())
    }

    fn tried_cells(self) -> &'a [Cell] {
        &self.cells[..self.cells.len().min(TRIAL)]
    }

    /// The last stretch of the heading, of so many bytes at most.
    fn heading_end(self, length: usize) -> &'a str {
        let text = &self.paper.masked;
        &text[end_of(text, self.heading.clone(), length)]
    }

    fn named(self) -> impl Iterator<Item = u32> + use<'a> {
        diagram::named_in(self.heading_end(NAMED_WITHIN))
    }

    /// The likeliest first.
    fn candidates(self) -> Vec<Candidate<'a>> {
        const MOST_NAMES: usize = 3;
        let at = self.heading.end;
        let within = |before, after| self.paper.diagrams_in(at.saturating_sub(before)..at + after);
        let names: Vec<u32> = self.named().collect();
        let named = names.iter().rev().take(MOST_NAMES).filter_map(|&number| {
            let bearers =
                within(NAMED_REACH, NAMED_REACH).iter().filter(|diagram| diagram.number == Some(number));
            bearers.min_by_key(|diagram| diagram.span.start.abs_diff(at))
        });
        let mut candidates: Vec<Candidate> =
            named.map(|diagram| Candidate { diagram, is_linked: true }).collect();
        for (index, diagram) in within(REACH_BEFORE, 0).iter().rev().take(2).enumerate() {
            let is_next_above = index == 0 && self.heading.contains(&diagram.span.start);
            candidates
                .push(Candidate { diagram, is_linked: is_next_above && diagram.span.end + ADJACENT >= at });
        }
        candidates
            .extend(within(0, REACH_AFTER).first().map(|diagram| Candidate { diagram, is_linked: false }));
        candidates
    }

    fn best_trial(self) -> Option<Trial> {
        let all = self.candidates().into_iter().flat_map(|near| self.trials(near));
        // Where the text names a diagram, another will do only if every move reads from it.
        let names_diagram = self.named().next().is_some();
        let is_allowed = |trial: &Trial| trial.is_linked || trial.is_whole || !names_diagram;
        let mut trials: Vec<Trial> = all.filter(Trial::convinces).filter(is_allowed).collect();
        trials.sort_by_key(|trial| {
            (Reverse((trial.is_whole, trial.reach, trial.is_linked)), trial.start.guesses.len())
        });
        let mut trials = trials.into_iter();
        let mut best = trials.next()?;
        let mut rivals =
            trials.filter(|other| other.reach == best.reach && other.is_linked == best.is_linked);
        if best.is_linked
            && rivals
                .any(|rival| rival.start.number != best.start.number && rival.start.chess != best.start.chess)
        {
            best.start.guesses.push(Guess::WhichDiagram);
        }
        Some(best)
    }

    /// One for each way up that the diagram may be, and each side that may begin.
    fn trials(self, near: Candidate) -> Vec<Trial> {
        let (board, is_oriented) = match &near.diagram.content {
            Content::Picture | Content::Illegible | Content::Fen(Err(_)) => return Vec::new(),
            Content::Fen(Ok(chess)) => {
                return self.trial(near, chess.clone(), Vec::new()).into_iter().collect();
            }
            Content::Men { board, is_oriented } => (board, *is_oriented),
        };
        let mut turned = board.clone();
        turned.rotate_180();
        let mut trials = self.trials_of_sides(near, board, None);
        if !is_oriented {
            let upside_down = self.trials_of_sides(near, &turned, Some(Guess::AtTheBottom(Side::Black)));
            for trial in
                trials.iter_mut().filter(|trial| upside_down.iter().any(|other| other.reach >= trial.reach))
            {
                trial.start.guesses.push(Guess::AtTheBottom(Side::White));
            }
            trials.extend(upside_down);
        }
        trials
    }

    fn trials_of_sides(self, near: Candidate, board: &Board, way_up: Option<Guess>) -> Vec<Trial> {
        let printed = if self.is_missing(0) { Side::Black } else { Side::White };
        let stated = diagram::side_to_move(self.heading_end(ADJACENT));
        let castling_rights = setup::unmoved_rooks(board);
        let trial = |side: Side| {
            let setup = Setup { board: board.clone(), turn: side.into(), castling_rights, ..Setup::empty() };
            let is_told = stated.unwrap_or(printed) == side || (side == Side::Black && printed == side);
            let guesses = [
                way_up,
                (!is_told).then_some(Guess::ToMove(side)),
                castling_rights.any().then_some(Guess::MayCastle),
                diagram::alters_position(self.heading_end(ADJACENT)).then_some(Guess::Unchanged),
            ];
            self.trial(near, start::from_setup(setup).ok()?, guesses.into_iter().flatten().collect())
        };
        [Side::White, Side::Black].into_iter().filter_map(trial).collect()
    }

    /// Whether a diagram stands among the moves, or just below them, where a printer found room for it.
    fn leads_to(self, diagram: &Diagram) -> bool {
        let end = self.cells.last().map_or(self.heading.end, |cell| cell.span.end);
        (self.heading.end..end + ADJACENT).contains(&diagram.span.start)
    }

    fn is_missing(self, index: usize) -> bool {
        self.cells.get(index).is_some_and(|cell| cell.saying.is_none() && cell.span.is_empty())
    }

    /// Black begins after dots, or with a move that stands alone under its number.
    fn trial(self, near: Candidate, chess: Chess, mut guesses: Vec<Guess>) -> Option<Trial> {
        let mut cells = self.tried_cells().to_vec();
        let needless_cell = match Side::to_move(&chess) {
            Side::White => None,
            Side::Black if cells.len() == 1 => None,
            Side::Black => Some((0..2).find(|&index| self.is_missing(index))?),
        };
        needless_cell.map(|index| cells.remove(index));
        let reach = readings::read(&chess, &cells).moves.len();
        let is_whole = reach == cells.len() && !chess.is_game_over();
        let is_proved = is_whole && reach >= NO_CHANCE && self.leads_to(near.diagram);
        if !near.is_linked && !is_proved {
            guesses.insert(0, Guess::WhichDiagram);
        }
        let start = Start {
            chess,
            needless_cell,
            number: near.diagram.number,
            span: near.diagram.span.clone(),
            guesses,
        };
        Some(Trial { start, reach, is_whole, is_linked: near.is_linked })
    }
}
