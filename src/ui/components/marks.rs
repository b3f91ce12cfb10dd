//! The marks for a piece's moves. Shape tells how it arrives, and fill what it may do there.

use yew::prelude::*;

use super::men::{chessman, icon};
use crate::pieces::{Man, Manner, Mode, Reach, Target};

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

pub fn target(target: &Target) -> Html {
    match target.reach {
        Reach::Capture => capture(),
        Reach::Blocked => blocked(),
        Reach::Move | Reach::Raid | Reach::Guard => plain(target.manner, target.mode),
    }
}

pub fn in_words(target: &Target) -> String {
    let manner = match target.manner {
        Manner::Ride => "ride",
        Manner::Leap => "leap",
        Manner::Bent => "bent move",
        Manner::Hop => "hop",
    };
    match (target.reach, target.mode) {
        (Reach::Blocked, _) => "blocked".to_owned(),
        (Reach::Capture, _) => format!("capture by {manner}"),
        (Reach::Raid, _) => "after a capture on the way".to_owned(),
        (Reach::Guard, _) => format!("{manner}, capture only"),
        (Reach::Move, Mode::MoveOnly) => format!("{manner}, move only"),
        (Reach::Move, _) => manner.to_owned(),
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

#[component]
pub fn Legend() -> Html {
    let entries = [
        (plain(Manner::Ride, Mode::Both), "ride"),
        (plain(Manner::Leap, Mode::Both), "leap"),
        (plain(Manner::Hop, Mode::Both), "hop"),
        (plain(Manner::Leap, Mode::MoveOnly), "move only"),
        (plain(Manner::Leap, Mode::CaptureOnly), "capture only"),
        (html!(<>{ bystander(Man::Enemy) }{ capture() }</>), "capture"),
        (blocked(), "blocked"),
    ];
    html! {
        <ul class="legend" aria-label="Legend">
            { for entries.into_iter().map(|(drawing, name)| html!(<li>{ icon(drawing) }{ name }</li>)) }
        </ul>
    }
}
