//! The army builder: two armies from a market, or a variant from a file, and a game between them.

mod about;
mod build;
mod examples;
mod file;
mod judge;
mod men;
mod moves;
mod play;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    about::About,
    build::Build,
    judge::{FairGame, FairPrices},
    play::Play,
    state::{Action, Case, State, View},
};
use crate::{
    board::Side,
    service::armies::{muster::Muster, setup::Setup},
    ui::{
        browser::fresh_seed,
        components::{choosers::switch, feedback::notices, progress::job_status},
        documents::use_open_text,
        jobs::{Answered, use_job},
        navigator::Page,
        state::{Store, use_store},
    },
};

fn settings(Store { state, dispatch, .. }: &Store<State>) -> Html {
    html! {
        <div class="row settings">
            { switch("What to do", state.view, dispatch.on(Action::UseView)) }
            { switch("Market", state.source, dispatch.on(Action::UseSource)) }
            if state.view == View::Judge && state.table().is_some() {
                { switch("What to judge", state.case(), dispatch.on(Action::Judge)) }
            }
        </div>
    }
}

/// The armies' game, or all that stands in its way.
fn setup_of(muster: &Muster) -> Result<Rc<Setup>, Vec<String>> {
    let of_side = |side: Side| {
        let breaches = muster.accounts[side as usize].breaches.iter();
        breaches.map(move |breach| format!("{side}’s army: {breach}"))
    };
    let faults = muster
        .offers
        .iter()
        .filter_map(|offer| Some(format!("{}: {}", offer.card.name, offer.fault.as_ref()?)));
    let budget = muster.budget.as_ref().err().map(|fault| format!("The budget: {fault}"));
    let causes = || Side::BOTH.into_iter().flat_map(of_side).chain(faults).chain(budget).collect();
    muster.setup.clone().ok_or_else(causes)
}

fn no_game(causes: &[String], store: &Store<State>) -> Html {
    html! {
        <div class="fault" role="alert">
            { for causes.iter().map(|cause| html!(<p>{ cause }</p>)) }
            <button onclick={store.dispatch.always(Action::UseView(View::Build))}>{ "Mend it" }</button>
        </div>
    }
}

#[component]
pub fn Armies(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let state = &store.state;
    let seed = *use_state(fresh_seed);
    let open = use_open_text(page, &store);
    let muster = use_job(state.table().map(|table| table.request(seed + state.builder.draws)));
    let file = use_job(state.file_request(open.usable()));
    let of_file = file.done().map(|file| file.answer().setup.clone().map_err(|cause| vec![cause]));
    let hindrance = open.hindrance().filter(|_| state.table().is_none()).map(|cause| Err(vec![cause]));
    let setup = muster.done().map(Answered::answer).map(setup_of).or(hindrance).or(of_file);
    let described = match state.table() {
        Some(_) => muster.answer().and_then(|muster| muster.setup.clone()),
        None => file.answer().and_then(|file| file.setup.clone().ok()),
    };
    let judges_prices = state.view == View::Judge && state.case() == Case::Prices;
    let view = match (state.view, state.table(), setup) {
        (View::Judge, Some(table), _) if judges_prices => {
            html!(
                <FairPrices
                    table={table.clone()}
                    muster={muster.done().cloned()}
                    dispatch={store.dispatch.clone()}
                />
            )
        }
        (View::Judge, table, Some(Ok(setup))) => html!(<FairGame {setup} table={table.cloned()} />),
        (View::Play | View::Judge, _, None) => Html::default(),
        (View::Play, _, Some(Ok(setup))) => html!(<Play store={store.clone()} {setup} {seed} />),
        (View::Play | View::Judge, _, Some(Err(causes))) => no_game(&causes, &store),
        (View::Build, Some(_), _) => html!(<Build store={store.clone()} job={muster.clone()} />),
        (View::Build, None, _) => file::view(&open, &file, &store),
    };
    html! {
        <>
            { settings(&store) }
            { notices(store.complaints()) }
            { view }
            { job_status(&muster) }
            { job_status(&file) }
            if let Some(setup) = described.filter(|_| !judges_prices) { <About {setup} /> }
        </>
    }
}
