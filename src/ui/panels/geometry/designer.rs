//! A piece of the reader's own, made orbit by orbit.

use yew::prelude::*;

use super::{
    chapters::{Chapter, chapter},
    state::{Action, State},
    vector_grid::vector_grid,
};
use crate::{
    board::{Size, Vector},
    pieces::{Manner, Mode},
    service::geometry::design::{DesignRequest, DesignView, DesignedOrbit, Treatment},
    ui::{
        browser::fresh_seed,
        components::{
            board::{Board, Cell},
            field::{FaultIn, Field},
            heat::Scale,
            marks,
            progress::job_status,
            prose::paragraphs,
        },
        jobs::{Answered, use_job, use_last_success},
        panels::atlas::link_to_piece,
        state::{Dispatch, Store},
    },
    words::count,
};

const BEFORE: [&str; 2] = [
    "Tap a vector once to leap its orbit (a diamond), again to ride it (a dot), and again to let it go. \
     Only the orbits near the centre have room to be ridden.",
    "Variant designers write pieces in Betza notation. It names each orbit by a letter, doubled for a \
     rider. Orbits that have no letter are written as numbers, such as (4,1). That form is Petak’s own.",
];

fn orbit_of(orbits: &[DesignedOrbit], vector: Vector) -> Option<&DesignedOrbit> {
    orbits.iter().find(|orbit| orbit.leap == vector.leap())
}

fn cell(orbit: &DesignedOrbit) -> Cell {
    let (drawing, fact) = match orbit.treatment {
        Treatment::Leapt => (marks::plain(Manner::Leap, Mode::Both), "leapt"),
        Treatment::Ridden => (marks::plain(Manner::Ride, Mode::Both), "ridden"),
        Treatment::RiddenTo => {
            (html!(<circle class="onward" cx="50" cy="50" r="12" />), "ignored, but reached by riding")
        }
        Treatment::Ignored => (Html::default(), "ignored"),
    };
    let mut cell = Cell::default();
    cell.draw(drawing);
    cell.say(fact);
    cell
}

fn grid(view: &DesignView, dispatch: &Dispatch<State>) -> Html {
    let orbits = view.orbits.clone();
    let on_tap =
        dispatch.on_some(move |vector| Some(Action::Design(orbit_of(&orbits, vector)?.after_tap.clone())));
    let cell = |vector| orbit_of(&view.orbits, vector).map(cell).unwrap_or_default();
    vector_grid("Your piece’s orbits", cell, on_tap)
}

fn heatmap(view: &DesignView) -> Html {
    let values = view.counts.iter().flatten().copied();
    let scale = Scale::of(values.clone());
    let cell = |value| {
        let mut cell = Cell::default();
        scale.paint(&mut cell, value);
        cell.say(count(value, "move"));
        cell
    };
    html! {
        <div class="small">
            <Board
                label="Moves from each square"
                size={Size::CHESS}
                cells={values.map(cell).collect::<Vec<_>>()}
            />
            { scale.legend("moves from each square") }
        </div>
    }
}

fn outcome(betza: &str, DesignView { name, mobility, .. }: &DesignView) -> Html {
    html! {
        <p class="outcome" role="status">
            <strong>{ name.as_deref().unwrap_or("A piece with no name in the atlas") }</strong>
            { format!(": {:.2} moves on average; {}. ", mobility.mean, mobility.colour.in_words()) }
            <a href={link_to_piece(betza, name.as_deref(), Size::CHESS)}>{ "Open it in the atlas" }</a>
        </p>
    }
}

#[component]
pub fn Designer(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let seed = use_state(fresh_seed);
    let job = use_job(Some(DesignRequest { betza: state.design.clone(), seed: *seed }));
    let fault = job.shown().and_then(|shown| Some(FaultIn::new(&shown.request().betza, shown.err()?)));
    let last_success = use_last_success(&job);
    let view = last_success.as_ref().and_then(Answered::ok);
    let described = view.filter(|_| fault.is_none() && !state.design.trim().is_empty());
    let random = view.map(|view| view.random.clone());
    let draw = dispatch.on_some(move |_| {
        seed.set(fresh_seed());
        random.clone().map(Action::Design)
    });
    let figure = html! {
        <>
            if let Some(view) = view { { grid(view, dispatch) } }
            <div class="row">
                <Field
                    label="Your piece"
                    value={state.design.clone()}
                    {fault}
                    on_input={dispatch.on(Action::TypeDesign)}
                />
                <button onclick={draw}>{ "Random" }</button>
                <button onclick={dispatch.always(Action::Design(String::new()))}>{ "Clear" }</button>
            </div>
            if let Some(view) = described { { outcome(&state.design, view) } }
            { job_status(&job) }
        </>
    };
    chapter(Chapter::Designer, paragraphs(&BEFORE), figure, described.map(heatmap).unwrap_or_default())
}
