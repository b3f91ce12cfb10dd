//! A kind of man, drawn and named.

use yew::prelude::*;

use crate::{
    board::{Side, Size},
    service::armies::setup::{KindCard, Rank},
    ui::{
        components::{board::Cell, men::fairy, thumbnail::thumbnail},
        panels::atlas::link_to_piece,
    },
};

/// A counter bears the letter that the moves are written with.
pub fn picture(kind: &KindCard, side: Side) -> Html {
    match kind.rank {
        Rank::King => fairy("K", None, side),
        Rank::Pawn => fairy("mfWcfF", None, side),
        Rank::Piece => fairy(&kind.betza, Some(&kind.letter.to_string()), side),
    }
}

pub fn stand(cell: &mut Cell, kind: &KindCard, side: Side) {
    cell.draw(picture(kind, side));
    cell.say(format!("{side} {}", kind.name));
}

/// Its page in the atlas, on this board.
pub fn atlas_link(kind: &KindCard, size: Size) -> String {
    link_to_piece(&kind.betza, Some(&kind.name), size)
}

pub fn card(kind: &KindCard, size: Size) -> Html {
    html! {
        <a class="kind" href={atlas_link(kind, size)}>
            { thumbnail(&kind.thumbnail) }
            <span>
                <strong>{ format!("{} ({})", kind.name, kind.letter) }</strong>
                <code>{ &kind.betza }</code>
            </span>
        </a>
    }
}
