//! The census as a scatter plot: mobility across, the longest mate up, the share won as colour.

use std::{collections::BTreeSet, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use crate::endgame::{
    Verdict,
    census::{Definition, Entry},
};

const WIDTH: i32 = 640;
const HEIGHT: i32 = 440;
const LEFT: i32 = 44;
const BOTTOM: i32 = HEIGHT - 50;
/// Between two ticks of either axis.
const TICK: usize = 10;
const DESCRIPTION: &str = "Scatter plot of mobility against longest mate. The table holds the same figures.";

/// How many of its positions a piece wins.
#[derive(Clone, Copy, PartialEq)]
enum Share {
    None,
    Some,
    Most,
    All,
}

impl Share {
    const EACH: [Self; 4] = [Self::None, Self::Some, Self::Most, Self::All];

    fn of(entry: &Entry) -> Self {
        match entry.verdict {
            Verdict::Never => Self::None,
            Verdict::Sometimes => Self::Some,
            Verdict::General if entry.wins < entry.legal => Self::Most,
            Verdict::General => Self::All,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::None => "share-none",
            Self::Some => "share-some",
            Self::Most => "share-most",
            Self::All => "share-all",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::None => "none won",
            Self::Some => "under 90% won",
            Self::Most => "90% or more",
            Self::All => "all won",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    x: i32,
    y: i32,
}

impl Point {
    fn text(self, class: &'static str, text: impl Into<Html>) -> Html {
        html!(<text {class} x={self.x.to_string()} y={self.y.to_string()}>{ text.into() }</text>)
    }

    fn ring(self, class: &'static str, r: &'static str) -> Html {
        html!(<circle {class} cx={self.x.to_string()} cy={self.y.to_string()} {r} />)
    }
}

/// The greatest value on each axis.
#[derive(Clone, Copy)]
struct Axes {
    mobility: i32,
    longest: i32,
}

impl Axes {
    fn around(entries: &[Entry]) -> Self {
        let next_tick = |value: fn(&Entry) -> i32| {
            (entries.iter().map(value).max().unwrap_or(0) / TICK as i32 + 1) * TICK as i32
        };
        Self {
            mobility: next_tick(|entry| entry.mobility() as i32),
            longest: next_tick(|entry| entry.longest.into()),
        }
    }

    fn x(self, mobility: f32) -> i32 {
        LEFT + (mobility * (WIDTH - LEFT - 14) as f32 / self.mobility as f32) as i32
    }

    fn y(self, longest: i32) -> i32 {
        BOTTOM - 8 - longest * (BOTTOM - 22) / self.longest
    }

    fn place(self, entry: &Entry) -> Point {
        Point { x: self.x(entry.mobility()), y: self.y(entry.longest.into()) }
    }

    fn draw(self) -> Html {
        let rules = (0..=self.longest).step_by(TICK).map(|tick| {
            let y = self.y(tick);
            let number = Point { x: LEFT - 16, y }.text("tick", tick);
            html!(<><path class="rule" d={format!("M{LEFT} {y}H{WIDTH}")} />{ number }</>)
        });
        let tick_across = |tick| Point { x: self.x(tick as f32), y: BOTTOM + 12 }.text("tick", tick);
        let across = Point { x: WIDTH / 2, y: HEIGHT - 12 }.text("tick", "mean moves from a square");
        let up = Point { x: WIDTH - 4, y: 30 }.text("tick end", "↑ longest mate, in moves");
        html!(<>{ for rules }{ for (0..=self.mobility).step_by(TICK).map(tick_across) }{ across }{ up }</>)
    }
}

/// Thousands of pieces share a spot, and each spot is drawn once.
fn points(entries: &[Entry], axes: Axes, share: Share) -> Html {
    let spots: BTreeSet<Point> =
        entries.iter().filter(|entry| Share::of(entry) == share).map(|entry| axes.place(entry)).collect();
    let d: String = spots.into_iter().map(|Point { x, y }| format!("M{x} {y}h0")).collect();
    html!(<path class={classes!("points", share.class())} {d} />)
}

struct Label<'a> {
    at: Point,
    name: &'a str,
}

impl Label<'_> {
    fn right(&self) -> i32 {
        self.at.x + 10 * self.name.len() as i32 + 14
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.at.y - other.at.y).abs() <= 24 && self.at.x <= other.right() && other.at.x <= self.right()
    }

    fn draw(&self) -> Html {
        let name = Point { x: self.at.x + 7, y: self.at.y - 8 }.text("tag", self.name);
        html!(<>{ self.at.ring("named", "4") }{ name }</>)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// In the order of their definitions.
    pub entries: Rc<Vec<Entry>>,
    pub named: Vec<(String, Entry)>,
    pub chosen: Option<Entry>,
    pub on_choose: Callback<Definition>,
}

/// A name is left out where it would run into another.
fn labels(Props { entries, named, .. }: &Props, axes: Axes) -> Html {
    let mut labels: Vec<Label> = Vec::new();
    for (name, entry) in named {
        let label = Label { at: axes.place(entry), name };
        let is_plotted =
            entries.binary_search_by_key(&entry.definition, |plotted| plotted.definition).is_ok();
        if is_plotted && !labels.iter().any(|other| other.overlaps(&label)) {
            labels.push(label);
        }
    }
    labels.iter().map(Label::draw).collect()
}

/// The piece nearest to a click.
fn nearest(event: &MouseEvent, plot: &NodeRef, entries: &[Entry], axes: Axes) -> Option<Definition> {
    let frame = plot.cast::<Element>()?.get_bounding_client_rect();
    let scaled = |at: i32, from: f64| ((f64::from(at) - from) * f64::from(WIDTH) / frame.width()) as i32;
    let click = Point { x: scaled(event.client_x(), frame.left()), y: scaled(event.client_y(), frame.top()) };
    let distance = |Point { x, y }| (x - click.x).pow(2) + (y - click.y).pow(2);
    entries.iter().min_by_key(|entry| distance(axes.place(entry))).map(|entry| entry.definition)
}

#[component]
pub fn Scatter(props: &Props) -> Html {
    let plot = use_node_ref();
    let axes = Axes::around(&props.entries);
    let onclick = {
        let plot = plot.clone();
        let entries = props.entries.clone();
        let on_choose = props.on_choose.clone();
        move |event| {
            if let Some(definition) = nearest(&event, &plot, &entries, axes) {
                on_choose.emit(definition);
            }
        }
    };
    let legend = Share::EACH
        .map(|share| html!(<li><span class={classes!("dot", share.class())} />{ share.name() }</li>));
    html! {
        <figure>
            <svg
                class="scatter"
                ref={plot}
                viewBox={format!("0 0 {WIDTH} {HEIGHT}")}
                {onclick}
                role="img"
                aria-label={DESCRIPTION}
            >
                { axes.draw() }
                { for Share::EACH.into_iter().rev().map(|share| points(&props.entries, axes, share)) }
                { labels(props, axes) }
                if let Some(entry) = &props.chosen { { axes.place(entry).ring("chosen", "10") } }
            </svg>
            <ul class="legend">{ for legend }</ul>
        </figure>
    }
}
