//! The kinds of plug as a graph, with the cables as numbered edges.

use std::{f32::consts::TAU, fmt};

use yew::prelude::*;

use super::drawing::kind_class;
use crate::service::cables::{CableView, NamedKind, SolutionView};

const MOST_KINDS: usize = 12;
/// Of the circle on which the kinds stand.
const RADIUS: f32 = 105.0;
const MOST_LETTERS: usize = 9;

const CAPTION: &str = "Each kind of plug is a place, and each cable a road between two. A strand is a walk \
    that takes every road once: follow the numbers. It arrives at a place by one gender and leaves by the \
    other, so only its two ends can be unmatched.";

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

impl Point {
    const CENTRE: Self = Self { x: 0.0, y: 0.0 };

    fn moved(self, way: Self, times: f32) -> Self {
        Self { x: self.x + way.x * times, y: self.y + way.y * times }
    }

    fn way_to(self, other: Self) -> Self {
        other.moved(self, -1.0)
    }

    fn part_way_to(self, other: Self, share: f32) -> Self {
        self.moved(self.way_to(other), share)
    }

    fn turned_left(self) -> Self {
        Self { x: self.y, y: -self.x }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.x as i32, self.y as i32)
    }
}

/// The two nodes that a cable joins, in their order round the circle.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    low: usize,
    high: usize,
}

/// An edge's line as path data, and the place of its number.
struct Curve {
    path: String,
    label_at: Point,
}

/// The kinds, evenly round a circle.
struct Nodes<'a>(&'a [NamedKind]);

impl Nodes<'_> {
    fn outward(&self, node: usize) -> Point {
        let (sin, cos) = (TAU * (node as f32 - 0.5) / self.0.len() as f32).sin_cos();
        Point { x: sin, y: -cos }
    }

    fn place(&self, node: usize) -> Point {
        Point::CENTRE.moved(self.outward(node), RADIUS)
    }

    fn edge(&self, CableView { cable, .. }: &CableView) -> Edge {
        let [left, right] = cable.plugs().map(|plug| {
            self.0.iter().position(|own| own.kind == plug.kind()).expect("a page names all its kinds")
        });
        Edge { low: left.min(right), high: left.max(right) }
    }

    /// Cables between the same two kinds bow apart, and their numbers are staggered.
    fn curve(&self, edges: &[Edge], index: usize) -> Curve {
        let edge = edges[index];
        let twins_in = |edges: &[Edge]| edges.iter().filter(|&&other| other == edge).count() as f32;
        let earlier = twins_in(&edges[..index]);
        let all = twins_in(edges);
        if edge.low == edge.high {
            return self.loop_at(edge.low, 52.0 + 20.0 * earlier.min(2.0));
        }
        let bow = (earlier - (all - 1.0) / 2.0) * 0.3_f32.min(1.0 / all);
        self.arc(edge, bow, if index.is_multiple_of(2) { 0.38 } else { 0.46 })
    }

    fn loop_at(&self, node: usize, reach: f32) -> Curve {
        let start = self.place(node);
        let outward = self.outward(node);
        // A cubic curve gets three quarters of the way to its control points.
        let pull = reach * 1.33;
        let control = |aside: f32| start.moved(outward, pull).moved(outward.turned_left(), aside * pull);
        Curve {
            path: format!("M{start}C{} {} {start}", control(0.6), control(-0.6)),
            label_at: start.moved(outward, reach),
        }
    }

    /// `bow` and `label_share` are shares of the edge's length.
    fn arc(&self, edge: Edge, bow: f32, label_share: f32) -> Curve {
        let from = self.place(edge.low);
        let to = self.place(edge.high);
        let bend = from.part_way_to(to, 0.5).moved(from.way_to(to).turned_left(), bow);
        let early = from.part_way_to(bend, label_share);
        let late = bend.part_way_to(to, label_share);
        Curve { path: format!("M{from}Q{bend} {to}"), label_at: early.part_way_to(late, label_share) }
    }
}

fn disc(class: &'static str, at: Point, radius: &'static str, text: String) -> Html {
    html! { <g {class} transform={format!("translate({at})")}><circle r={radius} /><text>{ text }</text></g> }
}

pub fn graph(view: &SolutionView) -> Html {
    if !(1..=MOST_KINDS).contains(&view.kinds.len()) {
        return Html::default();
    }
    let nodes = Nodes(&view.kinds);
    let edges: Vec<Edge> = view.cables.iter().map(|cable| nodes.edge(&cable.view)).collect();
    let mut lines = Vec::new();
    let mut numbers = Vec::new();
    for (index, cable) in view.cables.iter().enumerate() {
        let Curve { path, label_at } = nodes.curve(&edges, index);
        let class = if cable.strand.is_multiple_of(2) { "edge" } else { "edge other" };
        lines.push(html!(<path {class} d={path} />));
        numbers.push(disc(class, label_at, "10", (view.skipped + index + 1).to_string()));
    }
    let kinds = view.kinds.iter().enumerate().map(|(node, NamedKind { kind, name })| {
        let name = name.chars().take(MOST_LETTERS).collect();
        html!(<g class={kind_class(*kind)}>{ disc("node", nodes.place(node), "27", name) }</g>)
    });
    let label = "The kinds of plug, joined by the cables in the order of the solution";
    html! {
        <figure>
            <svg class="graph" viewBox="-200 -200 400 400" role="img" aria-label={label}>
                { for lines }
                { for kinds }
                { for numbers }
            </svg>
            <figcaption class="hint">{ CAPTION }</figcaption>
        </figure>
    }
}
