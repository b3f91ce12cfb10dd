//! A job's progress with its Stop button, or why it has no answer.

use yew::prelude::*;

use super::nothing;
use crate::{
    service::Progress,
    ui::jobs::{Job, Status, UnseenJob, use_unseen_jobs},
};

fn working(progress: Option<&Progress>, stop: &Callback<()>) -> Html {
    let share = progress.and_then(|progress| progress.share);
    let percent = share.map(|share| ((100.0 * share) as u32).to_string());
    let text = progress.map_or("Working…", |progress| &progress.text);
    html! {
        <div class="working" role="status">
            <progress aria-label="Progress" max="100" value={percent} />
            <span aria-live="off">{ text }</span>
            <button onclick={stop.reform(drop)}>{ "Stop" }</button>
        </div>
    }
}

fn unseen_job(job: &UnseenJob) -> Html {
    let title = job.task.title();
    html!(<div key={title}><a href={job.link.clone()}>{ title }</a>{ status(&job.status) }</div>)
}

/// The jobs that go on in views that are not on the screen.
#[component]
pub fn UnseenJobs() -> Html {
    let jobs = use_unseen_jobs();
    html! {
        if !jobs.is_empty() {
            <aside class="unseen-jobs" aria-label="Running elsewhere">
                { for jobs.iter().map(unseen_job) }
            </aside>
        } else {
            { nothing() }
        }
    }
}

pub fn job_status<T>(job: &Job<T>) -> Html {
    job.status().map(status).unwrap_or_default()
}

pub fn status(status: &Status) -> Html {
    match status {
        Status::Running { is_slow: false, .. } => Html::default(),
        Status::Running { progress, stop, .. } => working(progress.as_ref(), stop),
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
