//! The panels, in the order of the navigation.

mod atlas;
mod endgames;
mod geometry;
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
        path: "geometry",
        label: "Geometry",
        title: "The geometry of moves",
        purpose: "An essay whose figures can all be touched.",
        icon: "M12 3l9 9-9 9-9-9zM12 3v18",
        view: |page| html!(<geometry::Essay ..page />),
    },
    Panel {
        path: "endgames",
        label: "Endgames",
        title: "Endgame solver",
        purpose: "Can it force mate, and in how many moves? Solved as you type.",
        icon: "M12 3v6M9.5 5.5h5M7 20l-2-8c3-3 5-2 7 1 2-3 4-4 7-1l-2 8z",
        view: |page| html!(<endgames::Endgames ..page />),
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
