//! The moves so far.

use yew::prelude::*;

use crate::{
    service::armies::game::GameRequest,
    ui::{
        browser::scroll::reveal_within,
        components::stepper::{Stepper, Targets},
        jobs::Answered,
    },
};

/// "1." or "1...", for the move after so many half-moves.
fn number(plies: usize) -> String {
    format!("{}{}", plies / 2 + 1, if plies.is_multiple_of(2) { "." } else { "..." })
}

/// Each of White's moves with its number, and Black's where it is the first.
pub fn numbered<'a>(plies_before: usize, moves: impl Iterator<Item = &'a str>) -> Vec<String> {
    let word = |(plies, written): (usize, &str)| match plies.is_multiple_of(2) || plies == plies_before {
        true => format!("{} {written}", number(plies)),
        false => written.to_owned(),
    };
    (plies_before..).zip(moves).map(word).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
    /// Hears the ply that is wanted, or `None` for the last.
    pub on_look: Callback<Option<usize>>,
    pub on_flip: Callback<()>,
}

#[component]
pub fn MoveList(Props { answered, on_look, on_flip }: &Props) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with(answered.clone(), move |_| _ = reveal_within(&scrolled, "[aria-current]"));
    let view = answered.answer();
    let (shown, end) = (view.shown.ply, view.written.len());
    let on_step = on_look.reform(move |ply| (ply < end).then_some(ply));
    let row = |(index, written): (usize, &String)| {
        let plies = view.earlier_plies + index;
        html! {
            <button
                class={classes!("ply", if plies.is_multiple_of(2) { "white" } else { "black" })}
                aria-current={(index + 1 == shown).then_some("true")}
                tabindex="-1"
                onclick={on_step.reform(move |_| index + 1)}
            >
                <small>{ number(plies) }</small>
                { " " }
                <b>{ written }</b>
            </button>
        }
    };
    let targets = Targets { back: shown.saturating_sub(1), forward: end.min(shown + 1), end };
    html! {
        <>
            <div
                class="moves"
                ref={list}
                tabindex="0"
                role="group"
                aria-label="Moves: step with the arrow keys"
            >
                { for view.written.iter().enumerate().map(row) }
            </div>
            <Stepper {targets} on_step={on_step.clone()} {on_flip} />
        </>
    }
}
