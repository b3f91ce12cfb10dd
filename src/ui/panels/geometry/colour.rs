//! Colour and parity, a move at a time.

use yew::prelude::*;

use super::{Chapter, chapter, paragraphs};
use crate::{
    board::{Size, Square},
    service::{
        endgame::{Forces, Solve},
        geometry::Wander,
    },
    ui::{
        components::{
            board::{Board, Cell},
            controls::switch,
            feedback::{notices, status},
        },
        job::use_job,
        route::{Choice, Link, Route},
    },
    words::count,
};

const PIECES: [Choice<&str>; 4] =
    [("N", "Knight", "N"), ("B", "Bishop", "B"), ("BN", "Both", "BN"), ("NN", "Nightrider", "NN")];
const MOST_MOVES: usize = 6;

#[derive(PartialEq, Properties)]
struct MateProps {
    betza: &'static str,
}

/// The length of a piece's longest mate, which leads to its endgame.
#[component]
fn LongestMate(&MateProps { betza }: &MateProps) -> Html {
    let job = use_job(Some(Solve(Forces::lone(betza, Size::CHESS))));
    let longest = job
        .answer()
        .and_then(|answer| answer.as_ref().ok())
        .map_or("… moves".to_owned(), |solved| count(solved.figures.longest, "move"));
    html!(<a href={Route::new("endgames").with("white", betza).href()}>{ longest }</a>)
}

#[component]
pub fn Colour(Chapter { page, .. }: &Chapter) -> Html {
    let mut link = Link::new(&page.route);
    let (betza, moves) = (link.choice("walker", &PIECES), link.number("moves", 0..=MOST_MOVES).unwrap_or(1));
    let job = use_job(Some(Wander { betza: betza.to_owned(), moves }));
    let reached = job.answer().map_or(&[][..], Vec::as_slice);
    let cell = |square: Square| match (reached.contains(&square), square.file + square.rank + 2) {
        (true, sum) => Cell {
            drawing: html!(
                <g class={if square.is_dark() { "man black" } else { "man white" }}>
                    <circle cx="50" cy="50" r="34" />
                    <text x="50" y="50">{ sum }</text>
                </g>
            ),
            facts: vec![format!("reached, sum {sum}")],
            ..Cell::default()
        },
        (false, _) => Cell::default(),
    };
    let cells: Vec<Cell> = Size::CHESS.squares().map(cell).collect();
    let (dark, go) =
        (reached.iter().filter(|square| square.is_dark()).count(), page.navigator.setter("moves"));
    let tally = job.latest.as_ref().map(|latest| {
        let (moves, light) = (count(latest.request().moves, "move"), reached.len() - dark);
        format!("After {moves} from {}: {dark} dark, {light} light", Size::CHESS.centre())
    });
    let before = paragraphs([
        "Add a square’s file and rank, with a as 1. The sum is even on dark squares and odd on light ones. A bishop’s step changes it by an even number, so a bishop keeps its colour. A knight’s changes it by an odd number, so a knight changes colour every move.",
        "The nightrider repeats the knight’s leap. It is often listed with the colour-changers, but two leaps in one move keep the colour. Step through its moves and see.",
    ]);
    let figure = html! {
        <>
            { notices(&link.complaints) }
            { switch("Piece that wanders", &PIECES, betza, &page.navigator.setter("walker")) }
            <Board label="Squares reached" size={Size::CHESS} {cells} />
            <div class="heading">
                <p role="status">{ tally }</p>
                <button disabled={moves == 0} onclick={go.reform(move |_| moves - 1)}>{ "Back" }</button>
                <button disabled={moves == MOST_MOVES} onclick={go.reform(move |_| moves + 1)}>
                    { "Next move" }
                </button>
            </div>
            { status(&job.control) }
        </>
    };
    let after = html! {
        <>
            <p>
                { "A piece whose attacks from any one square all fall on one colour can never mate a bare king, even with its own king’s help. The hunted king has a neighbour on his file and another on his rank, and the other king cannot guard both. So the piece must attack one of them as well as the king’s own square, and those two differ in colour." }
            </p>
            <p>
                { "That rules out the bishop and the knight. The nightrider escapes the proof, yet cannot force mate either. But the archbishop, who is bishop and knight at once, mates from every position, in " }
                <LongestMate betza="BN" />
                { " at most. The queen needs " }
                <LongestMate betza="Q" />
                { ", and the amazon, whom Maharajah calls the maharaja, only " }
                <LongestMate betza="QN" />
                { "." }
            </p>
        </>
    };
    chapter("Colour and parity", before, figure, after)
}
