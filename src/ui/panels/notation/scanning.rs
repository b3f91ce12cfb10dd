//! Decodes a scanned text in the background, a passage at a time.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::state::State;
use crate::{
    notation::scan::{Part, Passage, Reading, without_pins},
    service::notation::scan::{DecodeRequest, DivideRequest, LearnRequest},
    ui::jobs::{Answered, Answers, Job, Status, Task, use_job, use_kept_job, use_kept_job_of_many},
};

/// While a book is decoded, its list of games grows by so many passages at a time.
const BATCH: usize = 8;

pub struct Scanning {
    /// The first passages of the text as it is now, once there are any to show.
    pub passages: Option<Rc<Vec<Passage>>>,
    /// `None` when all is decoded, or nothing is asked.
    pub status: Option<Status>,
}

fn decode_requests(divided: &Answered<DivideRequest>, learnt: &Answered<LearnRequest>) -> Vec<DecodeRequest> {
    let text = &divided.request().text;
    let confusions = Rc::new(learnt.answer().clone());
    let request = |part: &Part| DecodeRequest {
        passage: (!part.is_sound).then(|| Rc::new(text[part.span.clone()].to_owned())),
        fen: learnt.request().fen.clone(),
        confusions: confusions.clone(),
    };
    divided.answer().iter().map(request).collect()
}

/// How many passages from the start are to be shown.
fn ready(job: &Job<Answers<DecodeRequest>>) -> usize {
    let decoded = job.shown().map_or(0, |answers| answers.iter().take_while(Option::is_some).count());
    let is_growing = matches!(job.status(), Some(Status::Running { .. }));
    if is_growing && decoded > BATCH { decoded - decoded % BATCH } else { decoded }
}

/// `text` is `None` unless it is to be read as a scan.
#[hook]
pub fn use_scanning(text: Option<Rc<String>>, state: &State) -> Scanning {
    let fen = &state.fen;
    let printed = use_memo(text.clone(), |text| text.as_ref().map(|text| Rc::new(without_pins(text))));
    // An equal text keeps its first copy, which is then quick to compare.
    let printed = use_memo((*printed).clone(), Option::clone);
    let learn_request = (*printed).clone().map(|text| LearnRequest { text, fen: fen.clone() });
    let dividing = use_job(text.map(|text| DivideRequest { text, fen: fen.clone() }));
    let learning = use_kept_job(Task::ScanLearning, learn_request);
    let divided = dividing.done().cloned();
    let requests = use_memo(divided.clone().zip(learning.done().cloned()), |known| {
        known.as_ref().map(|(divided, learnt)| decode_requests(divided, learnt)).unwrap_or_default()
    });
    let decoding = use_kept_job_of_many(Task::Scan, (*requests).clone());
    let status = dividing.status().or(learning.status()).or(decoding.status()).cloned();
    // After an edit the list must not shrink to the first games, while others are decoded again.
    let most_shown = use_memo((state.text, state.source), |_| Cell::new(1));
    let count = ready(&decoding);
    let is_stopped = matches!(status, Some(Status::Stopped { .. }));
    let is_shown = status.is_none() || count >= most_shown.get() || (count > 0 && is_stopped);
    most_shown.set(most_shown.get().max(count));
    let passages =
        use_memo((divided.filter(|_| is_shown), learning.done().cloned(), count), |(divided, ..)| {
            let readings = decoding.shown().into_iter().flat_map(Answers::iter).take(count).flatten();
            let passage = |(part, reading): (&Part, &Reading)| Passage {
                span: part.span.clone(),
                reading: reading.clone(),
            };
            Some(Rc::new(divided.as_ref()?.answer().iter().zip(readings).map(passage).collect()))
        });
    Scanning { passages: (*passages).clone(), status }
}
