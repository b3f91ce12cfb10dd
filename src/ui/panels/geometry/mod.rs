//! An essay on the geometry of moves. Each chapter is a passage and a figure that can be touched.

mod colour;
mod counting;
mod designer;
mod history;
mod lattice;
mod orbits;
mod symmetry;

use yew::prelude::*;

use crate::{
    board::{Size, Square, Vector},
    service::geometry::{Families, SIDE},
    ui::{
        components::{
            board::{Board, Cell},
            feedback::status,
        },
        job::{Answered, use_job},
        route::Page,
    },
};

#[derive(Clone, PartialEq, Properties)]
pub struct Chapter {
    page: Page,
    family: Answered<Families>,
}

/// A chapter: its opening words, its figure, and the words that follow from it.
fn chapter(title: &'static str, before: Html, figure: Html, after: Html) -> Html {
    html! {
        <section class="chapter" aria-label={title}>
            <div class="before"><h2>{ title }</h2>{ before }</div>
            <div class="figure">{ figure }</div>
            <div class="after">{ after }</div>
        </section>
    }
}

fn paragraphs<const N: usize>(texts: [&str; N]) -> Html {
    texts.into_iter().map(|text| html!(<p>{ text }</p>)).collect()
}

/// The grid of all the vectors that fit a chessboard, with zero in the middle.
fn vector_grid(label: &'static str, cell: impl Fn(Vector) -> Cell, on_tap: Callback<Vector>) -> Html {
    let size = Size::new(2 * SIDE - 1, 2 * SIDE - 1).unwrap_or(Size::CHESS);
    let origin = || Cell {
        drawing: html!(<circle class="origin" cx="50" cy="50" r="34" />),
        facts: vec!["the piece".to_owned()],
        ..Cell::default()
    };
    let cells: Vec<Cell> = size
        .squares()
        .map(|square| if square == size.centre() { origin() } else { cell(square - size.centre()) })
        .collect();
    let on_tap = move |square: Square| {
        if square != size.centre() {
            on_tap.emit(square - size.centre());
        }
    };
    html!(<div class="vectors"><Board {label} {size} {cells} {on_tap} centred=true /></div>)
}

#[component]
pub fn Essay(page: &Page) -> Html {
    let job = use_job(Some(Families));
    let Some(family) = job.latest else { return status(&job.control) };
    let chapter = Chapter { page: page.clone(), family };
    html! {
        <>
            <lattice::Lattice ..chapter.clone() />
            <symmetry::Symmetries ..chapter.clone() />
            <orbits::Orbits ..chapter.clone() />
            <counting::Counting ..chapter.clone() />
            <designer::Designer ..chapter.clone() />
            { lattice::basis(chapter.family.answer()) }
            <colour::Colour ..chapter.clone() />
            { history::history(chapter.family.answer()) }
        </>
    }
}
