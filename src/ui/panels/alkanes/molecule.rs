//! One molecule, which is typed or built by tapping.

use yew::prelude::*;

use super::{
    details::details,
    naming::{name_field, verdict},
    pictures::pictures,
    skeleton::Tap,
    state::{Action, EXAMPLES, State, Tool, View},
};
use crate::{
    alkane::building::CarbonEdits,
    service::alkane::molecule::MoleculeView,
    ui::{
        components::{
            choosers::{examples, switch, toggle},
            progress::job_status,
            prose::hint,
        },
        jobs::{Answered, use_job},
        state::Store,
    },
};

fn example_row(Store { state, dispatch, .. }: &Store<State>) -> Html {
    examples(EXAMPLES.map(|example| {
        toggle(example, example == state.name(), dispatch.always(Action::ShowMolecule(example.to_owned())))
    }))
}

fn building_tools(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let start_over = dispatch.always(Action::ShowMolecule("methane".to_owned()));
    let advice = match state.tool {
        Tool::Add => "Tap a shaded carbon. One with four bonds to carbon has no room.",
        Tool::Remove => "Tap a shaded carbon. Only one at the end of a chain can go.",
    };
    html! {
        <>
            <div class="row">
                { switch("What a tap on a carbon does", state.tool, dispatch.on(Action::UseTool)) }
                <button onclick={start_over}>{ "Start from methane" }</button>
            </div>
            { hint(advice) }
        </>
    }
}

fn tap(edits: &CarbonEdits, Store { state, dispatch, .. }: &Store<State>) -> Option<Tap> {
    let name = match state.tool {
        Tool::Add => edits.added.clone()?,
        Tool::Remove => edits.removed.clone()?,
    };
    Some(Tap { label: format!("Make {name}"), on_tap: dispatch.always(Action::ShowMolecule(name)) })
}

fn outcome(view: &MoleculeView, is_current: bool, store: &Store<State>) -> Html {
    let is_building = store.state.view == View::Build;
    html! {
        <>
            { verdict(&view.naming, !is_building && !view.parts.is_empty()) }
            if is_building { { building_tools(store) } }
            { pictures(view, view.edits.iter().map(|edits| tap(edits, store)).collect()) }
            { details(view, is_current, store) }
        </>
    }
}

#[component]
pub fn Molecule(store: &Store<State>) -> Html {
    const LABEL: &str = "Name, SMILES or condensed formula";
    let Store { state, dispatch, .. } = store;
    let job = use_job(Some(state.molecule_request()));
    let refusal = job.shown().and_then(Answered::err);
    html! {
        <>
            if state.view == View::Draw { { example_row(store) } }
            { name_field(LABEL, state.name(), refusal, dispatch.on(Action::TypeName)) }
            { job_status(&job) }
            if let Some(view) = job.shown().and_then(Answered::ok) {
                { outcome(view, job.done().is_some(), store) }
            }
        </>
    }
}
