//! A formula's isomers, a page at a time.

use yew::prelude::*;

use super::state::{Action, State, last_page};
use crate::{
    alkane::isomers::MOST_LISTED,
    service::alkane::isomers::{Isomer, IsomerPage},
    ui::{
        components::{
            choosers::number_menu,
            feedback::{notices, refusal},
            pager::pager,
            progress::job_status,
        },
        jobs::{Answered, use_job},
        state::{PanelState, Store},
    },
    words::count,
};

/// A narrower sketch is centred in this width, and not enlarged to fill its card.
const LEAST_WIDTH: i32 = 240;

fn card(Isomer { name, sketch }: &Isomer) -> Html {
    let width = sketch.width.max(LEAST_WIDTH);
    let view_box = format!("{} 0 {width} {}", (sketch.width - width) / 2, sketch.height);
    html! {
        <a class="button card" href={State::link_after(Action::Draw(name.clone()))}>
            <svg class="thumb" viewBox={view_box} aria-hidden="true">
                <path class="bonds" d={sketch.bonds_path()} />
            </svg>
            <strong>{ name }</strong>
        </a>
    }
}

fn total(page: &IsomerPage) -> Html {
    html! {
        <p class="verdict" role="status">
            { "C" }
            <sub>{ page.carbons }</sub>
            { "H" }
            <sub>{ page.hydrogens }</sub>
            { format!(" has {}.", count(page.total, "isomer")) }
        </p>
    }
}

#[component]
pub fn Gallery(store: &Store<State>) -> Html {
    let Store { state, dispatch, .. } = store;
    let job = use_job(Some(state.isomers_request()));
    let shown = job.shown().and_then(Answered::ok);
    let misfit = job.done().and_then(Answered::ok).and_then(|page| state.page.misfit(last_page(page)));
    let on_carbons = dispatch.on(Action::ChooseCarbons);
    let on_turn = dispatch.on(Action::TurnPage);
    html! {
        <>
            { notices(store.about_the_link(misfit)) }
            <div class="row">
                { number_menu("Carbons", 1..=MOST_LISTED, state.carbons(), on_carbons) }
                { shown.map(total) }
            </div>
            { job_status(&job) }
            { job.done().and_then(Answered::err).map(refusal) }
            { shown.map(|page| pager(state.page, last_page(page), on_turn)) }
            <div class="cards isomers">{ for shown.iter().flat_map(|page| &page.isomers).map(card) }</div>
        </>
    }
}
