//! A game's text, with each stretch marked as what it was taken for.

use web_sys::Element;
use yew::prelude::*;

use super::viewer::game_of;
use crate::{
    notation::Role,
    service::notation::game::{GameRequest, GameView},
    ui::{browser::scroll::reveal_within, components::nothing, components::prose::hint, jobs::Answered},
};

const LEGEND: [(Role, &str, &str); 8] = [
    (Role::Move, "as-move", "Move"),
    (Role::Doubt, "as-doubt", "Doubtful move"),
    (Role::Number, "as-number", "Number or result"),
    (Role::Heading, "as-heading", "Heading"),
    (Role::Note, "as-note", "Note"),
    (Role::Diagram, "as-diagram", "Diagram"),
    (Role::Furniture, "as-furniture", "Left out"),
    (Role::Unread, "as-unread", "Unread"),
];

fn stretch(text: &str, role: Role) -> Html {
    match LEGEND.iter().find(|(own, ..)| *own == role).filter(|_| !text.trim().is_empty()) {
        Some(&(_, class, title)) => html!(<span {class} {title}>{ text }</span>),
        None => html!({ text }),
    }
}

fn marked(game: &GameView, text: &str, sheet: NodeRef) -> Html {
    let used = LEGEND.into_iter().filter(|&(role, ..)| role != Role::Doubt || !game.turns.is_empty());
    let legend = used.map(|(_, class, name)| html!(<li {class}>{ name }</li>));
    let stretches = game.roles.iter().map(|(span, role)| stretch(&text[span.clone()], *role));
    let shown: usize = game.roles.iter().map(|(span, _)| span.len()).sum();
    html! {
        <>
            <ul class="roles" aria-label="Marks">{ for legend }</ul>
            <pre ref={sheet} tabindex="0" role="region" aria-label="This game’s text, marked">
                { for stretches }
            </pre>
            if shown < game.span.len() { { hint("This is the part around the first moves.") } }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
}

#[component]
pub fn MarkedText(Props { answered }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let sheet = use_node_ref();
    let scrolled = sheet.clone();
    use_effect_with((*is_open, answered.clone()), move |_| {
        reveal_within(&scrolled, ".as-move, .as-unread");
    });
    let Some(game) = game_of(answered) else { return nothing() };
    let setter = is_open.setter();
    let ontoggle =
        move |event: Event| setter.set(event.target_unchecked_into::<Element>().has_attribute("open"));
    html! {
        <details class="marked" {ontoggle}>
            <summary>{ "How this game’s text was read" }</summary>
            if *is_open { { marked(game, &answered.request().text, sheet) } }
        </details>
    }
}
