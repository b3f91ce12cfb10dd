//! The big board, with its layers and tools.

use yew::prelude::*;

use super::{
    cells::{Heatmap, cells},
    state::{Action, Layer, State, Tool},
};
use crate::{
    board::{Size, Square},
    pieces::Men,
    service::piece::{PieceRequest, PieceView},
    ui::{
        components::{
            board::Board,
            choosers::{SizeMenus, switch},
            field::{FaultIn, Field},
            marks::Legend,
        },
        jobs::Answered,
        state::Dispatch,
    },
    words::count,
};

/// The piece and the men come only with the answer, so that a tap draws the stage once and not twice.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch<State>,
    pub size: Size,
    pub layer: Layer,
    pub tool: Tool,
    pub rival: Option<String>,
    pub shown: Option<Answered<PieceRequest>>,
}

/// For a screen reader.
fn summary((request, view): (&PieceRequest, &PieceView)) -> String {
    let moves: Vec<String> = view.moves.iter().map(Square::to_string).collect();
    format!("{} from {}: {}", count(moves.len(), "move"), request.from, moves.join(", "))
}

fn rival_fault((request, view): (&PieceRequest, &PieceView)) -> Option<FaultIn> {
    Some(FaultIn::new(request.rival.as_ref()?, view.comparison.as_ref()?.as_ref().err()?))
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let &Props { ref dispatch, size, layer, tool, .. } = props;
    let shown = props.shown.as_ref().and_then(Answered::success);
    let men = shown.map_or_else(|| Men::empty(size), |(_, view)| view.men.clone());
    let drawn_size = men.size();
    let has_men = !men.is_empty();
    let put = dispatch.on(move |(tool, square)| Action::Put { tool, square, shown: men.clone() });
    // The same callback each time, so that the menus' many options are not compared at every tap.
    let on_resize = use_callback(dispatch.clone(), |size, dispatch| dispatch.send(Action::Resize(size)));
    let heatmap = shown.and_then(|(_, view)| Heatmap::of(view, layer));
    html! {
        <>
            { switch("What the board shows", layer, dispatch.on(Action::ShowLayer)) }
            if let Some(rival) = &props.rival {
                <Field
                    label="Compare with"
                    value={rival.clone()}
                    fault={shown.and_then(rival_fault)}
                    on_input={dispatch.on(Action::TypeRival)}
                />
            }
            <Board
                label="Board"
                size={drawn_size}
                cells={shown.map(|(request, view)| cells(request, view, layer)).unwrap_or_default()}
                on_tap={put.reform(move |square| (tool, square))}
                on_drag={put.reform(|(_, to)| (Tool::Piece, to))}
            />
            <p class="unseen" role="status">{ shown.map(summary) }</p>
            if let Some(heatmap) = heatmap { { heatmap.scale.legend(&heatmap.meaning) } } else { <Legend /> }
            <div class="row tools">
                <div class="labelled">
                    <span>{ "A tap places" }</span>
                    { switch("A tap places", tool, dispatch.on(Action::Use)) }
                </div>
                <SizeMenus {size} on_choose={on_resize} />
                if has_men { <button onclick={dispatch.always(Action::ClearMen)}>{ "Clear men" }</button> }
            </div>
        </>
    }
}
