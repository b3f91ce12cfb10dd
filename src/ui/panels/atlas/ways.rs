//! The path to a square, drawn over the board and put into words.

use std::{collections::BTreeSet, iter};

use yew::prelude::*;

use crate::{
    board::{Size, Square, Vector},
    pieces::ways::{Need, Way, Ways},
    service::piece::{PieceView, WaysRequest},
    ui::{
        components::marks::Sign,
        jobs::{Answered, Job},
    },
    words::list,
};

/// `None` unless a move ends on the square, or takes the man there.
pub fn request(view: &PieceView, from: Square, to: Square) -> Option<WaysRequest> {
    let pattern = view.pattern(from);
    let is_target = pattern.targets.iter().any(|target| target.square == to);
    let has_ways = is_target || pattern.victims(from).any(|(victim, _)| victim == to);
    has_ways.then(|| WaysRequest { betza: view.betza.clone(), men: view.men.clone(), from, to })
}

/// The top left corner of a square, with 100 to a square.
pub fn corner(size: Size, square: Square) -> (i32, i32) {
    (100 * i32::from(square.file), 100 * i32::from(size.ranks() - 1 - square.rank))
}

fn line(size: Size, from: Square, way: &Way, ways: &Ways) -> String {
    let squares: Vec<Square> =
        iter::once(from).chain(way.passed.iter().map(|&(square, _)| square)).chain([way.to]).collect();
    let segment = |pair: &[Square]| {
        let [(x, y), (to_x, to_y)] = [pair[0], pair[1]].map(|square| corner(size, square));
        let leap @ Vector { x: across, y: up } = ways.leap(pair[0], pair[1]);
        let (across, down) = (100 * i32::from(across), -100 * i32::from(up));
        let leaving = format!("M{} {}l{across} {down}", x + 50, y + 50);
        // Round a cylinder it leaves by one edge, and comes in by the other.
        let arriving = format!("M{} {}l{} {}", to_x + 50, to_y + 50, -across, -down);
        if leap == pair[1] - pair[0] { leaving } else { leaving + &arriving }
    };
    squares.windows(2).map(segment).collect()
}

/// SVG over the whole board.
pub fn drawing(job: &Job<Answered<WaysRequest>>) -> Html {
    let Some((WaysRequest { men, from, .. }, ways)) = job.done().and_then(Answered::success) else {
        return Html::default();
    };
    let size = men.size();
    let on = |squares: BTreeSet<Square>, drawing: Html| {
        let placed = |square| {
            let (x, y) = corner(size, square);
            html!(<g transform={format!("translate({x} {y})")}>{ drawing.clone() }</g>)
        };
        squares.into_iter().map(placed).collect::<Html>()
    };
    let needing = |need| ways.shown.iter().flat_map(|way| way.needing(need)).collect();
    let ends = ways.shown.iter().map(|way| way.to).collect();
    let d: String = ways.shown.iter().map(|way| line(size, *from, way, ways)).collect();
    html! {
        <g class="way">
            { on(needing(Need::Victim), Sign::PathTakes.drawing()) }
            <path class="line" {d} />
            { on(needing(Need::Empty), Sign::CanBlock.drawing()) }
            { on(ends, html!(<circle class="end" cx="50" cy="50" r="12" />)) }
        </g>
    }
}

/// Those that its drawing has.
pub fn signs(job: &Job<Answered<WaysRequest>>) -> impl Iterator<Item = Sign> {
    let ways = job.done().and_then(Answered::ok).into_iter().flat_map(|ways| &ways.shown);
    let of_need = |&(_, need): &(Square, Need)| match need {
        Need::Empty => Some(Sign::CanBlock),
        Need::Victim => Some(Sign::PathTakes),
        Need::Hurdle | Need::Nothing => None,
    };
    ways.flat_map(move |way| way.passed.iter().filter_map(of_need).chain([Sign::Path]))
}

fn way_in_words(way: &Way) -> String {
    let part = |need, before: &str, after: &str| {
        let squares: Vec<String> = way.needing(need).map(|square| square.to_string()).collect();
        (!squares.is_empty()).then(|| format!("{before} {}{after}", list(squares, "and")))
    };
    let parts = [
        part(Need::Victim, "taking", ""),
        part(Need::Hurdle, "hopping over", ""),
        part(Need::Empty, "by", ", where a man would block it"),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let how = if parts.is_empty() { "by a way that no man can block".to_owned() } else { parts.join(", ") };
    format!("to {} {how}", way.to)
}

pub fn in_words(job: &Job<Answered<WaysRequest>>) -> Option<String> {
    let ways = job.done()?.ok()?;
    let each: Vec<String> = ways.shown.iter().map(way_in_words).collect();
    let more = if ways.has_more { " It has more paths than these." } else { "" };
    Some(format!("It goes {}.{more}", each.join("; or ")))
}
