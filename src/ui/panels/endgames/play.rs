//! A position on the board: set it up, see what each move is worth, or play it against the table.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    board::Square,
    service::endgame::{Analysis, Member, Move, Position, Probe, Probed, Side, Value},
    ui::{
        components::{
            board::{Arrow, Board, Cell},
            controls::{menu, switch},
            feedback::refusal,
            heat::Scale,
            men::fairy,
        },
        job::Answered,
        route::{Choice, Link, Page, Route},
    },
};

/// The side that the user plays; `None` to move the men freely.
const MODES: [Choice<Option<Side>>; 3] = [
    ("none", "Set up", None),
    ("white", "Play White", Some(Side::White)),
    ("black", "Play Black", Some(Side::Black)),
];
const TURNS: [Choice<Side>; 2] =
    [("white", "White to move", Side::White), ("black", "Black to move", Side::Black)];

/// How long the table waits before its reply, so that the user's move is seen first.
const REPLY_MS: u32 = 350;

/// The link's position: the white king's square, the black king's, then each piece's or a dash.
pub fn position(link: &mut Link, men: usize) -> Option<Position> {
    let squares = link.read("position", |text| {
        let squares: Vec<Option<Square>> = text
            .split(',')
            .map(|name| (name != "-").then(|| name.parse()).transpose())
            .collect::<Result<_, _>>()?;
        (squares.len() == men)
            .then_some(squares)
            .ok_or_else(|| format!("It needs a square for each of the {men} men."))
    })?;
    Some(Position {
        squares: std::array::from_fn(|man| squares.get(man).copied().flatten()),
        turn: link.choice("turn", &TURNS),
    })
}

pub fn write(route: &mut Route, position: &Position) {
    let forces = super::forces::read(route, &mut Link::new(route));
    let squares = position.squares.iter().take(forces.white.len() + forces.black.len() + 2);
    route.set_list(
        "position",
        squares.map(|square| square.map_or("-".to_owned(), |square| square.to_string())),
    );
    route.set("turn", TURNS[position.turn.king()].0);
}

fn man_name(member: &Member) -> String {
    format!("{} {}", member.side.name(), member.name)
}

fn move_name(probed: &Probed, played: Move) -> String {
    let takes = if probed.position.man_on(played.to).is_some() { "×" } else { "–" };
    let from = probed.position.squares[played.man].map(|from| from.to_string()).unwrap_or_default();
    format!("{} {from}{takes}{}", probed.solved.members[played.man].name, played.to)
}

fn cells(
    probed: &Probed,
    roaming: Option<usize>,
    picked: Option<usize>,
    targets: &[Square],
    size: crate::board::Size,
) -> (Vec<Cell>, Option<Scale>) {
    let (position, turn) = (&probed.position, probed.position.turn);
    // White's wins count up from zero, and Black's down.
    let signed = |value: Value| {
        value
            .winner(turn)
            .map(|(side, moves)| if side == Side::White { moves as i32 } else { -(moves as i32) })
    };
    let values = probed.map.iter().flatten().filter_map(|&value| signed(value));
    let scale = Scale::of(values.clone());
    let scale = if values.clone().any(|value| value < 0) { scale.signed() } else { scale };
    let cell = |square: Square| {
        let (man, mapped) = (position.man_on(square), probed.map.get(size.index(square)).copied());
        let (member, heat) = (man.map(|man| &probed.solved.members[man]), mapped.flatten().and_then(signed));
        let is_target = targets.contains(&square);
        let reading = mapped
            .filter(|_| man.is_none() || man == roaming)
            .map(|value| value.map_or("illegal".to_owned(), |value| value.in_words(turn)));
        Cell {
            class: classes!(
                heat.map(|heat| scale.class(heat)),
                (man.is_some() && man == picked).then_some("picked")
            ),
            drawing: html! {
                <>
                    { member.map(|member| fairy(&member.betza, Some(&member.name), member.side == Side::White)) }
                    { heat.map(|heat| scale.number(heat, man.is_some())) }
                    if mapped == Some(Some(Value::Draws)) && man.is_none() {
                        <text class="value" x="50" y="50">{ "=" }</text>
                    }
                    if is_target {
                        <circle
                            class="mark target"
                            cx="50"
                            cy="50"
                            r={if man.is_some() || mapped.is_some() { "43" } else { "10" }}
                        />
                    }
                </>
            },
            facts: member
                .map(man_name)
                .into_iter()
                .chain(reading)
                .chain(is_target.then(|| "legal move".to_owned()))
                .collect(),
            can_drag: man.is_some(),
            ..Cell::default()
        }
    };
    (size.squares().map(cell).collect(), values.clone().next().map(|_| scale))
}

