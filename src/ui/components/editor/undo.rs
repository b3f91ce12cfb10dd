//! Undo and Redo, as buttons and on the usual keys.

use crate::ui::components::nothing;
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Undo, Self::Redo];

    fn of_key(event: &KeyboardEvent) -> Option<Self> {
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        match event.key().to_lowercase().as_str() {
            "z" if is_command && event.shift_key() => Some(Self::Redo),
            "z" if is_command => Some(Self::Undo),
            "y" if is_command && event.ctrl_key() => Some(Self::Redo),
            _ => None,
        }
    }

    /// From the browser's own menu, or from a shake of a phone.
    fn of_input(event: &InputEvent) -> Option<Self> {
        match event.input_type().as_str() {
            "historyUndo" => Some(Self::Undo),
            "historyRedo" => Some(Self::Redo),
            _ => None,
        }
    }
}

/// A field of one line keeps the browser's own undo.
fn is_in_field(event: &Event) -> bool {
    event.target_dyn_into::<HtmlInputElement>().is_some_and(|input| input.type_() != "file")
}

fn listen(
    kind: &'static str,
    direction: fn(&Event) -> Option<Direction>,
    go: Callback<Direction>,
) -> EventListener {
    EventListener::new_with_options(
        &document(),
        kind,
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            if let Some(direction) = direction(event).filter(|_| !is_in_field(event)) {
                event.prevent_default();
                go.emit(direction);
            }
        },
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_go: Vec<Direction>,
    pub on_go: Callback<Direction>,
}

/// While it is on the page, its keys work anywhere.
#[component]
pub fn UndoButtons(Props { can_go, on_go }: &Props) -> Html {
    use_effect_with(on_go.clone(), |go| {
        let keys = listen("keydown", |event| Direction::of_key(event.dyn_ref()?), go.clone());
        let menus = listen("beforeinput", |event| Direction::of_input(event.dyn_ref()?), go.clone());
        move || drop((keys, menus))
    });
    let button = |direction| {
        let (label, path) = match direction {
            Direction::Undo => ("Undo", "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"),
            Direction::Redo => ("Redo", "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3"),
        };
        let is_idle = (!can_go.contains(&direction)).then_some("true");
        html! {
            <button
                aria-label={label}
                title={label}
                aria-disabled={is_idle}
                onclick={on_go.reform(move |_| direction)}
            >
                <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
            </button>
        }
    };
    html! {
        if !can_go.is_empty() {
            <div class="switch" role="group" aria-label="History of the text">
                { for Direction::BOTH.map(button) }
            </div>
        } else {
            { nothing() }
        }
    }
}
