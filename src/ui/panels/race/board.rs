//! The race's board: the two men, the pawn's square, and the king's moves.

use yew::prelude::*;

use super::state::{Action, State, Tool};
use crate::{
    board::{Size, Square},
    race::Racer,
    service::race::{Outlook, RaceView, Runner},
    ui::{
        components::{
            board::{Board, Cell},
            men::{chessman, chessman_name},
        },
        state::Dispatch,
    },
};

/// The FEN letter of the man on a square.
fn man_on(view: &RaceView, square: Square) -> Option<char> {
    match view.runner {
        _ if square == view.king => Some('K'),
        Runner::Pawn(on) if on == square => Some('p'),
        Runner::Queen(on) if on == square => Some('q'),
        _ => None,
    }
}

fn is_legal(view: &RaceView, to: Square) -> bool {
    view.outlook.as_ref().is_some_and(|outlook| outlook.king_moves.contains(&to))
}

fn cell(view: &RaceView, tool: Tool, square: Square) -> Cell {
    let man = man_on(view, square);
    let mut cell = Cell { can_drag: man.is_some(), ..Cell::default() };
    if let Some(man) = man {
        cell.draw(chessman(man));
        cell.say(chessman_name(man));
    }
    if view.outlook.as_ref().is_some_and(|outlook| outlook.catching_squares.contains(&square)) {
        cell.class.push("zone");
        cell.say("catches from here");
    }
    if tool == Tool::MoveKing && is_legal(view, square) {
        cell.mark_as_legal_move();
    }
    cell
}

/// The pawn's square on either side of it, with the diagonals by which players find it.
fn rule_of_the_square(outlook: &Outlook) -> Html {
    let x = 100 * i32::from(outlook.pawn.file) + 50;
    let side = 100 * i32::from(outlook.pawn_moves);
    let top = 750 - side;
    html! {
        <g class="rule-of-square">
            <path d={format!("M{} 800V{}h{}V800", x - side - 50, top - 50, 2 * side + 100)} />
            <path class="diagonals" d={format!("M{} 750L{x} {top}L{} 750", x - side, x + side)} />
        </g>
    }
}

fn action_of(tool: Tool, view: Option<&RaceView>, to: Square) -> Option<Action> {
    match tool {
        Tool::PlaceKing => Some(Action::Place(Racer::King, to)),
        Tool::PlacePawn => Some(Action::Place(Racer::Pawn, to)),
        Tool::MoveKing => {
            let view = view.filter(|view| is_legal(view, to))?;
            Some(Action::MoveKing { after: view.moves_made, to })
        }
    }
}

/// The tool that dragging from a square stands for.
fn dragging(tool: Tool, view: Option<&RaceView>, from: Square) -> Tool {
    match tool {
        _ if view.is_none_or(|view| view.king != from) => Tool::PlacePawn,
        Tool::MoveKing => Tool::MoveKing,
        Tool::PlaceKing | Tool::PlacePawn => Tool::PlaceKing,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Option<RaceView>,
    pub tool: Tool,
    pub dispatch: Dispatch<State>,
}

#[component]
pub fn RaceBoard(&Props { ref view, tool, ref dispatch }: &Props) -> Html {
    let size = Size::CHESS;
    let cells: Vec<Cell> =
        view.iter().flat_map(|view| size.squares().map(move |square| cell(view, tool, square))).collect();
    let outlook = view.as_ref().and_then(|view| view.outlook.as_ref());
    let overlay = outlook.map(rule_of_the_square).unwrap_or_default();
    let tapped = view.clone();
    let on_tap = dispatch.on_some(move |to| action_of(tool, tapped.as_ref(), to));
    let dragged = view.clone();
    let on_drag = dispatch.on_some(move |(from, to)| {
        let view = dragged.as_ref();
        action_of(dragging(tool, view, from), view, to)
    });
    html!(<Board label="Race board" {size} {cells} {overlay} {on_tap} {on_drag} />)
}
