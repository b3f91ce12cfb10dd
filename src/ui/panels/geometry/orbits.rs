//! Moves as vectors, and their orbits.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{
    ChapterProps,
    chapters::{Chapter, chapter},
    state::Action,
    vector_grid::vector_grid,
};
use crate::{
    board::{Size, Slope, Vector},
    pieces::orbits::{Counts, OrbitKind},
    service::geometry::{
        SIDE,
        orbit::{NamedPiece, Orbit, OrbitRequest, PieceSteps},
    },
    ui::{
        browser::scroll::reveal,
        components::{
            board::Cell,
            feedback::notices,
            progress::job_status,
            prose::{hint, paragraphs},
        },
        jobs::use_job,
        panels::atlas::link_to_piece,
        state::{Choice, Complaint},
    },
    words::{count, list},
};

/// The time that the chapters above need to reach their height.
const SETTLING_MS: u32 = 100;
/// A longer list of pieces starts folded.
const USERS_UNFOLDED: usize = 11;

pub fn slope_name(slope: Slope) -> &'static str {
    match slope {
        Slope::Straight => "straight",
        Slope::Diagonal => "diagonal",
        Slope::Oblique => "oblique",
    }
}

fn cell(orbit: &Orbit, vector: Vector) -> Cell {
    let mut cell = Cell::default();
    if orbit.members.contains(&vector) {
        cell.class.push("member");
        cell.say("in the orbit");
    }
    if vector == orbit.vector {
        cell.draw(html!(<circle class="tapped" cx="50" cy="50" r="36" />));
    }
    if let Ok(Some(piece)) = &orbit.piece
        && piece.steps.contains(&vector)
    {
        cell.draw(html!(<circle class="step" cx="50" cy="50" r="20" />));
        cell.say(format!("a step of {}", piece.name));
    }
    cell
}

fn users(users: &[NamedPiece]) -> Html {
    if users.is_empty() {
        return hint("No piece of the atlas leaps or rides by it.");
    }
    let link = |NamedPiece { name, betza }: &NamedPiece| {
        let href = link_to_piece(betza, Some(name), Size::CHESS);
        html!(<><a {href}>{ name }</a>{ " " }</>)
    };
    html! {
        <details class="users" open={users.len() <= USERS_UNFOLDED}>
            <summary>{ format!("Used by {} of the atlas", count(users.len(), "piece")) }</summary>
            <p>{ for users.iter().map(link) }</p>
        </details>
    }
}

fn outcome(orbit: &Orbit) -> Html {
    let size = orbit.members.len();
    let fixers = orbit.stabiliser.len();
    let names = list(orbit.stabiliser.iter().map(|fixer| fixer.label()), "and");
    let alone = if fixers == 1 { " alone" } else { "" };
    let (lead, leaper) = match &orbit.leaper_name {
        Some(name) => ("Its leaper is the ", name),
        None => ("Its leaper has no common name: ", &orbit.leaper_betza),
    };
    let kind = format!("{} is {}, with an orbit of {size}. ", orbit.vector, slope_name(orbit.slope));
    html! {
        <>
            <p class="outcome" role="status">
                <strong>{ kind }</strong>
                { format!("It is fixed by the {names}{alone}: 8 ÷ {fixers} = {size}. ") }
                { lead }
                <a href={link_to_piece(&orbit.leaper_betza, None, Size::CHESS)}>{ leaper }</a>
                { "." }
            </p>
            if let Ok(Some(piece)) = &orbit.piece { { hint(dots(piece)) } }
            { users(&orbit.users) }
        </>
    }
}

fn introduction(counts: &Counts) -> Html {
    let reach = SIDE - 1;
    let width = 2 * SIDE - 1;
    let vectors = counts.vectors;
    let staying = Size::CHESS.area() - 1;
    paragraphs(&[
        &format!(
            "A move is a vector: so many files across, so many ranks up. On a chessboard each runs from \
             −{reach} to {reach}, which gives {width}² − 1 = {vectors} vectors. From any one square, \
             {staying} of them stay on the board. A piece may leap a vector once, or ride it again and \
             again."
        ),
        "Vectors add in either order, and each has an opposite, so they form a group too: this grid is a \
         window on ℤ², all the pairs of whole numbers. Tap a vector. All its images under the eight \
         symmetries light up. They are its orbit.",
    ])
}

fn conclusion(counts: &Counts) -> Html {
    let kind =
        |OrbitKind { slope, orbits, size }| format!("{} ({orbits} orbits of {size})", slope_name(slope));
    let kinds = list(counts.kinds.map(kind), "and");
    paragraphs(&[
        "An orbit’s size is 8 divided by the number of symmetries that leave the vector in place, its \
         stabiliser. Two orbits never overlap: if they shared a vector, undoing one symmetry and doing \
         another would lead from each to all of the other.",
        &format!(
            "There are only three kinds: {kinds}. The shortest of each kind are the steps of the rook, the \
             bishop and the knight. Maharajah’s new pieces combine these, and add no direction."
        ),
    ])
}

fn dots(piece: &PieceSteps) -> String {
    let what = if piece.are_whole_moves { "whole moves" } else { "steps" };
    format!("The dots are the {what} of {}. Tap one for its orbit.", piece.name)
}

#[component]
pub fn Orbits(ChapterProps { store, family }: &ChapterProps) -> Html {
    let state = &store.state;
    let job = use_job(Some(OrbitRequest { vector: state.vector, piece: state.orbits_piece.clone() }));
    let frame = use_node_ref();
    // A link from the atlas leads here.
    let revealed = frame.clone();
    let has_answered = use_mut_ref(|| false);
    *has_answered.borrow_mut() |= job.shown().is_some();
    use_effect_with(state.orbits_piece.is_some() && *has_answered.borrow(), |&is_wanted| {
        let timer = is_wanted.then(|| Timeout::new(SETTLING_MS, move || reveal(&revealed)));
        move || drop(timer)
    });
    let fault = job.answer().and_then(|orbit| orbit.piece.as_ref().err());
    let figure = html! {
        <div ref={frame} class="figure">
            { notices(fault.map(|fault| Complaint::ignored("orbits", fault))) }
            if let Some(orbit) = job.answer() {
                { vector_grid("Vectors", |vector| cell(orbit, vector), store.dispatch.on(Action::ShowOrbit)) }
                { outcome(orbit) }
            }
            { job_status(&job) }
        </div>
    };
    let counts = &family.answer().counts;
    chapter(Chapter::Orbits, introduction(counts), figure, conclusion(counts))
}
