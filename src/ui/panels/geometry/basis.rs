//! The 17 pieces that may also take single steps.

use yew::prelude::*;

use super::chapters::{Chapter, chapter};
use crate::{
    board::Size,
    service::{cards::Card, geometry::family::Family},
    ui::{
        components::{prose::paragraphs, thumbnail::thumbnail},
        panels::atlas::link_to_piece,
    },
};

fn card_link(card: &Card) -> Html {
    html! {
        <a class="button card" href={link_to_piece(&card.betza, Some(&card.name), Size::CHESS)}>
            { thumbnail(&card.thumbnail) }
            <strong>{ &card.name }</strong>
            { " " }
            <code>{ &card.betza }</code>
        </a>
    }
}

pub fn basis(Family { basis, in_chess, in_maharajah, .. }: &Family) -> Html {
    let total = basis.len();
    let before = paragraphs(&[
        &format!(
            "Let a piece also take a single step where the rook or the bishop would ride. Along the lines \
             it may do nothing, step or ride. So too along the diagonals. It has the knight’s leap or not. \
             That makes 3 · 3 · 2 − 1 = {total} pieces."
        ),
        &format!(
            "Chess has {in_chess} of them, if we count the king for the man, who moves alike but is not \
             royal. Maharajah has {in_maharajah}. Tap one to open it in the atlas."
        ),
    ]);
    let figure = html!(<div class="cards">{ for basis.iter().map(card_link) }</div>);
    chapter(Chapter::Basis, before, figure, Html::default())
}
