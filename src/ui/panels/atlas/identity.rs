//! The piece's string, with its name and what each term means.

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    service::piece::{ExplainedTerm, PieceRequest, PieceView},
    ui::{
        components::field::{FaultIn, Field},
        jobs::Answered,
        state::Dispatch,
    },
};

/// A longer term stands above its meaning.
const LONGEST_BESIDE: usize = 6;

fn term(term: &ExplainedTerm) -> Html {
    let remarks = term.remarks.iter().map(|remark| html!(<p class="notice">{ remark }</p>));
    html! {
        <div class={(term.term.len() > LONGEST_BESIDE).then_some("long")}>
            <dt><code>{ &term.term }</code></dt>
            <dd>
                { &term.meaning }
                if !term.legs.is_empty() {
                    <ol>{ for term.legs.iter().map(|leg| html!(<li>{ leg }</li>)) }</ol>
                }
                { for remarks }
            </dd>
        </div>
    }
}

pub fn explanation(view: &PieceView) -> Html {
    html! {
        <>
            <dl class="terms">{ for view.terms.iter().map(term) }</dl>
            if !view.elsewhere.is_empty() {
                <p class="hint elsewhere">
                    <strong>{ "In other programs: " }</strong>
                    { view.elsewhere.join(" ") }
                </p>
            }
        </>
    }
}

/// Whether a phone, which keeps the board in sight, is likely to cut the explanation short.
fn is_long(view: &PieceView) -> bool {
    let has_more = |term: &ExplainedTerm| !term.legs.is_empty() || !term.remarks.is_empty();
    view.terms.len() > 2 || !view.elsewhere.is_empty() || view.terms.iter().any(has_more)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dispatch: Dispatch<State>,
    pub betza: String,
    pub fault: Option<FaultIn>,
    pub described: Option<Answered<PieceRequest>>,
}

#[component]
pub fn Identity(Props { dispatch, betza, fault, described }: &Props) -> Html {
    let on_input = dispatch.on(Action::TypePiece);
    let is_open = use_state(|| false);
    let toggled = is_open.clone();
    let onclick = move |_| toggled.set(!*toggled);
    html! {
        <>
            <Field
                label="Betza string"
                placeholder="BN, or a customPiece line"
                value={betza.clone()}
                fault={fault.clone()}
                {on_input}
            />
            if let Some(view) = described.as_ref().and_then(Answered::ok) {
                <h2>{ view.name.as_deref().unwrap_or("A piece of your own") }</h2>
                <div
                    class={classes!("explanation", is_open.then_some("open"))}
                    tabindex="0"
                    role="group"
                    aria-label="What the string means"
                >
                    { explanation(view) }
                </div>
                if is_long(view) {
                    <button class="more" aria-expanded={is_open.to_string()} {onclick}>
                        { if *is_open { "Less" } else { "More" } }
                    </button>
                }
            }
        </>
    }
}
