//! What the user's changes do to the documents, to Undo and to the panel's state.

use std::rc::Rc;

use js_sys::Date;

use super::{
    document::DocumentId,
    history::{Place, Step},
    keeper::Keeper,
    shown::{DOCUMENT_KEY, EXAMPLE_KEY, Shown, TextEvent, TextState, link_to},
};
use crate::ui::{
    components::editor::{Change, Direction, TextFile},
    navigator::Navigator,
    route::Route,
    state::{Choice, Dispatch, History},
};

/// A change of more bytes than this is no key's work.
const LONGEST_KEY: usize = 4;

#[derive(Clone)]
pub struct Editing<S> {
    pub keeper: Rc<Keeper>,
    pub dispatch: Dispatch<S>,
    pub navigator: Navigator,
}

impl<S: TextState> Editing<S> {
    /// The document on the screen, with its text.
    fn open_document(&self) -> Option<(DocumentId, Rc<String>)> {
        let Shown::Document(id) = self.dispatch.state().shown()? else { return None };
        Some((id, self.keeper.collection.borrow().get(id)?.text.clone()?))
    }

    /// The link to what is on the screen, which will lead to the same text later.
    pub fn lasting_link(&self) -> Route {
        let state = self.dispatch.state();
        match state.shown() {
            Some(Shown::Latest) => {
                state.to_route().with_first(EXAMPLE_KEY, super::first_example::<S>().key().to_owned())
            }
            _ => state.to_route(),
        }
    }

    fn place(&self) -> Place {
        match self.dispatch.state().shown() {
            Some(Shown::Document(id)) => Place::Document(id),
            _ => Place::Link(self.lasting_link()),
        }
    }

    pub fn show(&self, shown: Shown<S::Example>) {
        self.dispatch.send(S::action(TextEvent::Replaced(shown)));
    }

    /// Shows a document as it was last shown, but for what `asked` says.
    pub fn open_with(&self, id: DocumentId, asked: &Route, how: History) {
        let saved = self.keeper.collection.borrow().get(id).map(|document| document.summary.link.clone());
        self.navigator.visit(link_to::<S>(id, &saved.unwrap_or_default(), asked), how);
    }

    pub fn open(&self, id: DocumentId) {
        if self.place() != Place::Document(id) {
            let mut staying = self.dispatch.state().to_route();
            staying.retain(|key| !S::is_about_text(key) && ![DOCUMENT_KEY, EXAMPLE_KEY].contains(&key));
            self.open_with(id, &staying, History::Step);
        }
    }

    pub fn change(&self, change: Change) {
        let cut = self.keeper.last_cut.take().filter(|_| self.is_blank());
        let before = self.open_document();
        let is_last_key = before.as_ref().is_some_and(|(_, before)| before.len() <= LONGEST_KEY);
        match change {
            Change::Opened(files) => self.open_files(files),
            Change::Cut => {
                self.keeper.last_cut.set(before.map(|(id, _)| id));
                self.clear();
            }
            // A text that has been erased key by key leaves nothing worth listing.
            Change::Typed(text) if text.is_empty() && is_last_key => self.remove_open_document(),
            Change::Typed(text) | Change::Edited(text) | Change::Replaced(text) if text.is_empty() => {
                self.clear()
            }
            Change::Typed(text) | Change::Edited(text)
                if let Some(id) = cut.filter(|&id| self.holds(id, &text)) =>
            {
                self.paste_back(id)
            }
            Change::Typed(text) => self.edit(text, true),
            Change::Edited(text) => self.edit(text, false),
            Change::Replaced(text) => self.replace(text, None),
        }
        self.keeper.redraw();
    }

    fn holds(&self, id: DocumentId, text: &Rc<String>) -> bool {
        self.keeper.collection.borrow().get(id).is_some_and(|document| document.text.as_ref() == Some(text))
    }

    /// A text that is cut and pasted again is the document that it was.
    fn paste_back(&self, id: DocumentId) {
        self.record(Step::Moved { from: self.place(), to: Place::Document(id) });
        self.open(id);
    }

    fn create(&self, text: Rc<String>, file_name: Option<String>) -> DocumentId {
        let id =
            self.keeper.collection.borrow_mut().create(text, file_name, &Route::new(S::PATH), Date::now());
        self.keeper.save();
        id
    }

    pub fn record(&self, step: Step) {
        self.keeper.history.borrow_mut().record(step);
    }

    fn clear(&self) {
        let from = self.place();
        self.show(Shown::Blank);
        let to = self.place();
        if from != to {
            self.record(Step::Moved { from, to });
        }
    }

    /// An edit of an example or of an empty box makes a document.
    fn edit(&self, after: Rc<String>, is_typed: bool) {
        let now = Date::now();
        let (id, step, is_key) = if let Some((id, before)) = self.open_document() {
            self.keeper.collection.borrow_mut().set_text(id, after.clone(), now);
            self.keeper.save_soon(after.len());
            let is_key = before.len().abs_diff(after.len()) <= LONGEST_KEY;
            (id, Step::Edited { id, before, after }, is_key)
        } else {
            let from = self.place();
            let is_key = after.len() <= LONGEST_KEY || !self.is_blank();
            let id = self.create(after, None);
            self.dispatch.send(S::action(TextEvent::Became(id)));
            (id, Step::Moved { from, to: Place::Document(id) }, is_key)
        };
        if is_typed && is_key {
            self.keeper.history.borrow_mut().record_typing(step, id, now);
        } else {
            self.record(step);
        }
    }

    fn is_blank(&self) -> bool {
        self.dispatch.state().shown() == Some(Shown::Blank)
    }

    /// A whole new text is a new document. Only what was set up for an empty box holds for it.
    fn replace(&self, text: Rc<String>, file_name: Option<String>) {
        let from = self.place();
        let id = self.create(text, file_name);
        let event =
            if self.is_blank() { TextEvent::Became(id) } else { TextEvent::Replaced(Shown::Document(id)) };
        self.dispatch.send(S::action(event));
        self.record(Step::Moved { from, to: Place::Document(id) });
    }

    /// Each is a document, and the first is shown.
    fn open_files(&self, files: Vec<TextFile>) {
        let mut files = files.into_iter();
        let Some(first) = files.next() else { return };
        for TextFile { name, text } in files.rev() {
            self.create(text, Some(name));
        }
        self.replace(first.text, Some(first.name));
    }

    pub fn remove_open_document(&self) {
        let Some((id, _)) = self.open_document() else { return };
        let Some(document) = self.keeper.collection.borrow_mut().remove(id) else { return };
        self.keeper.save();
        self.show(Shown::Blank);
        self.record(Step::Removed { document, to: self.place() });
    }

    pub fn go(&self, direction: Direction) {
        let place = self.keeper.history.borrow_mut().go(
            direction,
            &self.place(),
            &mut self.keeper.collection.borrow_mut(),
            Date::now(),
        );
        self.keeper.save();
        match place {
            Some(Place::Document(id)) => self.open(id),
            Some(Place::Link(route)) => self.navigator.visit(route, History::Step),
            None => {}
        }
        self.keeper.redraw();
    }
}
