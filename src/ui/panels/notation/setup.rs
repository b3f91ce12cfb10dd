//! The starting position: typed as a FEN, set up on a board, or chosen as odds.

use yew::prelude::*;

use super::viewer::cells;
use crate::{
    board::{Size, Square},
    service::study::{Change, SetUp},
    ui::{
        components::{
            board::Board,
            controls::{Field, toggle},
            feedback::refusal,
            men::{chessman, chessman_name, icon},
        },
        job::use_job,
        route::Navigator,
    },
};

const PRESETS: [(&str, Change); 5] = [
    ("Pawn odds", Change::Odds(Square::new(5, 6))),
    ("Knight odds", Change::Odds(Square::new(1, 0))),
    ("Rook odds", Change::Odds(Square::new(0, 0))),
    ("Queen odds", Change::Odds(Square::new(3, 0))),
    ("Kings only", Change::BareKings),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub fen: String,
    /// Why the position cannot be used.
    pub refusal: Option<String>,
}

#[component]
pub fn StartPosition(props: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let (tool, change) = (use_state(|| None::<char>), use_state(|| None::<Change>));
    let job = use_job(is_open.then(|| SetUp { fen: props.fen.clone(), change: *change }));
    {
        let (navigator, change) = (props.navigator.clone(), change.clone());
        let changed = job.current().filter(|_| change.is_some()).map(|arranged| arranged.scene.fen.clone());
        use_effect_with(changed, move |changed| {
            if let Some(fen) = changed {
                change.set(None);
                navigator.push(|route| route.set("fen", fen));
            }
        });
    }
    let apply = Callback::from(move |wanted| change.set(Some(wanted)));
    let tools = "KQRBNPkqrbnp".chars().map(Some).chain([None]).map(|letter| {
        let (label, choose) = (letter.map_or("Remove".to_owned(), chessman_name), tool.setter());
        let face = letter.map_or_else(|| html!("Remove"), |letter| icon(chessman(letter)));
        html!(
            <button
                aria-label={label}
                aria-pressed={(*tool == letter).to_string()}
                onclick={move |_| choose.set(letter)}
            >
                { face }
            </button>
        )
    });
    let presets = PRESETS
        .map(|(label, change)| html!(<button onclick={apply.reform(move |_| change)}>{ label }</button>));
    let (placing, opener) = (*tool, is_open.setter());
    let ontoggle = move |event: Event| {
        opener.set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"))
    };
    html! {
        <>
            <details class="setup" {ontoggle}>
                <summary>
                    { if props.fen.is_empty() { "Start from another position" } else { "Starting from your position" } }
                </summary>
                <Field
                    label="FEN"
                    value={props.fen.clone()}
                    placeholder="The usual start"
                    on_input={props.navigator.typist("fen")}
                />
                <div class="row">
                    <button onclick={props.navigator.step(|route, _| route.remove(&["fen"]))}>
                        { "Usual start" }
                    </button>
                    { for presets }
                </div>
                if let Some(arranged) = job.answer() {
                    <div class="row palette" role="group" aria-label="A tap places">{ for tools }</div>
                    <Board
                        label="Starting position"
                        size={Size::CHESS}
                        cells={cells(&arranged.scene.diagram, None, None)}
                        on_tap={apply.reform(move |square| Change::Put(square, placing))}
                    />
                    <div class="switch" role="group" aria-label="Side to move">
                        { toggle("White to move", arranged.white_to_move, apply.reform(|_| Change::WhiteToMove(true))) }
                        { toggle("Black to move", !arranged.white_to_move, apply.reform(|_| Change::WhiteToMove(false))) }
                    </div>
                }
            </details>
            { props.refusal.as_deref().map(refusal).unwrap_or_default() }
        </>
    }
}
