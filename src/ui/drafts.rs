//! The long text of a panel: the user's own, kept in storage, or an example in its place.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::{
    browser::storage::use_stored,
    components::{
        choosers::{examples, toggle},
        editor::{self, TooLong},
    },
    state::Choice,
};

/// How many replaced texts Undo can bring back.
const UNDOABLE: usize = 20;

/// A text that is one tap away. The first is shown to a user who has none.
pub trait Example: Choice {
    fn text(self) -> &'static str;
}

/// What a panel's state must hear of its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DraftEvent<E> {
    /// The user chose an example, or with `None` their own text. What pointed into the old one is void.
    Chosen(Option<E>),
    /// The text was changed, so it is the user's own from now on.
    Edited,
}

/// The texts that were replaced as a whole, the latest last.
#[derive(Default)]
struct Replaced(RefCell<Vec<Rc<String>>>);

impl Replaced {
    fn push(&self, texts: impl IntoIterator<Item = Rc<String>>) {
        let mut replaced = self.0.borrow_mut();
        replaced.extend(texts);
        let excess = replaced.len().saturating_sub(UNDOABLE);
        replaced.drain(..excess);
    }
}

pub struct Draft {
    pub text: Rc<String>,
    /// Replaces the text in a way that can be undone.
    pub replace: Callback<Rc<String>>,
    /// The row of examples.
    pub examples: Html,
    on_type: Callback<Rc<String>>,
    on_undo: Option<Callback<()>>,
    is_unsaved: bool,
}

/// `name` is the text's name in storage, and `example` the one that the panel's state names.
#[hook]
pub fn use_draft<E>(name: &'static str, example: Option<E>, on_event: Callback<DraftEvent<E>>) -> Draft
where
    E: Example,
{
    let stored = use_stored(name);
    let replaced = use_memo((), |()| Replaced::default());
    let example = example.or_else(|| stored.text.is_none().then(|| E::ALL[0]));
    let example_text = use_memo(example, |example| example.map(|shown| Rc::new(shown.text().to_owned())));
    let text = (*example_text).clone().or(stored.text.clone()).unwrap_or_default();
    // An edit of an example takes the place of the user's own text.
    let hidden_own = stored.text.clone().filter(|own| example.is_some() && !own.is_empty());

    let put = {
        let on_event = on_event.clone();
        let store = stored.set.clone();
        Callback::from(move |text| {
            store.emit(text);
            on_event.emit(DraftEvent::Edited);
        })
    };
    let put_and_remember = |lost: Vec<Rc<String>>| {
        let replaced = replaced.clone();
        put.reform(move |text| {
            replaced.push(lost.clone());
            text
        })
    };
    let on_type = put_and_remember(hidden_own.iter().cloned().collect());
    let replace = put_and_remember(hidden_own.into_iter().chain([text.clone()]).collect());
    let can_undo = !replaced.0.borrow().is_empty();
    let undo = put.reform(move |()| replaced.0.borrow_mut().pop().unwrap_or_default());

    let button = |label, chosen| {
        toggle(label, example == chosen, on_event.reform(move |_| DraftEvent::Chosen(chosen)))
    };
    let others = E::ALL.iter().map(|&other| button(other.label(), Some(other)));
    let own = stored.text.is_some().then(|| button("Your text", None));
    Draft {
        text,
        replace,
        examples: examples(others.chain(own)),
        on_type,
        on_undo: can_undo.then_some(undo),
        is_unsaved: stored.is_unsaved,
    }
}

impl Draft {
    /// A text past the page's limit is kept, but must not be sent to a worker.
    pub fn check_length(&self) -> Result<(), TooLong> {
        editor::check_length(self.text.len())
    }

    pub fn editor(&self, label: &'static str) -> editor::Props {
        editor::Props {
            label: label.into(),
            text: self.text.clone(),
            on_type: self.on_type.clone(),
            on_replace: self.replace.clone(),
            on_undo: self.on_undo.clone(),
            mark: None,
            select: None,
            is_unsaved: self.is_unsaved,
        }
    }
}
