//! The piece atlas: cards, a board with moves or a heatmap, and the piece's details.

mod cells;
mod details;
mod shelf;
mod stage;
mod state;

use yew::prelude::*;

pub use self::state::link_to_piece;
use self::{
    details::Details,
    shelf::Shelf,
    stage::Stage,
    state::{Action, EXAMPLES, State},
};
use crate::{
    service::cards::Card,
    ui::{
        browser::{frames::use_a_frame_late, scroll::reveal},
        components::{
            choosers::{examples, toggle},
            feedback::notices,
            field::{FaultIn, Field},
            progress::job_status,
        },
        jobs::{Answered, use_job, use_last_success},
        navigator::Page,
        state::{Dispatch, Store, use_store},
    },
};

/// On a phone the cards lie below the board, which comes into view along with the picked piece.
#[hook]
fn use_picking(dispatch: &Dispatch<State>, stage: &NodeRef, has_answer: bool) -> Callback<Card> {
    let is_awaited = use_mut_ref(|| false);
    let on_pick = {
        let is_awaited = is_awaited.clone();
        use_callback(dispatch.clone(), move |card: Card, dispatch| {
            is_awaited.replace(true);
            dispatch.send(Action::Pick { betza: card.betza, name: Some(card.name) });
        })
    };
    let stage = stage.clone();
    use_effect(move || {
        if has_answer && is_awaited.take() {
            reveal(&stage);
        }
    });
    on_pick
}

#[component]
pub fn Atlas(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let Store { state, dispatch, .. } = &store;
    let job = use_job(Some(state.request()));
    let fault = job.shown().and_then(|shown| Some(FaultIn::new(&shown.request().betza, shown.err()?)));
    let shown = use_last_success(&job).filter(|_| fault.is_none());
    let stage = use_node_ref();
    let on_pick = use_picking(dispatch, &stage, job.done().is_some());

    // The board is drawn first, and all else about a picked piece a frame later. What is typed never waits.
    let described = use_a_frame_late(shown.clone());
    let betza = match &described {
        Some(described) if state.name.is_some() && fault.is_none() => &described.request().betza,
        _ => &state.betza,
    };
    let card = described.as_ref().and_then(Answered::ok).and_then(|view| view.card.as_ref());
    let chosen = card.map(|card| card.name.clone());
    let example_buttons = EXAMPLES.map(|example| {
        let is_shown = betza == example.betza && state.layer == example.layer;
        toggle(example.label, is_shown, dispatch.always(Action::Show(example)))
    });
    html! {
        <>
            { examples(example_buttons) }
            { notices(store.complaints()) }
            <div class="atlas-layout">
                <section class="stage" aria-label="Board" ref={stage}>
                    <Field
                        label="Betza string"
                        value={betza.clone()}
                        {fault}
                        on_input={dispatch.on(Action::TypePiece)}
                    />
                    { job_status(&job) }
                    <Stage
                        dispatch={dispatch.clone()}
                        size={state.size}
                        layer={state.layer}
                        tool={state.tool}
                        rival={state.rival().map(str::to_owned)}
                        {shown}
                    />
                </section>
                <section class="details" aria-label="The piece">
                    if let Some(shown) = &described { <Details shown={shown.clone()} /> }
                </section>
                <Shelf dispatch={dispatch.clone()} search={state.search.clone()} {chosen} {on_pick} />
            </div>
        </>
    }
}
