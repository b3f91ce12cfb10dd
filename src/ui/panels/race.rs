//! The pawn race: the rule of the square, and a chase to play out.

use yew::prelude::*;

use crate::{
    board::{Size, Square},
    service::race::{Chase, Chased, Ending},
    ui::{
        components::{
            board::{Board, Cell},
            controls::{Field, examples, switch, toggle},
            feedback::{notices, refusal, status},
            men::{chessman, chessman_name},
        },
        job::{use_job, use_last_good},
        route::{Choice, Link, Page, Route},
    },
};

const EXAMPLES: [(&str, &str, &str); 5] = [
    ("Just in time", "h5", "c5"),
    ("One step short", "h6", "c4"),
    ("The double step", "h7", "a7"),
    ("Caught after promoting", "e3", "c2"),
    ("In the pawn’s way", "d5", "d7"),
];

/// The man that a tap places; `None` to move the king in the chase.
const TOOLS: [Choice<Option<usize>>; 3] =
    [("king", "Place king", Some(0)), ("pawn", "Place pawn", Some(1)), ("play", "Move the king", None)];
const MEN: [&str; 2] = ["king", "pawn"];
const LABELS: [&str; 4] = ["King x", "King y", "Pawn x", "Pawn y"];

/// A man's two numbers. A link holds a square's name, or two numbers that are not yet one.
fn numbers(text: &str) -> [String; 2] {
    let (x, y) = text.split_once(',').unwrap_or((text, ""));
    text.parse::<Square>().map_or([x.to_owned(), y.to_owned()], |square| {
        [square.file, square.rank].map(|from_zero| (from_zero + 1).to_string())
    })
}

fn cells(chased: &Chased, is_playing: bool) -> Vec<Cell> {
    let cell = |square: Square| {
        let pawn = (square == chased.now.pawn && chased.ending != Some(Ending::Caught))
            .then_some(if square.rank == 0 { 'q' } else { 'p' });
        let man = (square == chased.now.king).then_some('K').or(pawn);
        let (in_zone, is_move) =
            (chased.zone.contains(&square), is_playing && chased.king_moves.contains(&square));
        Cell {
            class: classes!(in_zone.then_some("zone")),
            drawing: html!(<>{ man.map(chessman) }if is_move { <circle class="mark target" cx="50" cy="50" r={if man.is_some() { "43" } else { "10" }} /> }</>),
            facts: man
                .map(chessman_name)
                .into_iter()
                .chain(in_zone.then(|| "catches from here".to_owned()))
                .chain(is_move.then(|| "legal move".to_owned()))
                .collect(),
            can_drag: man.is_some(),
        }
    };
    Size::CHESS.squares().map(cell).collect()
}

/// The pawn's square on either side of it, with the diagonals by which players find it.
fn square_of(chased: &Chased) -> Html {
    let (x, side) = (100 * i32::from(chased.now.pawn.file) + 50, 100 * i32::from(chased.pawn_moves));
    let top = 750 - side;
    html! {
        if chased.ending.is_none() {
            <g class="rule-of-square">
                <path d={format!("M{} 800V{}h{}V800", x - side - 50, top - 50, 2 * side + 100)} />
                <path class="diagonals" d={format!("M{} 750L{x} {top}L{} 750", x - side, x + side)} />
            </g>
        }
    }
}

