//! A game's buttons and menus.

use js_sys::Date;
use yew::prelude::*;

use super::{Game, pgn::Pgn};
use crate::{
    board::Side,
    ui::{
        browser::{download::download, on_single_tap},
        components::{
            choosers::{choice_menu, toggle},
            copy::CopyButton,
        },
        panels::armies::state::{Act, Players},
        state::Choice,
    },
};

/// It is disabled without an act.
fn button(label: &'static str, act: Option<Act>, game: &Game) -> Html {
    let onclick = act.map(|act| on_single_tap(game.act_here().reform(move |()| act.clone())));
    html!(<button aria-disabled={onclick.is_none().then_some("true")} {onclick}>{ label }</button>)
}

/// Back to before the user's last move. A resignation is taken back alone.
fn take_back(game: &Game) -> Option<Act> {
    let plies = game.view.written.len();
    let players = game.sitting().players;
    let is_users = |&ply: &usize| players == Players::Watch || !players.is_engine(game.turn_at(ply));
    let kept = game.state.record().resigned.map(|_| plies).or((0..plies).rfind(is_users));
    kept.map(Act::TakeBack)
}

fn resign(game: &Game) -> Option<Act> {
    let turn = game.turn_at(game.view.written.len());
    let loser = [turn, turn.other()].into_iter().find(|&side| !game.sitting().players.is_engine(side));
    loser.filter(|_| game.view.ending.is_none() && game.view.cut_short.is_none()).map(Act::Resign)
}

pub fn turn_buttons(game: &Game) -> Html {
    let is_paused = game.sitting().is_paused;
    let is_stopped = is_paused || !game.is_at_end();
    let pause = game.view.ending.is_none().then_some(Act::Pause(!is_stopped));
    html! {
        <div class="row turn">
            { button("Take back", take_back(game), game) }
            if game.sitting().players == Players::Watch || is_paused {
                { button(if is_stopped { "Go on" } else { "Pause" }, pause, game) }
            } else {
                { button("Hint", game.is_users_turn().then_some(Act::Hint), game) }
            }
            <button onclick={game.act.reform(|_| Act::Flip)}>{ "Flip" }</button>
            { button("New game", Some(Act::NewGame), game) }
        </div>
    }
}

pub fn settings(game: &Game) -> Html {
    let sitting = game.sitting();
    let is_shown = sitting.shows_evaluation;
    html! {
        <div class="row">
            { choice_menu("Players", sitting.players, game.act.reform(Act::Seat)) }
            if sitting.players != Players::Two {
                { choice_menu("Level", sitting.level, game.act.reform(Act::SetLevel)) }
            }
            { toggle("Evaluation", is_shown, game.act.reform(move |_| Act::Evaluate(!is_shown))) }
        </div>
    }
}

fn player(side: Side, game: &Game) -> String {
    let sitting = game.sitting();
    let army = game.state.table().map(|table| table.name(side)).filter(|name| !name.is_empty());
    let engine = sitting.players.is_engine(side).then(|| format!("Petak {}", sitting.level.label()));
    match (engine, army) {
        (Some(engine), Some(army)) => format!("{engine} ({army})"),
        (engine, army) => engine.or(army).unwrap_or("?".to_owned()),
    }
}

fn today() -> String {
    let now = Date::new_0();
    format!("{}.{:02}.{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn game_buttons(game: &Game) -> Html {
    let players = Side::BOTH.map(|side| player(side, game));
    let pgn = Pgn { setup: game.setup.clone(), view: game.view.clone(), players };
    let text = Callback::from(move |()| pgn.text(&today()));
    let saved = text.clone();
    html! {
        <div class="row turn">
            { button("Resign", resign(game), game) }
            <CopyButton label="Copy PGN" {text} disabled={!game.is_current} />
            <button
                disabled={!game.is_current}
                onclick={move |_| download("game.pgn", "application/x-chess-pgn", &saved.emit(()))}
            >
                { "Save PGN" }
            </button>
        </div>
    }
}
