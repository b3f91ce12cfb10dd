//! What the reader says of the game on the board: its fault with the repairs, and its notes.

use yew::prelude::*;

use super::{
    state::State,
    viewer::{game_of, set_up},
};
use crate::{
    fault::{Edit, Span},
    service::notation::{Note, convert::ConvertRequest, game::GameRequest},
    ui::{components::feedback::FaultNote, components::nothing, jobs::Answered, state::Dispatch},
    words::count,
};

const MOST_NOTES_LISTED: usize = 100;
const MOST_NOTES_UNFOLDED: usize = 5;

fn link_to(span: &Span, label: &str, on_show: &Callback<Span>) -> Html {
    let span = span.clone();
    html!(<button class="link" onclick={on_show.reform(move |_| span.clone())}>{ label }</button>)
}

fn note_list(notes: &[Note], on_show: &Callback<Span>) -> Html {
    let listed = notes.iter().take(MOST_NOTES_LISTED);
    let items = listed.map(|note| html!(<li>{ link_to(&note.span, &note.text, on_show) }</li>));
    html! {
        <details class="notice" open={notes.len() <= MOST_NOTES_UNFOLDED}>
            <summary>{ format!("{} on this game", count(notes.len(), "note")) }</summary>
            <ul>{ for items }</ul>
        </details>
    }
}

/// The lines of the whole text whose moves are in no game.
pub fn stray_lines(answered: &Answered<ConvertRequest>, on_show: &Callback<Span>) -> Html {
    let strays = answered.ok().map_or(&[][..], |conversion| &conversion.strays);
    let text = &answered.request().text;
    let listed = strays.iter().take(MOST_NOTES_LISTED);
    let items = listed.map(|span| html!(<li>{ link_to(span, &text[span.clone()], on_show) }</li>));
    html! {
        if !strays.is_empty() {
            <details class="notice">
                <summary>{ format!("No game has the moves of {}", count(strays.len(), "line")) }</summary>
                <ul>{ for items }</ul>
                if strays.len() > MOST_NOTES_LISTED {
                    <p>{ format!("These are the first {MOST_NOTES_LISTED}.") }</p>
                }
            </details>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
    pub on_show: Callback<Span>,
    pub on_repair: Callback<Edit>,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn Remarks(Props { answered, on_show, on_repair, dispatch }: &Props) -> Html {
    let Some(game) = game_of(answered) else { return nothing() };
    html! {
        <>
            { nothing() }
            if let Some(stop) = &game.stop {
                <FaultNote
                    text={answered.request().text.clone()}
                    fault={stop.fault.clone()}
                    on_edit={on_repair}
                    lettered=true
                >
                    if stop.needs_start {
                        <button onclick={dispatch.always(set_up(game))}>{ "Set up the position" }</button>
                    }
                    { link_to(&stop.fault.span, "Show it in the text", on_show) }
                </FaultNote>
            }
            if !game.notes.is_empty() {
                { note_list(&game.notes, on_show) }
            }
        </>
    }
}
