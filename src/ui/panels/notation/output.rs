//! The converted text, to read, copy or download, and the menus that say how it is written.

use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    notation::{Language, Layout, Status, Target},
    service::notation::{
        convert::{ConvertRequest, Export},
        totals::Totals,
    },
    ui::{
        browser::download::download,
        components::{
            choosers::{choice_menu, menu},
            copy::CopyButton,
            prose::hint,
        },
        jobs::{Answered, Job},
        state::{Choice, Store},
    },
    words::{count, thousands},
};

/// How many bytes of the result are put on the page.
const SHOWN: usize = 30_000;

fn is_pgn(answered: &Answered<ConvertRequest>) -> bool {
    answered.ok().is_some_and(|conversion| conversion.format.target == Target::Pgn)
}

fn text_of(answered: &Answered<ConvertRequest>) -> &str {
    answered.ok().map_or("", |conversion| &conversion.output)
}

fn save(answered: &Answered<ConvertRequest>) {
    if is_pgn(answered) {
        download("games.pgn", "application/x-chess-pgn", text_of(answered));
    } else {
        download("games.txt", "text/plain", text_of(answered));
    }
}

fn export_buttons(answered: &Answered<ConvertRequest>, is_current: bool, is_partial: bool) -> Html {
    let copied = answered.clone();
    let saved = answered.clone();
    let onclick = move |_| save(&saved);
    let label = match written(answered).map(|totals| totals.stuck) {
        _ if is_partial && is_current => "Download this part".to_owned(),
        None | Some(0) => "Download".to_owned(),
        Some(stuck) => format!("Download ({} stuck)", thousands(stuck)),
    };
    html! {
        <>
            <CopyButton label="Copy" disabled={!is_current} text={move |()| text_of(&copied).to_owned()} />
            <button class="primary" disabled={!is_current} {onclick}>{ label }</button>
        </>
    }
}

/// The games that the result holds.
fn written(answered: &Answered<ConvertRequest>) -> Option<Totals> {
    let statuses = answered.ok()?.games.iter().map(|game| game.status);
    Some(statuses.filter(|&status| answered.request().export.includes(status)).collect())
}

/// Whether a text has several games, and not all are clean.
fn is_mixed(answered: &Answered<ConvertRequest>) -> bool {
    let games = answered.ok().map_or(&[][..], |conversion| &conversion.games);
    games.len() > 1 && games.iter().any(|game| game.status != Status::Clean)
}

/// What is taken away must not pass for more than it is.
fn gaps(answered: &Answered<ConvertRequest>) -> Option<String> {
    let written = written(answered)?;
    let left_out = answered.ok()?.games.len() - written.games();
    let games_are = |games| format!("{} {}", count(games, "game"), if games == 1 { "is" } else { "are" });
    if left_out > 0 {
        Some(format!("{} not clean, and left out.", games_are(left_out)))
    } else if written.stuck > 0 {
        Some(format!(
            "{} stuck. A comment marks the fault, and holds the unread text.",
            games_are(written.stuck)
        ))
    } else {
        None
    }
}

fn spelling_menus(Store { state, dispatch, .. }: &Store<State>) -> Html {
    let spelling = state.spelling;
    html! {
        <>
            { choice_menu("Style", spelling.style, dispatch.on(Action::SetStyle)) }
            { choice_menu("Language", spelling.language, dispatch.on(Action::SetLanguage)) }
            if spelling.language == Language::English {
                { choice_menu("Knight", spelling.knight, dispatch.on(Action::SetKnight)) }
            }
        </>
    }
}

fn menus(store: &Store<State>, is_pgn: bool, is_mixed: bool) -> Html {
    let Store { state, dispatch, .. } = store;
    let layouts = Layout::ALL.iter().filter(|&&layout| !is_pgn || layout != Layout::Columns);
    let layouts = layouts.map(|&layout| (layout, layout.label().to_owned()));
    html! {
        <div class="row">
            { choice_menu("Write", state.destination, dispatch.on(Action::WriteAs)) }
            { menu("Layout", layouts, &state.layout, dispatch.on(Action::SetLayout)) }
            if is_mixed || state.export != Export::All {
                { choice_menu("Export", state.export, dispatch.on(Action::Export)) }
            }
            if !is_pgn {
                { spelling_menus(store) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub job: Job<Answered<ConvertRequest>>,
    /// Whether a scan is not decoded to its end.
    pub is_partial: bool,
}

#[component]
pub fn Output(Props { store, job, is_partial }: &Props) -> Html {
    let is_current = job.done().is_some();
    let is_pgn = job.shown().is_some_and(is_pgn);
    let heading = match job.shown().and_then(Answered::ok) {
        None => "Result",
        Some(_) if is_pgn => "PGN",
        Some(_) => "Descriptive",
    };
    let text = job.shown().map_or("", text_of);
    let start = text[..text.floor_char_boundary(SHOWN)].trim_end();
    html! {
        <section class="result" aria-label="Result" aria-busy={(!is_current).to_string()}>
            <div class="heading">
                <h2>{ heading }</h2>
                if let Some(answered) = job.shown().filter(|_| !text.is_empty()) {
                    { export_buttons(answered, is_current, *is_partial) }
                }
            </div>
            { menus(store, is_pgn, job.shown().is_some_and(is_mixed)) }
            { job.shown().and_then(gaps).map(hint).unwrap_or_default() }
            if *is_partial && is_current { { hint("Only the first part of the text is read so far.") } }
            <pre tabindex="0" role="region" aria-label="Converted text">{ start }</pre>
            if text.len() > SHOWN {
                <p class="hint">{ "This is only the start. Copy and Download give all of it." }</p>
            }
        </section>
    }
}
