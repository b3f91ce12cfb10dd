//! What the whole census finds, in sentences.

use yew::prelude::*;

use super::piece_link;
use crate::{
    endgame::census::{Entry, Findings},
    words::thousands,
};

fn record(lead: &'static str, holder: Option<Entry>, figure: fn(&Entry) -> String) -> Html {
    holder.map(|entry| html!(<li>{ lead }{ piece_link(&entry) }{ figure(&entry) }</li>)).unwrap_or_default()
}

fn mobility(entry: &Entry) -> String {
    format!(", with {:.2} moves on average.", entry.mobility())
}

fn longest(entry: &Entry) -> String {
    format!(": mate in {}.", entry.longest)
}

pub fn findings(findings: &Findings, total: usize) -> Html {
    let mating =
        format!("{} of the {} pieces force mate in general.", thousands(findings.mating), thousands(total));
    let minimal = format!(
        "{} are minimal: they mate, and fail without any one of their atoms. ",
        findings.minimal.len()
    );
    html! {
        <>
            <h2>{ "What the whole census finds" }</h2>
            <ul class="findings">
                <li>{ mating }</li>
                { record("The least mobile that does is ", findings.least_mobile_mating, mobility) }
                { record("The most mobile that does not is ", findings.most_mobile_failing, mobility) }
                { record("The slowest mate is by ", findings.slowest, longest) }
                <li>
                    { minimal }
                    <details>
                        <summary>{ "Show them" }</summary>
                        <p class="users">{ for findings.minimal.iter().map(piece_link) }</p>
                    </details>
                </li>
            </ul>
        </>
    }
}
