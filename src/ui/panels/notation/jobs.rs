//! The panel's two jobs. One converts the whole text. The other reads the chosen game again on its
//! own, for its positions and repairs.

use std::cell::RefCell;

use yew::prelude::*;

use super::{choices::Source, scanning::use_scanning, state::State, viewer::game_of};
use crate::{
    service::notation::{
        convert::{Conversion, ConvertRequest},
        game::{GameRequest, GameView},
    },
    ui::{
        documents::OpenText,
        jobs::{Answered, Job, Status, Task, use_job, use_kept_job},
        state::Complaint,
    },
};

pub struct Jobs {
    pub text: Job<Answered<ConvertRequest>>,
    pub game: Job<Answered<GameRequest>>,
    /// While a scan is decoded, or once that is stopped. `text` is then of its first games only.
    pub scan: Option<Status>,
}

fn game_request(state: &State, answered: &Answered<ConvertRequest>) -> Option<GameRequest> {
    let request = answered.request();
    let conversion = answered.ok()?;
    Some(GameRequest {
        text: request.text.clone(),
        bookmark: conversion.games[state.shown_game(conversion)?].bookmark.clone(),
        fen: request.fen.clone(),
        spelling: request.spelling,
    })
}

/// The last answer stands in while a scan is decoded further, or again after a pin.
#[hook]
fn use_steady(
    job: Job<Answered<ConvertRequest>>,
    scan: Option<Status>,
    state: &State,
) -> Job<Answered<ConvertRequest>> {
    let last = use_memo((state.source, state.text), |_| RefCell::new(None));
    if state.source != Source::Scan {
        return job;
    }
    let status = job.status().cloned().or(scan.filter(|_| job.done().is_none()));
    let Some(status) = status else {
        last.replace(job.done().cloned());
        return job;
    };
    Job::Unfinished { status, meanwhile: last.borrow().clone() }
}

#[hook]
pub fn use_jobs(state: &State, open: &OpenText) -> Jobs {
    let is_scan = state.source == Source::Scan;
    let scanning = use_scanning(open.usable().filter(|_| is_scan), state);
    let request = |text| ConvertRequest { scan: scanning.passages.clone(), ..state.convert_request(text) };
    let is_ready = !is_scan || scanning.passages.is_some();
    let text = use_kept_job(Task::Conversion, open.usable().filter(|_| is_ready).map(request));
    let text = use_steady(text, scanning.status.clone(), state);
    let game = use_job(text.shown().and_then(|answered| game_request(state, answered)));
    Jobs { text, game, scan: scanning.status }
}

impl Jobs {
    pub fn conversion(&self) -> Option<&Conversion> {
        self.text.shown()?.ok()
    }

    /// The chosen game, once both answers are of the text as it is now.
    pub fn current_game(&self) -> Option<&GameView> {
        self.text.done()?;
        game_of(self.game.done()?)
    }

    /// What the state asks for that the text does not have.
    pub fn misfits(&self, state: &State) -> Vec<Complaint> {
        let conversion = self.text.done().filter(|_| self.scan.is_none()).and_then(Answered::ok);
        let game = conversion.and_then(|conversion| state.game_misfit(conversion));
        let ply = self.current_game().filter(|_| self.scan.is_none()).and_then(|game| state.ply_misfit(game));
        game.into_iter().chain(ply).collect()
    }
}
