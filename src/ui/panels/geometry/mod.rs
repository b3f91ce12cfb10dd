//! An essay on the geometry of moves. Each chapter is a passage and a figure that can be touched.

mod basis;
mod chapters;
mod colour;
mod counting;
mod designer;
mod history;
mod lattice;
mod orbits;
mod state;
mod symmetry;
mod vector_grid;

use yew::prelude::*;

use self::state::State;
pub use self::{state::link_to_orbits, symmetry::keepers};
use crate::{
    service::geometry::family::FamilyRequest,
    ui::{
        components::{feedback::notices, nothing, progress::job_status},
        jobs::{Answered, use_job},
        navigator::Page,
        state::{Store, use_store},
    },
};

#[derive(Clone, PartialEq, Properties)]
pub struct ChapterProps {
    store: Store<State>,
    family: Answered<FamilyRequest>,
}

#[component]
pub fn Essay(page: &Page) -> Html {
    let store = use_store::<State>(page);
    let job = use_job(Some(FamilyRequest));
    let Some(family) = job.shown() else { return html!(<>{ nothing() }{ job_status(&job) }</>) };
    let props = ChapterProps { store: store.clone(), family: family.clone() };
    html! {
        <>
            { notices(store.complaints()) }
            { chapters::contents() }
            <lattice::Lattice ..props.clone() />
            <symmetry::Symmetries ..store.clone() />
            <orbits::Orbits ..props.clone() />
            <counting::Counting ..props />
            <designer::Designer ..store.clone() />
            { basis::basis(family.answer()) }
            <colour::Colour ..store.clone() />
            { history::history(family.answer()) }
        </>
    }
}
