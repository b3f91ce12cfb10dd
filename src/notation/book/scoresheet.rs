//! Makes a game of a draft: its heading, its start, its moves, its result and its notes.

use shakmaty::{Chess, Position};

use super::{
    Paper, Reader, Rules, annotations, borrowed,
    chain::{Draft, Opening},
    check::{Played, PrintedGame},
    damage, ending,
    half_move::HalfMove,
    heading,
    layout::{Cell, Saying},
    readings,
    starts::{Choice, Fragment, Start},
};
use crate::{
    fault::Span,
    notation::{
        Game, Letters, Notation, Repairs, Role, Side, lines::end_of, note::Remark, position::final_outcome,
        problem::Cause, start,
    },
};

/// How many games may each borrow their opening from the one before.
const LONGEST_LOAN: usize = 8;
/// How many bytes before the moves a reference to another game is looked for.
const REFERENCE_WITHIN: usize = 400;

#[derive(Clone, Copy)]
pub struct Scoresheet<'a, 'p> {
    pub text: &'a str,
    pub paper: &'p Paper,
    pub rules: &'p Rules,
    pub borrowers: usize,
}

impl<'a> Scoresheet<'a, '_> {
    /// Returns the parts of the text that became variations, in order.
    pub fn fill(self, game: &mut Game<'a>, mut draft: Draft) -> Vec<Span> {
        let heading = game.span.start..draft.opening.as_ref().map_or(game.span.end, |opening| opening.lead);
        game.start = self.rules.start.clone();
        let remarks = heading::read(game, self.text, self.paper, heading.clone());
        game.heading_roles.push((heading.clone(), Role::Heading));
        game.heading_roles.extend(remarks.iter().map(|remark| (remark.clone(), Role::Note)));
        game.notes.append(&mut draft.notes);
        if let Some(opening) = draft.opening.take() {
            self.add_leftover(&mut draft, game.span.end);
            self.find_start(game, &heading, &opening, &mut draft.cells);
            self.note_letters(game, &opening);
        }
        let moves = if game.problem.is_none() { self.play(game, &mut draft) } else { Vec::new() };
        game.keep_unread(self.text);
        if let Some(stop) = game.stop().map(|stop| stop.span.end) {
            game.notes.retain(|note| note.span.start <= stop);
        }
        game.notes.sort_by_key(|note| note.span.start);
        annotations::add(game, self.text, self.paper, &remarks, &draft, &moves)
    }

    fn note_letters(self, game: &mut Game, opening: &Opening) {
        if let Notation::Algebraic(letters) = self.rules.notation
            && letters != Letters::English
        {
            game.note(&opening.span, Remark::ReadInLetters(vec![letters]));
        }
    }

    /// A spoilt move after the last readable one still stops the game.
    fn add_leftover(self, draft: &mut Draft, game_end: usize) {
        let gap =
            draft.end..draft.passed_over().unwrap_or(game_end).clamp(draft.end, game_end.max(draft.end));
        if let Some(spoilt) = damage::leftover(&self.paper.masked, gap, draft.due.number()) {
            draft.cells.push(Cell::unreadable(spoilt));
        }
    }

    fn find_start(self, game: &mut Game<'a>, heading: &Span, opening: &Opening, cells: &mut Vec<Cell>) {
        let number = opening.number.unwrap_or(1);
        let is_given = game.start != self.rules.start || game.problem.is_some();
        if !is_given && self.borrow_opening(game, heading, opening, cells) {
            return;
        }
        let usual = Some(&game.start).filter(|usual| number == 1 || !start::is_initial(usual));
        let choice = if is_given {
            Choice::Usual
        } else {
            Fragment { paper: self.paper, heading, cells }.choose(usual)
        };
        match choice {
            Choice::Usual => {}
            Choice::UsualUnderPicture => game.note(&opening.span, Remark::MayStartFromDiagram),
            Choice::MissingDiagram => game.refuse(opening.span.clone(), Cause::NeedsDiagram),
            Choice::Refused(span, cause) => game.refuse(span, cause),
            Choice::Diagram(Start { chess, needless_cell, number, span, guesses }) => {
                game.start = chess;
                needless_cell.map(|index| cells.remove(index));
                if !heading::has_event_tag(self.text, heading.clone()) {
                    heading::name_after_diagram(game, number, &self.text[span]);
                }
                if !guesses.is_empty() {
                    game.note(&opening.span, Remark::FromDiagram { number, guesses });
                }
            }
        }
        game.start_at_number(number, opening.span.clone());
    }

    /// Puts the moves of the game that the heading refers to before the cells, if they lead up to them.
    fn borrow_opening(
        self,
        game: &mut Game,
        heading: &Span,
        opening: &Opening,
        cells: &mut Vec<Cell>,
    ) -> bool {
        let masked = &self.paper.masked;
        let nearby = end_of(masked, heading.clone(), REFERENCE_WITHIN);
        let number = opening.number.unwrap_or(1);
        let has_dots = cells.first().is_some_and(|cell| cell.span.is_empty());
        let Some(reference) = borrowed::reference(&masked[nearby]).filter(|_| number > 1) else {
            return false;
        };
        let first = HalfMove::new(number, if has_dots { Side::Black } else { Side::White });
        let Some(plies) = first.since(HalfMove::default()) else { return false };
        let agrees = reference.up_to.is_none_or(|up_to| up_to == number - 1 || (has_dots && up_to == number));
        let Some(lender) = self.game_numbered(reference.game, heading.start).filter(|_| agrees) else {
            return false;
        };
        let place = opening.lead..opening.lead;
        let borrow = |played| Some(Cell::new(place.clone(), Saying::Borrowed(played?)));
        let loan: Vec<Cell> = lender.main_line().take(plies).map_while(borrow).collect();
        if loan.len() < plies || lender.start != game.start {
            return false;
        }
        cells.splice(..usize::from(has_dots), loan);
        game.note(&opening.span, Remark::Borrowed { game: reference.game, plies });
        true
    }

    fn game_numbered(self, number: u32, before: usize) -> Option<Game<'a>> {
        const OPENING: usize = 16 * 1024;
        let span = self.paper.numbered_game(number, before).filter(|_| self.borrowers < LONGEST_LOAN)?;
        let span = span.start..self.text.floor_char_boundary(span.end.min(span.start + OPENING));
        let rules = Rules { repairs: Repairs::Skip, ..self.rules.clone() };
        let mut reader =
            Reader { borrowers: self.borrowers + 1, ..Reader::new(span.clone(), span.start, rules) };
        reader.next(self.text, self.paper, &mut Vec::new())
    }

    fn play(self, game: &mut Game, draft: &mut Draft) -> Vec<Option<shakmaty::Move>> {
        blame_gap(&game.start, draft);
        let printed = PrintedGame { text: self.text, cells: &draft.cells, notation: self.rules.notation };
        let Played { moves, last_position } = printed.play(game, self.rules.repairs);
        if game.problem.is_none() {
            self.add_result(game, draft, &last_position);
        }
        moves
    }

    fn add_result(self, game: &mut Game, draft: &Draft, last: &Chess) {
        let place = draft.end..draft.end;
        let tail = self.text_after_moves(draft, game.span.end);
        if let Some(result) = ending::result(&tail, last.turn()) {
            game.add_result(result, &place);
        }
        if ending::claims_mate(&tail) && !last.is_checkmate() {
            game.note(&place, Remark::MateNotOnBoard);
        }
        game.check_result(last, &place);
        game.result =
            game.result.filter(|result| result.is_known()).or_else(|| final_outcome(last)).or(game.result);
    }

    /// Up to the next diagram, which may have a verdict of its own.
    fn text_after_moves(self, draft: &Draft, game_end: usize) -> String {
        let masked = &self.paper.masked;
        let next_diagram = self.paper.diagrams_in(draft.end..game_end).first();
        let below =
            &masked[draft.end..next_diagram.map_or(game_end.max(draft.end), |diagram| diagram.span.start)];
        // In two halves side by side, the last move and its result may stand above the last row.
        let last_move_end = draft.cells.last().map_or(draft.end, |cell| cell.span.end.min(draft.end));
        match masked[last_move_end..draft.end].lines().next() {
            None | Some("") => below.to_owned(),
            Some(beside) => format!("{beside}\n{below}"),
        }
    }
}

/// Where the numbers skip a row and the game does not read to its end, the row is missing: no later
/// move is at fault.
fn blame_gap(start: &Chess, draft: &mut Draft) {
    let Some(gap) = draft.first_gap.clone() else { return };
    let index = draft.cells.partition_point(|cell| cell.span.start < gap.start);
    if (index..draft.cells.len()).contains(&readings::read(start, &draft.cells).moves.len()) {
        draft.cells.insert(index, Cell::unreadable(gap));
    }
}
