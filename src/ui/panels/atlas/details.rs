//! A piece in words and figures.

use yew::prelude::*;

use super::shelf::tradition_name;
use crate::{
    service::{
        atlas::{Explained, Mobility, Survey},
        endgame::{Forces, Solve},
    },
    ui::{
        components::{controls::figures, feedback::status},
        job::{Answered, use_job},
        route::Route,
    },
    words::{capitalised, decimal, list},
};

fn mobility(heading: String, mobility: &Mobility, caveat: &str) -> Html {
    let reach = if mobility.connected {
        "It can reach every square."
    } else {
        "It cannot get from every square to every other."
    };
    html! {
        <>
            <h3>{ heading }</h3>
            { figures([
                ("Mean moves", decimal(mobility.mean, 2)),
                ("Least", mobility.min.to_string()),
                ("Most", mobility.max.to_string()),
                ("Diameter", mobility.diameter.to_string()),
            ]) }
            <p>{ format!("{}{caveat}. {reach}", capitalised(mobility.colour.in_words())) }</p>
        </>
    }
}

fn term(term: &Explained) -> Html {
    html! {
        <div>
            <dt><code>{ &term.term }</code></dt>
            <dd>
                { &term.meaning }
                { for term.remarks.iter().map(|remark| html!(<p class="notice">{ remark }</p>)) }
            </dd>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MatingProps {
    forces: Forces,
}

#[component]
fn Mating(MatingProps { forces }: &MatingProps) -> Html {
    let job = use_job(Some(Solve(forces.clone())));
    let verdict =
        job.answer().and_then(|answer| answer.as_ref().ok()).map(|solved| solved.sentences[0].clone());
    let endgame = Route::new("endgames").with("white", &forces.white[0]).with("board", forces.size);
    html!(
        <>
            <p>{ verdict }{ " " }<a href={endgame.href()}>{ "Open its endgame" }</a></p>
            { status(&job.control) }
        </>
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Answered<Survey>,
}

#[component]
pub fn Details(Props { shown }: &Props) -> Html {
    let (survey, Ok(view)) = (shown.request(), shown.answer()) else { return Html::default() };
    let card = view.card.as_ref();
    let caveat = if view.colour_among_men == view.mobility.colour {
        ""
    } else {
        ", but captures or hops can alter that"
    };
    html! {
        <>
            <h2>{ card.map_or("A piece of your own", |card| &card.name) }</h2>
            if let Some(card) = card {
                <p class="hint">
                    { card.traditions.iter().map(|name| tradition_name(name)).collect::<Vec<_>>().join(" · ") }
                </p>
                if !card.other_names.is_empty() {
                    <p>{ format!("Also called {}.", list(&card.other_names, "or")) }</p>
                }
            }
            if !view.namesakes.is_empty() {
                <p>{ format!("Moves like the {}.", list(&view.namesakes, "and")) }</p>
            }
            <dl class="terms">{ for view.terms.iter().map(term) }</dl>
            if let Some(card) = card.filter(|card| !card.note.is_empty()) {
                <p><strong>{ "Beyond its Betza string: " }</strong>{ &card.note }</p>
            }
            { mobility(format!("On the empty {} board", survey.men.size()), &view.mobility, caveat) }
            if let Some(among_men) = &view.mobility_among_men {
                { mobility("Among the men placed".to_owned(), among_men, "") }
            }
            <h3>{ "Can it force mate?" }</h3>
            <Mating forces={Forces::lone(survey.betza.trim(), survey.men.size())} />
            <p>
                <a href={Route::new("geometry").with("orbits", survey.betza.trim()).href()}>
                    { "See its orbits" }
                </a>
            </p>
            <p class="hint">
                { "The diameter is the most moves that it needs between two squares that it can travel between." }
            </p>
        </>
    }
}
