//! The limits of the argument, and where the pieces came from.

use yew::prelude::*;

use super::{chapter, paragraphs};
use crate::{service::geometry::Family, ui::route::Route};

/// A date as commonly given, what happened, and the pieces concerned with their board.
const TIMELINE: [(&str, &str, [&str; 2], &str); 8] = [
    (
        "Shatranj",
        "The queen’s place holds a piece that steps (1,1), and the bishop’s one that leaps (2,2).",
        ["Ferz", "Alfil"],
        "8x8",
    ),
    ("Late 1400s", "Two riders take their places.", ["Queen", "Bishop"], "8x8"),
    ("1617", "Carrera adds rook-knight and bishop-knight, on 10x8.", ["Chancellor", "Archbishop"], "10x8"),
    ("1874", "Bird proposes the same pair.", ["Chancellor", "Archbishop"], "10x8"),
    ("1920s", "So does Capablanca.", ["Chancellor", "Archbishop"], "10x8"),
    ("1984", "Freeling’s Grand Chess sets them on 10x10.", ["Chancellor", "Archbishop"], "10x10"),
    ("2007", "Seirawan Chess fits them on 8x8.", ["Chancellor", "Archbishop"], "8x8"),
    ("Maharajah", "All seven unions meet on 8x8, bought from a budget.", ["Amazon", "Queen"], "8x8"),
];

pub fn history(family: &Family) -> Html {
    let before = paragraphs([
        &format!(
            "The {} pieces are complete only for the three moves that we began with. Choose other moves, and you get another lattice. Nor does geometry say what a piece is worth in play: the archbishop has the rook’s mobility, and is a very different piece.",
            family.unions.len()
        ),
        "Still, players have found the same gaps in the lattice again and again.",
    ]);
    let events = TIMELINE.map(|(date, event, pieces, board)| {
        let links = pieces.map(|name| {
            let betza = family.basis.iter().find(|card| card.name == name).map_or("A", |card| &card.betza);
            html!(<>{ " " }<a href={Route::piece(betza, name).with("board", board).href()}>{ name }</a></>)
        });
        html!(<li><strong>{ date }</strong><p>{ event }<span class="pieces">{ for links }</span></p></li>)
    });
    chapter(
        "Limits, and a little history",
        before,
        html!(<ol class="timeline">{ for events }</ol>),
        Html::default(),
    )
}
