//! What the reader says of the game on the board: its fault with the repairs, and its notes.

use yew::prelude::*;

use super::viewer::game_of;
use crate::{
    fault::{Edit, Span},
    service::notation::{Note, game::GameRequest},
    ui::{components::feedback::FaultNote, jobs::Answered},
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
    pub on_show: Callback<Span>,
    pub on_repair: Callback<Edit>,
}

#[component]
pub fn Remarks(Props { answered, on_show, on_repair }: &Props) -> Html {
    let Some(game) = game_of(answered) else { return Html::default() };
    html! {
        <>
            if let Some(stop) = &game.stop {
                <FaultNote
                    text={answered.request().text.clone()}
                    fault={stop.fault.clone()}
                    on_edit={on_repair}
                    lettered=true
                >
                    { link_to(&stop.fault.span, "Show it in the text", on_show) }
                </FaultNote>
            }
            if !game.notes.is_empty() {
                { note_list(&game.notes, on_show) }
            }
        </>
    }
}
