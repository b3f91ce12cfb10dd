//! The cards, with their search and filter.

use yew::prelude::*;

use crate::{
    service::atlas::Search,
    ui::{
        components::{
            controls::{Field, menu},
            feedback::status,
            marks::thumbnail,
        },
        job::{Answered, Phase, use_job},
        route::Navigator,
    },
    words::{capitalised, count},
};

#[derive(PartialEq, Properties)]
struct CardProps {
    shelf: Answered<Search>,
    index: usize,
    is_chosen: bool,
    on_pick: Callback<(String, String)>,
}

#[component]
fn CardButton(CardProps { shelf, index, is_chosen, on_pick }: &CardProps) -> Html {
    let card = &shelf.answer().cards[*index];
    let piece = (card.betza.clone(), card.name.clone());
    html! {
        <button
            class="card"
            aria-pressed={is_chosen.to_string()}
            onclick={on_pick.reform(move |_| piece.clone())}
        >
            { thumbnail(&card.thumbnail) }
            <strong>{ &card.name }</strong>
            { " " }
            <code>{ &card.betza }</code>
            { " " }
            <small>{ card.other_names.join(", ") }</small>
        </button>
    }
}

/// A tradition's name in the atlas file, as the page prints it.
pub fn tradition_name(tradition: &str) -> String {
    if tradition == "basis17" { "Basis of 17".to_owned() } else { capitalised(tradition) }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub query: String,
    pub tradition: String,
    pub chosen: Option<String>,
    /// Gets a Betza string and a name.
    pub on_pick: Callback<(String, String)>,
}

#[component]
pub fn Shelf(props: &Props) -> Html {
    let job = use_job(Some(Search { query: props.query.clone(), tradition: props.tradition.clone() }));
    let (Some(latest), Some(shelf)) = (&job.latest, job.answer()) else {
        return if job.control.phase == Phase::Running(None) {
            Html::default()
        } else {
            html!(<div class="shelf">{ status(&job.control) }</div>)
        };
    };
    let traditions = shelf
        .traditions
        .iter()
        .map(|(name, count)| (name.clone(), format!("{} ({count})", tradition_name(name))));
    let all = (String::new(), format!("All ({})", shelf.total));
    let cards = shelf.cards.iter().enumerate().map(|(index, card)| {
        let is_chosen = props.chosen.as_ref() == Some(&card.name);
        html!(
            <CardButton
                key={card.name.as_str()}
                shelf={latest.clone()}
                {index}
                {is_chosen}
                on_pick={&props.on_pick}
            />
        )
    });
    html! {
        <section class="shelf" aria-label="Pieces">
            <div class="row">
                <Field
                    label="Search pieces"
                    value={props.query.clone()}
                    placeholder="Any name"
                    on_input={props.navigator.typist("q")}
                />
                { menu("Tradition", std::iter::once(all).chain(traditions), &props.tradition, &props.navigator.setter("tradition")) }
            </div>
            <p class="hint" role="status">
                { count(shelf.cards.len(), "piece") }
                if shelf.cards.is_empty() {
                    { ". " }
                    <button onclick={props.navigator.step(|route, _| route.remove(&["q", "tradition"]))}>
                        { "Show all" }
                    </button>
                }
            </p>
            <div class="cards">{ for cards }</div>
        </section>
    }
}
