//! Moves as vectors, and their orbits.

use yew::prelude::*;

use super::{Chapter, paragraphs, symmetry, vector_grid};
use crate::{
    board::{Size, Slope, Vector},
    service::geometry::{Orbit, SIDE, Trace},
    ui::{
        browser::reveal,
        components::{
            board::Cell,
            feedback::{notices, status},
        },
        job::use_job,
        route::{Link, Route},
    },
    words::{count, list, quoted},
};

pub fn kind(slope: Slope) -> &'static str {
    match slope {
        Slope::Straight => "straight",
        Slope::Diagonal => "diagonal",
        Slope::Oblique => "oblique",
    }
}

fn vector(text: &str) -> Result<Vector, String> {
    let side = |text: &str| text.parse::<i8>().ok().filter(|side| side.unsigned_abs() < SIDE);
    let vector = text.split_once(',').and_then(|(x, y)| Some(Vector::new(side(x)?, side(y)?)));
    vector
        .filter(|vector| vector.length() > 0)
        .ok_or_else(|| format!("{} is not a vector of the grid, such as 2,-1.", quoted(text)))
}

fn cell(orbit: &Orbit, vector: Vector) -> Cell {
    let is_member = orbit.members.contains(&vector);
    let piece = orbit.piece.as_ref().filter(|(_, steps)| steps.contains(&vector));
    Cell {
        class: classes!(is_member.then_some("member")),
        drawing: html! {
            <>
                if vector == orbit.vector { <circle class="tapped" cx="50" cy="50" r="36" /> }
                if piece.is_some() { <circle class="step" cx="50" cy="50" r="20" /> }
            </>
        },
        facts: is_member
            .then(|| "in the orbit".to_owned())
            .into_iter()
            .chain(piece.map(|(name, _)| format!("a step of {name}")))
            .collect(),
        can_drag: false,
        ..Cell::default()
    }
}

fn outcome(orbit: &Orbit) -> Html {
    let Orbit { vector, members, stabiliser, .. } = orbit;
    let fixers = list(stabiliser.iter().map(|&fixer| symmetry::name(fixer)), "and");
    let users = orbit
        .users
        .iter()
        .map(|(name, betza)| html!(<><a href={Route::piece(betza, name).href()}>{ name }</a>{ " " }</>));
    html! {
        <>
            <p class="outcome" role="status">
                <strong>
                    { format!("{vector} is {}, with an orbit of {}. ", kind(orbit.slope), members.len()) }
                </strong>
                { format!("It is fixed by the {fixers}{}: 8 ÷ {} = {}. ", if stabiliser.len() == 1 { " alone" } else { "" }, stabiliser.len(), members.len()) }
                { if orbit.leaper.is_some() { "Its leaper is the " } else { "Its leaper has no common name: " } }
                <a href={Route::piece(&orbit.leaper_betza, "").href()}>
                    { orbit.leaper.as_ref().unwrap_or(&orbit.leaper_betza) }
                </a>
                { "." }
            </p>
            if let Some((name, _)) = &orbit.piece {
                <p class="hint">{ format!("The dots are the steps of {name}. Tap one for its orbit.") }</p>
            }
            if orbit.users.is_empty() {
                <p class="hint">{ "No piece of the atlas uses it." }</p>
            } else {
                <details class="users" open={orbit.users.len() < 12}>
                    <summary>
                        { format!("Used by {} of the atlas", count(orbit.users.len(), "piece")) }
                    </summary>
                    <p>{ for users }</p>
                </details>
            }
        </>
    }
}

#[component]
pub fn Orbits(Chapter { page, family }: &Chapter) -> Html {
    let (mut link, counts, figure) = (Link::new(&page.route), &family.answer().counts, use_node_ref());
    let trace =
        Trace { vector: link.read("vector", vector), betza: page.route.get("orbits").map(str::to_owned) };
    let job = use_job(Some(trace.clone()));
    // A link from the atlas leads here, once the chapters above have their height.
    let wanted = figure.clone();
    use_effect_with((trace.betza.is_some(), job.latest.is_some()), move |&ready| {
        if ready == (true, true) {
            gloo::timers::callback::Timeout::new(100, move || reveal(&wanted)).forget();
        }
    });
    let on_tap = page.navigator.step(|route, Vector { x, y }| route.set_list("vector", [x, y]));
    let before = paragraphs([
        &format!(
            "A move is a vector: so many files across, so many ranks up. On a chessboard each runs from −{0} to {0}, which gives {1}² − 1 = {2} vectors. From any one square, {3} of them stay on the board. A piece may leap a vector once, or ride it again and again.",
            SIDE - 1,
            2 * SIDE - 1,
            counts.vectors,
            Size::CHESS.area() - 1,
        ),
        "Vectors add in either order, and each has an opposite, so they form a group too: this grid is a window on ℤ², all the pairs of whole numbers. Tap a vector. All its images under the eight symmetries light up. They are its orbit.",
    ]);
    let figure = html! {
        <div ref={figure} class="figure">
            { notices(&link.complaints) }
            if let Some(orbit) = job.answer() {
                { vector_grid("Vectors", |vector| cell(orbit, vector), on_tap) }
                { outcome(orbit) }
            }
            { status(&job.control) }
        </div>
    };
    let kinds = list(
        counts.kinds.map(|(slope, orbits, size)| format!("{} ({orbits} orbits of {size})", kind(slope))),
        "and",
    );
    let after = paragraphs([
        "An orbit’s size is 8 divided by the number of symmetries that leave the vector in place, its stabiliser. Two orbits never overlap: if they shared a vector, undoing one symmetry and doing another would lead from each to all of the other.",
        &format!(
            "There are only three kinds: {kinds}. The shortest of each kind are the steps of the rook, the bishop and the knight. Maharajah’s new pieces combine these, and add no direction."
        ),
    ]);
    super::chapter("Vectors and their orbits", before, figure, after)
}
