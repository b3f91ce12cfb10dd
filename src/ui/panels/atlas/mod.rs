//! The piece atlas: cards, a board with moves or a heatmap, and the piece's details.

mod details;
mod shelf;
mod stage;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use self::{shelf::Shelf, stage::Stage};
use crate::{
    board::{Size, Square},
    service::atlas::{Men, Survey},
    ui::{
        browser::reveal,
        components::{
            controls::{Field, examples, toggle},
            feedback::{notices, status},
        },
        job::{use_job, use_last_good},
        route::{Choice, Link, Page, Route},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Moves,
    Counts,
    Distances,
    Difference,
}

const LAYERS: [Choice<Layer>; 4] = [
    ("moves", "Moves", Layer::Moves),
    ("count", "Mobility", Layer::Counts),
    ("distance", "Distance", Layer::Distances),
    ("difference", "Compare", Layer::Difference),
];

/// A label, a piece and a layer.
const EXAMPLES: [(&str, &str, &str); 5] = [
    ("Archbishop", "BN", "moves"),
    ("Knight’s distances", "N", "distance"),
    ("Cannon", "mRcpR", "moves"),
    ("Nightrider’s mobility", "NN", "count"),
    ("Your own", "fhNbRmF", "moves"),
];

fn show_piece(route: &mut Route, betza: &str) {
    route.set("piece", betza);
    route.remove(&["name"]);
    // An emptied board is not worth keeping, and would leave a hopper without its hurdle.
    if ["friends", "enemies"].iter().all(|key| route.get(key).is_none_or(str::is_empty)) {
        route.remove(&["friends", "enemies"]);
    }
}

fn survey(route: &Route, link: &mut Link, layer: Layer) -> Survey {
    let size = link.parsed("board").unwrap_or(Size::CHESS);
    let from = link.read("from", |text| size.check(text.parse()?)).unwrap_or(size.centre());
    let mut squares = |key, others: &[Square]| {
        let placed = |squares: Vec<Square>| Men::around(from, size, others, &squares).map(|_| squares);
        link.read(key, |text| Square::parse_list(text).and_then(placed)).unwrap_or_default()
    };
    let friends = squares("friends", &[]);
    let enemies = squares("enemies", &friends);
    Survey {
        betza: route.get("piece").or(route.get("name")).unwrap_or("BN").to_owned(),
        name: route.get("name").unwrap_or_default().to_owned(),
        from,
        men: Men::around(from, size, &friends, &enemies).unwrap_or_else(|_| Men::empty(size)),
        hurdles: route.get("friends").or(route.get("enemies")).is_none(),
        rival: (layer == Layer::Difference).then(|| route.get("versus").unwrap_or("Q").to_owned()),
    }
}

#[component]
pub fn Atlas(page: &Page) -> Html {
    let Page { route, navigator } = page;
    let mut link = Link::new(route);
    let layer = link.choice("view", &LAYERS);
    let survey = survey(route, &mut link, layer);
    let job = use_job(Some(survey.clone()));
    let shown = use_last_good(&job);
    let fault = job.fault(|survey| &survey.betza);
    let view = shown.as_ref().and_then(|shown| shown.answer().as_ref().ok());

    let stage = use_node_ref();
    let on_pick = use_callback(
        (navigator.clone(), stage.clone()),
        |(betza, name): (String, String), (navigator, stage)| {
            navigator.push(|route| {
                show_piece(route, &betza);
                route.set("name", name);
            });
            // After the new piece is drawn, since measuring the page makes the browser lay it out.
            let stage = stage.clone();
            Timeout::new(60, move || reveal(&stage)).forget();
        },
    );
    let samples = EXAMPLES.map(|(label, betza, view)| {
        let show = navigator
            .step(move |route, _| *route = Route::new("atlas").with("piece", betza).with("view", view));
        toggle(label, survey.betza == betza && route.get("view").unwrap_or("moves") == view, show)
    });
    let chosen =
        view.filter(|_| fault.is_none()).and_then(|view| view.card.as_ref()).map(|card| card.name.clone());
    // The stage takes the piece from the answer, so a new piece draws it once and not twice.
    let setting = Survey { betza: String::new(), name: String::new(), ..survey.clone() };
    let text = |key| route.get(key).unwrap_or_default().to_owned();
    html! {
        <>
            { examples(samples) }
            { notices(&link.complaints) }
            <div class="atlas-layout">
                <section class="stage" aria-label="Board" ref={stage}>
                    <Field label="Betza string" value={survey.betza.clone()} fault={fault.clone()}
                        on_input={navigator.adjust(|route, betza: String| show_piece(route, &betza))} />
                    { status(&job.control) }
                    <Stage navigator={navigator.clone()} survey={setting} {layer} shown={shown.clone().filter(|_| fault.is_none())} />
                </section>
                <section class="details" aria-label="The piece">
                    if let (Some(shown), None) = (&shown, &fault) { <details::Details shown={shown.clone()} /> }
                </section>
                <Shelf navigator={navigator.clone()} query={text("q")} tradition={text("tradition")} {chosen} {on_pick} />
            </div>
        </>
    }
}
