//! The limits of the argument, and where the pieces came from.

use yew::prelude::*;

use super::chapters::{Chapter, chapter};
use crate::{
    board::Size,
    service::geometry::family::Family,
    ui::{components::prose::paragraphs, panels::atlas::link_to_piece},
};

struct Event {
    /// As commonly given.
    date: &'static str,
    text: &'static str,
    /// Each piece's name and Betza string.
    pieces: [(&'static str, &'static str); 2],
    board: Size,
}

const COMPOUNDS: [(&str, &str); 2] = [("Chancellor", "RN"), ("Archbishop", "BN")];
const WIDE: Size = Size::new(10, 8).unwrap();

const TIMELINE: [Event; 8] = [
    Event {
        date: "Shatranj",
        text: "The queen’s place holds a piece that steps (1,1), and the bishop’s one that leaps (2,2).",
        pieces: [("Ferz", "F"), ("Alfil", "A")],
        board: Size::CHESS,
    },
    Event {
        date: "Late 1400s",
        text: "Two riders take their places.",
        pieces: [("Queen", "Q"), ("Bishop", "B")],
        board: Size::CHESS,
    },
    Event {
        date: "1617",
        text: "Carrera adds rook-knight and bishop-knight, on 10x8.",
        pieces: COMPOUNDS,
        board: WIDE,
    },
    Event { date: "1874", text: "Bird proposes the same pair.", pieces: COMPOUNDS, board: WIDE },
    Event { date: "1920s", text: "So does Capablanca.", pieces: COMPOUNDS, board: WIDE },
    Event {
        date: "1984",
        text: "Freeling’s Grand Chess sets them on 10x10.",
        pieces: COMPOUNDS,
        board: Size::new(10, 10).unwrap(),
    },
    Event { date: "2007", text: "Seirawan Chess fits them on 8x8.", pieces: COMPOUNDS, board: Size::CHESS },
    Event {
        date: "Maharajah",
        text: "All seven unions meet on 8x8, bought from a budget.",
        pieces: [("Amazon", "QN"), ("Queen", "Q")],
        board: Size::CHESS,
    },
];

fn event(Event { date, text, pieces, board }: Event) -> Html {
    let link =
        |(name, betza)| html!(<>{ " " }<a href={link_to_piece(betza, Some(name), board)}>{ name }</a></>);
    html!(
        <li><strong>{ date }</strong><p>{ text }<span class="pieces">{ for pieces.map(link) }</span></p></li>
    )
}

pub fn history(family: &Family) -> Html {
    let unions = family.unions.len();
    let before = paragraphs(&[
        &format!(
            "The {unions} pieces are complete only for the three moves that we began with. Choose other \
             moves, and you get another lattice. Nor does geometry say what a piece is worth in play: the \
             archbishop has the rook’s mobility, and is a very different piece."
        ),
        "Still, players have found the same gaps in the lattice again and again.",
    ]);
    let figure = html!(<ol class="timeline">{ for TIMELINE.map(event) }</ol>);
    chapter(Chapter::History, before, figure, Html::default())
}