fn move_list(probed: &Probed, analysis: &Analysis, play: &Callback<Move>) -> Html {
    let turn = probed.position.turn;
    let rows = analysis.choices.iter().map(|&(played, value)| {
        let class = match value {
            Value::Wins(_) => "badge",
            Value::Draws => "badge assumed",
            Value::Loses(_) => "badge stuck",
        };
        html!(
            <button onclick={play.reform(move |_| played)}>
                <span class="title">{ move_name(probed, played) }</span>
                { " " }
                <span {class}>{ value.in_words(turn) }</span>
            </button>
        )
    });
    html!(
        if !analysis.choices.is_empty() {
            <div class="list" role="group" aria-label="Moves, best first">{ for rows }</div>
        }
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub probed: Answered<Probe>,
    /// Whether that answers the position in the link.
    pub is_current: bool,
}

#[component]
pub fn Play(Props { page, probed: answered, is_current }: &Props) -> Html {
    let user = Link::new(&page.route).choice("play", &MODES);
    let (picked, remark) = (use_state_eq(|| None::<usize>), use_state_eq(|| None::<(Position, String)>));
    // The positions in which the user has moved, with these men.
    let earlier = use_memo(answered.request().forces.clone(), |_| RefCell::new(Vec::<Position>::new()));
    let probed = answered.answer().as_ref().ok();
    let analysis = probed.and_then(|probed| probed.analysis.as_ref().ok());
    let best = analysis.and_then(|analysis| analysis.choices.first().copied());
    let reply =
        probed.zip(best).filter(|(probed, _)| *is_current && user == Some(probed.position.turn.other()));
    {
        let (navigator, remark) = (page.navigator.clone(), remark.clone());
        use_effect_with(
            reply.map(|(probed, (played, _))| (probed.position, played, move_name(probed, played))),
            move |reply| {
                let timer = reply.clone().map(|(position, played, name)| {
                    Timeout::new(REPLY_MS, move || {
                        let earlier = remark
                            .as_ref()
                            .filter(|remark| remark.0 == position)
                            .map_or("", |remark| &remark.1);
                        remark.set(Some((
                            position.after(played),
                            format!("{earlier} {} played {name}.", position.turn.name()),
                        )));
                        navigator.replace(|route| write(route, &position.after(played)));
                    })
                });
                move || drop(timer)
            },
        );
    }
    let Some(probed) = probed else { return Html::default() };

    let (position, Probe { forces, roaming, .. }) = (probed.position, answered.request());
    let choices = analysis.map_or(Vec::new(), |analysis| analysis.choices.clone());
    let go = page.navigator.step(|route, position| write(route, &position));
    let play = {
        let (choices, remark, earlier) = (choices.clone(), remark.setter(), earlier.clone());
        go.reform(move |played: Move| {
            earlier.borrow_mut().push(position);
            let chosen = choices.iter().find(|choice| choice.0 == played);
            remark.set(chosen.map(|chosen| (position.after(played), chosen.1.judged_against(choices[0].1))));
            position.after(played)
        })
    };
    let taken_back = earlier.clone();
    let take_back = go.reform(move |_| taken_back.borrow_mut().pop().unwrap_or(position));
    let can_play = user == Some(position.turn);
    let targets: Vec<Square> = choices
        .iter()
        .filter(|choice| can_play && Some(choice.0.man) == *picked)
        .map(|choice| choice.0.to)
        .collect();
    let put = {
        let (go, play, picked, choices, remark) =
            (go.clone(), play.clone(), picked.setter(), choices.clone(), remark.setter());
        Callback::from(move |(man, to): (usize, Square)| {
            picked.set(None);
            if user.is_none() {
                go.emit(position.with(man, to));
            } else if can_play && choices.iter().any(|choice| choice.0 == Move { man, to }) {
                play.emit(Move { man, to });
            } else {
                remark.set(Some((position, format!("That man cannot go to {to} now."))));
            }
        })
    };
    let on_tap = {
        let (put, picked, targets) = (put.clone(), picked.clone(), targets.clone());
        move |square| match (*picked, position.man_on(square).filter(|_| !targets.contains(&square))) {
            (Some(man), None) if position.squares[man].is_some() => put.emit((man, square)),
            (old, man) => picked.set(man.filter(|_| man != old)),
        }
    };
    let on_drag = move |(from, to)| position.man_on(from).into_iter().for_each(|man| put.emit((man, to)));
    let (cells, scale) = cells(probed, *roaming, *picked, &targets, forces.size);
    let hint = best.filter(|_| user.is_none() && roaming.is_none()).and_then(|(played, _)| {
        Some(Arrow { from: position.squares[played.man]?, to: played.to, letter: None })
    });
    let men =
        probed.solved.members.iter().enumerate().map(|(man, member)| (man.to_string(), man_name(member)));
    let choose_map =
        page.navigator.step(
            |route, man: String| if man.is_empty() { route.remove(&["map"]) } else { route.set("map", man) },
        );
    let choose_turn = go.reform(move |name| Position {
        turn: if name == TURNS[0].0 { Side::White } else { Side::Black },
        ..position
    });
    html! {
        <>
            { switch("What a tap does", &MODES, user, &page.navigator.setter("play")) }
            <Board
                label="Endgame board"
                size={forces.size}
                {cells}
                {on_tap}
                {on_drag}
                arrows={Vec::from_iter(hint)}
                flipped={user == Some(Side::Black)}
            />
            { scale.map(|scale| scale.legend("moves to mate; a minus is Black’s win, and = a draw")).unwrap_or_default() }
            if let Err(cause) = &probed.analysis { { refusal(cause) } }
            if let Some(analysis) = analysis {
                <div class="heading">
                    <p role="status">
                        <strong>{ analysis.in_words(position.turn) }</strong>
                        { " " }
                        { remark.as_ref().filter(|remark| remark.0 == position).map(|remark| remark.1.clone()) }
                    </p>
                    if let Some((best, _)) = best {
                        <button class="primary" onclick={play.reform(move |_| best)}>{ "Best move" }</button>
                    }
                    if user.is_some() {
                        <button disabled={earlier.borrow().is_empty()} onclick={take_back}>
                            { "Take back" }
                        </button>
                    }
                </div>
                { move_list(probed, analysis, &play) }
            }
            <div
                class="row"
            >
                if user.is_none() { { switch("Side to move", &TURNS, position.turn, &choose_turn) } }
                { menu("Heatmap for", std::iter::once((String::new(), "No man".to_owned())).chain(men), &roaming.map(|man| man.to_string()).unwrap_or_default(), &choose_map) }
                <button onclick={page.navigator.step(|route, _| route.remove(&["position", "turn"]))}>
                    { "Reset" }
                </button>
            </div>
        </>
    }
}
