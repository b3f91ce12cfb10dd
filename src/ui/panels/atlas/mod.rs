//! The piece atlas: cards, a board with moves or a heatmap, and the piece's details.

mod details;
mod shelf;
mod stage;

use yew::prelude::*;

use self::{shelf::Shelf, stage::Stage};
use crate::{
    board::{Size, Square},
    service::atlas::{Men, Survey},
    ui::{
        browser::{reveal, use_a_frame_late},
        components::{
            controls::{Field, examples, toggle},
            feedback::{notices, status},
        },
        job::{Answered, use_job, use_last_good},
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
    let Page { route, navigator, .. } = page;
    let mut link = Link::new(route);
    let layer = link.choice("view", &LAYERS);
    let survey = survey(route, &mut link, layer);
    let job = use_job(Some(survey.clone()));
    let fault = job.fault(|survey| &survey.betza);
    let shown = use_last_good(&job).filter(|_| fault.is_none());
    // The board is drawn first, and all else about its piece a frame later.
    let described = use_a_frame_late(shown.clone());
    let view = described.as_ref().and_then(|described| described.answer().as_ref().ok());
    // Typing drops the name, so what is typed never waits.
    let is_picked = !survey.name.is_empty() && fault.is_none();
    let betza = &described.as_ref().filter(|_| is_picked).map_or(&survey, Answered::request).betza;

    // On a phone the cards lie below the board, which comes into view along with the picked piece.
    let (stage, awaits_pick, redraw) = (use_node_ref(), use_mut_ref(|| false), use_force_update());
    let on_pick = {
        let awaits_pick = awaits_pick.clone();
        use_callback(navigator.clone(), move |(betza, name): (String, String), navigator| {
            navigator.push(|route| {
                show_piece(route, &betza);
                route.set("name", name);
            });
            awaits_pick.replace(true);
            redraw.force_update();
        })
    };
    {
        let (stage, has_answer) = (stage.clone(), job.is_current);
        use_effect(move || {
            if has_answer && awaits_pick.take() {
                reveal(&stage);
            }
        });
    }
    let samples = EXAMPLES.map(|(label, piece, view)| {
        let show = navigator
            .step(move |route, _| *route = Route::new("atlas").with("piece", piece).with("view", view));
        toggle(label, betza == piece && route.get("view").unwrap_or("moves") == view, show)
    });
    let chosen = view.and_then(|view| view.card.as_ref()).map(|card| card.name.clone());
    let text = |key| route.get(key).unwrap_or_default().to_owned();
    html! {
        <>
            { examples(samples) }
            { notices(&link.complaints) }
            <div class="atlas-layout">
                <section class="stage" aria-label="Board" ref={stage}>
                    <Field
                        label="Betza string"
                        value={betza.clone()}
                        fault={fault.clone()}
                        on_input={navigator.adjust(|route, betza: String| show_piece(route, &betza))}
                    />
                    { status(&job.control) }
                    <Stage
                        navigator={navigator.clone()}
                        size={survey.men.size()}
                        rival={survey.rival.clone()}
                        {layer}
                        {shown}
                    />
                </section>
                <section class="details" aria-label="The piece">
                    if let Some(shown) = &described { <details::Details shown={shown.clone()} /> }
                </section>
                <Shelf
                    navigator={navigator.clone()}
                    query={text("q")}
                    tradition={text("tradition")}
                    {chosen}
                    {on_pick}
                />
            </div>
        </>
    }
}
