//! The buttons that start and stop the games on a question, with their progress.

use gloo::utils::window;
use yew::prelude::*;

use super::{
    feedback::{notices, refusal},
    progress::status,
};
use crate::{
    ui::{
        browser::on_single_tap,
        jobs::{Games, Status},
    },
    words::count,
};

fn button(label: &'static str, action: &Callback<()>) -> Html {
    html!(<button onclick={on_single_tap(action.clone())}>{ label }</button>)
}

/// `first` is the label of the button while no game has been played.
pub fn controls(games: &Games, first: &'static str) -> Html {
    let played = 2 * games.ledger.pairs.len();
    let (progress, main) = match (&games.status, &games.start) {
        (Some(Status::Running { progress, stop, .. }), _) => (progress.as_ref(), button("Stop", stop)),
        (_, Some(start)) => (None, button(if played == 0 { first } else { "Go on" }, start)),
        (_, None) => (None, Html::default()),
    };
    let percent =
        progress.and_then(|progress| progress.share).map(|share| ((100.0 * share) as u32).to_string());
    let forgetting = games.forget.clone();
    let forget = Callback::from(move |()| {
        if window().confirm_with_message(&format!("Forget {}?", count(played, "game"))) == Ok(true) {
            forgetting.emit(());
        }
    });
    let failed = games.judging.status().filter(|status| matches!(status, Status::Failed { .. }));
    html! {
        <>
            <div class="games-played">
                { main }
                if progress.is_some() { <progress aria-label="Progress" max="100" value={percent} /> }
                if played > 0 { <span>{ count(played, "game") }</span> }
                if played > 0 && progress.is_none() { { button("Forget them", &forget) } }
            </div>
            if let Some(failure) = &games.failure { { refusal(failure) } }
            { failed.map(status).unwrap_or_default() }
            { notices(&games.ledger.trouble) }
        </>
    }
}
