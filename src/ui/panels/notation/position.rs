//! A position that is typed as a FEN, set up on a board, or chosen as odds.

use yew::prelude::*;

use super::cells::cells;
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
        jobs::{Answered, Job, use_job},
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

fn presets(on_set: &Callback<String>, on_change: &Callback<Change>) -> Html {
    let buttons = PRESETS.map(|(label, preset)| {
        let onclick = on_change.reform(move |_| Change::Replace(preset));
        html!(<button {onclick}>{ label }</button>)
    });
    html! {
        <div class="row">
            <button onclick={on_set.reform(|_| String::new())}>{ "Usual start" }</button>
            { for buttons }
        </div>
    }
}

fn board(label: &'static str, view: &SetupView, tool: Tool, on_change: &Callback<Change>) -> Html {
    let cells = cells(&view.diagram, None, None);
    let on_tap = on_change.reform(move |square| match tool {
        Tool::Place(man) => Change::Toggle(square, man),
        Tool::Remove => Change::Clear(square),
    });
    html! {
        <>
            <Board {label} size={Size::CHESS} {cells} {on_tap} />
            { switch("Side to move", view.turn, on_change.reform(Change::Turn)) }
        </>
    }
}

/// Whose position it is.
pub struct Subject {
    /// The board's.
    pub label: &'static str,
    /// `None` while the editor is out of sight.
    pub fen: Option<String>,
    pub on_type: Callback<String>,
    pub on_set: Callback<String>,
}

pub struct PositionEditor {
    pub controls: Html,
    pub job: Job<Answered<SetupRequest>>,
}

/// Taps wait in line for the worker, so that none is lost. A FEN that cannot be read has no board.
#[hook]
pub fn use_position_editor(subject: Subject) -> PositionEditor {
    let Subject { label, fen, on_type, on_set } = subject;
    let tool = use_state(|| Tool::Remove);
    let waiting = use_mut_ref(Vec::<Change>::new);
    let redraw = use_force_update();
    let job = use_job(fen.clone().map(|fen| SetupRequest { fen, changes: waiting.borrow().clone() }));

    let finished = job.done().filter(|answered| !answered.request().changes.is_empty()).cloned();
    let (queue, on_finish, after_finish) = (waiting.clone(), on_set.clone(), redraw.clone());
    use_effect_with(finished, move |finished| {
        let Some(answered) = finished else { return };
        queue.borrow_mut().clear();
        if let Some(view) = answered.ok() {
            on_finish.emit(view.diagram.fen.clone());
        }
        after_finish.force_update();
    });
    let on_change = Callback::from(move |change| {
        waiting.borrow_mut().push(change);
        redraw.force_update();
    });

    let controls = html! {
        <>
            <Field
                label="FEN"
                value={fen.unwrap_or_default()}
                placeholder="The usual start"
                on_input={on_type}
            />
            { presets(&on_set, &on_change) }
            if let Some(view) = job.shown().and_then(Answered::ok) {
                { palette(&tool) }
                { board(label, view, *tool, &on_change) }
            }
        </>
    };
    PositionEditor { controls, job }
}
