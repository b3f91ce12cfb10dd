//! The one board. It knows no rules: each square's look and name are handed in.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    board::{Size, Square, Vector},
    ui::browser::set_variable,
};

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub class: Classes,
    /// SVG in a square of 100.
    pub layers: Vec<Html>,
    pub drawing: Html,
    /// What a screen reader says after the coordinate.
    pub facts: Vec<String>,
    pub can_drag: bool,
}

impl Cell {
    /// Draws over what is there already.
    pub fn draw(&mut self, layer: Html) {
        self.layers.push(layer);
    }

    pub fn say(&mut self, fact: impl Into<String>) {
        self.facts.push(fact.into());
    }

    /// A dot in an empty square, or a ring round what it holds.
    pub fn mark_as_legal_move(&mut self) {
        let radius = if self.layers.is_empty() { "10" } else { "43" };
        self.draw(html!(<circle class="mark target" cx="50" cy="50" r={radius} />));
        self.say("legal move");
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    /// Shown at its head, to tell it from the others.
    pub letter: Option<char>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub size: Size,
    /// In the order of [`Size::index`].
    pub cells: Vec<Cell>,
    #[prop_or_default]
    pub flipped: bool,
    #[prop_or_default]
    pub arrows: Vec<Arrow>,
    /// SVG over the whole board, 100 to a square.
    #[prop_or_default]
    pub overlay: Html,
    #[prop_or_default]
    pub on_tap: Callback<Square>,
    #[prop_or_default]
    pub on_drag: Callback<(Square, Square)>,
    /// Names files and ranks by their distance from the middle, as vectors.
    #[prop_or_default]
    pub centred: bool,
}

impl Props {
    /// The square at a column and a row of the screen, and the reverse.
    fn turned(&self, column: u8, row: u8) -> (u8, u8) {
        if self.flipped {
            (self.size.files() - 1 - column, row)
        } else {
            (column, self.size.ranks() - 1 - row)
        }
    }

    fn square_at(&self, column: u8, row: u8) -> Square {
        let (file, rank) = self.turned(column, row);
        Square::new(file, rank)
    }

    fn names(&self, square: Square) -> [String; 2] {
        let Vector { x, y } = square - self.size.centre();
        match self.centred {
            true => [x.to_string(), y.to_string()],
            false => [square.file_letter().to_string(), (square.rank + 1).to_string()],
        }
    }

    fn arrow(&self, arrow: Arrow) -> Html {
        let centre = |square: Square| {
            let (column, row) = self.turned(square.file, square.rank);
            (f32::from(column) * 100.0 + 50.0, f32::from(row) * 100.0 + 50.0)
        };
        let ((x, y), (to_x, to_y)) = (centre(arrow.from), centre(arrow.to));
        let (length, angle) = ((to_x - x).hypot(to_y - y), (to_y - y).atan2(to_x - x).to_degrees());
        let (label_x, label_y) = (to_x - (to_x - x) * 52.0 / length, to_y - (to_y - y) * 52.0 / length);
        let [x, y, angle, shaft, label_x, label_y] =
            [x, y, angle, length - 62.0, label_x, label_y].map(|number| number.round() as i32);
        html! {
            <g class="arrow">
                <path
                    transform={format!("translate({x} {y}) rotate({angle})")}
                    d={format!("M22-8h{shaft}v-14l34 22-34 22v-14H22z")}
                />
                if let Some(letter) = arrow.letter {
                    <circle cx={label_x.to_string()} cy={label_y.to_string()} r="18" />
                    <text x={label_x.to_string()} y={label_y.to_string()}>{ letter }</text>
                }
            </g>
        }
    }
}

#[derive(PartialEq, Properties)]
struct SquareProps {
    square: Square,
    cell: Cell,
    /// What to call the square instead of its coordinate.
    vector: Option<Vector>,
    is_tab_stop: bool,
}

#[component]
fn SquareButton(SquareProps { square, cell, vector, is_tab_stop }: &SquareProps) -> Html {
    let name = vector.map_or_else(|| square.to_string(), |vector| vector.to_string());
    let label = cell.facts.iter().fold(name, |label, fact| label + ", " + fact);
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
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    { cell.drawing.clone() }
                    { for cell.layers.iter().cloned() }
                </svg>
            </button>
        </div>
    }
}

