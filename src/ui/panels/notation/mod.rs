//! The notation converter: a text, its games on a board, and the text in the other notation.

mod cells;
mod choices;
mod examples;
mod facts;
mod games;
mod input;
mod jobs;
mod marked;
mod mending;
mod moves;
mod output;
mod position;
mod proofing;
mod remarks;
mod scanning;
mod setup;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod viewer;

use yew::prelude::*;

use self::{
    input::{edit_text, use_input_section},
    jobs::use_jobs,
    output::Output,
    state::State,
    viewer::Viewer,
};
use crate::ui::{
    components::{feedback::notices, progress::job_status},
    documents::use_open_text,
    navigator::Page,
    state::use_store,
};

#[component]
pub fn Converter(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let text = use_open_text(page, &store);
    let jobs = use_jobs(&store.state, &text);
    let input = use_input_section(&store, &text, &jobs);
    html! {
        <>
            { text.examples.clone() }
            { notices(store.complaints()) }
            { notices(store.about_the_link(jobs.misfits(&store.state))) }
            <div class="notation-layout">
                { input }
                <section class="game" aria-label="The game on a board">
                    if jobs.text.done().is_some() { { job_status(&jobs.game) } }
                    if let Some(answered) = jobs.game.shown() {
                        <Viewer
                            store={store.clone()}
                            answered={answered.clone()}
                            on_edit={edit_text(&text, &jobs)}
                        />
                    }
                </section>
                <Output store={store.clone()} job={jobs.text.clone()} is_partial={jobs.scan.is_some()} />
            </div>
        </>
    }
}
