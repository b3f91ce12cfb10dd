//! A job's progress with its Stop button, or why it has no answer.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    service::Progress,
    ui::jobs::{Job, Status},
};

/// An answer that comes sooner causes no flicker, and no frame of its own.
const QUICK_MS: u32 = 200;

#[derive(PartialEq, Properties)]
struct WorkingProps {
    progress: Option<Progress>,
    stop: Callback<()>,
}

#[component]
fn Working(WorkingProps { progress, stop }: &WorkingProps) -> Html {
    let is_slow = use_state(|| false);
    let show = is_slow.setter();
    let _timer = use_memo((), |()| Timeout::new(QUICK_MS, move || show.set(true)));
    let share = progress.as_ref().and_then(|progress| progress.share);
    let percent = share.map(|share| ((100.0 * share) as u32).to_string());
    let text = progress.as_ref().map_or("Working…", |progress| &progress.text);
    html! {
        <div class="working" role="status" hidden={!*is_slow}>
            if *is_slow {
                <progress aria-label="Progress" max="100" value={percent} />
                <span aria-live="off">{ text }</span>
                <button onclick={stop.reform(drop)}>{ "Stop" }</button>
            }
        </div>
    }
}

pub fn job_status<T>(job: &Job<T>) -> Html {
    job.status().map(status).unwrap_or_default()
}

fn status(status: &Status) -> Html {
    match status {
        Status::Running { progress, stop } => html!(<Working progress={progress.clone()} {stop} />),
        Status::Stopped { retry } => html! {
            <p class="notice row" role="status">
                { "Stopped." }
                <button onclick={retry.reform(drop)}>{ "Start again" }</button>
            </p>
        },
        Status::Failed { failure, retry } => html! {
            <div class="fault" role="alert">
                <p>{ failure.to_string() }</p>
                <div class="row"><button onclick={retry.reform(drop)}>{ "Try again" }</button></div>
            </div>
        },
    }
}
