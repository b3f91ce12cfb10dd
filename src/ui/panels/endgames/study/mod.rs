//! One endgame: its men, its verdict and its figures.

use yew::prelude::*;

use super::{
    charts::{BySize, histogram},
    duration,
    forces::{self, Chooser},
    play::{self, Play},
};
use crate::{
    service::{
        Lane,
        endgame::{Probe, Probed, Refusal, megabytes},
    },
    ui::{
        browser::reveal,
        components::{
            controls::figures,
            feedback::{notices, refusal, status},
        },
        job::{Phase, use_job},
        route::{Link, Page},
        workers,
    },
    words::{count, percent},
};

fn verdict(Probed { solved, memory, .. }: &Probed) -> Html {
    let totals = &solved.figures;
    let share = |part| percent(part, totals.legal);
    html! {
        <>
            <p class="verdict" role="status">{ &solved.sentences[0] }</p>
            { notices(&solved.sentences[1..]) }
            { figures([("White wins", share(totals.wins)), ("Drawn", share(totals.legal - totals.wins - totals.losses)), ("Black wins", share(totals.losses))]) }
            <p class="hint">
                { format!("Of {} with White to move, solved in {} and about {}. ", count(totals.legal, "legal position"), duration(solved.seconds), megabytes(*memory)) }
                { for totals.arrangements.iter().map(|colours| format!("White wins {} {}. ", percent(colours.wins, colours.legal), colours.name)) }
            </p>
        </>
    }
}

#[component]
pub fn Study(page: &Page) -> Html {
    let (mut link, board) = (Link::new(&page.route), use_node_ref());
    let forces = forces::read(&page.route, &mut link);
    let men = forces.white.len() + forces.black.len() + 2;
    let probe = Probe {
        forces: forces.clone(),
        position: play::position(&mut link, men),
        roaming: link.number("map", 0..=men - 1),
    };
    // A worker's memory never shrinks. So the one that holds a large table ends when that is left.
    let is_large = men > 4 || (men == 4 && forces.size.area() > 64);
    use_effect_with(is_large.then(|| forces.clone()), |_| || workers::dismiss(Lane::Table));
    let job = use_job(Some(probe));
    use_effect_with(job.control.phase == Phase::Stopped, |&is_stopped| {
        if is_stopped {
            workers::dismiss(Lane::Table);
        }
    });
    // While a small table is solved the last one stays, so that typing does not make the page jump.
    let is_quick = job.control.phase == Phase::Running(None);
    let latest = job.latest.as_ref().filter(|latest| latest.request().forces == forces || is_quick);
    let (probed, refused) = (
        latest.and_then(|latest| latest.answer().as_ref().ok()),
        latest.and_then(|latest| latest.answer().as_ref().err()),
    );
    let shown = board.clone();
    let show = page.navigator.step(move |route, position| {
        play::write(route, &position);
        reveal(&shown);
    });
    html! {
        <>
            { forces::samples(&page.navigator, &forces) }
            { notices(&link.complaints) }
            <div class="endgame-layout">
                <section class="forces" aria-label="The men">
                    <Chooser
                        navigator={page.navigator.clone()}
                        forces={forces.clone()}
                        refusal={refused.cloned()}
                    />
                    { status(&job.control) }
                    if let Some(Refusal::Other(cause)) = refused { { refusal(cause) } }
                    { probed.map(verdict).unwrap_or_default() }
                </section>
                <section class="play" aria-label="The position" ref={board}>
                    if let Some(latest) = latest {
                        <Play page={page.clone()} probed={latest.clone()} is_current={job.is_current} />
                    }
                </section>
                <section class="charts" aria-label="Charts">
                    { probed.map(|probed| histogram(&probed.solved.figures, &show)).unwrap_or_default() }
                    if men == 3 && probed.is_some() { <BySize navigator={page.navigator.clone()} {forces} /> }
                </section>
            </div>
        </>
    }
}
