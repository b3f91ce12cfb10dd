//! A plot of a measurement's value and interval, as the games add up.

use yew::prelude::*;

use crate::{service::trials::Reading, words::thousands};

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 130.0;
const LEFT: f64 = 26.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = HEIGHT - 18.0;
/// In pawns: how far from the latest value the axis goes, at least.
const REACH: f64 = 1.5;

pub fn plot(readings: &[Reading], estimate: Option<f32>) -> Html {
    let Some(last) = readings.last() else { return Html::default() };
    let estimate = estimate.map(f64::from);
    let marked = [last.pawns.value - REACH, last.pawns.value + REACH, last.pawns.low, last.pawns.high];
    let marked = || marked.into_iter().chain(estimate);
    let least = marked().fold(f64::MAX, f64::min).floor();
    let most = marked().fold(f64::MIN, f64::max).ceil();
    let x = |games: usize| (LEFT + (WIDTH - LEFT) * games as f64 / last.games as f64) as i32;
    let y =
        |pawns: f64| (BOTTOM - (BOTTOM - TOP) * (pawns.clamp(least, most) - least) / (most - least)) as i32;
    let points = |of: fn(&Reading) -> f64| {
        readings.iter().map(move |reading| format!("{},{} ", x(reading.games), y(of(reading))))
    };
    let band: String =
        points(|reading| reading.pawns.high).chain(points(|reading| reading.pawns.low).rev()).collect();
    let line: String = points(|reading| reading.pawns.value).collect();
    let across = |pawns: f64| format!("M{} {}H{}", x(0), y(pawns), x(last.games));
    let tick = |pawns: i32| {
        html!(
            <>
                <path class="grid" d={across(pawns.into())} />
                <text x="12" y={y(pawns.into()).to_string()}>{ pawns }</text>
            </>
        )
    };
    let ticks = (least as i32..=most as i32).step_by((most - least) as usize / 6 + 1);
    let foot = (HEIGHT as i32 - 7).to_string();
    html! {
        <figure class="narrowing">
            <svg
                viewBox={format!("0 0 {} {}", WIDTH as i32, HEIGHT as i32)}
                role="img"
                aria-label="The value and its interval, by the games played"
            >
                { for ticks.map(tick) }
                <polygon points={band} />
                <polyline points={line} />
                if let Some(estimate) = estimate { <path class="estimate" d={across(estimate)} /> }
                <text x={x(0).to_string()} y={foot.clone()}>{ "0" }</text>
                <text class="end" x={x(last.games).to_string()} y={foot}>
                    { thousands(last.games) }
                    { " games" }
                </text>
            </svg>
            <figcaption class="hint">
                { "Pawns, with the 95% interval. The dashed line is the estimate." }
            </figcaption>
        </figure>
    }
}
