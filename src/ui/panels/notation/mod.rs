//! The notation converter: a text, its games on a board, and the text in the other notation.

mod examples;
mod games;
mod moves;
mod options;
mod output;
mod setup;
mod viewer;

use std::rc::Rc;

use yew::prelude::*;

use self::{setup::StartPosition, viewer::Viewer};
use crate::{
    fault::{Edit, Span},
    service::study::{Lesson, Study},
    ui::{
        browser::focus,
        components::{
            editor::{self, Editor, too_long},
            feedback::{FaultNote, notices, refusal, status},
        },
        draft::use_draft,
        job::use_job,
        route::{Link, Page},
    },
    words::count,
};

fn shifted(span: &Span, by: usize) -> Span {
    span.start + by..span.end + by
}

fn assumptions(lesson: &Lesson, show: &Callback<Span>) -> Html {
    const LISTED: usize = 100;
    let notes = lesson.notes.iter().take(LISTED).map(|note| {
        let span = note.span.clone();
        html!(
            <li><button class="link" onclick={show.reform(move |_| span.clone())}>{ &note.text }</button></li>
        )
    });
    html! {
        if !lesson.notes.is_empty() {
            <details class="notice" open={lesson.notes.len() <= 5}>
                <summary>{ format!("{} on this game", count(lesson.notes.len(), "note")) }</summary>
                <ul>{ for notes }</ul>
            </details>
        }
    }
}

#[component]
pub fn Converter(page: &Page) -> Html {
    let mut link = Link::new(&page.route);
    let draft = use_draft(page, &mut link, "notation", examples::EXAMPLES, |route| {
        route.remove(&["game", "ply", "fen", "from"])
    });
    let request = options::request(&page.route, &mut link, draft.text.clone());
    let refused = too_long(draft.text.len());
    let converting = use_job(Some(request.clone()).filter(|_| refused.is_none()));
    let converted = converting
        .latest
        .as_ref()
        .and_then(|latest| Some((latest.request(), latest.answer().as_ref().ok()?)));

    // The game on the board is read again on its own, for its positions and repairs.
    let total = converted.map_or(0, |(_, converted)| converted.games.len());
    let chosen = link.number("game", 1..=9_999_999).unwrap_or(1).min(total).saturating_sub(1);
    let span = converted.and_then(|(_, converted)| Some(converted.games.get(chosen)?.span.clone()));
    let studying = use_job(converted.zip(span.clone()).map(|((asked, converted), span)| Study {
        text: asked.text[span].to_owned(),
        notation: converted.notation,
        fen: asked.fen.clone(),
        spelling: asked.spelling,
    }));
    let lesson = studying.answer().and_then(Option::as_ref);
    // Places hold only while the text is the one that was read.
    let offset = span.map(|span| span.start).filter(|_| converting.is_current && studying.is_current);

    let source = use_node_ref();
    let selection = use_state(|| None::<editor::Selection>);
    let show = {
        let selection = selection.clone();
        Callback::from(move |span: Span| {
            selection.set(
                offset.map(|offset| editor::Selection::after(selection.as_ref(), shifted(&span, offset))),
            )
        })
    };
    let repair = {
        let (text, replace) = (draft.text.clone(), draft.replace.clone());
        let source = source.clone();
        Callback::from(move |edit: Edit| {
            // The button that was pressed is about to go.
            focus(&source);
            offset.inspect(|&offset| {
                replace.emit(Rc::new(Edit { span: shifted(&edit.span, offset), ..edit }.apply(&text)))
            });
        })
    };
    let stop = lesson.and_then(|lesson| lesson.stop.as_ref());
    let fault = stop.zip(studying.latest.as_ref()).map(|(stop, latest)| {
        let span = stop.fault.span.clone();
        html! {
            <FaultNote
                text={latest.request().text.clone()}
                fault={stop.fault.clone()}
                on_edit={repair}
                lettered=true
            >
                <button class="link" onclick={show.reform(move |_| span.clone())}>
                    { "Show it in the text" }
                </button>
            </FaultNote>
        }
    });
    let mark = stop.zip(offset).map(|(stop, offset)| shifted(&stop.fault.span, offset));
    let editor = editor::Props { mark, select: (*selection).clone(), ..draft.editor("Your game or page") };
    let bad_start = converting.answer().and_then(|answer| answer.as_ref().err()).cloned();
    let nothing_found = converted.is_some_and(|(asked, _)| total == 0 && !asked.text.trim().is_empty());
    html! {
        <>
            { draft.examples.clone() }
            { notices(&link.complaints) }
            <div class="notation-layout">
                <section class="source" aria-label="Input" tabindex="-1" ref={source}>
                    <Editor ..editor />
                    { refused.as_deref().map(refusal).unwrap_or_default() }
                    { options::reading(page, &request, converted.map(|(_, converted)| converted)) }
                    <StartPosition
                        navigator={page.navigator.clone()}
                        fen={request.fen.clone()}
                        refusal={bad_start}
                    />
                    { status(&converting.control) }
                    if nothing_found {
                        { refusal("No game was found. No line holds moves such as 1. e4 e5 or 1. P-K4 P-K4.") }
                    }
                    if let Some(latest) = converting.latest.clone().filter(|_| total > 1) {
                        <games::Games converted={latest} {chosen} navigator={page.navigator.clone()} />
                    }
                    { fault.unwrap_or_default() }
                    { lesson.map(|lesson| assumptions(lesson, &show)).unwrap_or_default() }
                </section>
                <section class="game" aria-label="The game on a board">
                    if converting.is_current { { status(&studying.control) } }
                    if let Some(studied) = studying.latest.clone() { <Viewer page={page.clone()} {studied} /> }
                </section>
                { output::output(page, &request, converting.latest.as_ref(), converting.is_current) }
            </div>
        </>
    }
}
