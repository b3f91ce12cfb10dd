//! Some of the engine's games, to step through.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    service::armies::{
        game::{GameRequest, Record},
        setup::Setup,
    },
    trials::{Sample, fairness::UNCHANGED},
    ui::{
        components::{board::Board, choosers::menu, progress::job_status},
        jobs::use_job,
        panels::armies::{men::square_of, moves::MoveList},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
    pub samples: Vec<Rc<Sample>>,
}

fn label(index: usize, sample: &Sample) -> String {
    let result = sample.winner.map_or("drawn".to_owned(), |winner| format!("{winner} won"));
    let changed = if sample.setting == UNCHANGED { "" } else { ", after a change" };
    format!("{}. {} first, {result}{changed}", index + 1, sample.first)
}

#[component]
pub fn Replays(Props { setup, samples }: &Props) -> Html {
    // The game, and the ply in it.
    let place = use_state_eq(|| (0, Some(0)));
    let flipped = use_mut_ref(|| false);
    let redraw = use_force_update();
    let (index, ply) = Some(*place).filter(|&(index, _)| index < samples.len()).unwrap_or((0, Some(0)));
    let job = use_job(samples.get(index).map(|sample| GameRequest {
        variant: Rc::new(sample.variant.clone()),
        record: Record { moves: sample.moves.clone(), resigned: None },
        ply,
    }));
    let size = setup.variant.size;
    let shown = job.shown().filter(|shown| {
        shown.request().variant.size == size && shown.request().variant.kinds == setup.variant.kinds
    });
    let options = samples.iter().enumerate().map(|(index, sample)| (index, label(index, sample)));
    let (choosing, looking, flipping) = (place.setter(), place.setter(), flipped.clone());
    let on_choose = Callback::from(move |index| choosing.set((index, Some(0))));
    let cells = |shown| Vec::from_iter(size.squares().map(|square| square_of(shown, setup, square)));
    let on_flip = move |()| {
        flipping.replace_with(|is_flipped| !*is_flipped);
        redraw.force_update();
    };
    html! {
        <section aria-label="Games to replay">
            if !samples.is_empty() { { menu("A game to replay", options, &index, on_choose) } }
            if let Some(shown) = shown {
                <Board
                    label="The replayed game"
                    {size}
                    cells={cells(&shown.answer().shown)}
                    flipped={*flipped.borrow()}
                />
                <MoveList answered={shown.clone()} on_look={move |ply| looking.set((index, ply))} {on_flip} />
            }
            { job_status(&job) }
        </section>
    }
}
