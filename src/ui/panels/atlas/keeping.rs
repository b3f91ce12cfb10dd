//! Naming a piece, and keeping it among the cards.

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    service::cards::{NameRequest, OwnPiece},
    ui::{
        browser::on_single_tap,
        components::{
            feedback::refusal,
            field::{FaultIn, Field},
            nothing,
            prose::hint,
        },
        jobs::use_job,
        kept::OwnPieces,
        state::Dispatch,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch<State>,
    pub own: OwnPieces,
    /// `None` while the string has a fault.
    pub betza: Option<String>,
    /// The user's name for the piece on the board, kept or not.
    pub name: Option<String>,
}

fn kept_note(name: &str, own: &OwnPieces) -> Html {
    let (own, removed) = (own.clone(), name.to_owned());
    html! {
        <div class="row">
            <p role="status">{ "Kept among your pieces, in this browser." }</p>
            <button onclick={on_single_tap(Callback::from(move |()| own.remove(&removed)))}>
                { "Remove" }
            </button>
        </div>
    }
}

#[component]
pub fn Keeping(Props { dispatch, own, betza, name }: &Props) -> Html {
    // The name stays in the field while the string is changed, so that a piece can be improved and kept
    // again.
    let typed = use_state(String::new);
    let filling = typed.setter();
    use_effect_with(name.clone(), move |name| name.iter().for_each(|name| filling.set(name.clone())));
    let failure = use_state(|| None);
    let wanted = typed.trim().to_owned();
    let check = use_job((!wanted.is_empty()).then(|| NameRequest(wanted.clone())));

    let Some(betza) = betza else { return nothing() };
    let kept_as = |name: &str| own.all().iter().find(|piece| piece.name == name);
    if let Some(kept) = name.as_deref().and_then(kept_as).filter(|kept| kept.betza == *betza) {
        return kept_note(&kept.name, own);
    }
    let replaced = kept_as(&wanted).filter(|kept| kept.betza != *betza);
    let is_allowed = check.done().is_some_and(|checked| checked.ok().is_some());
    let fault = check.shown().and_then(|checked| Some(FaultIn::new(&checked.request().0, checked.err()?)));
    let onsubmit = {
        let (dispatch, own, failure) = (dispatch.clone(), own.clone(), failure.setter());
        let piece = OwnPiece { name: wanted, betza: betza.clone() };
        move |event: SubmitEvent| {
            event.prevent_default();
            failure.set(own.keep(&piece).err());
            dispatch.send(Action::Name { betza: piece.betza.clone(), name: piece.name.clone() });
        }
    };
    let typing = typed.setter();
    html! {
        <form class="keeping" {onsubmit}>
            <div class="row">
                <Field
                    label="Keep it as"
                    placeholder="A name of your own"
                    value={(*typed).clone()}
                    {fault}
                    on_input={move |text| typing.set(text)}
                />
                <button disabled={!is_allowed}>
                    { if replaced.is_some() { "Replace" } else { "Keep" } }
                </button>
            </div>
            if let Some(OwnPiece { name, betza }) = replaced {
                { hint(format!("This would replace your {name}, {betza}.")) }
            }
            if let Some(failure) = &*failure {
                { refusal(failure) }
            }
        </form>
    }
}
