//! The three steps of reading a scan: dividing it, learning its confusions, and decoding each passage.
//!
//! They are requests of their own so that a pin, which changes one passage, has only that one decoded again.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use shakmaty::Chess;

use crate::{
    notation::{
        scan::{self, Confusions, Learning, Part, Reading},
        start,
    },
    service::{Progress, Step, Work},
};

/// A bad FEN counts as none in these requests. The conversion reports it.
fn start_of(fen: &str) -> Chess {
    start::parse(fen).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DivideRequest {
    pub text: Rc<String>,
    pub fen: String,
}

impl DivideRequest {
    pub fn answer(&self) -> Vec<Part> {
        scan::divide(&self.text, &start_of(&self.fen))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnRequest {
    /// Without its pins, so that they do not change what is learnt.
    pub text: Rc<String>,
    pub fen: String,
}

impl LearnRequest {
    /// A slice of work for each passage that is studied.
    pub fn job(self) -> Work<Confusions> {
        let mut learning = Learning::new(&self.text, start_of(&self.fen));
        let all = learning.lessons_in_all();
        let mut studied = 0;
        let mut round = Vec::new();
        Box::new(move || {
            let Some(lessons) = learning.lessons() else { return Step::Done(learning.known().clone()) };
            match lessons.get(round.len()) {
                Some(lesson) => {
                    round.push(learning.study(&self.text[lesson.clone()]));
                    studied += 1;
                }
                None => learning.end_round(round.drain(..).flatten()),
            }
            let text = "Learning how this book is misread".to_owned();
            Step::Working(Progress { share: Some(studied as f32 / all.max(1) as f32), text })
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecodeRequest {
    /// `None` for a part that is sound.
    pub passage: Option<Rc<String>>,
    pub fen: String,
    pub confusions: Rc<Confusions>,
}

impl DecodeRequest {
    pub fn answer(&self) -> Reading {
        let read = |passage: &Rc<String>| scan::read(passage, &start_of(&self.fen), &self.confusions);
        self.passage.as_ref().map_or(Reading::Sound, read)
    }
}
