//! The endgame solver: a table of pieces, one endgame to play out, and the census.

mod census;
mod charts;
mod forces;
mod play;
mod scatter;
mod study;
mod table;

use yew::prelude::*;

use crate::{
    service::endgame::Verdict,
    ui::{
        components::{controls::switch, feedback::notices},
        route::{Choice, Link, Page, Route},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Table,
    Endgame,
    Census,
}

const VIEWS: [Choice<View>; 3] = [
    ("table", "Lone pieces", View::Table),
    ("endgame", "One endgame", View::Endgame),
    ("census", "Census", View::Census),
];

/// The link to king and piece against king.
fn endgame_of(betza: &str) -> String {
    Route::new("endgames").with("white", betza).href()
}

fn in_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::General => "wins in general",
        Verdict::Sometimes => "wins only from some positions",
        Verdict::Never => "cannot force mate",
    }
}

fn longest(moves: u32) -> String {
    if moves == 0 { "none".to_owned() } else { crate::words::count(moves, "move") }
}

/// A time as a person would say it.
fn duration(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{} ms", (seconds * 1000.0).ceil() as u32)
    } else {
        format!("{} s", crate::words::decimal(seconds, 1))
    }
}

#[component]
pub fn Endgames(page: &Page) -> Html {
    let mut link = Link::new(&page.route);
    let has_forces = page.route.get("view").is_none() && page.route.get("white").is_some();
    let view = if has_forces { View::Endgame } else { link.choice("view", &VIEWS) };
    // Once started, the census is kept while the user looks at one of its endgames.
    let has_census = use_mut_ref(|| false);
    *has_census.borrow_mut() |= view == View::Census;
    let choose = page.navigator.step(|route, view| {
        route.set("view", view);
        route.remove(&["sort", "page"]);
    });
    html! {
        <>
            { switch("What to solve", &VIEWS, view, &choose) }
            { notices(&link.complaints) }
            if view == View::Table { <table::Table ..page.clone() /> }
            if view == View::Endgame { <study::Study ..page.clone() /> }
            if *has_census.borrow() { <census::Census page={page.clone()} is_shown={view == View::Census} /> }
        </>
    }
}
