//! The panel's two jobs. One converts the whole text. The other reads the chosen game again on its
//! own, for its positions and repairs.

use yew::prelude::*;

use super::{state::State, viewer::game_of};
use crate::{
    service::notation::{
        convert::{Conversion, ConvertRequest},
        game::{GameRequest, GameView},
    },
    ui::{
        documents::OpenText,
        jobs::{Answered, Job, Task, use_job, use_kept_job},
        state::Complaint,
    },
};

pub struct Jobs {
    pub text: Job<Answered<ConvertRequest>>,
    pub game: Job<Answered<GameRequest>>,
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

#[hook]
pub fn use_jobs(state: &State, open: &OpenText) -> Jobs {
    let text = use_kept_job(Task::Conversion, open.usable().map(|text| state.convert_request(text)));
    let game = use_job(text.shown().and_then(|answered| game_request(state, answered)));
    Jobs { text, game }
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
        let conversion = self.text.done().and_then(Answered::ok);
        let game = conversion.and_then(|conversion| state.game_misfit(conversion));
        let ply = self.current_game().and_then(|game| state.ply_misfit(game));
        game.into_iter().chain(ply).collect()
    }
}
