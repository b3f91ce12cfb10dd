//! The marks for a piece's moves. Shape tells how it arrives, and fill what it may do there.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::men::{chessman, icon};
use crate::pieces::{Fate, Man, Manner, Mode, Reach, Target};

/// Each shape is drawn from the corner of a square of 100.
pub(super) fn shape(manner: Manner) -> &'static str {
    match manner {
        Manner::Ride => "m32 50a18 18 0 1 0 36 0 18 18 0 1 0-36 0z",
        Manner::Leap => "m50 24 26 26-26 26-26-26z",
        Manner::Bent => "m32 32h36v36h-36z",
        Manner::Hop => "m50 25 26 45h-52z",
    }
}

const CROSS: &str = "m42 45 16 16m0-16-16 16";

pub(super) fn mode_class(mode: Mode) -> &'static str {
    match mode {
        Mode::Both => "mark both",
        Mode::MoveOnly => "mark move-only",
        Mode::CaptureOnly => "mark capture-only",
    }
}

fn at_corner(class: &'static str, path: &str) -> Html {
    html!(<path {class} d={format!("M0 0{path}")} />)
}

pub fn plain(manner: Manner, mode: Mode) -> Html {
    let lift = if manner == Manner::Hop { "" } else { "m0-3" };
    html! {
        <>
            { at_corner(mode_class(mode), shape(manner)) }
            if mode == Mode::CaptureOnly { { at_corner("mark cross", &format!("{lift}{CROSS}")) } }
        </>
    }
}

fn capture() -> Html {
    html!(<circle class="mark capture" cx="50" cy="50" r="43" />)
}

fn blocked() -> Html {
    at_corner("mark blocked", "m30 50a20 20 0 1 0 40 0 20 20 0 1 0-40 0m6 14 28-28")
}

/// A small sign on a disc, which leaves the man beneath it in sight.
fn badge(x: u8, y: u8, kind: &'static str, strokes: &'static str) -> Html {
    html! {
        <g class={classes!("sign", kind)} transform={format!("translate({x} {y})")}>
            <circle r="21" />
            <path d={strokes} />
        </g>
    }
}

/// The signs for what a piece can do. A legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Arrives(Manner),
    MoveOnly,
    CaptureOnly,
    Capture,
    Blocked,
    Takes(Fate),
    AfterCapture,
    Pass,
    Path,
    CanBlock,
    PathTakes,
}

impl Sign {
    /// Those that a board's legend always has.
    pub const USUAL: [Self; 8] = [
        Self::Arrives(Manner::Ride),
        Self::Arrives(Manner::Leap),
        Self::Arrives(Manner::Hop),
        Self::MoveOnly,
        Self::CaptureOnly,
        Self::Capture,
        Self::Blocked,
        Self::CanBlock,
    ];

    /// As it lies on a square.
    pub fn drawing(self) -> Html {
        match self {
            Self::Arrives(manner) => plain(manner, Mode::Both),
            Self::MoveOnly => plain(Manner::Leap, Mode::MoveOnly),
            Self::CaptureOnly => plain(Manner::Leap, Mode::CaptureOnly),
            Self::Capture => capture(),
            Self::Blocked => blocked(),
            Self::Takes(Fate::OnTheWay) => badge(77, 77, "taking", "m-10-9 8 9-8 9m11-18 8 9-8 9"),
            Self::Takes(Fate::Rifled) => {
                badge(23, 77, "taking", "m-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0m-7 0h9m12 0h9M0-15v9m0 12v9")
            }
            Self::AfterCapture => at_corner("mark after-capture", "m30 32 18 18-18 18m22-36 18 18-18 18"),
            Self::Pass => badge(77, 23, "passing", "m-5-9v18m10-18v18"),
            Self::Path => html!(<g class="way"><path class="line" d="M15 50h70" /></g>),
            Self::PathTakes => html!(<circle class="mark victim" cx="50" cy="50" r="46" />),
            Self::CanBlock => html!(<circle class="mark can-block" cx="50" cy="50" r="34" />),
        }
    }

    /// As it stands in a legend, where a badge must be large enough to make out.
    pub fn sample(self) -> Html {
        let enlarged = |x: u8, y: u8| {
            html!(
                <g transform={format!("translate(50 50) scale(2) translate(-{x} -{y})")}>
                    { self.drawing() }
                </g>
            )
        };
        match self {
            Self::Capture => html!(<>{ bystander(Man::Enemy) }{ capture() }</>),
            Self::Takes(Fate::OnTheWay) => enlarged(77, 77),
            Self::Takes(Fate::Rifled) => enlarged(23, 77),
            Self::Pass => enlarged(77, 23),
            _ => self.drawing(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Arrives(Manner::Ride) => "ride",
            Self::Arrives(Manner::Leap) => "leap",
            Self::Arrives(Manner::Bent) => "bent move",
            Self::Arrives(Manner::Hop) => "hop",
            Self::MoveOnly => "move only",
            Self::CaptureOnly => "capture only",
            Self::Capture => "capture",
            Self::Blocked => "blocked",
            Self::Takes(Fate::OnTheWay) => "taken on the way",
            Self::Takes(Fate::Rifled) => "rifle capture",
            Self::AfterCapture => "lands after a capture",
            Self::Pass => "pass",
            Self::Path => "a path",
            Self::PathTakes => "taken on that path",
            Self::CanBlock => "can block a path",
        }
    }

    /// Those that make up the mark of a target other than the piece's own square.
    pub fn of(target: &Target, is_held: bool) -> Vec<Self> {
        match (target.reach, target.mode) {
            (Reach::Blocked, _) => vec![Self::Blocked],
            _ if is_held => vec![Self::Capture],
            (Reach::Raid, _) => vec![Self::AfterCapture],
            (_, Mode::Both) => vec![Self::Arrives(target.manner)],
            (_, Mode::MoveOnly) => vec![Self::Arrives(target.manner), Self::MoveOnly],
            (_, Mode::CaptureOnly) => vec![Self::Arrives(target.manner), Self::CaptureOnly],
        }
    }
}

/// `is_held` says that a man stands on the target.
pub fn target(target: &Target, is_held: bool) -> Html {
    match Sign::of(target, is_held)[0] {
        Sign::Arrives(manner) => plain(manner, target.mode),
        sign => sign.drawing(),
    }
}

pub fn in_words(target: &Target, is_held: bool) -> String {
    let names: Vec<&str> = Sign::of(target, is_held).into_iter().map(Sign::name).collect();
    match target.reach {
        Reach::Capture => format!("capture by {}", Sign::Arrives(target.manner).name()),
        Reach::Raid if is_held => "capture after another".to_owned(),
        Reach::Move | Reach::Raid | Reach::Guard | Reach::Blocked => names.join(", "),
    }
}

/// A friend or an enemy of the piece.
pub fn bystander(man: Man) -> Html {
    let pawn = chessman(match man {
        Man::Friend => 'P',
        Man::Enemy => 'p',
    });
    html!(<g transform="translate(8 6) scale(.84)">{ pawn }</g>)
}

#[derive(PartialEq, Properties)]
pub struct LegendProps {
    pub signs: BTreeSet<Sign>,
}

#[component]
pub fn Legend(LegendProps { signs }: &LegendProps) -> Html {
    html! {
        <ul class="legend" aria-label="Legend">
            { for signs.iter().map(|sign| html!(<li>{ icon(sign.sample()) }{ sign.name() }</li>)) }
        </ul>
    }
}
