//! The big board, with its layers and tools.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::{
    cells::{Heatmap, cells, signs},
    choices::{Layer, Tool},
    export::Export,
    reply::ReplyNote,
    state::{Action, State},
    taps,
    traced::TracedBoard,
};
use crate::{
    board::{Size, Square},
    pieces::Men,
    service::piece::{PieceRequest, PieceView},
    ui::{
        components::{
            choosers::{SizeMenus, switch},
            field::{FaultIn, Field},
            marks::{Legend, Sign},
        },
        jobs::Answered,
        state::{Dispatch, Store},
    },
    words::count,
};

/// For a screen reader.
fn summary(view: &PieceView, from: Square) -> String {
    let pattern = view.pattern(from);
    let ends: Vec<String> = pattern.ends().map(|to| to.to_string()).collect();
    format!("{} from {from}: {}", count(pattern.move_count(), "move"), ends.join(", "))
}

fn rival_fault((request, view): (&PieceRequest, &PieceView)) -> Option<FaultIn> {
    Some(FaultIn::new(request.rival.as_ref()?, view.comparison.as_ref()?.as_ref().err()?))
}

#[derive(PartialEq, Properties)]
struct LayersProps {
    dispatch: Dispatch<State>,
    layer: Layer,
}

/// This and the tools are components, so that a tap on the board does not draw them again.
#[component]
fn Layers(LayersProps { dispatch, layer }: &LayersProps) -> Html {
    switch("What the board shows", *layer, dispatch.on(Action::ShowLayer))
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    dispatch: Dispatch<State>,
    tool: Tool,
    size: Size,
    has_men: bool,
}

#[component]
fn Tools(&ToolsProps { ref dispatch, tool, size, has_men }: &ToolsProps) -> Html {
    html! {
        <div class="row tools">
            <div class="labelled">
                <span>{ "A tap places" }</span>
                { switch("A tap places", tool, dispatch.on(Action::Use)) }
            </div>
            <div class="row"><SizeMenus {size} on_choose={dispatch.on(Action::Resize)} /></div>
            if has_men { <button onclick={dispatch.always(Action::ClearMen)}>{ "Clear men" }</button> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub shown: Option<Answered<PieceRequest>>,
    /// Whether that is the answer for the state as it is now.
    pub is_current: bool,
}

#[component]
pub fn Stage(&Props { store: Store { ref state, ref dispatch, .. }, ref shown, is_current }: &Props) -> Html {
    let State { layer, tool, size, traced, .. } = **state;
    let answered = shown.clone();
    let shown = shown.as_ref().and_then(Answered::success);
    let view = shown.map(|(_, view)| view);
    let men = view.map_or_else(|| Men::empty(size), |view| view.men.clone());
    let drawn_size = men.size();
    let has_men = !men.is_empty();
    // For a moment, the answer may be that of a smaller board.
    let from = drawn_size.check(state.square()).unwrap_or(drawn_size.centre());
    let replied = state
        .reply
        .clone()
        .map(|reply| html!(<ReplyNote {reply} {from} shown={men.clone()} dispatch={dispatch.clone()} />));
    let pattern = view.map(|view| view.pattern(from).clone()).unwrap_or_default();
    let put = dispatch.on(move |(tool, square)| taps::action(tool, square, from, &pattern, men.clone()));
    let heatmap = view.and_then(|view| Heatmap::of(view, layer, from));
    let signs: BTreeSet<Sign> =
        view.into_iter().flat_map(|view| signs(view, from)).chain(Sign::USUAL).collect();
    html! {
        <>
            <TracedBoard
                shown={answered.clone().filter(|_| layer == Layer::Moves)}
                size={drawn_size}
                {from}
                cells={view.map(|view| cells(view, from, layer)).unwrap_or_default()}
                {traced}
                is_tracing={tool == Tool::Path && layer == Layer::Moves}
                on_tap={put.reform(move |square| (tool, square))}
                on_drag={put.reform(|(_, to)| (Tool::Piece, to))}
            />
            <p class="unseen" role="status">{ view.map(|view| summary(view, from)) }</p>
            { replied.unwrap_or_default() }
            <Layers dispatch={dispatch.clone()} {layer} />
            if let Some(rival) = state.rival() {
                <Field
                    label="Compare with"
                    value={rival.to_owned()}
                    fault={shown.and_then(rival_fault)}
                    on_input={dispatch.on(Action::TypeRival)}
                />
            }
            if let Some(heatmap) = heatmap {
                { heatmap.scale.legend(&heatmap.meaning()) }
            } else {
                <Legend {signs} />
            }
            <Tools dispatch={dispatch.clone()} {tool} {size} {has_men} />
            <Export shown={answered} {is_current} {from} {layer} {traced} />
        </>
    }
}
