//! The long text of a panel: one of the user's documents, or an example in its place.

mod collection;
mod database;
mod document;
mod editing;
mod history;
mod keeper;
mod list;
mod shown;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use gloo::{events::EventListener, utils};
use js_sys::Date;
use yew::prelude::*;

pub use self::shown::{Example, Shown, TextEvent, TextState};
use self::{document::DocumentId, editing::Editing, keeper::Keeper, list::DocumentList, shown::DOCUMENT_KEY};
use super::{
    components::{
        choosers::{examples, toggle},
        editor::{self, Change, Direction, TooLong},
        feedback::notices,
    },
    navigator::Page,
    state::{Choice, Complaint, History, Store},
};

const UNSAVED: &str = "The browser’s storage is full or blocked, so a reload would lose this text.";
const UNREAD: &str = "The browser’s storage is blocked, so this text cannot be read now.";
const MISSING: &str = "That text is not in this browser: it was made in another, or has been deleted.";

fn first_example<S: TextState>() -> S::Example {
    S::Example::ALL[0]
}

/// What is in the box.
enum Content {
    /// It is on its way from storage.
    Awaited,
    /// The link names a document that is not here.
    Missing,
    Ready(Rc<String>),
}

pub struct OpenText {
    content: Content,
    /// The row of examples.
    pub examples: Html,
    /// The list of documents, and what there is to say about storage.
    pub documents: Html,
    pub on_change: Callback<Change>,
    on_go: Callback<Direction>,
    can_go: Vec<Direction>,
    is_example: bool,
}

impl OpenText {
    fn in_box(&self) -> Rc<String> {
        match &self.content {
            Content::Ready(text) => text.clone(),
            Content::Awaited | Content::Missing => Rc::default(),
        }
    }

    /// The text, once it is here. One past the page's limit is kept, but must not be sent to a worker.
    pub fn usable(&self) -> Option<Rc<String>> {
        let is_usable = !matches!(self.content, Content::Awaited) && self.too_long().is_none();
        is_usable.then(|| self.in_box())
    }

    pub fn too_long(&self) -> Option<TooLong> {
        editor::check_length(self.in_box().len()).err()
    }

    pub fn editor(&self, label: &'static str) -> editor::Props {
        editor::Props {
            label: label.into(),
            text: self.in_box(),
            is_awaited: matches!(self.content, Content::Awaited),
            is_example: self.is_example,
            on_change: self.on_change.clone(),
            on_go: self.on_go.clone(),
            can_go: self.can_go.clone(),
            mark: None,
            select: None,
        }
    }
}

/// Reads the list when the panel opens or the tab is come back to, and saves when either is left.
#[hook]
fn use_keeper(panel: &'static str) -> Rc<Keeper> {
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
fn use_named_text<S>(page: &Page, state: &S, editing: &Editing<S>) -> Option<Shown<S::Example>>
where
    S: TextState,
{
    let keeper = &editing.keeper;
    let is_due = state.shown() == Some(Shown::Latest) && keeper.is_listed.get();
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
fn use_document<S>(id: Option<DocumentId>, state: &S, keeper: &Rc<Keeper>) -> Content
where
    S: TextState,
{
    let document = id.and_then(|id| keeper.collection.borrow().get(id).cloned());
    let unread = document.as_ref().filter(|own| own.text.is_none()).map(|own| own.summary.version);
    let reading = keeper.clone();
    use_effect_with(unread, move |unread| _ = unread.map(|version| reading.load_text(version)));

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
        (None, None) if id.is_some() && keeper.is_listed.get() => Content::Missing,
        (None, _) => Content::Awaited,
    }
}

fn example_row<S: TextState>(shown: Option<Shown<S::Example>>, editing: &Editing<S>) -> Html {
    let example = |&example: &S::Example| {
        let editing = editing.clone();
        let onclick = Callback::from(move |_| editing.show(Shown::Example(example)));
        toggle(example.label(), shown == Some(Shown::Example(example)), onclick)
    };
    let own = editing.keeper.collection.borrow().latest().map(|id| {
        let editing = editing.clone();
        toggle(
            "Your text",
            matches!(shown, Some(Shown::Document(_))),
            Callback::from(move |_| editing.open(id)),
        )
    });
    examples(S::Example::ALL.iter().map(example).chain([own.unwrap_or_default()]))
}

fn documents<S: TextState>(id: Option<DocumentId>, content: &Content, editing: &Editing<S>) -> Html {
    let is_refused = editing.keeper.is_refused.get();
    let trouble = id.and_then(|_| match content {
        Content::Ready(_) => is_refused.then(|| UNSAVED.to_owned()),
        Content::Awaited | Content::Missing if is_refused => Some(UNREAD.to_owned()),
        Content::Missing => Some(Complaint::ignored(DOCUMENT_KEY, MISSING).to_string()),
        Content::Awaited => None,
    });
    let opening = editing.clone();
    let removing = editing.clone();
    html! {
        <>
            { notices(trouble) }
            <DocumentList
                summaries={editing.keeper.collection.borrow().summaries()}
                open={id.filter(|_| matches!(content, Content::Ready(_)))}
                on_open={move |id| opening.open(id)}
                on_remove={move |()| removing.remove_open_document()}
            />
        </>
    }
}

#[hook]
pub fn use_open_text<S>(page: &Page, store: &Store<S>) -> OpenText
where
    S: TextState,
{
    let keeper = use_keeper(S::PATH);
    let editing = Editing { keeper, dispatch: store.dispatch.clone(), navigator: page.navigator.clone() };
    let shown = use_named_text(page, &*store.state, &editing);
    let id = if let Some(Shown::Document(id)) = shown { Some(id) } else { None };
    let stored = use_document(id, &*store.state, &editing.keeper);
    let fixed = use_memo(shown, |shown| match shown {
        Some(Shown::Example(example)) => Some(Rc::new(example.text().to_owned())),
        Some(Shown::Blank) => Some(Rc::default()),
        _ => None,
    });
    let content = (*fixed).clone().map_or(stored, Content::Ready);
    let is_example = |text: &str| S::Example::ALL.iter().any(|example| example.text().trim() == text.trim());
    let history = editing.keeper.history.borrow();
    let changing = editing.clone();
    let going = editing.clone();
    OpenText {
        examples: example_row(shown, &editing),
        documents: documents(id, &content, &editing),
        on_change: Callback::from(move |change| changing.change(change)),
        on_go: Callback::from(move |direction| going.go(direction)),
        can_go: Direction::BOTH.into_iter().filter(|&direction| history.can_go(direction)).collect(),
        is_example: matches!(&content, Content::Ready(text) if is_example(text)),
        content,
    }
}
