//! A small board with a piece's moves. Marks of one kind share a path, since a page shows scores of these.

use yew::prelude::*;

use super::marks::{mode_class, shape};
use crate::{
    board::{Size, Square},
    pieces::{Man, Mode, Reach},
    service::cards::Thumbnail,
};

/// Like a mark, each is drawn from the corner of a square of 100.
const SQUARE: &str = "h100v100h-100z";
const BYSTANDER: &str = "m22 22h56v56h-56z";
const PIECE: &str = "m12 50a38 38 0 1 0 76 0 38 38 0 1 0-76 0z";

/// One path with a shape on each of the squares.
fn path(class: &'static str, size: Size, shapes: impl IntoIterator<Item = (Square, &'static str)>) -> Html {
    let placed = |(square, shape): (Square, &str)| {
        format!("M{}00 {}00{shape}", square.file, size.ranks() - 1 - square.rank)
    };
    let d: String = shapes.into_iter().map(placed).collect();
    if d.is_empty() { Html::default() } else { html!(<path {class} {d} />) }
}

pub fn thumbnail_paths(Thumbnail { from, men, targets }: &Thumbnail) -> Html {
    let size = men.size();
    let dark = size.squares().filter(|square| square.is_dark()).map(|square| (square, SQUARE));
    let bystanders = |man| men.all(man).map(|square| (square, BYSTANDER));
    let marks = |mode| {
        let shown = targets.iter().filter(|target| match target.reach {
            Reach::Blocked => false,
            Reach::Raid => mode == Mode::CaptureOnly,
            Reach::Move | Reach::Capture | Reach::Guard => mode == target.mode,
        });
        path(mode_class(mode), size, shown.map(|target| (target.square, shape(target.manner))))
    };
    let layers = [
        path("dark", size, dark),
        path("enemy", size, bystanders(Man::Enemy)),
        path("friend", size, bystanders(Man::Friend)),
        marks(Mode::Both),
        marks(Mode::CaptureOnly),
        marks(Mode::MoveOnly),
        path("origin", size, [(*from, PIECE)]),
    ];
    layers.into_iter().collect()
}

pub fn thumbnail(thumbnail: &Thumbnail) -> Html {
    let size = thumbnail.men.size();
    html! {
        <svg
            class="thumbnail"
            aria-hidden="true"
            viewBox={format!("0 0 {}00 {}00", size.files(), size.ranks())}
        >
            { thumbnail_paths(thumbnail) }
        </svg>
    }
}
