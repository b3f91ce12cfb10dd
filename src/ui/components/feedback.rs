//! Messages: faults in place, complaints about a link, and the state of a job.

use std::fmt::Display;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    fault::{Edit, Excerpt, Fault},
    service::Progress,
    ui::job::{Control, Phase},
};

#[derive(PartialEq, Properties)]
pub struct FaultProps {
    /// The text that the fault was found in.
    pub text: AttrValue,
    pub fault: Fault,
    pub on_edit: Callback<Edit>,
    /// Letters the suggestions, to match arrows on a board.
    #[prop_or_default]
    pub lettered: bool,
    #[prop_or_default]
    pub children: Html,
}

/// What a suggestion and its arrow are called. A digit would run into the move's number.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('Z')
}

#[component]
pub fn FaultNote(props: &FaultProps) -> Html {
    let Excerpt { before, marked, after } = Excerpt::new(&props.text, &props.fault.span, 24);
    let suggestions = props.fault.suggestions.iter().enumerate().map(|(index, edit)| {
        let chosen = edit.clone();
        html! {
            <button onclick={props.on_edit.reform(move |_| chosen.clone())}>
                if props.lettered { <span class="count">{ letter(index) }</span> }
                { &edit.label }
            </button>
        }
    });
    html! {
        <div class="fault" role="alert">
            <p>{ &props.fault.cause }</p>
            if !props.text.trim().is_empty() {
                <p class="excerpt">
                    { before }
                    <mark>{ if marked.is_empty() { "\u{a0}" } else { marked } }</mark>
                    { after }
                </p>
            }
            if !props.fault.suggestions.is_empty() {
                <div class="row">{ for suggestions }</div>
            }
            { props.children.clone() }
        </div>
    }
}

/// A refusal that has no place in a text.
pub fn refusal(cause: impl Display) -> Html {
    html!(<div class="fault" role="alert"><p>{ cause.to_string() }</p></div>)
}

pub fn notices(texts: impl IntoIterator<Item = impl Display>) -> Html {
    texts.into_iter().map(|text| html!(<p class="notice" role="status">{ text.to_string() }</p>)).collect()
}

#[derive(PartialEq, Properties)]
struct WorkingProps {
    progress: Option<Progress>,
    stop: Callback<()>,
}

/// It is hidden at first, so that a quick answer causes no flicker and no frame of its own.
#[component]
fn Working(WorkingProps { progress, stop }: &WorkingProps) -> Html {
    const QUICK_MS: u32 = 200;
    let is_slow = use_state(|| false);
    let show = is_slow.setter();
    let _timer = use_memo((), |()| Timeout::new(QUICK_MS, move || show.set(true)));
    let percent = progress.as_ref().and_then(|progress| progress.share).map(|share| (100.0 * share) as u32);
    html! {
        <div class="working" role="status" hidden={!*is_slow}>
            if *is_slow {
                <progress aria-label="Progress" max="100" value={percent.map(|percent| percent.to_string())} />
                <span aria-live="off">
                    { progress.as_ref().map_or("Working…", |progress| &progress.text) }
                </span>
                <button onclick={stop.reform(drop)}>{ "Stop" }</button>
            }
        </div>
    }
}

/// Progress and Stop, or why there is no answer.
pub fn status(control: &Control) -> Html {
    let again = |label| html!(<button onclick={control.retry.reform(drop)}>{ label }</button>);
    match &control.phase {
        Phase::Idle => Html::default(),
        Phase::Running(progress) => html!(<Working progress={progress.clone()} stop={&control.stop} />),
        Phase::Stopped => {
            html!(<p class="notice row" role="status">{ "Stopped." }{ again("Start again") }</p>)
        }
        Phase::Failed(cause) => {
            html!(
                <div class="fault" role="alert">
                    <p>{ cause.to_string() }</p>
                    <div class="row">{ again("Try again") }</div>
                </div>
            )
        }
    }
}
