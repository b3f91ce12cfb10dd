//! The grid of all the vectors that fit a chessboard, with zero in the middle.

use yew::prelude::*;

use crate::{
    board::{Size, Square, Vector},
    service::geometry::SIDE,
    ui::components::board::{Board, Cell},
};

const GRID: Size = Size::new(2 * SIDE - 1, 2 * SIDE - 1).unwrap();

/// `None` in the middle, where the piece stands.
fn vector_to(square: Square) -> Option<Vector> {
    (square != GRID.centre()).then(|| square - GRID.centre())
}

fn origin() -> Cell {
    let mut cell = Cell::default();
    cell.draw(html!(<circle class="origin" cx="50" cy="50" r="34" />));
    cell.say("the piece");
    cell
}

pub fn vector_grid(label: &'static str, cell: impl Fn(Vector) -> Cell, on_tap: Callback<Vector>) -> Html {
    let cells: Vec<Cell> =
        GRID.squares().map(|square| vector_to(square).map_or_else(origin, &cell)).collect();
    let on_tap = move |square| {
        if let Some(vector) = vector_to(square) {
            on_tap.emit(vector);
        }
    };
    html!(<div class="vectors"><Board {label} size={GRID} {cells} {on_tap} centred=true /></div>)
}
