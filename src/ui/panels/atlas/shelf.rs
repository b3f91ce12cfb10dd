//! The cards, with their search and filter.

use std::iter;

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    pieces::atlas::{Family, Tradition},
    service::cards::{Card, Cards, CardsRequest, OwnPiece, Search},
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
            <small>{ if card.is_own() { "Your own".to_owned() } else { card.other_names.join(", ") } }</small>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch<State>,
    pub search: Search,
    pub own: Vec<OwnPiece>,
    /// The name and the string that the card of the piece on the board would have.
    pub chosen: Option<(String, String)>,
    pub on_pick: Callback<Card>,
}

/// All, and then each choice, with their numbers of cards once those are known.
fn options<C: Choice>(
    cards: Option<&Cards>,
    fits: fn(C, &[Tradition], Family) -> bool,
) -> impl Iterator<Item = (Option<C>, String)> {
    iter::once(None).chain(C::ALL.iter().copied().map(Some)).map(move |choice| {
        let label = choice.map_or("All", C::label);
        let count = |cards: &Cards| {
            let kinds = cards.kinds.iter();
            kinds
                .filter(|(traditions, family)| choice.is_none_or(|one| fits(one, traditions, *family)))
                .count()
        };
        (choice, cards.map_or(label.to_owned(), |cards| format!("{label} ({})", count(cards))))
    })
}

fn search_row(cards: Option<&Cards>, Props { dispatch, search, .. }: &Props) -> Html {
    let families = options(cards, |one: Family, _, family| one == family);
    let traditions = options(cards, |one: Tradition, traditions, _| traditions.contains(&one));
    html! {
        <div class="row">
            <Field
                label="Search pieces"
                value={search.query.clone()}
                placeholder="Any name"
                on_input={dispatch.on(Action::TypeQuery)}
            />
            { menu("Family", families, &search.family, dispatch.on(Action::FilterFamily)) }
            { menu("Tradition", traditions, &search.tradition, dispatch.on(Action::Filter)) }
        </div>
    }
}

fn found_cards(cards: &Answered<CardsRequest>, props: &Props) -> Html {
    let found = &cards.answer().found;
    let buttons = found.iter().enumerate().map(|(index, card)| {
        let is_chosen =
            props.chosen.as_ref().is_some_and(|(name, betza)| (name, betza) == (&card.name, &card.betza));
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
    let job = use_job(Some(CardsRequest { search: props.search.clone(), own: props.own.clone() }));
    html! {
        <section class="shelf" aria-label="Pieces">
            { search_row(job.answer(), props) }
            { job_status(&job) }
            if let Some(cards) = job.shown() { { found_cards(cards, props) } }
        </section>
    }
}
