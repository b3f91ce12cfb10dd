//! The engine's part in a game: its moves, its hints and its evaluation.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Game;
use crate::{
    board::Side,
    engine::Outlook,
    service::armies::{
        game::MoveView,
        search::{Advice, AdviceRequest, Line, ReplyRequest},
    },
    ui::{
        components::progress::status,
        jobs::{Answered, Job, Status, use_job},
        panels::armies::{
            moves::numbered,
            state::{Act, Players},
        },
    },
    words::{count, thousands},
};

/// How long a move stands alone on the board before the engine's follows it.
const REPLY_MS: u32 = 350;
const WATCHED_REPLY_MS: u32 = 700;

pub struct Engine {
    reply: Job<Answered<ReplyRequest>>,
    advice: Job<Answered<AdviceRequest>>,
    wants_hint: bool,
}

fn line(game: &Game) -> Line {
    Line {
        variant: game.setup.variant.clone(),
        moves: game.state.record().moves[..game.view.shown.ply].to_vec(),
    }
}

/// While the user waits for a reply, the engine is not asked for an opinion as well.
fn wants_advice(game: &Game) -> bool {
    let sitting = game.sitting();
    let is_free = !game.is_engines_turn() || sitting.players == Players::Watch;
    (sitting.shows_evaluation || sitting.wants_hint) && is_free && !game.is_over_on_the_board()
}

/// Plays the engine's move when it is due.
#[hook]
pub(super) fn use_engine(game: Option<&Game<'_>>, seed: u64) -> Engine {
    let game = game.filter(|game| game.is_current);
    let advice = use_job(game.filter(|game| wants_advice(game)).map(|game| AdviceRequest(line(game))));
    let asked = game.filter(|game| game.is_engines_turn() && advice.status().is_none()).map(|game| {
        let seed = seed ^ (game.sitting().games << 48) ^ ((game.view.shown.ply as u64) << 32);
        ReplyRequest { line: line(game), level: game.sitting().level, seed }
    });
    let reply = use_job(asked.clone());

    let is_watched = game.is_some_and(|game| game.sitting().players == Players::Watch);
    let waited_for = use_state(|| None);
    let waiting = waited_for.setter();
    use_effect_with(asked.clone(), move |asked| {
        waiting.set(None);
        let pause = if is_watched { WATCHED_REPLY_MS } else { REPLY_MS };
        let timer = asked.clone().map(|asked| Timeout::new(pause, move || waiting.set(Some(asked))));
        move || drop(timer)
    });
    let due = reply.done().filter(|_| *waited_for == asked).cloned();
    let act = game.map(|game| game.act.clone()).unwrap_or_default();
    use_effect_with(due, move |due| {
        if let Some(due) = due
            && let Some(name) = due.answer().clone()
        {
            act.emit(Act::Reply { ply: due.request().line.moves.len(), name });
        }
    });
    Engine { reply, advice, wants_hint: game.is_some_and(|game| game.sitting().wants_hint) }
}

fn verdict(outlook: Outlook, turn: Side) -> String {
    let leader = |is_mover: bool| if is_mover { turn } else { turn.other() };
    match outlook {
        Outlook::Mate(moves) => format!("{} wins in {}.", leader(moves > 0), count(moves.abs(), "move")),
        Outlook::Centipawns(score) => match (score.abs() + 5) / 10 {
            0 => "The game is even.".to_owned(),
            tenths => format!("{} is {}.{} pawns ahead.", leader(score > 0), tenths / 10, tenths % 10),
        },
    }
}

fn evaluation(advice: &Advice, game: &Game) -> Html {
    let plies_before = game.view.earlier_plies + game.view.shown.ply;
    let line = numbered(plies_before, advice.line.iter().map(|played| played.written.as_str()));
    let effort = format!(
        "{} deep, at {} positions a second",
        count(advice.depth, "half-move"),
        thousands(advice.nodes_a_second)
    );
    html! {
        <>
            <strong>{ verdict(advice.outlook, game.view.shown.turn) }</strong>
            <span>{ line.join(" ") }</span>
            <small>{ effort }</small>
        </>
    }
}

impl Engine {
    pub fn hint(&self) -> Option<&MoveView> {
        self.advice.done().filter(|_| self.wants_hint)?.answer().line.first()
    }

    /// Its work shows in the game's status, so only a job that has failed shows its own.
    pub(super) fn view(&self, game: &Game) -> Html {
        let statuses = [self.reply.status(), self.advice.status()].into_iter().flatten();
        let failure = statuses.filter(|status| !matches!(status, Status::Running { .. })).map(status).next();
        let waiting = if game.is_over_on_the_board() { "The game is over." } else { "Thinking…" };
        let hint = self.hint().map_or(waiting.to_owned(), |hint| format!("Try {}.", hint.written));
        html! {
            <>
                { failure.unwrap_or_default() }
                if self.wants_hint { <p class="notice" role="status">{ hint }</p> }
                if game.sitting().shows_evaluation {
                    <p class="evaluation">
                        if let Some(advice) = self.advice.done() {
                            { evaluation(advice.answer(), game) }
                        } else {
                            <span>{ waiting }</span>
                        }
                    </p>
                }
            </>
        }
    }
}
