//! A game on the board, with its moves and the controls of both.

use yew::prelude::*;

use super::{
    cells::cells,
    choices::Names,
    moves::MoveList,
    state::{Action, State},
    steps::{Stepper, Targets, move_at},
};
use crate::{
    board::Size,
    service::notation::{
        diagram::{Diagram, MoveSquares},
        game::{GameRequest, GameView, ListedMove, Stop},
    },
    ui::{
        components::{
            board::{Arrow, Board},
            choosers::{choice_menu, toggle},
            copy::CopyButton,
            feedback::letter,
        },
        jobs::Answered,
        state::Store,
    },
};

/// The game that an answer holds, if any.
pub fn game_of(answered: &Answered<GameRequest>) -> Option<&GameView> {
    answered.ok()?.as_ref()
}

/// What the board shows at one ply.
struct Moment<'a> {
    diagram: &'a Diagram,
    last_move: Option<&'a ListedMove>,
    /// Only at the last ply of a game that stops early.
    stop: Option<&'a Stop>,
}

impl<'a> Moment<'a> {
    fn new(game: &'a GameView, ply: usize) -> Self {
        let last_move = move_at(game, ply);
        let stop = game.stop.as_ref().filter(|_| ply == game.moves.len());
        let diagram = match (stop, last_move) {
            (Some(stop), _) => &stop.diagram,
            (None, Some(last_move)) => &last_move.after,
            (None, None) => &game.start,
        };
        Self { diagram, last_move, stop }
    }

    fn caption(&self) -> String {
        match self.last_move {
            Some(last) => format!("{} {} · {}", last.number, last.algebraic, last.descriptive),
            None => "The starting position".to_owned(),
        }
    }
}

fn arrows(stop: &Stop) -> Vec<Arrow> {
    let arrows = stop.arrows.iter().enumerate().filter_map(|(index, &squares)| {
        let MoveSquares { from, to } = squares?;
        Some(Arrow { from, to, letter: Some(letter(index)) })
    });
    arrows.collect()
}

fn board(moment: &Moment, game: &GameView, state: &State) -> Html {
    let names = match state.names {
        Names::Hidden => None,
        Names::White => Some(&game.square_names.white[..]),
        Names::Black => Some(&game.square_names.black[..]),
    };
    let cells = cells(moment.diagram, moment.last_move.and_then(|last| last.squares), names);
    let arrows = moment.stop.map(arrows).unwrap_or_default();
    html!(<Board label="Position" size={Size::CHESS} {cells} flipped={state.is_flipped} {arrows} />)
}

fn board_controls(diagram: &Diagram, Props { store, is_current, .. }: &Props) -> Html {
    let Store { state, dispatch, .. } = store;
    let fen = diagram.fen.clone();
    html! {
        <div class="row">
            { choice_menu("Square names", state.names, dispatch.on(Action::ShowNames)) }
            { toggle("Flip", state.is_flipped, dispatch.always(Action::Flip)) }
            <CopyButton label="Copy FEN" disabled={!is_current} text={move |()| fen.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub answered: Answered<GameRequest>,
    /// Whether that is of the text as it is now.
    pub is_current: bool,
}

#[component]
pub fn Viewer(props: &Props) -> Html {
    let Props { store, answered, .. } = props;
    let Some(game) = game_of(answered) else { return Html::default() };
    let ply = store.state.shown_ply(game);
    let moment = Moment::new(game, ply);
    let title = game.title.as_deref().unwrap_or("The game");
    html! {
        <>
            <div class="heading"><h2 class="title">{ title }</h2></div>
            { board(&moment, game, &store.state) }
            <div class="heading">
                <p role="status">{ moment.caption() }</p>
                <Stepper targets={Targets::new(game, ply)} dispatch={store.dispatch.clone()} />
            </div>
            <MoveList answered={answered.clone()} {ply} dispatch={store.dispatch.clone()} />
            { board_controls(moment.diagram, props) }
        </>
    }
}
