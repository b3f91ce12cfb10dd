//! The starting position: typed as a FEN, set up on a board, or chosen as odds.

use web_sys::Element;
use yew::prelude::*;

use super::{
    cells::cells,
    state::{Action, State},
};
use crate::{
    board::Size,
    notation::{Change, Chessman, Preset},
    service::notation::setup::{SetupRequest, SetupView},
    ui::{
        components::{
            board::Board,
            choosers::switch,
            field::Field,
            men::{chessman, chessman_name, icon},
        },
        jobs::{Answered, use_job},
        state::{Dispatch, Store},
    },
};

const PRESETS: [(&str, Preset); 5] = [
    ("Pawn odds", Preset::PawnOdds),
    ("Knight odds", Preset::KnightOdds),
    ("Rook odds", Preset::RookOdds),
    ("Queen odds", Preset::QueenOdds),
    ("Kings only", Preset::BareKings),
];

/// What a tap on the board does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Place(Chessman),
    Remove,
}

fn palette(chosen: &UseStateHandle<Tool>) -> Html {
    let tools = Chessman::all().map(Tool::Place).chain([Tool::Remove]);
    let buttons = tools.map(|tool| {
        let (label, face) = match tool {
            Tool::Place(man) => (chessman_name(man.into()), icon(chessman(man.into()))),
            Tool::Remove => ("Remove".to_owned(), html!("Remove")),
        };
        let is_chosen = **chosen == tool;
        let setter = chosen.setter();
        let onclick = move |_| setter.set(tool);
        html!(<button aria-label={label} aria-pressed={is_chosen.to_string()} {onclick}>{ face }</button>)
    });
    html!(<div class="row palette" role="group" aria-label="A tap places">{ for buttons }</div>)
}

fn presets(dispatch: &Dispatch<State>) -> Html {
    let buttons = PRESETS.map(|(label, preset)| {
        let onclick = dispatch.always(Action::BeginChange(Change::Replace(preset)));
        html!(<button {onclick}>{ label }</button>)
    });
    html! {
        <div class="row">
            <button onclick={dispatch.always(Action::UseUsualStart)}>{ "Usual start" }</button>
            { for buttons }
        </div>
    }
}

fn board(view: &SetupView, tool: Tool, dispatch: &Dispatch<State>) -> Html {
    let cells = cells(&view.diagram, None, None);
    let on_tap = dispatch.on(move |square| match tool {
        Tool::Place(man) => Action::BeginChange(Change::Toggle(square, man)),
        Tool::Remove => Action::BeginChange(Change::Clear(square)),
    });
    let on_side = dispatch.on(|side| Action::BeginChange(Change::Turn(side)));
    html! {
        <>
            <Board label="Starting position" size={Size::CHESS} {cells} {on_tap} />
            { switch("Side to move", view.turn, on_side) }
        </>
    }
}

/// Gives the state the FEN that a change has led to.
#[hook]
fn use_finished_change(answered: Option<&Answered<SetupRequest>>, dispatch: &Dispatch<State>) {
    let changed = answered.filter(|answered| answered.request().change.is_some());
    let fen = changed.map(|answered| answered.ok().map(|view| view.diagram.fen.clone()));
    let dispatch = dispatch.clone();
    use_effect_with(fen, move |fen| {
        if let Some(fen) = fen {
            dispatch.send(Action::FinishChange(fen.clone()));
        }
    });
}

/// A FEN that cannot be read has no board. Its fault is the conversion's too, and is shown there.
#[component]
pub fn StartPosition(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let is_open = use_state_eq(|| false);
    let tool = use_state(|| Tool::Remove);
    let job = use_job(is_open.then(|| state.setup_request()));
    use_finished_change(job.done(), dispatch);
    let ontoggle =
        move |event: Event| is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"));
    let summary =
        if state.fen.is_empty() { "Start from another position" } else { "Starting from your position" };
    let on_input = dispatch.on(Action::TypeFen);
    html! {
        <details class="setup" {ontoggle}>
            <summary>{ summary }</summary>
            <Field label="FEN" value={state.fen.clone()} placeholder="The usual start" {on_input} />
            { presets(dispatch) }
            if let Some(view) = job.shown().and_then(Answered::ok) {
                { palette(&tool) }
                { board(view, *tool, dispatch) }
            }
        </details>
    }
}
