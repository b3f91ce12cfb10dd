//! The big board, with its layers and tools.

use yew::prelude::*;

use super::{
    cells::{Heatmap, cells},
    choices::{Layer, Tool},
    state::{Action, State},
};
use crate::{
    board::{Size, Square},
    pieces::{Man, Men},
    service::piece::{PieceRequest, PieceView},
    ui::{
        components::{
            board::Board,
            choosers::{SizeMenus, switch},
            feedback::notices,
            field::{FaultIn, Field},
            marks::Legend,
        },
        jobs::Answered,
        state::{Dispatch, Store},
    },
    words::count,
};

/// For a screen reader.
fn summary(view: &PieceView, from: Square) -> String {
    let moves: Vec<String> = view.pattern(from).ends().map(|to| to.to_string()).collect();
    format!("{} from {from}: {}", count(moves.len(), "move"), moves.join(", "))
}

fn rival_fault((request, view): (&PieceRequest, &PieceView)) -> Option<FaultIn> {
    Some(FaultIn::new(request.rival.as_ref()?, view.comparison.as_ref()?.as_ref().err()?))
}

fn obstruction((man, square): (Man, Square)) -> String {
    match man {
        Man::Friend => format!("A friend stands on {square}. To take him away, choose Friend and tap him."),
        Man::Enemy => format!("The piece cannot capture on {square}. To clear it, choose Enemy and tap it."),
    }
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
            <SizeMenus {size} on_choose={dispatch.on(Action::Resize)} />
            if has_men { <button onclick={dispatch.always(Action::ClearMen)}>{ "Clear men" }</button> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub shown: Option<Answered<PieceRequest>>,
}

#[component]
pub fn Stage(Props { store: Store { state, dispatch, .. }, shown }: &Props) -> Html {
    let State { layer, tool, size, .. } = **state;
    let shown = shown.as_ref().and_then(Answered::success);
    let men = shown.map_or_else(|| Men::empty(size), |(_, view)| view.men.clone());
    let drawn_size = men.size();
    let has_men = !men.is_empty();
    // For a moment, the answer may be that of a smaller board.
    let from = drawn_size.check(state.square()).unwrap_or(drawn_size.centre());
    let moves: Vec<Square> = shown.iter().flat_map(|(_, view)| view.pattern(from).ends()).collect();
    let put = dispatch.on(move |(tool, square)| match men.at(square) {
        Some(Man::Enemy) if tool == Tool::Piece && moves.contains(&square) => {
            Action::Capture { square, shown: men.clone() }
        }
        _ => Action::Put { tool, square, shown: men.clone() },
    });
    let heatmap = shown.and_then(|(_, view)| Heatmap::of(view, layer, from));
    html! {
        <>
            <Board
                label="Board"
                size={drawn_size}
                cells={shown.map(|shown| cells(shown, from, layer)).unwrap_or_default()}
                on_tap={put.reform(move |square| (tool, square))}
                on_drag={put.reform(|(_, to)| (Tool::Piece, to))}
            />
            <p class="unseen" role="status">{ shown.map(|(_, view)| summary(view, from)) }</p>
            { notices(state.in_the_way.map(obstruction)) }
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
                { heatmap.legend() }
            } else {
                <Legend />
            }
            <Tools dispatch={dispatch.clone()} {tool} {size} {has_men} />
        </>
    }
}
