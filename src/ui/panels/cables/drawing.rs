//! Cables as pictures. Kinds differ in shape as well as colour; a male is solid and a female is a socket.

use yew::prelude::*;

use crate::service::cables::{Plug, Shown};

/// Each kind's profile at a right end, from (0,-10) to (0,10).
const PROFILES: [&str; 4] =
    ["a10 10 0 0 1 0 20", "h10v20h-10", "c8 0 2 8 12 10c-10 2-4 10-12 10", "l12 10-12 10"];

pub fn kind_class(kind: usize) -> String {
    format!("kind-{}", kind % 7)
}

/// A male sticks out beyond the joint at x = 0, and a female is hollowed to take it.
fn plug(plug: Plug, x: u32, facing: i8) -> Html {
    let profile = PROFILES[plug.kind() % PROFILES.len()];
    let (d, way) = match plug.is_male() {
        true => (format!("M-14-10H0{profile}H-14z"), facing),
        false => (format!("M20-15H0v5{profile}v5H20z"), -facing),
    };
    html!(
        <path
            class={classes!("plug", kind_class(plug.kind()), plug.is_male().then_some("male"))}
            {d}
            transform={format!("translate({x} 16) scale({way} 1)")}
        />
    )
}

pub fn cable(shown: &Shown) -> Html {
    let ([left, right], width) = (shown.cable.ends, 52 + 12 * shown.cable.length.min(6));
    html! {
        <span class="cable">
            <svg width={width.to_string()} height="32" aria-hidden="true">
                <path class="wire" d={format!("M14 16H{}", width - 14)} />
                { plug(left, 0, -1) }
                { plug(right, width, 1) }
            </svg>
            <code>{ &shown.text }</code>
        </span>
    }
}

pub fn in_words(shown: &Shown) -> String {
    format!("{} to {}", shown.plugs[0], shown.plugs[1])
}
