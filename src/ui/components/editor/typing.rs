//! Turns what happens in the box into changes of the whole text. To select all that the box shows is to
//! select all of the text.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, HtmlTextAreaElement};
use yew::prelude::*;

use super::{
    Change,
    file::with_line_feeds,
    part::{Part, WHOLE_UP_TO},
};

/// A phone's keyboard pastes as if it typed. More bytes than this at once are taken for a paste.
const LONGEST_WORD: usize = 20;

fn area(event: &Event) -> HtmlTextAreaElement {
    event.target_unchecked_into()
}

fn clipboard(event: &Event) -> Option<DataTransfer> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data()
}

/// Where the selection starts and ends, in UTF-16 units.
fn selection(area: &HtmlTextAreaElement) -> Option<(u32, u32)> {
    Some((area.selection_start().ok()??, area.selection_end().ok()??))
}

fn is_all_selected(area: &HtmlTextAreaElement) -> bool {
    area.text_length() > 0 && selection(area) == Some((0, area.text_length()))
}

/// What the box would hold with this in place of its selection.
fn with_inserted(area: &HtmlTextAreaElement, inserted: &str) -> Option<String> {
    let (start, end) = selection(area)?;
    let units: Vec<u16> = area.value().encode_utf16().collect();
    let before = String::from_utf16_lossy(units.get(..start as usize)?);
    let after = String::from_utf16_lossy(units.get(end as usize..)?);
    Some([&before, inserted, &after].concat())
}

#[derive(Clone)]
pub struct Typing {
    pub part: Rc<RefCell<Part>>,
    /// Whether all was selected when the present input began.
    pub replaces_all: Rc<Cell<bool>>,
    pub is_example: bool,
    pub on_change: Callback<Change>,
    pub redraw: UseForceUpdateHandle,
}

impl Typing {
    /// A listener that calls one of the methods below.
    pub fn on<E: AsRef<Event>>(&self, method: fn(&Self, &Event) -> Option<()>) -> Callback<E> {
        let typing = self.clone();
        Callback::from(move |event: E| _ = method(&typing, event.as_ref()))
    }

    /// A drag that is meant to select all often misses a letter or a line break. Up to a tenth may be left.
    fn is_text_selected(&self, area: &HtmlTextAreaElement) -> bool {
        let is_nearly_all =
            selection(area).is_some_and(|(start, end)| 10 * (end - start) > 9 * area.text_length());
        is_all_selected(area) || (is_nearly_all && self.part.borrow().is_whole())
    }

    /// The whole text, once the box holds this.
    fn retyped(&self, typed: &str) -> Rc<String> {
        let part = self.part.borrow().retyped(typed);
        self.part.replace(part.clone());
        part.text().clone()
    }

    /// Before a key that leads to the text's start or end, puts that part into the box.
    pub fn key(&self, event: &Event) -> Option<()> {
        let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.shift_key())?;
        let text = Some(self.part.borrow()).filter(|part| !part.is_whole())?.text().clone();
        let area = area(event);
        let is_all = is_all_selected(&area);
        let offset = match key.key().as_str() {
            "Home" if is_all || key.ctrl_key() => 0,
            "ArrowUp" if is_all || key.meta_key() => 0,
            "ArrowLeft" if is_all => 0,
            "End" if is_all || key.ctrl_key() => text.len(),
            "ArrowDown" if is_all || key.meta_key() => text.len(),
            "ArrowRight" if is_all => text.len(),
            _ => return None,
        };
        let part = Part::around(text, offset);
        area.set_value(part.shown());
        area.select();
        self.part.replace(part);
        self.redraw.force_update();
        Some(())
    }

    pub fn before_input(&self, event: &Event) -> Option<()> {
        self.replaces_all.set(self.is_text_selected(&area(event)));
        let inserted = event.dyn_ref::<InputEvent>()?.data()?;
        if self.is_example && inserted.len() > LONGEST_WORD && event.cancelable() {
            event.prevent_default();
            self.on_change.emit(Change::Replaced(Rc::new(with_line_feeds(&inserted))));
        }
        Some(())
    }

    pub fn input(&self, event: &Event) -> Option<()> {
        let typed = area(event).value();
        let change = match self.replaces_all.take() {
            true => Change::Replaced(Rc::new(typed)),
            false => Change::Typed(self.retyped(&typed)),
        };
        self.on_change.emit(change);
        Some(())
    }

    /// A paste takes an example's place. A long one must not pass through the box.
    pub fn paste(&self, event: &Event) -> Option<()> {
        let pasted = clipboard(event)?.get_data("text/plain").ok().filter(|pasted| !pasted.is_empty())?;
        let pasted = with_line_feeds(&pasted);
        let area = area(event);
        let change = if self.is_example || is_all_selected(&area) {
            Change::Replaced(Rc::new(pasted))
        } else if self.is_text_selected(&area) {
            Change::Replaced(Rc::new(with_inserted(&area, &pasted)?))
        } else if pasted.len() > WHOLE_UP_TO {
            Change::Edited(self.retyped(&with_inserted(&area, &pasted)?))
        } else {
            return None;
        };
        event.prevent_default();
        self.on_change.emit(change);
        Some(())
    }

    /// `None` if the browser can do it, since the selection is a part of the text.
    pub fn copy(&self, event: &Event) -> Option<()> {
        let part = self.part.borrow();
        if !is_all_selected(&area(event)) {
            return None;
        }
        // Were it refused, the browser must not copy or cut the part as if it were all.
        event.prevent_default();
        clipboard(event)?.set_data("text/plain", part.text()).ok()
    }

    pub fn cut(&self, event: &Event) -> Option<()> {
        self.copy(event)?;
        self.on_change.emit(Change::Cut);
        Some(())
    }
}
