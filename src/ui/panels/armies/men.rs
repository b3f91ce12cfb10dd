//! A kind of man, drawn and named.

use yew::prelude::*;

use crate::{
    board::{Side, Size, Square},
    service::armies::{
        game::Standing,
        setup::{KindCard, Rank, Setup},
    },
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

/// With its man, and with the marks of the last move and of check.
pub fn square_of(shown: &Standing, setup: &Setup, square: Square) -> Cell {
    let mut cell = Cell::default();
    if let Some((kind, side)) = shown.men[setup.variant.size.index(square)] {
        stand(&mut cell, &setup.kinds[kind], side);
    }
    let last = shown.last_move.as_ref();
    if last.is_some_and(|last| [last.from, last.to].contains(&square) || last.takes.contains(&square)) {
        cell.class.push("chosen");
        cell.say("last move");
    }
    if shown.checked_king == Some(square) {
        cell.class.push("alarm");
        cell.say("in check");
    }
    cell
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
