//! A variants.ini in its box, and the choice of one of its variants.

use yew::prelude::*;

use super::state::{Action, State, View};
use crate::{
    service::armies::file::{FileRequest, FileView},
    ui::{
        components::{choosers::menu, editor::Editor, feedback::refusal, prose::hint},
        documents::OpenText,
        jobs::{Answered, Job},
        state::{Dispatch, Store},
    },
    words::count,
};

/// More refusals than this are folded away.
const MOST_REFUSALS_SHOWN: usize = 3;

fn refusals(refusals: &[String]) -> Html {
    let each: Html = refusals.iter().map(refusal).collect();
    if refusals.len() <= MOST_REFUSALS_SHOWN {
        return each;
    }
    html!(<details class="refusals"><summary>{ count(refusals.len(), "refusal") }</summary>{ each }</details>)
}

fn choice(file: &FileView, dispatch: &Dispatch<State>) -> Html {
    let unplayable = file.setup.is_err().then(|| (file.chosen.clone(), "Choose one".to_owned()));
    let loaded = file.loaded.iter().map(|name| (Some(name.clone()), name.clone()));
    let built_in = file.built_in.iter().map(|name| (Some(name.clone()), format!("{name} (built in)")));
    let options = unplayable.into_iter().chain(loaded).chain(built_in);
    let on_choose = dispatch.on_some(|name: Option<String>| name.map(Action::ChooseVariant));
    html! {
        <>
            <div class="row">
                { menu("Variant", options, &file.chosen, on_choose) }
                <button
                    class="primary"
                    disabled={file.setup.is_err()}
                    onclick={dispatch.always(Action::UseView(View::Play))}
                >
                    { "Play it" }
                </button>
            </div>
            { hint(format!("Petak plays {} of this text.", count(file.loaded.len(), "variant"))) }
            if let (Err(cause), Some(_)) = (&file.setup, &file.chosen) { { refusal(cause) } }
            { refusals(&file.refusals) }
            { hint("A link does not carry a text of your own. Send the file with it.") }
        </>
    }
}

pub fn view(open: &OpenText, job: &Job<Answered<FileRequest>>, store: &Store<State>) -> Html {
    html! {
        <div class="variants-file">
            <section>
                { open.examples.clone() }
                <Editor ..open.editor("Your variants.ini") />
                if let Some(too_long) = open.too_long() { { refusal(too_long) } }
                { open.documents.clone() }
            </section>
            <section>if let Some(file) = job.answer() { { choice(file, &store.dispatch) } }</section>
        </div>
    }
}
