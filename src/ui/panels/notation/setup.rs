//! Where the moves start: in every game that gives no position, or in the game on the board.

use web_sys::Element;
use yew::prelude::*;

use super::{
    position::{Subject, use_position_editor},
    state::{Action, State},
};
use crate::ui::{browser::scroll::reveal, components::feedback::refusal, state::Store};

/// The fault of its FEN is the conversion's too, and is shown there.
#[component]
pub fn StartPosition(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let is_open = use_state_eq(|| false);
    let editor = use_position_editor(Subject {
        label: "Starting position",
        fen: is_open.then(|| state.fen.clone()),
        on_type: dispatch.on(Action::TypeFen),
        on_set: dispatch.on(Action::SetFen),
    });
    let ontoggle =
        move |event: Event| is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"));
    let summary =
        if state.fen.is_empty() { "Start from another position" } else { "Starting from your position" };
    html!(<details class="setup" {ontoggle}><summary>{ summary }</summary>{ editor.controls }</details>)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fen: String,
    /// With `None` to close the editor.
    pub on_change: Callback<Option<String>>,
    /// `None` while the text is being read.
    pub on_keep: Option<Callback<String>>,
}

/// The position of one game alone.
#[component]
pub fn GameStart(Props { fen, on_change, on_keep }: &Props) -> Html {
    let editor = use_position_editor(Subject {
        label: "This game’s position",
        fen: Some(fen.clone()),
        on_type: on_change.reform(Some),
        on_set: on_change.reform(Some),
    });
    let flaw = editor.job.shown().and_then(|answered| match answered.err() {
        Some(fault) => Some(fault.to_string()),
        None => answered.ok()?.flaw.clone(),
    });
    let sound = editor.job.done().and_then(|answered| answered.ok()).filter(|view| view.flaw.is_none());
    let onclick = sound.zip(on_keep.as_ref()).map(|(view, on_keep)| {
        let fen = view.diagram.fen.clone();
        on_keep.reform(move |_| fen.clone())
    });
    let whole = use_node_ref();
    let revealed = whole.clone();
    use_effect_with(editor.job.shown().is_some(), move |_| reveal(&revealed));
    html! {
        <div class="setup own" ref={whole} role="group" aria-label="Set up this game">
            { editor.controls }
            if let Some(flaw) = flaw { { refusal(flaw) } }
            <div class="row">
                <button class="primary" disabled={onclick.is_none()} {onclick}>
                    { "Start this game here" }
                </button>
                <button onclick={on_change.reform(|_| None)}>{ "Cancel" }</button>
            </div>
        </div>
    }
}
