//! The ways through a game and its variations. A ply counts the listed moves from 1.

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    service::notation::game::{GameView, ListedMove},
    ui::{
        components::stepper::{START, Targets},
        state::Dispatch,
    },
};

pub fn ply_of(index: usize) -> usize {
    index + 1
}

/// The move that leads to a ply.
pub fn move_at(game: &GameView, ply: usize) -> Option<&ListedMove> {
    game.moves.get(ply.checked_sub(1)?)
}

fn ply_before(listed: &ListedMove) -> usize {
    listed.parent.map_or(START, ply_of)
}

pub fn main_line_end(game: &GameView) -> usize {
    game.moves.iter().rposition(|listed| listed.depth == 0).map_or(START, ply_of)
}

/// The plies to which one move leads from this one, that of the line itself first.
fn plies_after(game: &GameView, ply: usize) -> impl Iterator<Item = (usize, &ListedMove)> {
    let all = game.moves.iter().enumerate().map(|(index, next)| (ply_of(index), next));
    all.filter(move |(_, next)| ply_before(next) == ply)
}

/// Where the game forks, a button for each way on.
pub fn branches(game: &GameView, ply: usize, dispatch: &Dispatch<State>) -> Html {
    let ways: Vec<_> = plies_after(game, ply).collect();
    let button = |&(ply, next): &(usize, &ListedMove)| {
        let label = format!("{} {}", next.number, next.algebraic);
        html!(<button onclick={dispatch.always(Action::GoToPly(ply))}>{ label }</button>)
    };
    html! {
        if ways.len() > 1 {
            <div class="row" role="group" aria-label="Lines from here">
                <span class="hint">{ "Go on with" }</span>
                { for ways.iter().map(button) }
            </div>
        }
    }
}

pub fn targets(game: &GameView, ply: usize) -> Targets {
    Targets {
        back: move_at(game, ply).map_or(START, ply_before),
        forward: plies_after(game, ply).next().map_or(ply, |(next, _)| next),
        end: main_line_end(game),
    }
}
