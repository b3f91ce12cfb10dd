//! Finds where a run of moves in a note leaves the game, if the rules of chess allow just one place.

use shakmaty::Move;

use super::tree::{LineId, Place, Tree};
use crate::notation::book::{half_move::HalfMove, layout::Run, readings};

/// How deep variations may nest.
const DEEPEST: usize = 100;

/// A run of moves, played from the place where it starts.
pub struct Branch {
    pub from: Place,
    pub moves: Vec<Option<Move>>,
}

/// `note` is the place of the note, and `latest` the side line that it last spoke of.
pub fn find(tree: &Tree, run: &Run, note: Place, latest: Option<LineId>) -> Option<Branch> {
    let host = tree.line(note.line);
    let noted = host.first.after(note.moves.saturating_sub(1));
    let first = run.first.unwrap_or(noted);
    let may_be_blacks = run.first.is_some() && !run.is_side_sure && run.cells.len() == 1;
    let starts = [Some(first), may_be_blacks.then(|| first.after(1))].into_iter().flatten();
    let played_on = |line: LineId, start: HalfMove, within: &dyn Fn(usize) -> bool| {
        let moves = start
            .since(tree.line(line).first)
            .filter(|&moves| moves <= tree.line(line).len() && within(moves))?;
        play(tree, run, Place { line, moves })
    };
    let mut on_latest: Vec<Branch> =
        starts.clone().filter_map(|start| played_on(latest?, start, &|moves| moves > 0)).collect();
    if let Some(index) =
        on_latest.iter().position(|branch| branch.from.moves == tree.line(branch.from.line).len())
    {
        return Some(on_latest.swap_remove(index));
    }
    let mut all = on_latest;
    all.extend(starts.filter_map(|start| played_on(note.line, start, &|moves| moves <= note.moves)));
    all.pop().filter(|_| all.is_empty())
}

/// The run as an alternative to the move just before the note, if its number says so.
pub fn replacing_last(tree: &Tree, run: &Run, note: Place) -> Option<Branch> {
    let from = Place { line: note.line, moves: note.moves.checked_sub(1)? };
    let is_numbered_so = run.first.is_none_or(|first| first == tree.line(note.line).first.after(from.moves));
    is_numbered_so.then(|| play(tree, run, from)).flatten()
}

/// Every move must be legal, and have one reading only.
fn play(tree: &Tree, run: &Run, from: Place) -> Option<Branch> {
    let line = tree.line(from.line);
    let readings = readings::read_from(line.position(from.moves).clone(), &run.cells).moves;
    let is_clear =
        readings.len() == run.cells.len() && readings.iter().all(|reading| reading.equals.is_empty());
    (is_clear && line.depth < DEEPEST)
        .then(|| Branch { from, moves: readings.iter().map(|reading| reading.played).collect() })
}
