//! A line of play that a book tells in sentences: "White plays 1. Kt-B5, K-R8. Now 2. Kt-K4 wins."

use super::{Context, candidate::Candidate};
use crate::notation::{
    Letters, Notation, Note, Side,
    book::{
        half_move::HalfMove,
        layout::{self, Aside, Cell, Entry, Grade, Run},
    },
    descriptive::Language,
    lines::end_of,
    note::Remark,
};

/// How many bytes from its first move a line is followed.
const PASSAGE: usize = 4096;
/// How many sentences may each add moves to it.
const MOST_RUNS: usize = 12;
/// How many bytes from a move its sentence is read.
const SENTENCE: usize = 400;
/// Fewer half-moves are a mention, and no line.
const FEWEST_MOVES: usize = 3;

/// Words that make a move one of several, or one that is not played.
const HEDGES: [&str; 11] =
    ["cannot", "could", "either", "if", "instead", "nor", "not", "or", "threat", "threatening", "threatens"];

pub struct ToldLine {
    /// All its moves, whatever stands between them.
    pub entry: Entry,
    pub notes: Vec<Note>,
}

/// The line that starts with the candidate. It goes on while the very next numbered moves are due and
/// legal, and no later ones offer another move in their place.
pub fn line(candidate: &Candidate, context: Context) -> Option<ToldLine> {
    let entry = candidate.entry;
    if entry.number != Some(1) || entry.grade == Grade::Firm || candidate.is_headed() {
        return None;
    }
    let runs = runs_of_passage(candidate, context);
    let follows_on = |&index: &usize| {
        let is_rival = |later: &Run| later.first == runs[index].first;
        runs[index].first == end(&runs[index - 1]) && !runs[index + 1..].iter().any(is_rival)
    };
    let joined = 1 + (1..runs.len().min(MOST_RUNS)).take_while(follows_on).count();
    let reads = |&count: &usize| {
        let cells = cells(&runs[..count]);
        let is_line = cells.iter().filter(|cell| cell.saying.is_some()).count() >= FEWEST_MOVES;
        is_line && candidate.reads_to_the_end(&cells, context.start)
    };
    let (told, later) = runs.split_at((1..=joined.min(runs.len())).rev().find(reads)?);
    let entry = Entry {
        span: entry.span.start..told.last()?.span.end,
        dots: is_blacks(&told[0]),
        cells: told.iter().flat_map(|run| run.cells.clone()).collect(),
        grade: Grade::Doubtful,
        ..entry.clone()
    };
    Some(ToldLine { entry, notes: notes(context, told, later.first()) })
}

/// The numbered moves from the candidate to the next first move, or the next displayed one, but for
/// those in brackets.
fn runs_of_passage(candidate: &Candidate, context: Context) -> Vec<Run> {
    let masked = &context.paper.masked;
    let start = candidate.entry.span.start;
    let farthest = masked.floor_char_boundary(start + PASSAGE).min(context.section_end);
    let is_other = |later: &&Entry| later.opens_game() || (later.grade == Grade::Firm && later.starts_block);
    let other = candidate.later().filter(|later| later.number.is_some()).find(is_other);
    let end = other.map_or(farthest, |other| other.span.start.clamp(start, farthest));
    let numbered = |aside| match aside {
        Aside::Numbered(run) => Some(run),
        _ => None,
    };
    let mut runs: Vec<Run> =
        layout::asides(masked, start..end, context.notation).into_iter().filter_map(numbered).collect();
    runs.dedup_by(|run, before| {
        let between = &masked[before.span.end..run.span.start];
        between.matches('(').count() > between.matches(')').count()
    });
    let is_candidate = runs.first().is_some_and(|run| run.span.start < candidate.entry.span.end);
    // A run that the passage's length cuts off is a whole game.
    let is_cut_off = end == start + PASSAGE && runs.first().is_some_and(|run| run.span.len() > PASSAGE / 2);
    if is_candidate && !is_cut_off { runs } else { Vec::new() }
}

fn is_blacks(run: &Run) -> bool {
    run.first.is_some_and(|first| first.side() == Side::Black)
}

/// The half-move after a run's last.
fn end(run: &Run) -> Option<HalfMove> {
    Some(run.first?.after(run.cells.len()))
}

/// With an empty cell for White's move, if Black begins.
fn cells(runs: &[Run]) -> Vec<Cell> {
    let missing = runs.first().filter(|run| is_blacks(run)).map(|run| run.span.start..run.span.start);
    missing.map(Cell::unreadable).into_iter().chain(runs.iter().flat_map(|run| run.cells.clone())).collect()
}

fn notes(context: Context, told: &[Run], next: Option<&Run>) -> Vec<Note> {
    let masked = &context.paper.masked;
    let note = |run: &Run, remark: fn(String) -> Remark| Note {
        span: run.span.clone(),
        remark: remark(masked[run.span.clone()].to_owned()),
    };
    // The words of another language are not understood, and so may hedge.
    let is_english = matches!(
        context.notation,
        Notation::Descriptive(Language::English) | Notation::Algebraic(Letters::English)
    );
    let is_hedged = |(before, run): &(&Run, &Run)| !is_english || hedges(masked, before, run);
    let hedged = told.iter().zip(&told[1..]).filter(is_hedged);
    let is_after_gap = |(last, next): &(&Run, &Run)| next.first > end(last) && !is_threat(masked, last, next);
    let after_gap = told.last().zip(next).filter(is_after_gap);
    hedged
        .map(|(_, run)| note(run, Remark::TakenFromSentence))
        .chain(after_gap.map(|(_, run)| note(run, Remark::LeftAfterGap)))
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
}

/// The part of a run's sentence that comes before it, and after the run before.
fn lead_up<'a>(masked: &'a str, before: &Run, run: &Run) -> &'a str {
    masked[end_of(masked, before.span.end..run.span.start, SENTENCE)].rsplit('.').next().unwrap_or_default()
}

/// A threat skips the other side's move, so that none is missing.
fn is_threat(masked: &str, before: &Run, run: &Run) -> bool {
    words(lead_up(masked, before, run)).any(|word| word.starts_with("threat"))
}

/// Whether its sentence casts doubt on a run. A lone move may be judged by the clause after it.
fn hedges(masked: &str, before: &Run, run: &Run) -> bool {
    let is_lone = run.cells.len() == 1 && !masked[run.span.clone()].ends_with('.');
    let rest = &masked[run.span.end..masked.floor_char_boundary(run.span.end + SENTENCE)];
    let clause = rest.split(['.', ',', ';']).next().filter(|_| is_lone).unwrap_or_default();
    let is_hedge = |word: &str| HEDGES.iter().any(|hedge| word.eq_ignore_ascii_case(hedge));
    words(lead_up(masked, before, run)).chain(words(clause)).any(is_hedge)
}
