//! The cards, with their search and filter.

use std::iter;

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    pieces::atlas::Tradition,
    service::cards::{Card, Cards, CardsRequest},
    ui::{
        components::{choosers::menu, field::Field, progress::job_status, thumbnail::thumbnail},
        jobs::{Answered, use_job},
        state::{Choice, Dispatch},
    },
    words::count,
};

#[derive(PartialEq, Properties)]
struct CardProps {
    cards: Answered<CardsRequest>,
    index: usize,
    is_chosen: bool,
    on_pick: Callback<Card>,
}

#[component]
fn CardButton(&CardProps { ref cards, index, is_chosen, ref on_pick }: &CardProps) -> Html {
    let card = &cards.answer().found[index];
    let picked = cards.clone();
    let onclick = on_pick.reform(move |_| picked.answer().found[index].clone());
    html! {
        <button class="card" aria-pressed={is_chosen.to_string()} {onclick}>
            { thumbnail(&card.thumbnail) }
            <strong>{ &card.name }</strong>
            { " " }
            <code>{ &card.betza }</code>
            { " " }
            <small>{ card.other_names.join(", ") }</small>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch<State>,
    pub search: CardsRequest,
    /// The name of the piece on the board.
    pub chosen: Option<String>,
    pub on_pick: Callback<Card>,
}

fn search_row(cards: Option<&Cards>, Props { dispatch, search, .. }: &Props) -> Html {
    let counted = |label: &str, count: Option<usize>| match count {
        Some(count) => format!("{label} ({count})"),
        None => label.to_owned(),
    };
    let all = (None, counted("All", cards.map(|cards| cards.total)));
    let count_of = |one| cards?.traditions.iter().find_map(|&(other, count)| (other == one).then_some(count));
    let each = Tradition::ALL.map(|one| (Some(one), counted(one.label(), count_of(one))));
    html! {
        <div class="row">
            <Field
                label="Search pieces"
                value={search.query.clone()}
                placeholder="Any name"
                on_input={dispatch.on(Action::TypeQuery)}
            />
            { menu("Tradition", iter::once(all).chain(each), &search.tradition, dispatch.on(Action::Filter)) }
        </div>
    }
}

fn found_cards(cards: &Answered<CardsRequest>, props: &Props) -> Html {
    let found = &cards.answer().found;
    let buttons = found.iter().enumerate().map(|(index, card)| {
        let is_chosen = props.chosen.as_ref() == Some(&card.name);
        html! {
            <CardButton
                key={card.name.as_str()}
                cards={cards.clone()}
                {index}
                {is_chosen}
                on_pick={&props.on_pick}
            />
        }
    });
    html! {
        <>
            <p class="hint" role="status">
                { count(found.len(), "piece") }
                if found.is_empty() {
                    { ". " }
                    <button onclick={props.dispatch.always(Action::ShowAllCards)}>{ "Show all" }</button>
                }
            </p>
            <div class="cards">{ for buttons }</div>
        </>
    }
}

#[component]
pub fn Shelf(props: &Props) -> Html {
    let job = use_job(Some(props.search.clone()));
    html! {
        <section class="shelf" aria-label="Pieces">
            { search_row(job.answer(), props) }
            { job_status(&job) }
            if let Some(cards) = job.shown() { { found_cards(cards, props) } }
        </section>
    }
}
