//! What there is to read about a variant: its pieces, its rules, and its variants.ini.

use std::rc::Rc;

use yew::prelude::*;

use super::{men::card, state::Table};
use crate::{
    board::Side,
    service::armies::setup::Setup,
    ui::{
        browser::download::download,
        components::{copy::CopyButton, feedback::notices},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Rc<Setup>,
}

/// Who plays whom, or without a table the variant's name.
pub fn title(table: Option<&Table>, setup: &Setup) -> String {
    let Some(table) = table else { return setup.name.clone().unwrap_or("chess".to_owned()) };
    let name =
        |side| Some(table.name(side)).filter(|name| !name.is_empty()).unwrap_or(format!("{side}’s army"));
    Side::BOTH.map(name).join(" v ")
}

fn export(ini: &str, warnings: &[String]) -> Html {
    let (copied, saved) = (ini.to_owned(), ini.to_owned());
    html! {
        <details class="export">
            <summary>{ "Export for Fairy-Stockfish" }</summary>
            { notices(warnings) }
            <pre tabindex="0">{ ini }</pre>
            <div class="row">
                <CopyButton label="Copy" text={move |()| copied.clone()} />
                <button onclick={move |_| download("variants.ini", "text/plain", &saved)}>
                    { "Save variants.ini" }
                </button>
            </div>
        </details>
    }
}

#[component]
pub fn About(Props { setup }: &Props) -> Html {
    let remarks = setup
        .kinds
        .iter()
        .flat_map(|kind| kind.remarks.iter().map(|remark| format!("{}: {remark}", kind.name)));
    html! {
        <section class="about">
            <h2>{ "Pieces and rules" }</h2>
            <div class="kinds">{ for setup.kinds.iter().map(|kind| card(kind, setup.variant.size)) }</div>
            { notices(remarks) }
            <ul>{ for setup.rules.iter().map(|rule| html!(<li>{ rule }</li>)) }</ul>
            if let Some(ini) = &setup.ini { { export(ini, &setup.warnings) } }
        </section>
    }
}
