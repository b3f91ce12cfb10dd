//! Colour and parity, a move at a time.

use yew::prelude::*;

use super::{
    chapters::{Chapter, chapter},
    state::{Action, MOST_MOVES, State},
};
use crate::{
    board::{Size, Square},
    service::{
        endgame::{forces::Forces, solve::SolveRequest},
        geometry::reach::ReachRequest,
    },
    ui::{
        components::{
            board::{Board, Cell},
            choosers::switch,
            progress::job_status,
            prose::paragraphs,
        },
        jobs::{Answered, use_job},
        panels::endgames::link_to_endgame,
        state::{Choice, Store},
    },
    words::count,
};

const BEFORE: [&str; 2] = [
    "Add a square’s file and rank, with a as 1. The sum is even on dark squares and odd on light ones. A \
     bishop’s step changes it by an even number, so a bishop keeps its colour. A knight’s changes it by an \
     odd number, so a knight changes colour every move.",
    "The nightrider repeats the knight’s leap. It is often listed with the colour-changers, but two leaps \
     in one move keep the colour. Step through its moves and see.",
];

const PROOF: &str = "A piece whose attacks from any one square all fall on one colour can never mate a \
     bare king, even with its own king’s help. The hunted king has a neighbour on his file and another on \
     his rank, and the other king cannot guard both. So the piece must attack one of them as well as the \
     king’s own square, and those two differ in colour.";

const CONSEQUENCE: &str = "That rules out the bishop and the knight. The nightrider escapes the proof, yet \
     cannot force mate either. But the archbishop, who is bishop and knight at once, mates from every \
     position, in ";

#[derive(PartialEq, Properties)]
struct MateProps {
    betza: &'static str,
}

/// The length of a piece's longest mate, which leads to its endgame.
#[component]
fn LongestMate(&MateProps { betza }: &MateProps) -> Html {
    let forces = Forces::lone(betza, Size::CHESS);
    let job = use_job(Some(SolveRequest::in_page(forces.clone())));
    let longest = match job.shown().and_then(Answered::ok) {
        Some(solved) => count(solved.figures.longest, "move"),
        None => "… moves".to_owned(),
    };
    html!(<a href={link_to_endgame(forces)}>{ longest }</a>)
}

fn reached_cell(square: Square) -> Cell {
    let sum = (square.file + 1) + (square.rank + 1);
    let mut cell = Cell::default();
    cell.draw(html! {
        <g class={if square.is_dark() { "man black" } else { "man white" }}>
            <circle cx="50" cy="50" r="34" />
            <text x="50" y="50">{ sum }</text>
        </g>
    });
    cell.say(format!("reached, sum {sum}"));
    cell
}

fn tally((request, reached): (&ReachRequest, &Vec<Square>)) -> String {
    let dark = reached.iter().filter(|square| square.is_dark()).count();
    let light = reached.len() - dark;
    format!(
        "After {} from {}: {dark} dark, {light} light",
        count(request.moves, "move"),
        Size::CHESS.centre()
    )
}

fn conclusion() -> Html {
    html! {
        <>
            <p>{ PROOF }</p>
            <p>
                { CONSEQUENCE }
                <LongestMate betza="BN" />
                { " at most. The queen needs " }
                <LongestMate betza="Q" />
                { ", and the amazon, whom Maharajah calls the maharaja, only " }
                <LongestMate betza="QN" />
                { "." }
            </p>
        </>
    }
}

#[component]
pub fn Colour(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let job = use_job(Some(ReachRequest { betza: state.walker.key().to_owned(), moves: state.moves }));
    let shown = job.shown().and_then(Answered::success);
    let is_reached = |square: &Square| shown.is_some_and(|(_, reached)| reached.contains(square));
    let cell = |square| if is_reached(&square) { reached_cell(square) } else { Cell::default() };
    let cells: Vec<Cell> = Size::CHESS.squares().map(cell).collect();
    let back = state.moves.checked_sub(1).map(|moves| dispatch.always(Action::ShowMoves(moves)));
    let next = (state.moves < MOST_MOVES).then(|| dispatch.always(Action::ShowMoves(state.moves + 1)));
    let figure = html! {
        <>
            { switch("Piece that wanders", state.walker, dispatch.on(Action::Walk)) }
            <Board label="Squares reached" size={Size::CHESS} {cells} />
            <div class="heading">
                <p role="status">{ shown.map(tally) }</p>
                <button disabled={back.is_none()} onclick={back}>{ "Back" }</button>
                <button disabled={next.is_none()} onclick={next}>{ "Next move" }</button>
            </div>
            { job_status(&job) }
        </>
    };
    chapter(Chapter::Colour, paragraphs(&BEFORE), figure, conclusion())
}
