//! The cable puzzle: a seeded puzzle or a box of one's own, to play or to have solved.

mod drawing;
mod dropping;
mod examples;
mod graph;
mod play;
mod readings;
mod solution;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    play::Play,
    readings::readings,
    solution::solution,
    state::{Action, Source, State, View},
};
use crate::{
    fault::{Edit, Fault},
    service::cables::CablesRequest,
    ui::{
        browser::fresh_seed,
        components::{
            choosers::{choice_menu, switch},
            editor::{self, Change, Editor},
            feedback::{FaultNote, notices, refusal},
            pager::pager,
            progress::job_status,
            prose::hint,
        },
        documents::{OpenText, use_open_text},
        jobs::{Answered, Job, use_job},
        navigator::Page,
        state::{Store, use_store},
    },
};

const HOW_CABLES_JOIN: &str = "A solid plug goes into the socket of the same shape. In text, two cables \
    join where the same sign meets itself: [--> and >--{ make [-->>--{. Tap a chosen cable again to turn it \
    round.";

fn settings(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let new_puzzle = dispatch.on(|_| Action::NewPuzzle { seed: fresh_seed() });
    html! {
        <div class="row">
            { switch("Which cables", state.source, dispatch.on(Action::UseSource)) }
            { switch("What to do", state.view, dispatch.on(Action::UseView)) }
            if state.source == Source::Puzzle {
                { choice_menu("Size", state.size, dispatch.on(Action::Resize)) }
                <button onclick={new_puzzle}>{ "New puzzle" }</button>
            }
        </div>
    }
}

fn fault_note(fault: &Fault, open: &OpenText) -> Html {
    let text = open.usable().unwrap_or_default();
    let faulty = text.clone();
    let on_edit = open.on_change.reform(move |edit: Edit| Change::Edited(edit.apply(&faulty).into()));
    html!(<FaultNote text={Rc::new(text.to_string())} fault={fault.clone()} {on_edit} />)
}

fn own_box(open: &OpenText, job: &Job<Answered<CablesRequest>>) -> Html {
    let fault = job.done().and_then(Answered::err);
    let editor = editor::Props { mark: fault.map(|fault| fault.span.clone()), ..open.editor("Your cables") };
    html! {
        <>
            { open.examples.clone() }
            <Editor ..editor />
            if let Some(too_long) = open.too_long() { { refusal(too_long) } }
            if let Some(fault) = fault { { fault_note(fault, open) } }
            if let Some(answer) = job.shown().and_then(Answered::ok) { { readings(&answer.readings) } }
            { open.documents.clone() }
        </>
    }
}

/// A page of the cables, to play or as they are solved. Nothing, for a box that is empty or refused.
fn cables_page(job: &Job<Answered<CablesRequest>>, store: &Store<State>) -> Html {
    let Some(answered) = job.shown() else { return Html::default() };
    let is_current = job.done().is_some();
    let Store { state, dispatch, .. } = store;
    let Some(answer) = answered.ok().filter(|answer| answer.total > 0) else { return Html::default() };
    let cables = match state.view {
        View::Play => html!(<Play store={store.clone()} answered={answered.clone()} {is_current} />),
        View::Solve => solution(&answer.solution, is_current),
    };
    html!(<>{ cables }{ pager(state.page, state.last_page(answer), dispatch.on(Action::TurnPage)) }</>)
}

#[component]
pub fn Cables(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let state = &store.state;
    let open = use_open_text(page, &store);
    let job = use_job(state.request(open.usable()));
    let misfits = job.done().and_then(Answered::ok).into_iter().flat_map(|answer| state.misfits(answer));
    html! {
        <>
            { settings(&store) }
            { notices(store.complaints()) }
            { notices(store.about_the_link(misfits)) }
            if state.source == Source::OwnBox { { own_box(&open, &job) } }
            { job_status(&job) }
            { cables_page(&job, &store) }
            { hint(HOW_CABLES_JOIN) }
        </>
    }
}
