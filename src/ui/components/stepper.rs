//! Stepping through a game, by button and by key.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// The ply before the first move.
pub const START: usize = 0;

#[derive(Clone, Copy)]
pub enum Step {
    Start,
    Back,
    Forward,
    End,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Start, Self::Back, Self::Forward, Self::End];

    fn label(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Back => "Back",
            Self::Forward => "Forward",
            Self::End => "End",
        }
    }

    fn icon_path(self) -> &'static str {
        match self {
            Self::Start => "M7 5v14M18 5l-7 7 7 7",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Forward => "M9 5l7 7-7 7",
            Self::End => "M17 5v14M6 5l7 7-7 7",
        }
    }
}

/// Where the steps lead from one ply.
#[derive(Clone, Copy, PartialEq)]
pub struct Targets {
    pub back: usize,
    pub forward: usize,
    pub end: usize,
}

impl Targets {
    pub fn of(self, step: Step) -> usize {
        match step {
            Step::Start => START,
            Step::Back => self.back,
            Step::Forward => self.forward,
            Step::End => self.end,
        }
    }
}

/// Whether a key press is meant for a control, or for the browser.
pub fn is_spoken_for(event: &KeyboardEvent) -> bool {
    let control = event
        .target_dyn_into::<Element>()
        .and_then(|target| target.closest("input, textarea, select, pre, [role=grid]").ok()?);
    control.is_some() || event.alt_key() || event.ctrl_key() || event.meta_key()
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub targets: Targets,
    /// Hears the ply. Neither callback may change its meaning while the targets stay.
    pub on_step: Callback<usize>,
    pub on_flip: Callback<()>,
}

fn listen_to_keys(Props { targets, on_step, on_flip }: Props) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event = event.unchecked_ref::<KeyboardEvent>();
        match event.key().as_str() {
            _ if is_spoken_for(event) => return,
            "Home" => on_step.emit(targets.of(Step::Start)),
            "ArrowLeft" => on_step.emit(targets.of(Step::Back)),
            "ArrowRight" => on_step.emit(targets.of(Step::Forward)),
            "End" => on_step.emit(targets.of(Step::End)),
            "f" => on_flip.emit(()),
            _ => return,
        }
        event.prevent_default();
    })
}

/// The four buttons. While they are shown, their keys work anywhere on the page.
#[component]
pub fn Stepper(props: &Props) -> Html {
    let targets = props.targets;
    let for_keys = props.clone();
    use_effect_with(targets, move |_| {
        let listener = listen_to_keys(for_keys);
        move || drop(listener)
    });
    let buttons = Step::ALL.map(|step| {
        let onclick = props.on_step.reform(move |_| targets.of(step));
        html! {
            <button aria-label={step.label()} title={step.label()} {onclick}>
                <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={step.icon_path()} /></svg>
            </button>
        }
    });
    html!(<div class="switch" role="group" aria-label="Step through the game">{ for buttons }</div>)
}
