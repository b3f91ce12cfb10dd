//! All that Petak knows of a piece, on one page that can be printed.

use gloo::utils::window;
use yew::prelude::*;

use super::{
    choices::Layer,
    details::Details,
    diagram::Diagram,
    identity::explanation,
    state::{Action, State},
};
use crate::{
    service::{geometry::symmetry::SymmetryRequest, piece::PieceRequest},
    ui::{
        components::{nothing, progress::job_status},
        jobs::{Answered, Job, use_job},
        panels::geometry::keepers,
        state::Store,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub shown: Answered<PieceRequest>,
}

#[component]
pub fn Report(Props { store, shown }: &Props) -> Html {
    let view = shown.ok();
    let symmetry =
        use_job(view.map(|view| SymmetryRequest { betza: view.betza.clone(), presses: Vec::new() }));
    use_effect_with((), |()| window().scroll_to_with_x_and_y(0.0, 0.0));
    let Some(view) = view else { return nothing() };
    let from = view.men.size().check(store.state.square()).unwrap_or(view.men.size().centre());
    html! {
        <>
            <div class="heading">
                <h2>
                    { view.name.as_deref().unwrap_or("A piece of your own") }
                    { " " }
                    <code>{ &view.betza }</code>
                </h2>
                <button onclick={store.dispatch.always(Action::Report(false))}>
                    { "Back to the board" }
                </button>
                <button class="primary" onclick={|_| _ = window().print()}>{ "Print" }</button>
            </div>
            <div class="report">
                <section aria-label="Its moves">
                    { Diagram::new(view, from, Layer::Moves, &Job::Idle).svg(&NodeRef::default()) }
                    { explanation(view) }
                    <h3>{ "Symmetry" }</h3>
                    if let Some(symmetries) = symmetry.shown().and_then(Answered::ok) {
                        <p>{ "Of a square’s eight turns and mirrors, it" }{ keepers(symmetries) }</p>
                    }
                    { job_status(&symmetry) }
                </section>
                <section aria-label="Its figures"><Details shown={shown.clone()} /></section>
            </div>
        </>
    }
}