#[component]
pub fn PawnRace(Page { route, navigator }: &Page) -> Html {
    let (mut link, tool) = (Link::new(route), use_state(|| Some(0)));
    let given = [route.get("king").unwrap_or(EXAMPLES[0].1), route.get("pawn").unwrap_or(EXAMPLES[0].2)];
    let [[kx, ky], [px, py]] = given.map(numbers);
    let chase =
        Chase { numbers: [kx, ky, px, py], path: link.read("path", Square::parse_list).unwrap_or_default() };
    let job = use_job(Some(chase.clone()));
    let (shown, cause) = (use_last_good(&job), job.answer().and_then(|answer| answer.as_ref().err()));
    let chased = shown.as_ref().and_then(|shown| shown.answer().as_ref().ok());

    let place = |route: &mut Route, (man, square): (usize, String)| {
        route.set(MEN[man], square);
        route.remove(&["path"]);
    };
    let fields = LABELS.iter().enumerate().map(|(index, &label)| {
        let pair = numbers(given[index / 2]);
        let on_input = navigator.adjust(place).reform(move |typed: String| {
            let mut pair = pair.clone();
            pair[index % 2] = typed.replace(',', "");
            let [x, y] = pair.each_ref().map(|text| {
                text.parse::<u8>().ok().filter(|number| (1..=8).contains(number) && text.len() == 1)
            });
            (index / 2, x.zip(y).map_or(pair.join(","), |(x, y)| Square::new(x - 1, y - 1).to_string()))
        });
        html!(<Field {label} value={chase.numbers[index].clone()} {on_input} />)
    });
    let path = chased.map_or(Vec::new(), |chased| chased.path.clone());
    let walk = navigator.step(move |route, to: Option<Square>| {
        route.set_list("path", path.iter().take(path.len() - usize::from(to.is_none())).copied().chain(to))
    });
    let (moves, king, placing) = (
        chased.map_or(Vec::new(), |chased| chased.king_moves.clone()),
        chased.map(|chased| chased.now.king),
        *tool,
    );
    let put = {
        let (place, walk) = (navigator.step(place), walk.clone());
        Callback::from(move |(man, to): (Option<usize>, Square)| match man {
            Some(man) => place.emit((man, to.to_string())),
            None => moves.iter().filter(|&&legal| legal == to).for_each(|_| walk.emit(Some(to))),
        })
    };
    let on_drag =
        put.reform(move |(from, to)| (if Some(from) == king { placing.and(Some(0)) } else { Some(1) }, to));
    let choose = Callback::from(move |name| {
        tool.set(TOOLS.iter().find(|tool| tool.0 == name).and_then(|tool| tool.2))
    });
    let samples = EXAMPLES.map(|(label, king, pawn)| {
        toggle(
            label,
            given == [king, pawn],
            navigator.step(move |route, _| *route = Route::new("race").with("king", king).with("pawn", pawn)),
        )
    });
    html! {
        <>
            { examples(samples) }
            { notices(&link.complaints) }
            <div class="race-layout">
                <section aria-label="Board">
                    { status(&job.control) }
                    if let Some(cause) = cause { { refusal(cause) } } else { <p class="verdict" role="status">{ chased.map(|chased| chased.verdict.clone()) }</p> }
                    <Board label="Race board" size={Size::CHESS} cells={chased.map_or(vec![Cell::default(); 64], |chased| cells(chased, placing.is_none()))}
                        overlay={chased.map(square_of).unwrap_or_default()} on_tap={put.reform(move |square| (placing, square))} {on_drag} />
                    { switch("What a tap does", &TOOLS, placing, &choose) }
                </section>
                <section aria-label="The chase">
                    if let (Some(chased), None) = (chased, cause) {
                        <div class="heading">
                            <p role="status">{ &chased.state }{ if placing.is_none() && chased.best.is_some() { " Tap a ringed square." } else { "" } }</p>
                            <button disabled={chased.path.is_empty()} onclick={walk.reform(|_| None)}>{ "Back" }</button>
                            <button class="primary" disabled={chased.best.is_none()} onclick={let best = chased.best; walk.reform(move |_| best)}>{ "Next step" }</button>
                        </div>
                    }
                    <div class="numbers">{ for fields }</div>
                    <h2>{ "The rule of the square" }</h2>
                    <p>{ "Draw a square from the pawn to its promotion rank: the dashed diagonal shows how wide. If the king, moving first, can step into it, he catches the pawn. The shaded squares are all those from which he does." }</p>
                    <p>{ "A pawn on rank 7 may take two steps at once, so its square is drawn from rank 6. A capture on the move just after promotion still counts. And a king in the pawn’s way stops it, and then takes it." }</p>
                </section>
            </div>
        </>
    }
}
