//! A page of the solution, with the extra cables that would make one strand.

use yew::prelude::*;

use super::{drawing::cable, graph::graph};
use crate::{
    service::cables::{SolutionCable, SolutionView},
    ui::components::copy::CopyButton,
};

fn strand(cables: &[SolutionCable]) -> Html {
    let links = cables.iter().map(|own| html!(<span class="link">{ cable(&own.view) }</span>));
    html!(<div class="strand">{ for links }</div>)
}

fn adapters(view: &SolutionView) -> Html {
    let are_all = view.adapters.len() + 1 >= view.strands;
    html! {
        if !view.adapters.is_empty() {
            <h2>{ if are_all { "The extra cables" } else { "The first of the extra cables" } }</h2>
            <div class="tray">{ for view.adapters.iter().map(cable) }</div>
        }
    }
}

pub fn solution(view: &SolutionView, is_current: bool) -> Html {
    let class = if view.strands > 1 { "notice" } else { "verdict" };
    let text = view.text.clone();
    html! {
        <div class="solution">
            <div>
                <p {class} role="status">{ &view.verdict }</p>
                { for view.cables.chunk_by(|a, b| a.strand == b.strand).map(strand) }
                { adapters(view) }
                <div class="row">
                    <CopyButton label="Copy as text" disabled={!is_current} text={move |()| text.clone()} />
                </div>
            </div>
            { graph(view) }
        </div>
    }
}
