//! A game on the board, with the keys and buttons that step through it.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::moves::move_list;
use crate::{
    board::{Size, Square},
    service::study::{Diagram, Lesson, Study},
    ui::{
        browser::reveal_within,
        components::{
            board::{Arrow, Board, Cell},
            controls::{CopyButton, choice_menu, toggle},
            feedback::letter,
            men::{chessman, chessman_name},
        },
        job::Answered,
        route::{Choice, Link, Page},
    },
};

/// Whose names for the squares are shown, as an index into the lesson's.
const NAMES: [Choice<Option<usize>>; 3] =
    [("none", "None", None), ("white", "White’s", Some(0)), ("black", "Black’s", Some(1))];

pub fn cells(diagram: &Diagram, marked: Option<(Square, Square)>, names: Option<&Vec<String>>) -> Vec<Cell> {
    let cell = |(index, man): (usize, &Option<char>)| {
        let (square, name) = (Size::CHESS.square(index), names.map(|names| names[index].clone()));
        Cell {
            class: classes!(
                marked.is_some_and(|(from, to)| square == from || square == to).then_some("chosen")
            ),
            drawing: html! {
                <>
                    { man.map(chessman) }
                    if let Some(name) = &name { <text class="square-name" x="50" y="86">{ name }</text> }
                </>
            },
            facts: name.into_iter().chain(man.map(chessman_name)).collect(),
            can_drag: false,
            ..Cell::default()
        }
    };
    diagram.iter().enumerate().map(cell).collect()
}

/// Where the four stepping buttons lead from a move: the start, back, forward and the end.
fn steps(lesson: &Lesson, current: usize) -> [usize; 4] {
    let here = current.checked_sub(1);
    let forward = lesson.plies.iter().position(|ply| ply.parent == here).map_or(current, |index| index + 1);
    let back = here.and_then(|index| lesson.plies[index].parent).map_or(0, |index| index + 1);
    [0, back, forward, lesson.plies.iter().rposition(|ply| ply.depth == 0).map_or(0, |index| index + 1)]
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub studied: Answered<Study>,
}

#[component]
pub fn Viewer(Props { page, studied }: &Props) -> Html {
    let (mut link, list) = (Link::new(&page.route), use_node_ref());
    let lesson = studied.answer().as_ref();
    let count = lesson.map_or(0, |lesson| lesson.plies.len());
    let stop = lesson.and_then(|lesson| lesson.stop.as_ref());
    // With no move chosen, the board shows where the reading ends.
    let asked = link.number("ply", 0..=count);
    let current = asked.unwrap_or_else(|| {
        if stop.is_some() { count } else { lesson.map_or(0, |lesson| steps(lesson, 0)[3]) }
    });
    let (targets, flipped) =
        (lesson.map_or([0; 4], |lesson| steps(lesson, current)), page.route.get("flip") == Some("1"));
    let go = page.navigator.adjust(|route, ply: usize| route.set("ply", ply));
    let flip = page.navigator.step(move |route, ()| route.set("flip", u8::from(!flipped)));
    {
        let (go, flip, list) = (go.clone(), flip.clone(), list.clone());
        use_effect_with((targets, flipped, studied.clone()), move |&(targets, ..)| {
            reveal_within(&list, "[aria-current]");
            let options = EventListenerOptions::enable_prevent_default();
            let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
                let event = event.unchecked_ref::<KeyboardEvent>();
                let in_control = event
                    .target_dyn_into::<Element>()
                    .and_then(|target| target.closest("input, textarea, select, pre, [role=grid]").ok()?);
                if in_control.is_some() || event.alt_key() || event.ctrl_key() || event.meta_key() {
                    return;
                }
                match ["Home", "ArrowLeft", "ArrowRight", "End"].iter().position(|&key| key == event.key()) {
                    Some(index) => go.emit(targets[index]),
                    None if event.key() == "f" => flip.emit(()),
                    None => return,
                }
                event.prevent_default();
            });
            move || drop(listener)
        });
    }
    let Some(lesson) = lesson else { return Html::default() };

    let ply = current.checked_sub(1).map(|index| &lesson.plies[index]);
    let stop = stop.filter(|_| current == count);
    let scene = stop.map(|stop| &stop.scene).or(ply.map(|ply| &ply.after)).unwrap_or(&lesson.start);
    let arrows = stop.iter().flat_map(|stop| stop.arrows.iter().enumerate());
    let arrows: Vec<Arrow> = arrows
        .filter_map(|(index, ends)| ends.map(|(from, to)| Arrow { from, to, letter: Some(letter(index)) }))
        .collect();
    let names = link.choice("names", &NAMES);
    let cells =
        cells(&scene.diagram, ply.and_then(|ply| ply.ends), names.map(|side| &lesson.square_names[side]));
    let steppers = [
        ("Start", "M7 5v14M18 5l-7 7 7 7"),
        ("Back", "M15 5l-7 7 7 7"),
        ("Forward", "M9 5l7 7-7 7"),
        ("End", "M17 5v14M6 5l7 7-7 7"),
    ];
    let steppers = steppers.into_iter().zip(targets).map(|((label, d), target)| {
        html! {
            <button aria-label={label} title={label} onclick={go.reform(move |_| target)}>
                <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
            </button>
        }
    });
    let (fen, said) = (
        scene.fen.clone(),
        ply.map_or("The starting position".to_owned(), |ply| {
            format!("{} {} · {}", ply.number, ply.algebraic, ply.descriptive)
        }),
    );
    html! {
        <>
            <div class="heading">
                <h2 class="title">{ lesson.title.as_deref().unwrap_or("The game") }</h2>
            </div>
            <Board label="Position" size={Size::CHESS} {cells} {flipped} {arrows} />
            <div class="heading">
                <p role="status">{ said }</p>
                <div class="switch" role="group" aria-label="Step through the game">{ for steppers }</div>
            </div>
            <div
                class="moves"
                ref={list}
                tabindex="0"
                role="group"
                aria-label="Moves: step with the arrow keys"
            >
                { move_list(lesson, current, &go) }
            </div>
            <div class="row">
                { choice_menu("Square names", &NAMES, names, &page.navigator.setter("names")) }
                { toggle("Flip", flipped, flip.reform(drop)) }
                <CopyButton label="Copy FEN" text={move |()| fen.clone()} />
            </div>
        </>
    }
}
