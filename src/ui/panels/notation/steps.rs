//! Stepping through a game, by button and by key. A ply counts the listed moves from 1.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    service::notation::game::{GameView, ListedMove},
    ui::state::Dispatch,
};

/// The ply before the first move.
const START: usize = 0;

pub fn ply_of(index: usize) -> usize {
    index + 1
}

/// The move that leads to a ply.
pub fn move_at(game: &GameView, ply: usize) -> Option<&ListedMove> {
    game.moves.get(ply.checked_sub(1)?)
}

fn ply_before(listed: &ListedMove) -> usize {
    listed.parent.map_or(START, ply_of)
}

pub fn main_line_end(game: &GameView) -> usize {
    game.moves.iter().rposition(|listed| listed.depth == 0).map_or(START, ply_of)
}

/// The plies to which one move leads from this one, that of the line itself first.
fn plies_after(game: &GameView, ply: usize) -> impl Iterator<Item = (usize, &ListedMove)> {
    let all = game.moves.iter().enumerate().map(|(index, next)| (ply_of(index), next));
    all.filter(move |(_, next)| ply_before(next) == ply)
}

/// Where the game forks, a button for each way on.
pub fn branches(game: &GameView, ply: usize, dispatch: &Dispatch<State>) -> Html {
    let ways: Vec<_> = plies_after(game, ply).collect();
    let button = |&(ply, next): &(usize, &ListedMove)| {
        let label = format!("{} {}", next.number, next.algebraic);
        html!(<button onclick={dispatch.always(Action::GoToPly(ply))}>{ label }</button>)
    };
    html! {
        if ways.len() > 1 {
            <div class="row" role="group" aria-label="Lines from here">
                <span class="hint">{ "Go on with" }</span>
                { for ways.iter().map(button) }
            </div>
        }
    }
}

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
    back: usize,
    forward: usize,
    end: usize,
}

impl Targets {
    pub fn new(game: &GameView, ply: usize) -> Self {
        Self {
            back: move_at(game, ply).map_or(START, ply_before),
            forward: plies_after(game, ply).next().map_or(ply, |(next, _)| next),
            end: main_line_end(game),
        }
    }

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

fn action_of_key(key: &str, targets: Targets) -> Option<Action> {
    let step = match key {
        "Home" => Step::Start,
        "ArrowLeft" => Step::Back,
        "ArrowRight" => Step::Forward,
        "End" => Step::End,
        "f" => return Some(Action::Flip),
        _ => return None,
    };
    Some(Action::GoToPly(targets.of(step)))
}

fn listen_to_keys(targets: Targets, dispatch: Dispatch<State>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event = event.unchecked_ref::<KeyboardEvent>();
        if !is_spoken_for(event)
            && let Some(action) = action_of_key(&event.key(), targets)
        {
            dispatch.send(action);
            event.prevent_default();
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub targets: Targets,
    pub dispatch: Dispatch<State>,
}

/// The four buttons. While they are shown, their keys work anywhere on the page.
#[component]
pub fn Stepper(&Props { targets, ref dispatch }: &Props) -> Html {
    let keys_dispatch = dispatch.clone();
    use_effect_with(targets, move |&targets| {
        let listener = listen_to_keys(targets, keys_dispatch);
        move || drop(listener)
    });
    let buttons = Step::ALL.map(|step| {
        let onclick = dispatch.always(Action::GoToPly(targets.of(step)));
        html! {
            <button aria-label={step.label()} title={step.label()} {onclick}>
                <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={step.icon_path()} /></svg>
            </button>
        }
    });
    html!(<div class="switch" role="group" aria-label="Step through the game">{ for buttons }</div>)
}
