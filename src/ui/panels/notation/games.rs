//! The list of a text's games, each marked clean, assumed or stuck.

use yew::prelude::*;

use super::{
    choices::Listed,
    state::{Action, State},
};
use crate::{
    notation::Status,
    service::notation::{
        convert::{ConvertRequest, GameSummary},
        totals::Totals,
    },
    ui::{
        browser::scroll::reveal_within,
        components::{choosers::switch, nothing},
        jobs::Answered,
        state::{Choice, Dispatch},
    },
    words::count,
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

/// Goes round to the start if it must.
fn next_stuck(games: &[GameSummary], chosen: usize) -> Option<usize> {
    (chosen + 1..games.len()).chain(0..chosen).find(|&index| games[index].status == Status::Stuck)
}

fn row(index: usize, game: &GameSummary, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    let title = format!("{}. {}", index + 1, game.title.as_deref().unwrap_or("Untitled"));
    html! {
        <button aria-pressed={is_chosen.to_string()} {onclick}>
            <span class="title">{ title }</span>
            <small>
                { count(game.plies.div_ceil(2), "move") }
                if let Some(doubts @ 1..) = game.doubts { { format!(", {}", count(doubts, "doubt")) } }
            </small>
            <span class={classes!("badge", word(game.status))}>{ word(game.status) }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<ConvertRequest>,
    pub chosen: usize,
    pub listed: Listed,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn GameList(&Props { ref answered, chosen, listed, ref dispatch }: &Props) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with((chosen, listed), move |_| {
        reveal_within(&scrolled, "[aria-pressed=true]");
    });
    let Some(conversion) = answered.ok() else { return nothing() };
    let games = &conversion.games;
    let totals: Totals = games.iter().map(|game| game.status).collect();
    let choose = |index| dispatch.always(Action::ChooseGame(index));
    let wanted: Vec<usize> = (0..games.len()).filter(|&index| listed.includes(games[index].status)).collect();
    let place = wanted.partition_point(|&index| index < chosen).min(wanted.len().saturating_sub(1));
    let (earlier, rest) = wanted.split_at(place - place % LISTED);
    let rows =
        rest.iter().take(LISTED).map(|&index| row(index, &games[index], index == chosen, choose(index)));
    html! {
        <div class="games">
            <div class="heading">
                <p role="status">{ totals.to_string() }</p>
                if let Some(index) = next_stuck(games, chosen) {
                    <button onclick={choose(index)}>{ "Next stuck game" }</button>
                }
            </div>
            if totals.clean < games.len() || listed != Listed::All {
                { switch("List", listed, dispatch.on(Action::List)) }
            }
            <div
                class="list"
                ref={list}
                role="group"
                aria-label="Games"
            >
                if let Some(&index) = earlier.last() {
                    <button onclick={choose(index)}>{ "Earlier games…" }</button>
                }
                { for rows }
                if let Some(&index) = rest.get(LISTED) {
                    <button onclick={choose(index)}>{ "Later games…" }</button>
                }
                if wanted.is_empty() { <p class="comment">{ format!("No game is {}.", listed.key()) }</p> }
            </div>
        </div>
    }
}
