//! The board, with the path to the square that is pointed at.

use yew::prelude::*;

use super::ways;
use crate::{
    board::{Size, Square},
    service::piece::PieceRequest,
    ui::{
        components::board::{Board, Cell},
        jobs::{Answered, use_job},
    },
};

const HOW_TO_TRACE: &str = "Tap a marked square to see the path to it.";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` unless the board shows moves.
    pub shown: Option<Answered<PieceRequest>>,
    pub size: Size,
    pub from: Square,
    pub cells: Vec<Cell>,
    pub traced: Option<Square>,
    pub is_tracing: bool,
    pub on_tap: Callback<Square>,
    pub on_drag: Callback<(Square, Square)>,
}

/// It is a component, so that pointing draws nothing else again.
#[component]
pub fn TracedBoard(props: &Props) -> Html {
    let pointed = use_state_eq(|| None);
    let view = props.shown.as_ref().and_then(Answered::ok);
    let request = |square: Option<Square>| ways::request(view?, props.from, square?);
    let job = use_job(request(*pointed).or_else(|| request(props.traced)));
    let words = ways::in_words(&job).or(props.is_tracing.then(|| HOW_TO_TRACE.to_owned()));
    let point = pointed.setter();
    html! {
        <>
            <Board
                label="Board"
                size={props.size}
                cells={props.cells.clone()}
                overlay={ways::drawing(&job)}
                ignores_double_tap={view.is_some_and(|view| view.has_raids)}
                on_tap={&props.on_tap}
                on_drag={&props.on_drag}
                on_point={move |square| point.set(square)}
            />
            <p class={if props.is_tracing { "hint way-words" } else { "unseen" }} aria-live="polite">
                { words }
            </p>
        </>
    }
}
