//! Proofreading a scanned game: from doubt to doubt, with the printed line and the few candidates.

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    state::{Action, State},
    steps::{move_at, ply_of},
    viewer::game_of,
};
use crate::{
    fault::Edit,
    notation::scan::Standing,
    service::notation::{
        game::{GameRequest, GameView},
        proof::{Candidate, ReadMove, Turn},
    },
    ui::{
        components::{feedback::letter, nothing, stepper::is_spoken_for},
        jobs::Answered,
        state::Dispatch,
    },
    words::count,
};

/// The turn of the move that leads to a ply, if the game is mended from a scan.
pub fn turn_to(game: &GameView, ply: usize) -> Option<&Turn> {
    game.turns.get(ply.checked_sub(1)?)
}

pub fn read_move(game: &GameView, ply: usize) -> Option<&ReadMove> {
    turn_to(game, ply)?.read.as_ref()
}

pub fn doubt_at(game: &GameView, ply: usize) -> Option<&ReadMove> {
    read_move(game, ply).filter(|read| read.standing == Standing::Doubtful)
}

fn doubts(game: &GameView) -> impl Iterator<Item = usize> {
    (0..game.turns.len()).map(ply_of).filter(|&ply| doubt_at(game, ply).is_some())
}

/// The first from a ply on. It goes round to the start if it must.
pub fn next_doubt(game: &GameView, from: usize) -> Option<usize> {
    doubts(game).find(|&ply| ply >= from).or_else(|| doubts(game).next())
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub answered: Answered<GameRequest>,
    pub ply: usize,
    pub dispatch: Dispatch<State>,
    /// `None` unless the answer is of the text as it is now.
    pub on_pin: Option<Callback<Edit>>,
}

impl Props {
    fn button(&self, label: Html, class: &'static str, edit: &Edit) -> Html {
        let edit = edit.clone();
        let on_pin = self.on_pin.clone().unwrap_or_default();
        // The second click of a double tap would land on the next doubt.
        let onclick = move |event: MouseEvent| {
            if event.detail() <= 1 {
                on_pin.emit(edit.clone());
            }
        };
        html!(<button {class} disabled={self.on_pin.is_none()} {onclick}>{ label }</button>)
    }

    fn press(&self, key: &str) -> Option<()> {
        let game = game_of(&self.answered)?;
        if key == "n" {
            self.dispatch.send(Action::GoToPly(next_doubt(game, self.ply + 1)?));
        } else {
            let mut candidates = doubt_at(game, self.ply)?.candidates.iter().enumerate();
            let (_, chosen) =
                candidates.find(|&(index, _)| key.eq_ignore_ascii_case(&letter(index).to_string()))?;
            self.on_pin.as_ref()?.emit(chosen.edit.clone());
        }
        Some(())
    }
}

fn printed_lines(text: &str, ReadMove { printed, context, .. }: &ReadMove) -> Html {
    let tidy = |part: &str| part.replace('\r', "").replace("\n\n", "\n");
    let own = if printed.is_empty() { " ? " } else { &text[printed.clone()] };
    html! {
        <pre tabindex="0" role="region" aria-label="The printed lines">
            { tidy(&text[context.start..printed.start]) }
            <mark>{ own }</mark>
            { tidy(&text[printed.end..context.end]) }
        </pre>
    }
}

fn verdict(read: &ReadMove) -> String {
    match read.standing {
        Standing::Pinned => "is pinned.".to_owned(),
        Standing::Sure => format!("is {}% sure.", read.confidence),
        Standing::Doubtful if read.printed.is_empty() => {
            "is a guess: the text has lost this move.".to_owned()
        }
        Standing::Doubtful => format!("is doubtful ({}% sure).", read.confidence),
    }
}

fn candidates(read: &ReadMove, props: &Props) -> Html {
    let button = |(index, Candidate { algebraic, descriptive, edit, .. }): (usize, &Candidate)| {
        let label = html!(
            <><kbd>{ letter(index) }</kbd>{ " " }<b>{ algebraic }</b>{ " " }<span>{ descriptive }</span></>
        );
        props.button(label, "candidate", edit)
    };
    html! {
        if !read.candidates.is_empty() {
            <div class="candidates" role="group" aria-label="Pin a move">
                { for read.candidates.iter().enumerate().map(button) }
            </div>
        }
    }
}

/// What can be done about the pin of the move on the board, and about the game's end after it.
fn pin_buttons(game: &GameView, props: &Props) -> Html {
    let own_pin = turn_to(game, props.ply).and_then(|turn| turn.unpin.as_ref());
    let next = game.turns.get(props.ply);
    let is_last = props.ply == game.moves.len();
    let next_pin = next.and_then(|turn| turn.unpin.as_ref()).filter(|_| is_last);
    let end = next.map(|turn| &turn.end).filter(|_| next_pin.is_none() && (!is_last || game.stop.is_some()));
    let offered = [
        ("Remove this pin", own_pin),
        ("Remove the pin after it", next_pin),
        ("End the game after this move", end),
    ];
    offered
        .into_iter()
        .filter_map(|(label, edit)| Some(props.button(html!({ label }), "link", edit?)))
        .collect()
}

/// While it is shown, its keys work anywhere on the page.
#[component]
pub fn Proofing(props: &Props) -> Html {
    // An effect may run a moment after the buttons are drawn, and would miss a key or pin an earlier doubt.
    use_memo(props.clone(), |props| {
        let props = props.clone();
        EventListener::new(&document(), "keydown", move |event| {
            let event = event.unchecked_ref::<KeyboardEvent>();
            if !is_spoken_for(event) && !event.repeat() {
                props.press(&event.key());
            }
        })
    });
    let Some(game) = game_of(&props.answered) else { return nothing() };
    let left = doubts(game).count();
    let next = next_doubt(game, props.ply + 1).filter(|&next| next != props.ply);
    let hint = match doubt_at(game, props.ply) {
        Some(_) => "Choose a move to pin it, or play the right one on the board.",
        None => "To pin the next move, play it on the board.",
    };
    html! {
        <section class="proofing" aria-label="Proofreading">
            if let Some((listed, read)) = move_at(game, props.ply).zip(read_move(game, props.ply)) {
                <p><b>{ format!("{} {}", listed.number, listed.algebraic) }</b>{ " " }{ verdict(read) }</p>
                { printed_lines(&props.answered.request().text, read) }
                { candidates(read, props) }
            }
            <p
                class="hint"
            >
                { hint }
            </p>
            <div class="row">{ pin_buttons(game, props) }</div>
            <div class="heading">
                <p role="status">{ if left == 0 { "No doubts".to_owned() } else { count(left, "doubt") } }</p>
                if let Some(next) = next {
                    <button onclick={props.dispatch.always(Action::GoToPly(next))}>
                        { "Next doubt " }
                        <kbd>{ "N" }</kbd>
                    </button>
                }
            </div>
        </section>
    }
}
