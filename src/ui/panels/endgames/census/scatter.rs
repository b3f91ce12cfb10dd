//! The census as a scatter plot: mobility across, the longest mate up, the share won as colour.

use std::{fmt::Write, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use crate::service::{census::Entry, endgame::Verdict};

const WIDTH: i32 = 640;
const HEIGHT: i32 = 440;
const LEFT: i32 = 44;
const BOTTOM: i32 = HEIGHT - 50;

/// The classes of point, from no win to every position won.
const SHARES: [&str; 4] = ["none won", "under 90% won", "90% or more", "all won"];

fn share(entry: &Entry) -> usize {
    match entry.verdict {
        Verdict::Never => 0,
        Verdict::Sometimes => 1,
        Verdict::General => 2 + usize::from(entry.wins == entry.legal),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entries: Rc<Vec<Entry>>,
    pub named: Vec<(String, Entry)>,
    pub chosen: Option<Entry>,
    pub on_choose: Callback<u16>,
}

#[component]
pub fn Scatter(Props { entries, named, chosen, on_choose }: &Props) -> Html {
    let plot = use_node_ref();
    let round_up = |most: Option<i32>| (most.unwrap_or(0) / 10 + 1) * 10;
    let (across, up) = (
        round_up(entries.iter().map(|entry| entry.mobility() as i32).max()),
        round_up(entries.iter().map(|entry| entry.longest.into()).max()),
    );
    let x = move |mobility: f32| LEFT + (mobility * (WIDTH - LEFT - 14) as f32 / across as f32) as i32;
    let y = move |longest: i32| BOTTOM - 8 - longest * (BOTTOM - 22) / up;
    let place = move |entry: &Entry| (x(entry.mobility()), y(entry.longest.into()));
    // Thousands of pieces share a spot, and each spot is drawn once.
    let (mut paths, mut drawn) = (SHARES.map(|_| String::new()), vec![0_u8; (WIDTH * HEIGHT) as usize]);
    for entry in entries.iter() {
        let ((x, y), share) = (place(entry), share(entry));
        let spot = &mut drawn[(y * WIDTH + x / 2 * 2) as usize];
        if *spot & 1 << share == 0 {
            *spot |= 1 << share;
            let _ = write!(paths[share], "M{x} {y}h0");
        }
    }
    // A name is left out where it would run into another.
    let mut labels: Vec<(i32, i32, i32, &str)> = Vec::new();
    for (name, entry) in named.iter().filter(|(_, entry)| {
        entries.binary_search_by_key(&entry.definition, |known| known.definition).is_ok()
    }) {
        let ((x, y), width) = (place(entry), 10 * name.len() as i32 + 14);
        if labels.iter().all(|other| (other.1 - y).abs() > 24 || other.0 > x + width || x > other.0 + other.2)
        {
            labels.push((x, y, width, name));
        }
    }
    let onclick = {
        let (plot, entries, on_choose) = (plot.clone(), entries.clone(), on_choose.clone());
        move |event: MouseEvent| {
            let Some(frame) = plot.cast::<Element>().map(|plot| plot.get_bounding_client_rect()) else {
                return;
            };
            let scaled =
                |at: i32, from: f64| ((f64::from(at) - from) * f64::from(WIDTH) / frame.width()) as i32;
            let (x, y) = (scaled(event.client_x(), frame.left()), scaled(event.client_y(), frame.top()));
            let nearest =
                entries.iter().min_by_key(|entry| (place(entry).0 - x).pow(2) + (place(entry).1 - y).pow(2));
            nearest.into_iter().for_each(|entry| on_choose.emit(entry.definition));
        }
    };
    let text = |class: &'static str, x: i32, y: i32, text: String| {
        html!(<text {class} x={x.to_string()} y={y.to_string()}>{ text }</text>)
    };
    let ring = |class: &'static str, (x, y): (i32, i32), r: &'static str| {
        html!(<circle {class} cx={x.to_string()} cy={y.to_string()} {r} />)
    };
    html! {
        <figure>
            <svg
                class="scatter"
                ref={plot}
                viewBox={format!("0 0 {WIDTH} {HEIGHT}")}
                {onclick}
                role="img"
                aria-label="Scatter plot of mobility against longest mate. The table holds the same figures."
            >
                { for (0..=up).step_by(10).map(|tick| html!(<><path class="rule" d={format!("M{LEFT} {}H{WIDTH}", y(tick))} />{ text("tick", LEFT - 16, y(tick), tick.to_string()) }</>)) }
                { for (0..=across).step_by(10).map(|tick| text("tick", x(tick as f32), BOTTOM + 12, tick.to_string())) }
                { text("tick", WIDTH / 2, HEIGHT - 12, "mean moves from a square".to_owned()) }
                { text("tick end", WIDTH - 4, 30, "↑ longest mate, in moves".to_owned()) }
                { for paths.into_iter().enumerate().rev().map(|(share, d)| html!(<path class={format!("points share-{share}")} {d} />)) }
                { for labels.iter().map(|&(x, y, _, name)| html!(<>{ ring("named", (x, y), "4") }{ text("tag", x + 7, y - 8, name.to_owned()) }</>)) }
                { chosen.as_ref().map(|entry| ring("chosen", place(entry), "10")) }
            </svg>
            <ul class="legend">
                { for SHARES.iter().enumerate().map(|(share, name)| html!(<li><span class={format!("dot share-{share}")} />{ *name }</li>)) }
            </ul>
        </figure>
    }
}
