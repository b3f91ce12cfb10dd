//! The list of a panel's documents.

use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::document::{DocumentId, Summary};
use crate::ui::components::{nothing, prose::hint};

const WHERE_KEPT: &str = "They are kept in this browser only. A link does not carry them elsewhere.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summaries: Vec<Summary>,
    pub open: Option<DocumentId>,
    pub on_open: Callback<DocumentId>,
    pub on_remove: Callback<()>,
}

/// The time for today, and else the day.
fn when(milliseconds: f64) -> String {
    let day = |date: &Date| date.to_locale_date_string("en-GB", &JsValue::UNDEFINED);
    let then = Date::new(&milliseconds.into());
    if day(&then) == day(&Date::new_0()) {
        format!("{:02}:{:02}", then.get_hours(), then.get_minutes())
    } else {
        day(&then).into()
    }
}

fn row(summary: &Summary, Props { open, on_open, .. }: &Props) -> Html {
    let id = summary.id;
    html! {
        <button
            key={id.to_string()}
            aria-pressed={(*open == Some(id)).to_string()}
            onclick={on_open.reform(move |_| id)}
        >
            <span class="title">{ summary.title() }</span>
            <small>{ when(summary.changed) }</small>
        </button>
    }
}

#[component]
pub fn DocumentList(props: &Props) -> Html {
    let rows = props.summaries.iter().map(|summary| row(summary, props));
    let onclick = props.on_remove.reform(drop);
    html! {
        if !props.summaries.is_empty() {
            <details class="documents">
                <summary>{ format!("Recent texts ({})", props.summaries.len()) }</summary>
                <div class="list" role="group" aria-label="Recent texts">{ for rows }</div>
                <div class="heading">
                    { hint(WHERE_KEPT) }
                    <button disabled={props.open.is_none()} {onclick}>{ "Delete this text" }</button>
                </div>
            </details>
        } else {
            { nothing() }
        }
    }
}
