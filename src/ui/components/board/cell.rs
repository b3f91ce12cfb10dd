//! One square of a board.

use yew::prelude::*;

use crate::board::Square;

/// What a panel puts on a square.
#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub class: Classes,
    /// SVG in a square of 100, from the bottom up.
    pub layers: Vec<Html>,
    /// What a screen reader says after the square's name.
    pub facts: Vec<String>,
    pub can_drag: bool,
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// Draws over what is there already.
    pub fn draw(&mut self, layer: Html) {
        self.layers.push(layer);
    }

    pub fn say(&mut self, fact: impl Into<String>) {
        self.facts.push(fact.into());
    }

    /// A dot in an empty square, or a ring round what it holds.
    pub fn mark_as_legal_move(&mut self) {
        let radius = if self.is_empty() { "10" } else { "43" };
        self.draw(html!(<circle class="mark target" cx="50" cy="50" r={radius} />));
        self.say("legal move");
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub square: Square,
    pub name: String,
    pub cell: Cell,
    pub is_tab_stop: bool,
}

#[component]
pub fn SquareButton(Props { square, name, cell, is_tab_stop }: &Props) -> Html {
    let label = cell.facts.iter().fold(name.clone(), |label, fact| label + ", " + fact);
    let class =
        classes!(square.is_dark().then_some("dark"), cell.can_drag.then_some("grip"), cell.class.clone());
    html! {
        <div role="gridcell">
            <button
                {class}
                data-square={square.to_string()}
                aria-label={label}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
            >
                <svg viewBox="0 0 100 100" aria-hidden="true">{ for cell.layers.iter().cloned() }</svg>
            </button>
        </div>
    }
}
