//! Alkanes: draw a name, build a molecule, practise naming, and browse isomers.

mod details;
mod gallery;
mod molecule;
mod naming;
mod pictures;
mod practice;
mod skeleton;
mod state;

use yew::prelude::*;

use self::{
    gallery::Gallery,
    molecule::Molecule,
    practice::Practice,
    state::{Action, State, View},
};
use crate::ui::{
    components::{choosers::switch, feedback::notices},
    navigator::Page,
    state::use_store,
};

#[component]
pub fn Alkanes(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let view = match store.state.view {
        View::Draw | View::Build => html!(<Molecule ..store.clone() />),
        View::Practice => html!(<Practice ..store.clone() />),
        View::Isomers => html!(<Gallery ..store.clone() />),
    };
    html! {
        <>
            { switch("What to do", store.state.view, store.dispatch.on(Action::UseView)) }
            { notices(store.complaints()) }
            { view }
        </>
    }
}
