//! The kinds of plug as a graph, with the cables as numbered edges.

use std::f64::consts::TAU;

use js_sys::Math;
use yew::prelude::*;

use super::drawing::kind_class;
use crate::service::cables::{Plug, Unpacked};

const MOST_KINDS: usize = 12;

/// `first` is the place in the solution of the first cable shown.
pub fn graph(unpacked: &Unpacked, first: usize) -> Html {
    let kinds = &unpacked.kinds;
    if !(1..=MOST_KINDS).contains(&kinds.len()) {
        return Html::default();
    }
    // The browser's sine, since Rust's would add to the download.
    let outward = |node: usize| {
        let angle = TAU * (node as f64 - 0.5) / kinds.len() as f64;
        (Math::sin(angle) as f32, Math::cos(angle) as f32)
    };
    let place = |node: usize| {
        let (sin, cos) = outward(node);
        (105.0 * sin, -105.0 * cos)
    };
    let node = |plug: Plug| kinds.iter().position(|kind| kind.0 == plug.kind()).unwrap_or(0);
    let pairs: Vec<[usize; 2]> =
        unpacked.solution.iter().map(|(_, shown)| shown.cable.ends.map(node)).collect();
    let label = |class: &'static str, (x, y): (f32, f32), r: &'static str, text: String| {
        html!(
            <g {class} transform={format!("translate({} {})", x as i32, y as i32)}>
                <circle {r} />
                <text>{ text }</text>
            </g>
        )
    };
    let edges = pairs.iter().enumerate().map(|(index, &[from, to])| {
        // Cables between the same two kinds bow apart.
        let is_twin = |other: &&[usize; 2]| **other == [from, to] || **other == [to, from];
        let (before, all) = (
            pairs[..index].iter().filter(is_twin).count() as f32,
            pairs.iter().filter(is_twin).count() as f32,
        );
        let ((x, y), (to_x, to_y)) = (place(from.min(to)), place(from.max(to)));
        let (d, middle) = if from == to {
            let ((sin, cos), reach) = (outward(from), 52.0 + 20.0 * before.min(2.0));
            let (out_x, out_y) = (sin * reach * 1.33, -cos * reach * 1.33);
            let point = |side: f32| {
                format!(
                    "{} {}",
                    (x + out_x + side * out_y * 0.6) as i32,
                    (y + out_y - side * out_x * 0.6) as i32
                )
            };
            (
                format!("M{0} {1}C{2} {3} {0} {1}", x as i32, y as i32, point(1.0), point(-1.0)),
                (x + sin * reach, y - cos * reach),
            )
        } else {
            let (bow, along) =
                ((before - (all - 1.0) / 2.0) * 0.3_f32.min(1.0 / all), 0.38 + 0.08 * (index % 2) as f32);
            let bend = ((x + to_x) / 2.0 + bow * (to_y - y), (y + to_y) / 2.0 - bow * (to_x - x));
            let at = |a: f32, b: f32, c: f32| {
                (1.0 - along).powi(2) * a + 2.0 * along * (1.0 - along) * b + along * along * c
            };
            (
                format!(
                    "M{} {}Q{} {} {} {}",
                    x as i32, y as i32, bend.0 as i32, bend.1 as i32, to_x as i32, to_y as i32
                ),
                (at(x, bend.0, to_x), at(y, bend.1, to_y)),
            )
        };
        let class = if unpacked.solution[index].0.is_multiple_of(2) { "edge" } else { "edge other" };
        (html!(<path {class} {d} />), label(class, middle, "10", (first + index + 1).to_string()))
    });
    let (lines, numbers): (Vec<Html>, Vec<Html>) = edges.unzip();
    let nodes = kinds.iter().enumerate().map(|(node, (kind, name))| html!(
        <g class={kind_class(*kind)}>{ label("node", place(node), "27", name.chars().take(9).collect()) }</g>
    ));
    html! {
        <figure>
            <svg
                class="graph"
                viewBox="-200 -200 400 400"
                role="img"
                aria-label="The kinds of plug, joined by the cables in the order of the solution"
            >
                { for lines }
                { for nodes }
                { for numbers }
            </svg>
            <figcaption class="hint">
                { "Each kind of plug is a place, and each cable a road between two. A strand is a walk that takes every road once: follow the numbers. It arrives at a place by one gender and leaves by the other, so only its two ends can be unmatched." }
            </figcaption>
        </figure>
    }
}