#[component]
pub fn Board(props: &Props) -> Html {
    let (size, flipped) = (props.size, props.flipped);
    let (frame, grid) = (use_node_ref(), use_node_ref());
    let tab_stop = use_state_eq(|| size.centre());
    // The square that is being dragged from, and the one under the pointer.
    let drag = use_state_eq(|| None::<(Square, Square)>);
    let sized = frame.clone();
    use_effect_with(size, move |size| {
        set_variable(&sized, "--shape", format!("calc({} / {})", size.files(), size.ranks()))
    });
    let stop = if size.contains(*tab_stop) { *tab_stop } else { size.centre() };

    let onkeydown = {
        let grid = grid.clone();
        move |event: KeyboardEvent| {
            let (ahead, last) = (if flipped { -1 } else { 1 }, size.files() - 1);
            let step = |x: i8, y: i8| size.step(stop, Vector::new(x * ahead, y * ahead)).unwrap_or(stop);
            let to = match event.key().as_str() {
                "ArrowLeft" => step(-1, 0),
                "ArrowRight" => step(1, 0),
                "ArrowUp" => step(0, 1),
                "ArrowDown" => step(0, -1),
                key @ ("Home" | "End") => {
                    Square::new(if (key == "End") == flipped { 0 } else { last }, stop.rank)
                }
                _ => return,
            };
            event.prevent_default();
            event.stop_propagation();
            let button = grid
                .cast::<Element>()
                .and_then(|grid| grid.query_selector(&format!("[data-square={to}]")).ok()?);
            button.map(|button| wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(button).focus());
        }
    };
    let under = {
        let grid = grid.clone();
        move |event: &PointerEvent| {
            let frame = grid.cast::<Element>()?.get_bounding_client_rect();
            let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
            let up = (frame.bottom() - f64::from(event.client_y())) / frame.height();
            let along = |share: f64, count: u8| {
                (0.0..1.0).contains(&share).then(|| {
                    ((if flipped { 1.0 - share } else { share } * f64::from(count)) as u8).min(count - 1)
                })
            };
            Some(Square::new(along(across, size.files())?, along(up, size.ranks())?))
        }
    };
    let onpointermove = {
        let (drag, under) = (drag.clone(), under.clone());
        move |event: PointerEvent| drag.set(drag.map(|(from, _)| (from, under(&event).unwrap_or(from))))
    };
    let onpointerup = {
        let (drag, on_drag) = (drag.clone(), props.on_drag.clone());
        move |event: PointerEvent| {
            drag.zip(under(&event))
                .filter(|&((from, _), to)| from != to)
                .inspect(|&((from, _), to)| on_drag.emit((from, to)));
            drag.set(None);
        }
    };
    let release = {
        let drag = drag.clone();
        Callback::from(move |_: PointerEvent| drag.set(None))
    };

    // The grid listens for all its squares, so that a square is drawn again only when it changes.
    let on_square = |callback: Callback<Square>| {
        move |event: &Event| {
            let name = event
                .target_dyn_into::<Element>()
                .and_then(|target| target.closest("[data-square]").ok()??.get_attribute("data-square"));
            name.and_then(|name| name.parse().ok()).into_iter().for_each(|square| callback.emit(square));
        }
    };
    let grips: Vec<Square> = size
        .squares()
        .zip(&props.cells)
        .filter(|(_, cell)| cell.can_drag)
        .map(|(square, _)| square)
        .collect();
    let (tap, (focus, lift)) = (on_square(props.on_tap.clone()), (tab_stop.setter(), drag.setter()));
    let focus = on_square(Callback::from(move |square| focus.set(square)));
    let lift = on_square(Callback::from(move |square| {
        lift.set(grips.contains(&square).then_some((square, square)))
    }));
    let cell = |square: Square| {
        let mut cell = props.cells.get(size.index(square)).cloned().unwrap_or_default();
        match drag.filter(|(from, to)| from != to) {
            Some((from, _)) if from == square => cell.class.push("lifted"),
            Some((from, to)) if to == square => {
                cell.drawing = props.cells.get(size.index(from)).cloned().unwrap_or_default().drawing
            }
            _ => {}
        }
        html!(
            <SquareButton
                {square}
                {cell}
                vector={props.centred.then(|| square - size.centre())}
                is_tab_stop={square == stop}
            />
        )
    };
    let (columns, rows) = (0..size.files(), 0..size.ranks());
    let edge = |square, axis: usize| html!(<span>{ props.names(square)[axis].clone() }</span>);
    html! {
        <div class="board" ref={frame}>
            <div class="ranks" aria-hidden="true">
                { for rows.clone().map(|row| edge(props.square_at(0, row), 1)) }
            </div>
            <div class="squares">
                <div
                    role="grid"
                    aria-label={&props.label}
                    ref={grid}
                    {onkeydown}
                    {onpointermove}
                    {onpointerup}
                    onclick={move |event: MouseEvent| tap(&event)}
                    onfocusin={move |event: FocusEvent| focus(&event)}
                    onpointerdown={move |event: PointerEvent| lift(&event)}
                    onpointercancel={&release}
                    onpointerleave={&release}
                >
                    { for rows.map(|row| html! {
                        <div role="row">{ for columns.clone().map(|column| cell(props.square_at(column, row))) }</div>
                    }) }
                </div>
                <svg
                    class="overlay"
                    aria-hidden="true"
                    viewBox={format!("0 0 {}00 {}00", size.files(), size.ranks())}
                >
                    { props.overlay.clone() }
                    { for props.arrows.iter().rev().map(|&arrow| props.arrow(arrow)) }
                </svg>
            </div>
            <div class="files" aria-hidden="true">
                { for columns.map(|column| edge(props.square_at(column, 0), 0)) }
            </div>
        </div>
    }
}
