//! What a tap is told when it does not simply move the piece, and the choice among moves.

use yew::prelude::*;

use super::state::{Action, Reply, State};
use crate::{
    board::Square,
    pieces::{Man, Men, Move},
    ui::{
        browser::{on_single_tap, scroll::reveal},
        components::feedback::notices,
        state::Dispatch,
    },
    words::list,
};

fn obstruction(man: Man, square: Square) -> String {
    match man {
        Man::Friend => format!("A friend stands on {square}. To take him away, choose Friend and tap him."),
        Man::Enemy => format!("The piece cannot capture on {square}. To clear it, choose Enemy and tap it."),
    }
}

fn move_name(Move { to, takes }: &Move, from: Square) -> String {
    let victims = list(takes.iter().map(Square::to_string), "and");
    match (*to == from, takes.is_empty()) {
        (true, true) => "Pass".to_owned(),
        (true, false) => format!("Take {victims} and stay"),
        (false, true) => format!("Go to {to}"),
        (false, false) => format!("Go to {to}, taking {victims}"),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub reply: Reply,
    pub from: Square,
    /// The men on the screen.
    pub shown: Men,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn ReplyNote(&Props { ref reply, from, ref shown, ref dispatch }: &Props) -> Html {
    // On a phone the board may fill the screen, and the question must not hide below it.
    let question = use_node_ref();
    let revealed = question.clone();
    use_effect_with(reply.clone(), move |_| reveal(&revealed));
    let moves = match reply {
        &Reply::InTheWay(man, square) => return notices([obstruction(man, square)]),
        Reply::Passed => return notices(["The piece passes: it ends its move where it began."]),
        Reply::Choose(moves) => moves,
    };
    let button = |played: &Move| {
        let action = Action::Play { played: played.clone(), shown: shown.clone() };
        html!(<button onclick={on_single_tap(dispatch.always(action))}>{ move_name(played, from) }</button>)
    };
    html! {
        <div class="notice row choice" role="status" ref={question}>
            { "Which move?" }
            { for moves.iter().map(button) }
            <button onclick={dispatch.always(Action::Offer(Vec::new()))}>{ "Cancel" }</button>
        </div>
    }
}
