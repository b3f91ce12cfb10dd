//! The list of a text's games, each marked clean, assumed or stuck.

use yew::prelude::*;

use crate::{
    service::convert::{Convert, Status},
    ui::{browser::reveal_within, job::Answered, route::Navigator},
    words::{count, thousands},
};

/// How many games are listed around the chosen one.
const LISTED: usize = 150;

fn word(status: Status) -> &'static str {
    match status {
        Status::Clean => "clean",
        Status::Assumed => "assumed",
        Status::Stuck => "stuck",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub converted: Answered<Convert>,
    pub chosen: usize,
    pub navigator: Navigator,
}

#[component]
pub fn Games(Props { converted, chosen, navigator }: &Props) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with(*chosen, move |_| _ = reveal_within(&scrolled, "[aria-pressed=true]"));
    let Ok(converted) = converted.answer() else { return Html::default() };
    let games = &converted.games;
    let go = |index: usize| {
        navigator.step(move |route, _| {
            route.set("game", index + 1);
            route.remove(&["ply"]);
        })
    };
    let totals = [Status::Clean, Status::Assumed, Status::Stuck].map(|status| {
        format!("{} {}", thousands(games.iter().filter(|game| game.status == status).count()), word(status))
    });
    let next_stuck =
        (chosen + 1..games.len()).chain(0..*chosen).find(|&index| games[index].status == Status::Stuck);
    let first = chosen / LISTED * LISTED;
    let rows = games.iter().enumerate().skip(first).take(LISTED).map(|(index, game)| {
        html! {
            <button aria-pressed={(index == *chosen).to_string()} onclick={go(index)}>
                <span class="title">
                    { format!("{}. {}", index + 1, game.title.as_deref().unwrap_or("Untitled")) }
                </span>
                <small>{ count(game.plies.div_ceil(2), "move") }</small>
                <span class={classes!("badge", word(game.status))}>{ word(game.status) }</span>
            </button>
        }
    });
    html! {
        <div class="games">
            <div class="heading">
                <p role="status">{ format!("{}: {}", count(games.len(), "game"), totals.join(", ")) }</p>
                if let Some(index) = next_stuck { <button onclick={go(index)}>{ "Next stuck game" }</button> }
            </div>
            <div class="list" ref={list} role="group" aria-label="Games">
                if first > 0 { <button onclick={go(first - 1)}>{ "Earlier games…" }</button> }
                { for rows }
                if first + LISTED < games.len() {
                    <button onclick={go(first + LISTED)}>{ "Later games…" }</button>
                }
            </div>
        </div>
    }
}
