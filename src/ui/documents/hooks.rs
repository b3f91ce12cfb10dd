//! Keeps the documents in step with the browser, the link and the panel's state.

use std::rc::Rc;

use gloo::{events::EventListener, utils};
use js_sys::Date;
use yew::prelude::*;

use super::{
    Content, Shown, TextState,
    document::DocumentId,
    editing::Editing,
    first_example,
    history::{Place, Step},
    keeper::Keeper,
};
use crate::ui::{navigator::Page, state::History};

/// Reads the list when the panel opens or the tab is come back to, and saves when either is left.
#[hook]
pub fn use_keeper(panel: &'static str) -> Rc<Keeper> {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let keeper = Keeper::of(panel);
        keeper.watcher.replace(Some(redraw));
        keeper.refresh();
        let sync = move |_: &Event| {
            let keeper = Keeper::of(panel);
            keeper.save();
            if !utils::document().hidden() {
                keeper.refresh();
            }
        };
        let save = move |_: &Event| Keeper::of(panel).save();
        let listeners = [
            EventListener::new(&utils::window(), "focus", sync),
            EventListener::new(&utils::document(), "visibilitychange", sync),
            EventListener::new(&utils::window(), "beforeunload", save),
            EventListener::new(&utils::window(), "pagehide", save),
        ];
        move || {
            drop(listeners);
            keeper.save();
        }
    });
    Keeper::of(panel)
}

/// Sends a link that names no text on to the latest document, and without one gives the first example.
#[hook]
pub fn use_named_text<S>(page: &Page, state: &S, editing: &Editing<S>) -> Option<Shown<S::Example>>
where
    S: TextState,
{
    let keeper = &editing.keeper;
    let is_due = state.shown() == Some(Shown::Latest) && keeper.is_listed();
    let latest =
        use_memo((is_due, page.arrival.clone()), |_| keeper.collection.borrow().latest().filter(|_| is_due));
    let editing = editing.clone();
    use_effect_with((*latest, page.arrival.clone()), move |&(latest, _)| {
        if let Some(id) = latest {
            editing.open_with(id, &editing.navigator.route(), History::Adjust);
        }
    });
    if is_due && latest.is_none() { Some(Shown::Example(first_example::<S>())) } else { state.shown() }
}

/// Has the document's text read, and keeps with it how it is shown.
#[hook]
pub(super) fn use_document<S>(id: Option<DocumentId>, state: &S, keeper: &Rc<Keeper>) -> Content
where
    S: TextState,
{
    let document = id.and_then(|id| keeper.collection.borrow().get(id).cloned());
    let unread = document.as_ref().filter(|own| own.text.is_none()).map(|own| own.summary.version);
    let reading = keeper.clone();
    // A read that has failed is tried again with each list.
    use_effect_with((unread, keeper.listings.get()), move |(unread, _)| {
        _ = unread.map(|version| reading.load_text(version))
    });

    let text = document.as_ref().and_then(|own| own.text.clone());
    let saving = keeper.clone();
    let bytes = text.as_ref().map_or(0, |text| text.len());
    use_effect_with(id.filter(|_| text.is_some()).map(|id| (id, state.to_route())), move |shown| {
        if let Some((id, link)) = shown {
            saving.collection.borrow_mut().set_link(*id, link, Date::now());
            saving.save_soon(bytes);
        }
    });
    match (text, document) {
        (Some(text), _) => Content::Ready(text),
        (None, None) if id.is_some() && keeper.is_listed() => Content::Missing,
        (None, _) => Content::Awaited,
    }
}

/// Makes a step for Undo of each change of the start position that the user makes to the text on the screen.
#[hook]
pub fn use_undoable_start<S>(page: &Page, state: &S, editing: &Editing<S>)
where
    S: TextState,
{
    let text = (page.arrival.clone(), state.shown());
    let start = state.start_position().to_owned();
    let link = editing.lasting_link();
    let last = use_mut_ref(|| None);
    if let Some((last_text, last_start, from)) =
        last.replace(Some((text.clone(), start.clone(), link.clone())))
        && last_text == text
        && last_start != start
    {
        editing.record(Step::Moved { from: Place::Link(from), to: Place::Link(link) });
    }
}
