//! The move list, in both notations side by side.

use yew::prelude::*;

use super::{
    proofing::read_move,
    state::{Action, State},
    steps::ply_of,
    viewer::game_of,
};
use crate::{
    notation::{Side, scan::Standing},
    service::notation::game::{GameRequest, ListedMove},
    ui::{browser::scroll::reveal_within, components::nothing, jobs::Answered, state::Dispatch},
    words::count,
};

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 3;

fn comments(comments: &[String]) -> Html {
    comments.iter().map(|comment| html!(<p class="comment">{ comment }</p>)).collect()
}

fn row(
    listed: &ListedMove,
    standing: Option<Standing>,
    is_current: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let mut class = match listed.number.side {
        Side::White => classes!("ply", "white"),
        Side::Black => classes!("ply", "black"),
    };
    if listed.depth > 0 {
        class.push(format!("aside depth-{}", listed.depth.min(DEEPEST_INDENT)));
    }
    let mark = match standing {
        Some(Standing::Doubtful) => Some("doubtful"),
        Some(Standing::Pinned) => Some("pinned"),
        Some(Standing::Sure) | None => None,
    };
    class.push(mark);
    html! {
        <>
            <button
                {class}
                aria-description={mark}
                aria-current={is_current.then_some("true")}
                tabindex="-1"
                {onclick}
            >
                <small>{ listed.number.to_string() }</small>
                { " " }
                <b>{ &listed.algebraic }</b>
                { " " }
                <span>{ &listed.descriptive }</span>
            </button>
            { comments(&listed.comments) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
    /// The one on the board.
    pub ply: usize,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn MoveList(&Props { ref answered, ply, ref dispatch }: &Props) -> Html {
    let list = use_node_ref();
    let scrolled = list.clone();
    use_effect_with((ply, answered.clone()), move |_| {
        reveal_within(&scrolled, "[aria-current]");
    });
    let Some(game) = game_of(answered) else { return nothing() };
    let rows = game.moves.iter().enumerate().map(|(index, listed)| {
        let standing = read_move(game, ply_of(index)).map(|read| read.standing);
        row(listed, standing, ply_of(index) == ply, dispatch.always(Action::GoToPly(ply_of(index))))
    });
    let unlisted = || format!("The result holds {} more.", count(game.unlisted, "half-move"));
    html! {
        <div class="moves" ref={list} tabindex="0" role="group" aria-label="Moves: step with the arrow keys">
            { comments(&game.introduction) }
            { for rows }
            if game.unlisted > 0 { <p class="comment">{ unlisted() }</p> }
            if let Some(result) = &game.result { <p class="comment score">{ result }</p> }
        </div>
    }
}
