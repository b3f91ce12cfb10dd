//! The long text of a panel: one of the user's documents, or an example in its place.

mod collection;
mod database;
mod document;
mod editing;
mod history;
mod hooks;
mod keeper;
mod list;
mod shown;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use yew::prelude::*;

pub use self::shown::{Example, Shown, TextEvent, TextState};
use self::{
    document::DocumentId,
    editing::Editing,
    hooks::{use_document, use_keeper, use_named_text, use_undoable_start},
    list::DocumentList,
    shown::DOCUMENT_KEY,
};
use super::{
    components::{
        choosers::{examples, toggle},
        editor::{self, Change, Direction, TooLong},
        feedback::notices,
    },
    navigator::Page,
    state::{Choice, Complaint, Store},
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

    /// Why there is no text to work on, although the link names one.
    pub fn hindrance(&self) -> Option<String> {
        let missing = matches!(self.content, Content::Missing).then(|| MISSING.to_owned());
        missing.or(self.too_long().map(|too_long| too_long.to_string()))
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
    use_undoable_start(page, &*store.state, &editing);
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
