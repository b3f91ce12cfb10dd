//! A position on the board: set it up, see what each move is worth, or play it against the table.

use std::{iter, rc::Rc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::cells::{cells, member, member_name, scale};
use crate::{
    board::Square,
    endgame::{
        ManId, Position, Side, Value,
        game::{Analysis, ValuedMove},
    },
    service::endgame::probe::{ProbeRequest, Probed},
    ui::{
        browser::on_single_tap,
        components::{
            board::{Arrow, Board},
            choosers::{menu, switch},
            feedback::refusal,
            nothing,
        },
        jobs::Answered,
        panels::endgames::state::{Mode, Remark, Study, StudyAction},
    },
};

/// How long the table waits before its reply, so that the user's move is seen first.
const REPLY_MS: u32 = 350;
const LEGEND: &str = "moves to mate; a minus is Black’s win, and = a draw";

fn move_name(probed: &Probed, ValuedMove { played, is_capture, .. }: ValuedMove) -> String {
    let name = member(probed, played.man).map_or("", |member| &member.name);
    format!("{name} {}{}{}", played.from, if is_capture { "×" } else { "–" }, played.to)
}

fn remark_text(remark: &Remark) -> String {
    match remark {
        Remark::Judged(judgement) => judgement.to_string(),
        Remark::Replied { side, move_name } => format!("{side} played {move_name}."),
        Remark::Refused(square) => format!("That man cannot go to {square} now."),
    }
}

/// Turns taps and drags on the board into actions.
struct Gestures {
    position: Position,
    analysis: Option<Analysis>,
    player: Option<Side>,
    picked: Option<ManId>,
}

impl Gestures {
    fn accepted(&self, man: ManId, to: Square) -> Option<ValuedMove> {
        self.analysis.as_ref()?.accept(self.player?, man, to)
    }

    /// Where the picked man may be played to.
    fn targets(&self) -> Vec<Square> {
        let Some((analysis, player)) = self.analysis.as_ref().zip(self.player) else { return Vec::new() };
        let moves = analysis.moves_for(player).iter().map(|legal| legal.played);
        moves.filter(|played| Some(played.man) == self.picked).map(|played| played.to).collect()
    }

    fn put(&self, man: ManId, to: Square) -> StudyAction {
        match self.accepted(man, to) {
            Some(chosen) => StudyAction::Play { from: self.position, chosen },
            None if self.player.is_some() => StudyAction::Refuse(to),
            None => StudyAction::SetUp(self.position.exchanged(man, to)),
        }
    }

    fn tap(&self, square: Square) -> StudyAction {
        let tapped = self.position.man_on(square);
        match self.picked.filter(|&man| self.position.square_of(man).is_some()) {
            Some(man) if tapped.is_none() || self.accepted(man, square).is_some() => self.put(man, square),
            _ => StudyAction::Pick(tapped.filter(|_| tapped != self.picked)),
        }
    }

    fn drag(&self, from: Square, to: Square) -> StudyAction {
        self.position.man_on(from).map_or(StudyAction::Pick(None), |man| self.put(man, to))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub study: Study,
    pub shown: Answered<ProbeRequest>,
    /// Whether that answers the study as it is now.
    pub is_current: bool,
    pub act: Callback<StudyAction>,
}

/// Makes the table's move when it is the table's turn.
#[hook]
fn use_reply(props: &Props) {
    let probed = props.shown.ok().filter(|_| props.is_current);
    let due = probed.and_then(|probed| {
        let reply = probed.analysis.as_ref().ok()?.reply_to(props.study.mode.player()?)?;
        Some((probed.position, reply, move_name(probed, reply)))
    });
    let act = props.act.clone();
    use_effect_with(due, move |due| {
        let timer = due.clone().map(|(from, reply, move_name)| {
            Timeout::new(REPLY_MS, move || act.emit(StudyAction::Reply { from, reply, move_name }))
        });
        move || drop(timer)
    });
}

fn board(request: &ProbeRequest, probed: &Probed, Props { study, act, is_current, .. }: &Props) -> Html {
    let act = if *is_current { act.clone() } else { Callback::noop() };
    let analysis = probed.analysis.as_ref().ok();
    let gestures = Rc::new(Gestures {
        position: probed.position,
        analysis: analysis.cloned(),
        player: study.mode.player(),
        picked: study.picked,
    });
    let cells = cells(request, probed, study.picked, &gestures.targets());
    let best = analysis.and_then(|analysis| analysis.moves.first()).map(|best| best.played);
    let hint = best.filter(|_| study.mode == Mode::SetUp && request.roaming.is_none());
    let arrows = Vec::from_iter(hint.map(|best| Arrow { from: best.from, to: best.to, letter: None }));
    let dragging = gestures.clone();
    html! {
        <Board
            label="Endgame board"
            size={request.forces.size}
            {cells}
            {arrows}
            flipped={study.mode == Mode::PlayBlack}
            on_tap={act.reform(move |square| gestures.tap(square))}
            on_drag={act.reform(move |(from, to)| dragging.drag(from, to))}
        />
    }
}

/// Plays a move, unless the table is to move or the position has changed since.
fn play(
    probed: &Probed,
    chosen: ValuedMove,
    Props { study, act, is_current, .. }: &Props,
) -> Option<Callback<()>> {
    let from = probed.position;
    let is_users_turn = study.mode.player().is_none_or(|player| player == from.turn);
    (*is_current && is_users_turn).then(|| act.reform(move |()| StudyAction::Play { from, chosen }))
}

fn move_button(probed: &Probed, chosen: ValuedMove, props: &Props) -> Html {
    let from = probed.position;
    let onclick = play(probed, chosen, props).map(on_single_tap);
    let class = match chosen.value {
        Value::Wins(_) => "badge",
        Value::Draws => "badge assumed",
        Value::Loses(_) => "badge stuck",
    };
    html! {
        <button aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <span class="title">{ move_name(probed, chosen) }</span>
            { " " }
            <span {class}>{ chosen.value.in_words(from.turn) }</span>
        </button>
    }
}

fn commentary(probed: &Probed, analysis: &Analysis, props: &Props) -> Html {
    let Props { study, act, is_current, .. } = props;
    let remarks: Vec<String> = study.remarks.iter().filter(|_| *is_current).map(remark_text).collect();
    let best = analysis.moves.first().map(|&chosen| {
        let onclick = play(probed, chosen, props).map(|play| play.reform(drop));
        html!(
            <button class="primary" aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                { "Best move" }
            </button>
        )
    });
    let take_back = act.reform(|_| StudyAction::TakeBack);
    html! {
        <>
            <div class="heading">
                <p role="status"><strong>{ analysis.to_string() }</strong>{ " " }{ remarks.join(" ") }</p>
                { best.unwrap_or_default() }
                if study.mode != Mode::SetUp {
                    <button disabled={!study.can_take_back()} onclick={take_back}>{ "Take back" }</button>
                }
            </div>
            if !analysis.moves.is_empty() {
                <div class="list" role="group" aria-label="Moves, best first">
                    { for analysis.moves.iter().map(|&chosen| move_button(probed, chosen, props)) }
                </div>
            }
        </>
    }
}

fn options(probed: &Probed, Props { study, act, .. }: &Props) -> Html {
    let position = probed.position;
    let men = probed.solved.members.iter().map(|member| (Some(member.id), member_name(member)));
    let roamers = iter::once((None, "No man".to_owned())).chain(men);
    let on_turn = act.reform(move |turn| StudyAction::SetUp(Position { turn, ..position }));
    html! {
        <div class="row">
            if study.mode == Mode::SetUp { { switch("Side to move", position.turn, on_turn) } }
            { menu("Heatmap for", roamers, &study.roaming, act.reform(StudyAction::Roam)) }
            <button onclick={act.reform(|_| StudyAction::Reset)}>{ "Reset" }</button>
        </div>
    }
}

#[component]
pub fn Play(props: &Props) -> Html {
    use_reply(props);
    let Some((request, probed)) = props.shown.success() else { return nothing() };
    let outcome = match &probed.analysis {
        Ok(analysis) => commentary(probed, analysis, props),
        Err(illegal) => refusal(illegal),
    };
    html! {
        <>
            { switch("What a tap does", props.study.mode, props.act.reform(StudyAction::SetMode)) }
            { board(request, probed, props) }
            if let Some(scale) = scale(probed) { { scale.legend(LEGEND) } }
            { outcome }
            { options(probed, props) }
        </>
    }
}
