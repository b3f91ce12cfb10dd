//! The text, how it is read, and what came of reading it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    choices::Source,
    games::GameList,
    jobs::Jobs,
    marked::MarkedText,
    proofing::doubt_at,
    remarks::{Remarks, stray_lines},
    setup::StartPosition,
    state::{Action, State},
};
use crate::{
    fault::{Edit, Span},
    service::notation::convert::{Conversion, ConvertRequest},
    ui::{
        components::{
            choosers::menu,
            editor::{self, Change, Editor, Selection},
            feedback::refusal,
            progress::{job_status, status},
        },
        documents::OpenText,
        jobs::Answered,
        state::{Choice, Store},
    },
};

/// Says what was recognised, and lets the user overrule it.
fn source_menu(Store { state, dispatch, .. }: &Store<State>, conversion: Option<&Conversion>) -> Html {
    let recognised = conversion
        .filter(|conversion| state.source == Source::Recognised && !conversion.games.is_empty())
        .map(|conversion| Source::from(conversion.notation));
    let options = Source::ALL.iter().map(|&source| match (source, recognised) {
        (Source::Recognised, Some(found)) => (source, format!("{} (recognised)", found.label())),
        _ => (source, source.label().to_owned()),
    });
    menu("Read as", options, &state.source, dispatch.on(Action::ReadAs))
}

fn scan_offer(store: &Store<State>) -> Html {
    html! {
        <p class="notice row">
            { "Many moves are damaged, as in the raw text of a scan." }
            <button class="primary" onclick={store.dispatch.always(Action::ReadAs(Source::Scan))}>
                { "Read as scanned text" }
            </button>
        </p>
    }
}

/// The list of games if there are several, and a refusal if a text has none.
fn games_found(
    Store { state, dispatch, .. }: &Store<State>,
    answered: &Answered<ConvertRequest>,
    is_whole: bool,
) -> Html {
    let Some(conversion) = answered.ok() else { return Html::default() };
    match state.shown_game(conversion) {
        Some(chosen) if conversion.games.len() > 1 => {
            html!(
                <GameList
                    answered={answered.clone()}
                    {chosen}
                    listed={state.listed}
                    dispatch={dispatch.clone()}
                />
            )
        }
        None if is_whole && !answered.request().text.trim().is_empty() => {
            refusal("No game was found. No line holds moves such as 1. e4 e5 or 1. P-K4 P-K4.")
        }
        _ => Html::default(),
    }
}

/// Places hold only in the text that was read, so this and the next wait for an answer that is current.
fn show_in_text(selection: UseStateHandle<Option<Selection>>, is_current: bool) -> Callback<Span> {
    Callback::from(move |span: Span| {
        if is_current {
            selection.set(Some(Selection::after(selection.as_ref(), span)));
        }
    })
}

pub fn edit_text(open: &OpenText, jobs: &Jobs) -> Option<Callback<Edit>> {
    let text = jobs.current_game().and(open.usable())?;
    Some(open.on_change.reform(move |edit: Edit| Change::Edited(Rc::new(edit.apply(&text)))))
}

/// Draws the text and its settings, and keeps the user's last wish to see a place in it.
#[hook]
pub fn use_input_section(store: &Store<State>, open: &OpenText, jobs: &Jobs) -> Html {
    let selection = use_state(|| None::<Selection>);
    let stop = jobs.current_game().and_then(|game| game.stop.as_ref());
    let doubt = jobs.current_game().and_then(|game| doubt_at(game, store.state.shown_ply(game)));
    let editor = editor::Props {
        mark: doubt.map(|doubt| doubt.printed.clone()).or(stop.map(|stop| stop.fault.span.clone())),
        select: (*selection).clone(),
        ..open.editor("Your game or page")
    };
    let on_show = show_in_text(selection.clone(), jobs.current_game().is_some());
    let on_show_stray = show_in_text(selection, jobs.text.done().is_some());
    let on_repair = edit_text(open, jobs).unwrap_or_default();
    html! {
        <>
            <section class="source" aria-label="Input">
                <Editor ..editor />
                if let Some(too_long) = open.too_long() { { refusal(too_long) } }
                { jobs.scan.as_ref().map_or_else(|| job_status(&jobs.text), status) }
                if jobs.conversion().is_some_and(|conversion| conversion.looks_scanned) {
                    { scan_offer(store) }
                }
                if let Some(answered) = jobs.game.shown() {
                    <Remarks
                        answered={answered.clone()}
                        {on_show}
                        {on_repair}
                        dispatch={store.dispatch.clone()}
                    />
                }
                if let Some(answered) = jobs.text.shown() {
                    { games_found(store, answered, jobs.scan.is_none()) }
                    { stray_lines(answered, &on_show_stray) }
                }
                if let Some(answered) = jobs.game.shown() {
                    <MarkedText answered={answered.clone()} />
                }
            </section>
            <section class="reading" aria-label="How the text is read">
                { source_menu(store, jobs.conversion()) }
                <StartPosition ..store.clone() />
                if let Some(bad_start) = jobs.text.shown().and_then(Answered::err) { { refusal(bad_start) } }
                { open.documents.clone() }
            </section>
        </>
    }
}
