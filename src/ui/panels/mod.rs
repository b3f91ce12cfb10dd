//! The panels, in the order of the navigation.

mod atlas;
mod notation;

use yew::prelude::*;

use super::route::Page;

pub struct Panel {
    pub path: &'static str,
    pub label: &'static str,
    pub title: &'static str,
    pub purpose: &'static str,
    /// A path on a grid of 24.
    pub icon: &'static str,
    pub view: fn(Page) -> Html,
}

pub const PANELS: &[Panel] = &[
    Panel {
        path: "atlas",
        label: "Atlas",
        title: "Piece atlas",
        purpose: "See how any piece moves, on any board.",
        icon: "M4 4h16v16H4zM4 12h16M12 4v16",
        view: |page| html!(<atlas::Atlas ..page />),
    },
    Panel {
        path: "notation",
        label: "Notation",
        title: "Notation converter",
        purpose: "Paste a game or a page of an old book, and get it in the other notation.",
        icon: "M4 8h15l-4-4M20 16H5l4 4",
        view: |page| html!(<notation::Converter ..page />),
    },
];
