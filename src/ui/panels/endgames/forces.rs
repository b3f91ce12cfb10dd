//! Choosing the men and the board.

use yew::prelude::*;

use crate::{
    board::Size,
    order::{alphabetical, sort_by_key},
    service::{
        atlas::{Card, Search},
        endgame::{Forces, Refusal},
    },
    ui::{
        components::controls::{Field, examples, menu, size_menus, toggle},
        job::use_job,
        route::{Link, Navigator, Route},
    },
};

/// With the kings, five men.
const MOST_PIECES: usize = 3;

/// A label, White's pieces, Black's, and the board.
const EXAMPLES: [(&str, &str, &str, &str); 6] = [
    ("Bishop and knight", "B,N", "", "8x8"),
    ("Queen against rook", "Q", "R", "8x8"),
    ("Archbishop on 10x8", "BN", "", "10x8"),
    ("WD, by board size", "WD", "", "8x8"),
    ("Camel and wazir", "C,W", "", "8x8"),
    ("Three knights", "N,N,N", "", "8x8"),
];

/// Splits a list of pieces at the commas outside brackets.
pub fn split(text: &str) -> Vec<String> {
    let mut inside = false;
    let separates = |c| {
        inside = c == '(' || (inside && c != ')');
        c == ',' && !inside
    };
    text.split(separates).filter(|_| !text.is_empty()).map(str::to_owned).collect()
}

pub fn read(route: &Route, link: &mut Link) -> Forces {
    let mut white = split(route.get("white").unwrap_or("B,N"));
    white.resize(white.len().max(1), String::new());
    Forces {
        white,
        black: split(route.get("black").unwrap_or_default()),
        size: link.parsed("board").unwrap_or(Size::CHESS),
    }
}

/// Writes the forces into the route, and drops the position that belonged to the old ones.
pub fn write(route: &mut Route, forces: &Forces) {
    route.set_list("white", &forces.white);
    // A lone field that has been emptied must not vanish.
    route.set_list("black", forces.black.iter().map(|betza| if betza.is_empty() { " " } else { betza }));
    route.set("board", forces.size);
    route.remove(&["position", "turn", "map"]);
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub navigator: Navigator,
    pub forces: Forces,
    pub refusal: Option<Refusal>,
}

#[component]
pub fn Chooser(Props { navigator, forces, refusal }: &Props) -> Html {
    let shelf = use_job(Some(Search::default()));
    let mut cards: Vec<&Card> = shelf.answer().iter().flat_map(|shelf| &shelf.cards).collect();
    sort_by_key(&mut cards, |card| alphabetical(&card.name));
    let (step, adjust) = (
        navigator.step(|route, forces| write(route, &forces)),
        navigator.adjust(|route, forces| write(route, &forces)),
    );
    // The forces with one of a side's pieces replaced, added or removed.
    let changed = |is_white: bool, index: usize| {
        let forces = forces.clone();
        move |betza: Option<String>| {
            let mut forces = forces.clone();
            let side = if is_white { &mut forces.white } else { &mut forces.black };
            side.splice(index..side.len().min(index + 1), betza);
            forces
        }
    };
    let side = |is_white: bool, name: &'static str, pieces: &[String]| {
        let rows = pieces.iter().take(2 * MOST_PIECES).enumerate().map(|(index, betza)| {
            let fault = match refusal {
                Some(Refusal::Piece(text, fault)) if text == betza => Some((text.clone(), fault.clone())),
                _ => None,
            };
            let (set, typed) = (step.reform(changed(is_white, index)), adjust.reform(changed(is_white, index)));
            // A name follows the string, since atlas pieces may share one.
            let value = |card: &Card| format!("{} {}", card.betza, card.name);
            let commoners = || cards.iter().copied().filter(|card| card.name != "King");
            let is_basic = |card: &Card| card.traditions.iter().any(|name| name == "basis17" || name == "chess");
            let chosen = commoners().filter(|card| card.betza == betza.trim()).min_by_key(|card| !is_basic(card)).map(value).unwrap_or_default();
            let own = chosen.is_empty().then(|| (String::new(), "Choose…".to_owned()));
            let named = own.into_iter().chain(commoners().map(|card| (value(card), card.name.clone())));
            html! {
                <div class="piece-row">
                    <Field
                        label={format!("{name}’s piece {}", index + 1)}
                        value={betza.trim_start().to_owned()}
                        {fault}
                        on_input={typed.reform(Some)}
                    />
                    { menu("From the atlas", named, &chosen, &set.reform(|value: String| value.split(' ').next().map(str::to_owned))) }
                    <button
                        aria-label={format!("Remove {name}’s piece {}", index + 1)}
                        disabled={is_white && pieces.len() == 1}
                        onclick={set.reform(|_| None)}
                    >
                        { "×" }
                    </button>
                </div>
            }
        });
        rows.collect::<Html>()
    };
    let is_full = forces.white.len() + forces.black.len() >= MOST_PIECES;
    let add = |is_white, count, label| {
        html!(
            <button
                disabled={is_full}
                onclick={step.reform(changed(is_white, count)).reform(|_| Some("N".to_owned()))}
            >
                { label }
            </button>
        )
    };
    let (resized, swapped) = (
        forces.clone(),
        Forces { white: forces.black.clone(), black: forces.white.clone(), size: forces.size },
    );
    html! {
        <>
            { side(true, "White", &forces.white) }
            { side(false, "Black", &forces.black) }
            <div class="row">
                { size_menus(forces.size, &step.reform(move |size| Forces { size, ..resized.clone() })) }
                { add(true, forces.white.len(), "Add white") }
                { add(false, forces.black.len(), "Add black") }
                if !forces.black.is_empty() {
                    <button onclick={step.reform(move |_| swapped.clone())}>{ "Swap sides" }</button>
                }
            </div>
        </>
    }
}

pub fn samples(navigator: &Navigator, forces: &Forces) -> Html {
    examples(EXAMPLES.map(|(label, white, black, board)| {
        let sample =
            Forces { white: split(white), black: split(black), size: board.parse().unwrap_or(Size::CHESS) };
        toggle(label, sample == *forces, navigator.step(move |route, _| write(route, &sample)))
    }))
}
