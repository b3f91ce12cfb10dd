//! A piece of the reader's own, made orbit by orbit.

use yew::prelude::*;

use super::{Chapter, chapter, paragraphs, vector_grid};
use crate::{
    board::{Size, Vector},
    service::{
        atlas::{Manner, Mode},
        geometry::{Devise, Devised, Gait},
    },
    ui::{
        browser::fresh_seed,
        components::{
            board::{Board, Cell},
            controls::Field,
            feedback::status,
            heat::Scale,
            marks,
        },
        job::{use_job, use_last_good},
        route::Route,
    },
    words::{count, decimal},
};

fn cell(devised: &Devised, vector: Vector) -> Cell {
    let gait = |leap: Vector| devised.orbits.iter().find(|orbit| orbit.0 == leap).and_then(|orbit| orbit.1);
    let Vector { x, y } = vector.leap();
    let is_ridden_to = (2..=x).any(|steps| {
        x % steps == 0 && y % steps == 0 && gait(Vector::new(x / steps, y / steps)) == Some(Gait::Ride)
    });
    let (drawing, fact) = match gait(vector.leap()) {
        Some(Gait::Leap) => (marks::plain(Manner::Leap, Mode::Both), "leapt"),
        Some(Gait::Ride) => (marks::plain(Manner::Ride, Mode::Both), "ridden"),
        None if is_ridden_to => {
            (html!(<circle class="onward" cx="50" cy="50" r="12" />), "ignored, but reached by riding")
        }
        None => (Html::default(), "ignored"),
    };
    Cell { drawing, facts: vec![fact.to_owned()], ..Cell::default() }
}

fn heatmap(devised: &Devised) -> Html {
    let scale = Scale::of(devised.counts.iter().flatten().copied());
    let cell = |&value: &i32| Cell {
        class: classes!(scale.class(value)),
        drawing: scale.number(value, false),
        facts: vec![count(value, "move")],
        can_drag: false,
        ..Cell::default()
    };
    let cells: Vec<Cell> = devised.counts.iter().flatten().map(cell).collect();
    html!(
        <div class="small">
            <Board label="Moves from each square" size={Size::CHESS} {cells} />
            { scale.legend("moves from each square") }
        </div>
    )
}

#[component]
pub fn Designer(Chapter { page, .. }: &Chapter) -> Html {
    let (betza, seed) = (page.route.get("design").unwrap_or("WNN(4,1)").to_owned(), use_state(fresh_seed));
    let job = use_job(Some(Devise { betza: betza.clone(), seed: *seed }));
    let (shown, fault, set) =
        (use_last_good(&job), job.fault(|devise| &devise.betza), page.navigator.setter::<String>("design"));
    let devised = shown.as_ref().and_then(|shown| shown.answer().as_ref().ok());
    let grid = devised.map(|devised| {
        let orbits = devised.orbits.clone();
        let on_tap = set.reform(move |vector: Vector| {
            orbits
                .iter()
                .find(|orbit| orbit.0 == vector.leap())
                .map(|orbit| orbit.2.clone())
                .unwrap_or_default()
        });
        vector_grid("Your piece’s orbits", |vector| cell(devised, vector), on_tap)
    });
    let random = devised.map(|devised| devised.random.clone()).unwrap_or_default();
    let draw = set.reform(move |_| {
        seed.set(fresh_seed());
        random.clone()
    });
    let devised = devised.filter(|_| fault.is_none() && !betza.trim().is_empty());
    let before = paragraphs([
        "Tap a vector once to leap its orbit (a diamond), again to ride it (a dot), and again to let it go. Only the orbits near the centre have room to be ridden.",
        "Variant designers write pieces in Betza notation. It names each orbit by a letter, doubled for a rider. Orbits that have no letter are written as numbers, such as (4,1). That form is Petak’s own.",
    ]);
    let figure = html! {
        <>
            { grid.unwrap_or_default() }
            <div class="row">
                <Field
                    label="Your piece"
                    value={betza.clone()}
                    {fault}
                    on_input={page.navigator.typist("design")}
                />
                <button onclick={draw}>{ "Random" }</button>
                <button onclick={set.reform(|_| String::new())}>{ "Clear" }</button>
            </div>
            if let Some(devised) = devised {
                <p class="outcome" role="status">
                    <strong>
                        { devised.name.as_deref().unwrap_or("A piece with no name in the atlas") }
                    </strong>
                    { format!(": {} moves on average; {}. ", decimal(devised.mobility.mean, 2), devised.mobility.colour.in_words()) }
                    <a href={Route::piece(&betza, devised.name.as_deref().unwrap_or_default()).href()}>
                        { "Open it in the atlas" }
                    </a>
                </p>
            }
            { status(&job.control) }
        </>
    };
    chapter("Design a piece", before, figure, devised.map(heatmap).unwrap_or_default())
}
