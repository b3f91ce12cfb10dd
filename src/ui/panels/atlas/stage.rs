//! The big board, with its layers and tools.

use yew::prelude::*;

use super::{LAYERS, Layer, survey};
use crate::{
    board::{Size, Square},
    service::atlas::{Heat, Man, Men, Survey, View},
    ui::{
        components::{
            board::{Board, Cell},
            controls::{Field, size_menus, switch},
            heat::Scale,
            marks::{self, Legend},
            men::fairy,
        },
        job::Answered,
        route::{Choice, Link, Navigator, Route},
    },
    words::count,
};

/// What a tap puts on a square; `None` is the piece itself.
const TOOLS: [Choice<Option<Man>>; 3] =
    [("piece", "Piece", None), ("friend", "Friend", Some(Man::Friend)), ("enemy", "Enemy", Some(Man::Enemy))];

/// The piece and the men come only with the answer, so that a tap draws the stage once and not twice.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub size: Size,
    pub rival: Option<String>,
    pub layer: Layer,
    pub shown: Option<Answered<Survey>>,
}

fn place_men(route: &mut Route, men: &Men, size: Size, piece: Square) {
    for (key, man) in [("friends", Man::Friend), ("enemies", Man::Enemy)] {
        route.set_list(key, men.all(man).filter(|&square| size.contains(square) && square != piece));
    }
}

/// The board and the men as the link gives them.
fn linked(route: &Route) -> Survey {
    survey(route, &mut Link::new(route), Layer::Moves)
}

fn resize(route: &mut Route, size: Size) {
    let Survey { from, men, .. } = linked(route);
    let from = if route.get("from").is_some() && size.contains(from) { from } else { size.centre() };
    route.set("board", size);
    route.set("from", from);
    if !men.is_empty() {
        place_men(route, &men, size, from);
    }
}

#[derive(PartialEq, Properties)]
struct SizeProps {
    navigator: Navigator,
    size: Size,
}

/// A component, so that its many options are not compared at every tap.
#[component]
fn SizeMenus(SizeProps { navigator, size }: &SizeProps) -> Html {
    size_menus(*size, &navigator.step(resize))
}

fn heat(view: &View, layer: Layer) -> Option<(&Heat, Scale, String)> {
    let scale = |heat: &Heat| Scale::of(heat.iter().flatten().copied());
    match (layer, &view.comparison) {
        (Layer::Counts, _) => Some((&view.counts, scale(&view.counts), "moves from each square".to_owned())),
        (Layer::Distances, _) => {
            Some((&view.distances, scale(&view.distances), "fewest moves to each square".to_owned()))
        }
        (Layer::Difference, Some(Ok(other))) => Some((
            &other.difference,
            scale(&other.difference).signed(),
            format!("more or fewer moves than {}", other.name),
        )),
        _ => None,
    }
}

fn cells(survey: &Survey, view: &View, layer: Layer) -> Vec<Cell> {
    let (size, heat) = (view.men.size(), heat(view, layer));
    let name = view.card.as_ref().map(|card| card.name.as_str());
    let cell = |square| {
        let (man, is_piece) = (view.men.at(square), square == survey.from);
        let target =
            view.targets.iter().find(|target| target.square == square).filter(|_| layer == Layer::Moves);
        let value = heat.as_ref().and_then(|(heat, scale, _)| Some((heat[size.index(square)]?, *scale)));
        let reading = match (layer, value) {
            (Layer::Counts, Some((value, _))) => Some(count(value, "move")),
            (Layer::Distances, Some((value, _))) => Some(format!("{} away", count(value, "move"))),
            (Layer::Distances, None) => Some("out of reach".to_owned()),
            (_, value) => value.map(|(value, scale)| format!("difference {}", scale.text(value))),
        };
        let standing = man
            .map(|man| if man == Man::Friend { "friend" } else { "enemy" })
            .or(is_piece.then(|| name.unwrap_or("the piece")));
        Cell {
            class: classes!(
                value.map(|(value, scale)| scale.class(value)),
                (is_piece && heat.is_none()).then_some("chosen")
            ),
            drawing: html! {
                <>
                    if is_piece { { fairy(&survey.betza, name, true) } }
                    { man.map(marks::bystander) }
                    { target.map(marks::target) }
                    { value.map(|(value, scale)| scale.number(value, standing.is_some())) }
                </>
            },
            facts: standing
                .map(str::to_owned)
                .into_iter()
                .chain(target.map(marks::in_words))
                .chain(reading)
                .collect(),
            can_drag: is_piece,
            ..Cell::default()
        }
    };
    size.squares().map(cell).collect()
}

#[component]
pub fn Stage(Props { navigator, size: linked_size, rival, layer, shown }: &Props) -> Html {
    let tool = use_state(|| None);
    let shown = shown.as_ref().and_then(|shown| Some((shown.request(), shown.answer().as_ref().ok()?)));
    let drawn = shown.map_or_else(|| Men::empty(*linked_size), |(_, view)| view.men.clone());
    let (size, has_men) = (drawn.size(), !drawn.is_empty());
    let put = navigator.step(move |route, (square, tool): (Square, Option<Man>)| {
        let Survey { from, men, hurdles, .. } = linked(route);
        // The hurdles that a hopper opens with become the user's men at the first change.
        let mut men = if hurdles { drawn.clone() } else { men };
        if tool.is_none() {
            route.set("from", square);
        } else if men.size().contains(square) {
            men.set(square, tool.filter(|_| men.at(square) != tool));
        }
        if tool.is_some() || !men.is_empty() {
            place_men(route, &men, men.size(), if tool.is_none() { square } else { from });
        }
    });
    let clear = navigator.step(move |route, _| place_men(route, &Men::empty(size), size, size.centre()));
    let choose_tool = {
        let tool = tool.clone();
        Callback::from(move |name| tool.set(TOOLS.iter().find(|tool| tool.0 == name).and_then(|tool| tool.2)))
    };
    let rival_fault =
        shown.and_then(|(survey, view)| Some((survey.rival.clone()?, view.comparison.clone()?.err()?)));
    let cells = shown
        .map_or_else(|| vec![Cell::default(); size.area()], |(survey, view)| cells(survey, view, *layer));
    let (heat, placing) = (shown.and_then(|(_, view)| heat(view, *layer)), *tool);
    let summary = shown.map(|(survey, view)| {
        let moves: Vec<String> = view
            .targets
            .iter()
            .filter(|target| target.is_legal())
            .map(|target| target.square.to_string())
            .collect();
        format!("{} from {}: {}", count(moves.len(), "move"), survey.from, moves.join(", "))
    });
    html! {
        <>
            { switch("What the board shows", &LAYERS, *layer, &navigator.setter("view")) }
            if let Some(rival) = rival {
                <Field
                    label="Compare with"
                    value={rival.clone()}
                    fault={rival_fault}
                    on_input={navigator.typist("versus")}
                />
            }
            <Board
                label="Board"
                {size}
                {cells}
                on_tap={put.reform(move |square| (square, placing))}
                on_drag={put.reform(|(_, to)| (to, None))}
            />
            <p class="unseen" role="status">{ summary }</p>
            if let Some((_, scale, meaning)) = heat { { scale.legend(&meaning) } } else { <Legend /> }
            <div class="row tools">
                <div class="labelled">
                    <span>{ "A tap places" }</span>
                    { switch("A tap places", &TOOLS, placing, &choose_tool) }
                </div>
                <SizeMenus navigator={navigator.clone()} size={*linked_size} />
                if has_men { <button onclick={clear}>{ "Clear men" }</button> }
            </div>
        </>
    }
}
