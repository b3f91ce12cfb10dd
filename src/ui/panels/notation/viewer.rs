//! A game on the board, with its moves and the controls of both.

use yew::prelude::*;

use super::{
    cells::cells,
    choices::Names,
    facts::{Facts, Tags},
    mending::GameBoard,
    moves::MoveList,
    proofing::{Proofing, doubt_at, turn_to},
    setup::GameStart,
    state::{Action, State},
    steps::{branches, move_at, targets},
};
use crate::{
    fault::Edit,
    notation::retagged,
    service::notation::{
        diagram::{Diagram, MoveSquares},
        game::{GameRequest, GameView, ListedMove, Stop},
        mend::Play,
        proof::Candidate,
    },
    ui::{
        components::{
            board::Arrow,
            choosers::{choice_menu, toggle},
            copy::CopyButton,
            feedback::letter,
            nothing,
            stepper::Stepper,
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
    /// The moves that would mend the game from here.
    plays: &'a [Play],
    /// Where the last move is doubtful, the diagram is that before it, and these could be played.
    candidates: &'a [Candidate],
}

impl<'a> Moment<'a> {
    fn new(game: &'a GameView, ply: usize) -> Self {
        let last_move = move_at(game, ply);
        if let Some((doubt, turn)) = doubt_at(game, ply).zip(turn_to(game, ply)) {
            let diagram = move_at(game, ply - 1).map_or(&game.start, |before| &before.after);
            return Self {
                diagram,
                last_move,
                stop: None,
                plays: &turn.plays,
                candidates: &doubt.candidates,
            };
        }
        let stop = game.stop.as_ref().filter(|_| ply == game.moves.len());
        let diagram = match (stop, last_move) {
            (Some(stop), _) => &stop.diagram,
            (None, Some(last_move)) => &last_move.after,
            (None, None) => &game.start,
        };
        let after = stop.is_none().then_some(ply);
        let mend = game.stop.iter().flat_map(|stop| &stop.mends).find(|mend| mend.after == after);
        let plays = mend.map(|mend| &mend.plays).or(game.turns.get(ply).map(|turn| &turn.plays));
        Self { diagram, last_move, stop, plays: plays.map_or(&[], Vec::as_slice), candidates: &[] }
    }

    fn caption(&self) -> String {
        match self.last_move {
            Some(last) if !self.candidates.is_empty() => format!("Before {} {}", last.number, last.algebraic),
            Some(last) => format!("{} {} · {}", last.number, last.algebraic, last.descriptive),
            None => "The starting position".to_owned(),
        }
    }
}

fn arrows(moment: &Moment) -> Vec<Arrow> {
    let repairs = moment.stop.into_iter().flat_map(|stop| stop.arrows.iter().copied());
    let candidates = moment.candidates.iter().map(|candidate| Some(candidate.squares));
    let arrows = repairs.chain(candidates).enumerate().filter_map(|(index, squares)| {
        let MoveSquares { from, to } = squares?;
        Some(Arrow { from, to, letter: Some(letter(index)) })
    });
    arrows.collect()
}

/// Makes an edit, and then goes to what is next to be mended.
fn on_mend(game: &GameView, Props { store, on_edit, .. }: &Props) -> Option<Callback<Edit>> {
    let ply = store.state.shown_ply(game);
    let action = if game.turns.is_empty() { Action::FollowReading } else { Action::FollowDoubts(ply) };
    let dispatch = store.dispatch.clone();
    Some(on_edit.as_ref()?.reform(move |edit| {
        dispatch.send(action.clone());
        edit
    }))
}

fn board(moment: &Moment, game: &GameView, props: &Props) -> Html {
    let state = &props.store.state;
    let names = match state.names {
        Names::Hidden => None,
        Names::White => Some(&game.square_names.white[..]),
        Names::Black => Some(&game.square_names.black[..]),
    };
    let last_move = moment.last_move.filter(|_| moment.candidates.is_empty());
    let cells = cells(moment.diagram, last_move.and_then(|last| last.squares), names);
    let on_play = on_mend(game, props);
    let plays = if on_play.is_some() { moment.plays.to_vec() } else { Vec::new() };
    let hint = game
        .turns
        .is_empty()
        .then_some("Play the right move here, or at an earlier misprint. It goes into the text.");
    html!(
        <GameBoard
            {cells}
            flipped={state.is_flipped}
            arrows={arrows(moment)}
            {plays}
            {hint}
            on_play={on_play.unwrap_or_default()}
        />
    )
}

/// Writes tags into the game's text.
fn on_retag(game: &GameView, Props { answered, on_edit, .. }: &Props) -> Option<Callback<Tags>> {
    let (text, span) = (answered.request().text.clone(), game.span.clone());
    Some(on_edit.as_ref()?.reform(move |tags: Tags| retagged(&text, span.clone(), &tags)))
}

/// Opens the board on which a game is set up. One that lacks its position starts from the kings alone.
pub fn set_up(game: &GameView) -> Action {
    const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    let needs_start = game.stop.as_ref().is_some_and(|stop| stop.needs_start);
    Action::SetGameStart(Some(if needs_start { KINGS.to_owned() } else { game.start.fen.clone() }))
}

fn game_start(fen: &str, game: &GameView, props: &Props) -> Html {
    let dispatch = props.store.dispatch.clone();
    let on_change = dispatch.on(Action::SetGameStart);
    let as_tags = move |fen| {
        dispatch.send(Action::SetGameStart(None));
        dispatch.send(Action::FollowReading);
        vec![("FEN", fen)]
    };
    let on_keep = on_retag(game, props).map(|on_retag| on_retag.reform(as_tags));
    html!(<GameStart fen={fen.to_owned()} {on_change} {on_keep} />)
}

fn board_controls(diagram: &Diagram, game: &GameView, Props { store, on_edit, .. }: &Props) -> Html {
    let Store { state, dispatch, .. } = store;
    let fen = diagram.fen.clone();
    html! {
        <div class="row">
            { choice_menu("Square names", state.names, dispatch.on(Action::ShowNames)) }
            { toggle("Flip", state.is_flipped, dispatch.always(Action::Flip)) }
            <CopyButton label="Copy FEN" disabled={on_edit.is_none()} text={move |()| fen.clone()} />
            <button onclick={dispatch.always(set_up(game))}>{ "Set up its start" }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub answered: Answered<GameRequest>,
    /// `None` unless that is of the text as it is now.
    pub on_edit: Option<Callback<Edit>>,
}

fn replay(game: &GameView, props: &Props) -> Html {
    let Props { store, answered, .. } = props;
    let ply = store.state.shown_ply(game);
    let moment = Moment::new(game, ply);
    html! {
        <>
            { board(&moment, game, props) }
            if !game.turns.is_empty() {
                <Proofing
                    answered={answered.clone()}
                    {ply}
                    dispatch={store.dispatch.clone()}
                    on_pin={on_mend(game, props)}
                />
            }
            <div
                class="heading"
            >
                <p role="status">{ moment.caption() }</p>
                <Stepper
                    targets={targets(game, ply)}
                    on_step={store.dispatch.on(Action::GoToPly)}
                    on_flip={store.dispatch.on(|()| Action::Flip)}
                />
            </div>
            { branches(game, ply, &store.dispatch) }
            <MoveList answered={answered.clone()} {ply} dispatch={store.dispatch.clone()} />
            { board_controls(moment.diagram, game, props) }
        </>
    }
}

#[component]
pub fn Viewer(props: &Props) -> Html {
    let Some(game) = game_of(&props.answered) else { return nothing() };
    let title = game.title.as_deref().unwrap_or("The game");
    html! {
        <>
            <div class="heading"><h2 class="title">{ title }</h2></div>
            if let Some(fen) = &props.store.state.game_start {
                { game_start(fen, game, props) }
            } else {
                { replay(game, props) }
            }
            <Facts
                game={game.span.start}
                tags={game.tags.clone()}
                on_keep={on_retag(game, props)}
            />
        </>
    }
}
