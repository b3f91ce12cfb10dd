//! The one board. It knows no rules: each square's look and name are handed in.

mod arrow;
mod cell;
mod gestures;
mod view;

use yew::prelude::*;

pub use self::{arrow::Arrow, cell::Cell, gestures::square_at};
use self::{
    cell::SquareButton,
    gestures::{Drag, Grid, both, on_hover, on_key_focus, on_square},
    view::View,
};
use crate::{
    board::{Size, Square},
    ui::browser::set_variable,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub size: Size,
    /// In the order of [`Size::index`]. Without any, the board is empty.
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
    /// For a board on which the second tap of a double one would undo what the first did.
    #[prop_or_default]
    pub ignores_double_tap: bool,
    /// Hears which square a mouse is over, or the keyboard is on. A finger points at none.
    #[prop_or_default]
    pub on_point: Callback<Option<Square>>,
    /// Names squares by their distance from the middle, as vectors.
    #[prop_or_default]
    pub centred: bool,
}

impl Props {
    fn square_name(&self, square: Square) -> String {
        if self.centred { (square - self.size.centre()).to_string() } else { square.to_string() }
    }

    fn file_name(&self, square: Square) -> String {
        if self.centred {
            (square - self.size.centre()).x.to_string()
        } else {
            square.file_letter().to_string()
        }
    }

    fn rank_name(&self, square: Square) -> String {
        if self.centred { (square - self.size.centre()).y.to_string() } else { (square.rank + 1).to_string() }
    }

    /// A dragged man shows on the square under the pointer.
    fn cell(&self, square: Square, drag: Option<Drag>) -> Cell {
        let handed_in = |square| self.cells.get(self.size.index(square)).cloned().unwrap_or_default();
        let mut cell = handed_in(square);
        match drag.filter(|drag| drag.from != drag.over) {
            Some(Drag { from, .. }) if from == square => cell.class.push("lifted"),
            Some(Drag { from, over }) if over == square => cell.layers = handed_in(from).layers,
            _ => {}
        }
        cell
    }

    fn draggable(&self) -> Vec<Square> {
        self.size
            .squares()
            .zip(&self.cells)
            .filter_map(|(square, cell)| cell.can_drag.then_some(square))
            .collect()
    }
}

#[component]
pub fn Board(props: &Props) -> Html {
    let size = props.size;
    let view = View { size, flipped: props.flipped };
    let grid = Grid { node: use_node_ref(), view, drag: use_state_eq(|| None) };
    let frame = use_node_ref();
    let shaped = frame.clone();
    use_effect_with(size, move |size| {
        set_variable(&shaped, "--shape", &format!("calc({} / {})", size.files(), size.ranks()));
    });
    // Only a key needs the tab stop to follow the focus at once, so a tap is not drawn twice for it.
    let focused = use_mut_ref(|| size.centre());
    let tab_stop = size.check(*focused.borrow()).unwrap_or(size.centre());
    let redraw = use_force_update();

    let button = |square| {
        let cell = props.cell(square, *grid.drag);
        html!(
            <SquareButton {square} name={props.square_name(square)} {cell} is_tab_stop={square == tab_stop} />
        )
    };
    let columns = || 0..size.files();
    let rows = (0..size.ranks()).map(|row| {
        html!(<div role="row">{ for columns().map(|column| button(view.square_at(column, row))) }</div>)
    });
    let ranks = (0..size.ranks()).map(|row| html!(<span>{ props.rank_name(view.square_at(0, row)) }</span>));
    let files = columns().map(|column| html!(<span>{ props.file_name(view.square_at(column, 0)) }</span>));
    let on_tap = props.on_tap.clone();
    let on_click = on_square(move |square| on_tap.emit(square));
    let ignores_double_tap = props.ignores_double_tap;
    let on_click = on_click.filter_reform(move |event: MouseEvent| {
        (event.detail() <= 1 || !ignores_double_tap).then_some(event)
    });
    let on_focus =
        both(on_square(move |square| _ = focused.replace(square)), on_key_focus(props.on_point.clone()));
    let on_leave = both(grid.on_cancel(), props.on_point.reform(|_| None));
    html! {
        <div class="board" ref={frame}>
            <div class="ranks" aria-hidden="true">{ for ranks }</div>
            <div class="squares">
                <div
                    role="grid"
                    aria-label={&props.label}
                    ref={&grid.node}
                    onclick={move |event| _ = on_click.emit(event)}
                    onfocusin={on_focus}
                    onfocusout={props.on_point.reform(|_| None)}
                    onpointerover={on_hover(props.on_point.clone())}
                    onkeydown={grid.on_key(redraw)}
                    onpointerdown={grid.on_lift(props.draggable())}
                    onpointermove={grid.on_carry()}
                    onpointerup={grid.on_drop(props.on_drag.clone())}
                    onpointercancel={grid.on_cancel()}
                    onpointerleave={on_leave}
                >
                    { for rows }
                </div>
                <svg
                    class="overlay"
                    aria-hidden="true"
                    viewBox={format!("0 0 {}00 {}00", size.files(), size.ranks())}
                >
                    { props.overlay.clone() }
                    { for props.arrows.iter().rev().map(|arrow| arrow.draw(view)) }
                </svg>
            </div>
            <div class="files" aria-hidden="true">{ for files }</div>
        </div>
    }
}
