//! Cables as pictures. Kinds differ in shape as well as colour; a male is solid and a female is a socket.

use yew::prelude::*;

use crate::{
    cables::{End, Gender, Plug},
    service::cables::CableView,
};

/// Each kind's profile at a right end, from (0,-10) to (0,10).
const PROFILES: [&str; 4] =
    ["a10 10 0 0 1 0 20", "h10v20h-10", "c8 0 2 8 12 10c-10 2-4 10-12 10", "l12 10-12 10"];
/// How many colours the style sheet has for kinds.
const COLOURS: usize = 7;

pub fn kind_class(kind: usize) -> String {
    format!("kind-{}", kind % COLOURS)
}

/// A male sticks out beyond the joint at `x`, and a female is hollowed to take it.
fn plug(plug: Plug, end: End, x: u32) -> Html {
    let profile = PROFILES[plug.kind() % PROFILES.len()];
    let d = match plug.gender() {
        Gender::Male => format!("M-14-10H0{profile}H-14z"),
        Gender::Female => format!("M20-15H0v5{profile}v5H20z"),
    };
    let transform = match (plug.gender(), end) {
        (Gender::Male, End::Right) | (Gender::Female, End::Left) => format!("translate({x} 16)"),
        _ => format!("translate({x} 16) scale(-1 1)"),
    };
    let class = classes!("plug", kind_class(plug.kind()), (plug.gender() == Gender::Male).then_some("male"));
    html!(<path {class} {d} {transform} />)
}

pub fn cable(CableView { cable, text, .. }: &CableView) -> Html {
    let width = 52 + 12 * cable.length.min(6);
    html! {
        <span class="cable">
            <svg width={width.to_string()} height="32" aria-hidden="true">
                <path class="wire" d={format!("M14 16H{}", width - 14)} />
                { plug(cable.left, End::Left, 0) }
                { plug(cable.right, End::Right, width) }
            </svg>
            <code>{ text }</code>
        </span>
    }
}
