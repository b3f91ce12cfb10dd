//! Long texts that outlive a reload.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use web_sys::Storage;
use yew::prelude::*;

/// A text is written once typing has paused for this long.
const PAUSE_MS: u32 = 500;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Stored values are plain text, under keys that bear the format's version.
fn key(name: &str) -> String {
    format!("petak.v1.{name}")
}

struct Writer {
    name: &'static str,
    unwritten: RefCell<Option<(Rc<String>, Timeout)>>,
    set_unsaved: UseStateSetter<bool>,
}

impl Writer {
    fn write_soon(self: &Rc<Self>, text: Rc<String>) {
        let writer = self.clone();
        self.unwritten.replace(Some((text, Timeout::new(PAUSE_MS, move || writer.write_now()))));
    }

    fn write_now(&self) {
        if let Some((text, _timer)) = self.unwritten.take() {
            let is_saved = storage().is_some_and(|storage| storage.set_item(&key(self.name), &text).is_ok());
            self.set_unsaved.set(!is_saved);
        }
    }
}

pub struct Stored {
    pub text: Option<Rc<String>>,
    pub set: Callback<Rc<String>>,
    /// Whether the browser refused to keep it.
    pub is_unsaved: bool,
}

#[hook]
pub fn use_stored(name: &'static str) -> Stored {
    let text = use_state(|| storage()?.get_item(&key(name)).ok()?.map(Rc::new));
    let is_unsaved = use_state_eq(|| false);
    let writer =
        use_memo((), |()| Writer { name, unwritten: RefCell::default(), set_unsaved: is_unsaved.setter() });
    let leaving = writer.clone();
    use_effect_with((), move |()| {
        let hiding = leaving.clone();
        let listener = EventListener::new(&window(), "pagehide", move |_| hiding.write_now());
        move || {
            drop(listener);
            leaving.write_now();
        }
    });
    let setter = text.setter();
    let set = Callback::from(move |text: Rc<String>| {
        writer.write_soon(text.clone());
        setter.set(Some(text));
    });
    Stored { text: (*text).clone(), set, is_unsaved: *is_unsaved }
}
