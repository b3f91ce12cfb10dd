//! What a piece is worth: the estimate with its parts, and a measurement by play.

use yew::prelude::*;

use super::narrowing::plot;
use crate::{
    board::Size,
    pieces::value::{Estimate, KNIGHT},
    service::trials::{EstimateRequest, Question, Reading, Verdict},
    ui::{
        components::{feedback::refusal, games::controls, progress::job_status, prose::hint},
        jobs::{Answered, use_games, use_job},
    },
    words::with_decimals,
};

/// In pawns. A smaller part of an estimate is not listed.
const LEAST_PART: f32 = 0.05;

const METHOD: &str = "It starts on the back rank, never promotes, and plays quick games against orthodox \
    men. A value below zero means that it is only in its own side’s way.";

fn estimate_view(estimate: &Estimate, size: Size) -> Html {
    let pawns = |pawns: f32| with_decimals(pawns.into(), 1);
    let part = |(name, part): &(String, f32)| {
        let sign = if *part > 0.0 { "+" } else { "" };
        html!(<div><dt>{ name }</dt><dd>{ sign }{ pawns(*part) }</dd></div>)
    };
    let elsewhere = match (estimate.is_extrapolated, size == Size::CHESS) {
        (true, _) => " None of them was as strong as this, so it may be far out.",
        (false, false) => " On this board its error has not been measured.",
        (false, true) => "",
    };
    html! {
        <>
            <p>
                <strong>{ format!("About {} pawns,", with_decimals(estimate.pawns.into(), 2)) }</strong>
                { format!(" where a knight is {}.", with_decimals(KNIGHT.into(), 2)) }
            </p>
            <dl class="value-parts">
                { for estimate.parts.iter().filter(|(_, part)| part.abs() >= LEAST_PART).map(part) }
            </dl>
            { hint(format!(
                "Estimated from its moves on a board that is a quarter full. On 8x8 that missed {} measured \
                 pieces by {} pawns (root mean square).{elsewhere}",
                estimate.pieces,
                pawns(estimate.error)
            )) }
        </>
    }
}

fn measured(Reading { pawns, .. }: &Reading) -> Html {
    let [low, value, high] = [pawns.low, pawns.value, pawns.high].map(|pawns| with_decimals(pawns, 2));
    html!(<><strong>{ format!("Measured: {value} pawns,") }</strong>{ format!(" from {low} to {high}.") }</>)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub betza: String,
    pub size: Size,
}

#[component]
pub fn Worth(&Props { ref betza, size }: &Props) -> Html {
    let job = use_job(Some(EstimateRequest { betza: betza.clone(), size }));
    let games = use_games(Question::Value { betza: betza.clone(), size }, false);
    let estimate = job.shown().and_then(Answered::ok);
    let readings = if let Some(Verdict::Value(readings)) = games.verdict() { &readings[..] } else { &[] };
    let has_begun = games.status.is_some() || !games.ledger.pairs.is_empty();
    html! {
        <section class="worth" aria-label="Value">
            <h3>{ "What is it worth?" }</h3>
            if let Some(estimate) = estimate { { estimate_view(estimate, size) } }
            if let Some(fault) = job.shown().and_then(Answered::err) { { refusal(&fault.cause) } }
            { job_status(&job) }
            { controls(&games, "Measure it by play") }
            if let Some(last) = readings.last() {
                <p>{ measured(last) }</p>
            } else if has_begun {
                <p>{ "The games do not bound its value yet." }</p>
            }
            if has_begun {
                { hint(METHOD) }
            }
            { plot(readings, estimate.map(|estimate| estimate.pawns)) }
        </section>
    }
}
