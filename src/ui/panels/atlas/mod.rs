//! The piece atlas: cards, a board with moves or a heatmap, and the piece's details.

mod cells;
mod choices;
mod details;
mod diagram;
mod export;
mod identity;
mod keeping;
mod narrowing;
mod reply;
mod report;
mod shelf;
mod stage;
mod state;
mod taps;
mod traced;
mod ways;
mod worth;

use yew::prelude::*;

pub use self::state::link_to_piece;
use self::{
    choices::{EXAMPLES, Layer},
    details::Details,
    identity::Identity,
    keeping::Keeping,
    report::Report,
    shelf::Shelf,
    stage::Stage,
    state::{Action, State},
};
use crate::{
    service::{cards::Card, piece::PieceRequest},
    ui::{
        browser::{frames::use_a_frame_late, scroll::reveal},
        components::{
            choosers::{examples, toggle},
            feedback::notices,
            field::FaultIn,
            progress::job_status,
        },
        jobs::{Answered, Job, use_job},
        kept::{OwnPieces, use_kept},
        navigator::Page,
        state::{Dispatch, Store, use_store},
    },
};

/// On a phone the cards lie below the board, which comes into view under the picked piece's name.
#[hook]
fn use_picking(dispatch: &Dispatch<State>, name: &NodeRef, has_answer: bool) -> Callback<Card> {
    let is_awaited = use_mut_ref(|| false);
    let on_pick = {
        let is_awaited = is_awaited.clone();
        use_callback(dispatch.clone(), move |card: Card, dispatch| {
            is_awaited.replace(true);
            dispatch.send(Action::Pick { betza: card.betza, name: Some(card.name) });
        })
    };
    let name = name.clone();
    use_effect(move || {
        if has_answer && is_awaited.take() {
            reveal(&name);
        }
    });
    on_pick
}

/// Asks nothing while the last answer still serves.
#[hook]
fn use_piece(request: PieceRequest) -> Job<Answered<PieceRequest>> {
    let last = use_mut_ref(|| None::<Answered<PieceRequest>>);
    let earlier =
        last.take().filter(|last| last.ok().is_some_and(|view| request.is_answered_by(last.request(), view)));
    let job = use_job(Some(earlier.map_or(request, |earlier| earlier.request().clone())));
    last.replace(job.done().cloned());
    job
}

#[derive(PartialEq, Properties)]
struct ExamplesProps {
    dispatch: Dispatch<State>,
    betza: String,
    layer: Layer,
}

#[component]
fn Examples(ExamplesProps { dispatch, betza, layer }: &ExamplesProps) -> Html {
    examples(EXAMPLES.map(|example| {
        let is_shown = betza == example.betza && *layer == example.layer;
        toggle(example.label, is_shown, dispatch.always(Action::Show(example)))
    }))
}

#[component]
pub fn Atlas(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let Store { state, dispatch, .. } = &store;
    let job = use_piece(state.request());
    let fault = job.shown().and_then(|shown| Some(FaultIn::new(&shown.request().betza, shown.err()?)));
    let shown = job.shown().filter(|_| fault.is_none()).cloned();
    let identity = use_node_ref();
    let on_pick = use_picking(dispatch, &identity, job.done().is_some());

    // The board is drawn first, and all else about a picked piece a frame later. What is typed never waits.
    let described = use_a_frame_late(shown.clone());
    let betza = match &described {
        Some(described) if state.name.is_some() && shown.is_some() => &described.request().betza,
        _ => &state.betza,
    };
    let view = described.as_ref().and_then(Answered::ok);
    let chosen = view.and_then(|view| {
        Some((view.name.clone()?, view.card.as_ref().map_or(&view.betza, |card| &card.betza).clone()))
    });
    let own: OwnPieces = use_kept();
    if state.is_report && fault.is_none() {
        return html! {
            <>
                { notices(store.complaints()) }
                if let Some(shown) = shown { <Report store={store.clone()} {shown} /> }
                { job_status(&job) }
            </>
        };
    }
    html! {
        <>
            { notices(store.complaints()) }
            <div class="atlas-layout">
                <section class="identity" aria-label="The piece" ref={identity}>
                    <Identity
                        dispatch={dispatch.clone()}
                        betza={betza.clone()}
                        {fault}
                        described={described.clone()}
                    />
                    { job_status(&job) }
                </section>
                <section class="stage" aria-label="Board">
                    <Stage store={store.clone()} {shown} is_current={job.done().is_some()} />
                </section>
                <Examples dispatch={dispatch.clone()} betza={betza.clone()} layer={state.layer} />
                <Shelf
                    dispatch={dispatch.clone()}
                    search={state.search.clone()}
                    own={own.all().to_vec()}
                    {chosen}
                    {on_pick}
                />
                <section class="details" aria-label="More about the piece">
                    if let Some(shown) = &described {
                        <Details shown={shown.clone()} />
                        <div class="row">
                            <button onclick={dispatch.always(Action::Report(true))}>
                                { "Printable report" }
                            </button>
                        </div>
                    }
                    <Keeping
                        dispatch={dispatch.clone()}
                        {own}
                        betza={view.map(|view| view.betza.clone())}
                        name={view.filter(|view| view.card.is_none()).and_then(|view| view.name.clone())}
                    />
                </section>
            </div>
        </>
    }
}
