//! Every question that the page or the command can ask, and its answer.
//!
//! Messages cross to the worker in postcard, which is positional: their types must not use serde's
//! `tag`, `untagged`, `flatten` or `skip_serializing_if`.

pub mod alkane;
pub mod atlas;
pub mod cables;
pub mod census;
pub mod convert;
pub mod endgame;
pub mod geometry;
pub mod race;
pub mod study;

use serde::{Deserialize, Serialize};

use crate::{board::Square, fault::Fault};

/// Which worker answers. A tap must never wait for a long job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    Quick,
    Long,
    /// It keeps an endgame's table, and is ended to give that memory back.
    Table,
    /// One of those that share the census.
    Crew(u8),
}

/// A request's type, tied to the type of its answer.
pub trait Ask: Clone + PartialEq + Into<Request> + 'static {
    type Answer: 'static;
    const LANE: Lane;

    fn from_reply(reply: Reply) -> Option<Self::Answer>;
}

/// How far a long job has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// From 0 to 1, where that is known.
    pub share: Option<f32>,
    pub text: String,
}

pub enum Step<T> {
    Working(Progress),
    Done(T),
}

/// Work in slices of a few milliseconds, between which it can be stopped.
pub type Job<T> = Box<dyn FnMut() -> Step<T>>;

/// A job that needs only one slice.
fn at_once<A: 'static, T: 'static>(request: A, answer: fn(&A) -> T) -> Job<T> {
    Box::new(move || Step::Done(answer(&request)))
}

/// Makes [`Request`], [`Reply`] and [`start`] from one table. A `Quick` request has a method
/// `answer`, and any other a method `job`.
macro_rules! requests {
    (@job Quick $type:ty, $request:ident) => { at_once($request, <$type>::answer) };
    (@job $lane:ident $type:ty, $request:ident) => { $request.job() };
    ($($lane:ident $name:ident($type:ty) -> $answer:ty;)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request { $($name(Box<$type>),)* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Reply { $($name(Box<$answer>),)* }

        pub fn start(request: Request) -> Job<Reply> {
            match request {
                $(Request::$name(request) => {
                    let request = *request;
                    let mut job = requests!(@job $lane $type, request);
                    Box::new(move || match job() {
                        Step::Working(progress) => Step::Working(progress),
                        Step::Done(answer) => Step::Done(Reply::$name(Box::new(answer))),
                    })
                })*
            }
        }

        $(impl From<$type> for Request {
            fn from(request: $type) -> Self {
                Self::$name(Box::new(request))
            }
        }

        impl Ask for $type {
            type Answer = $answer;
            const LANE: Lane = Lane::$lane;

            fn from_reply(reply: Reply) -> Option<$answer> {
                if let Reply::$name(answer) = reply { Some(*answer) } else { None }
            }
        })*

        #[cfg(test)]
        const KINDS: usize = [$(stringify!($name)),*].len();
    };
}

requests! {
    Quick Search(atlas::Search) -> atlas::Shelf;
    Quick Survey(atlas::Survey) -> Result<atlas::View, Fault>;
    Quick Families(geometry::Families) -> geometry::Family;
    Quick Turn(geometry::Turn) -> Result<geometry::Turned, Fault>;
    Quick Trace(geometry::Trace) -> geometry::Orbit;
    Quick Count(geometry::Count) -> geometry::Counts;
    Quick Devise(geometry::Devise) -> Result<geometry::Devised, Fault>;
    Quick Wander(geometry::Wander) -> Vec<Square>;
    Long Convert(convert::Convert) -> Result<convert::Converted, String>;
    Quick Roster(endgame::Roster) -> Vec<(String, endgame::Kinship)>;
    Long Solve(endgame::Solve) -> Result<endgame::Solved, endgame::Refusal>;
    Table Probe(endgame::Probe) -> Result<endgame::Probed, endgame::Refusal>;
    Long Poll(census::Poll) -> Result<Vec<census::Entry>, String>;
    Quick Conclude(census::Conclude) -> census::Findings;
    Quick Depict(alkane::Depict) -> Result<alkane::Depiction, alkane::Refused>;
    Quick Isomers(alkane::Isomers) -> alkane::Gallery;
    Quick Chase(race::Chase) -> Result<race::Chased, String>;
    Long Unpack(cables::Unpack) -> Result<cables::Unpacked, Fault>;
    Quick Study(study::Study) -> Option<study::Lesson>;
    Quick SetUp(study::SetUp) -> study::Arranged;
}

#[cfg(test)]
mod tests;
