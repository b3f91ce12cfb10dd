//! The engine's move at a level, and its opinion of a position.

use std::{rc::Rc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Latest,
    game::{MoveView, start},
    with_latest,
};
use crate::{
    engine::{Level, Limits, Outlook, Player, Report, Transpositions, player},
    rules::Variant,
    service::{Progress, Step, Work},
};

const TABLE_MEGABYTES: usize = 16;
const TIME: Duration = Duration::from_secs(1);
/// Each slice searches afresh, and the table soon brings it to where the last one ended.
const SLICE: Duration = Duration::from_millis(125);
/// The half-moves of the best line that are told.
const LONGEST_LINE: usize = 8;

/// A position of a game that has not ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// That of a setup.
    pub variant: Rc<Variant>,
    /// They are legal.
    pub moves: Vec<String>,
}

/// Its answer is the move's name in UCI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplyRequest {
    pub line: Line,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviceRequest(pub Line);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// For the side to move.
    pub outlook: Outlook,
    pub depth: i32,
    pub nodes_a_second: u64,
    pub line: Vec<MoveView>,
}

thread_local! {
    static ENGINE: Latest<Rc<Variant>, (Box<dyn Player>, Transpositions)> = Latest::default();
}

impl Line {
    fn with_engine<T>(&self, work: impl FnOnce(&mut dyn Player, &mut Transpositions) -> T) -> T {
        let make = || {
            let table = Transpositions::new(TABLE_MEGABYTES).expect("there is memory for the table");
            (player(&self.variant).expect("a setup's variant has been compiled"), table)
        };
        with_latest(&ENGINE, &self.variant, make, |(player, table)| {
            let moves: Vec<&str> = self.moves.iter().map(String::as_str).collect();
            player.set_up(None, &moves).expect("the moves have been played");
            work(&mut **player, table)
        })
    }

    /// Gives the deepest report, with the nodes and the time of all the slices.
    fn search<T: 'static>(self, finish: fn(&Self, Report) -> T) -> Work<T> {
        let mut so_far: Option<Report> = None;
        Box::new(move || {
            let limits = Limits { time: Some(SLICE), ..Limits::default() };
            let mut report = self.with_engine(|player, table| player.search(table, limits));
            let is_exhausted = report.time < SLICE;
            if let Some(earlier) = so_far.take() {
                let (nodes, time) = (earlier.nodes + report.nodes, earlier.time + report.time);
                report =
                    Report { nodes, time, ..if earlier.depth > report.depth { earlier } else { report } };
            }
            if is_exhausted || report.time >= TIME {
                return Step::Done(finish(&self, report));
            }
            let share = Some(report.time.div_duration_f32(TIME));
            let progress = Progress { share, text: format!("Thinking, {} half-moves deep", report.depth) };
            so_far = Some(report);
            Step::Working(progress)
        })
    }

    fn advice(&self, Report { depth, outlook, nodes, time, line }: Report) -> Advice {
        let mut position = start(&self.variant);
        let mut views = Vec::new();
        for (ply, name) in self.moves.iter().chain(line.iter().take(LONGEST_LINE)).enumerate() {
            let played = position.move_named(name).expect("the engine has played it");
            if ply >= self.moves.len() {
                views.push(MoveView::new(&mut position, played));
            }
            position.make(played);
        }
        let nodes_a_second = (nodes as f64 / time.as_secs_f64().max(1e-3)) as u64;
        Advice { outlook, depth, nodes_a_second, line: views }
    }
}

impl ReplyRequest {
    pub fn job(self) -> Work<Option<String>> {
        let Self { line, level, seed } = self;
        match level.handicap() {
            Some(handicap) => Box::new(move || {
                Step::Done(line.with_engine(|player, table| player.choose(table, handicap, seed)))
            }),
            None => line.search(|_, report| report.line.into_iter().next()),
        }
    }
}

impl AdviceRequest {
    pub fn job(self) -> Work<Advice> {
        self.0.search(Line::advice)
    }
}
