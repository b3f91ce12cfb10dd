//! A diagram as the board's cells.

use yew::prelude::*;

use crate::{
    board::{Size, Square},
    notation::Chessman,
    service::notation::diagram::{Diagram, MoveSquares},
    ui::components::{
        board::Cell,
        men::{chessman, chessman_name},
    },
};

/// `names` has one for each square, to be written on it.
pub fn cells(diagram: &Diagram, last_move: Option<MoveSquares>, names: Option<&[String]>) -> Vec<Cell> {
    let is_marked = |square: Square| last_move.is_some_and(|last| square == last.from || square == last.to);
    let cells = diagram.men.iter().enumerate().map(|(index, &man)| {
        let mut cell = cell(man, names.map(|names| names[index].as_str()));
        if is_marked(Size::CHESS.square(index)) {
            cell.class.push("chosen");
        }
        cell
    });
    cells.collect()
}

/// The square's name is drawn over the man, and said before him.
fn cell(man: Option<Chessman>, name: Option<&str>) -> Cell {
    let mut cell = Cell::default();
    if let Some(name) = name {
        cell.say(name);
    }
    if let Some(man) = man {
        cell.draw(chessman(man.into()));
        cell.say(chessman_name(man.into()));
    }
    if let Some(name) = name {
        cell.draw(html!(<text class="square-name" x="50" y="86">{ name }</text>));
    }
    cell
}
