//! The essay's chapters, and its table of contents.

use gloo::utils::document;
use yew::prelude::*;

use crate::ui::{
    browser::focus::focus,
    state::{Choice, choices},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Chapter {
    Lattice,
    Symmetries,
    Orbits,
    Counting,
    Designer,
    Basis,
    Colour,
    History,
}

choices!(Chapter {
    Lattice: "lattice", "Seven pieces from three moves";
    Symmetries: "symmetries", "The eight symmetries of a square";
    Orbits: "orbits", "Vectors and their orbits";
    Counting: "counting", "How many pieces can there be?";
    Designer: "designer", "Design a piece";
    Basis: "basis", "A wider basis";
    Colour: "colour", "Colour and parity";
    History: "history", "Limits, and a little history";
});

/// A chapter: its opening words, its figure, and the words that follow from it.
pub fn chapter(chapter: Chapter, before: Html, figure: Html, after: Html) -> Html {
    html! {
        <section class="chapter" id={chapter.key()} aria-label={chapter.label()}>
            <div class="before"><h2>{ chapter.label() }</h2>{ before }</div>
            <div class="figure">{ figure }</div>
            <div class="after">{ after }</div>
        </section>
    }
}

/// The link's fragment holds the route, so it cannot name a place on the page.
fn go_to(chapter: Chapter) {
    if let Some(section) = document().get_element_by_id(chapter.key()) {
        section.scroll_into_view();
        focus(&section);
    }
}

fn entry(&chapter: &Chapter) -> Html {
    html!(<li><button class="link" onclick={move |_| go_to(chapter)}>{ chapter.label() }</button></li>)
}

pub fn contents() -> Html {
    html!(<ol class="contents" aria-label="Contents">{ for Chapter::ALL.iter().map(entry) }</ol>)
}
