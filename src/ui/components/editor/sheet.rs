//! The text box, over a copy of its text in which a span is marked.

use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::typing::Typing;
use crate::{fault::Span, ui::browser::scroll::reveal_within};

#[derive(Clone)]
pub struct Sheet {
    pub area: NodeRef,
    pub backdrop: NodeRef,
}

/// A browser scrolls to the caret on focus, and not to a selection.
fn select(area: &HtmlTextAreaElement, shown: &str, span: &Span) -> Result<(), JsValue> {
    let units = |offset: usize| shown[..offset].encode_utf16().count() as u32;
    let start = units(span.start);
    area.set_selection_range(start, start)?;
    area.blur()?;
    area.focus()?;
    area.set_selection_range(start, units(span.end))
}

/// The end of what has changed, in UTF-16 units, which is where the caret belongs after an undo.
fn end_of_change(old: &str, new: &str) -> u32 {
    let same_at_end = old.chars().rev().zip(new.chars().rev()).take_while(|(old, new)| old == new).count();
    new.chars().rev().skip(same_at_end).map(|c| c.len_utf16() as u32).sum()
}

fn copy_scroll(from: &NodeRef, to: &NodeRef) {
    if let Some((from, to)) = from.cast::<Element>().zip(to.cast::<Element>()) {
        to.set_scroll_top(from.scroll_top());
    }
}

impl Sheet {
    pub fn has_focus(&self) -> bool {
        self.area.cast::<Element>().is_some_and(|area| area.matches(":focus") == Ok(true))
    }

    /// The box is written to only when its text has changed from outside, so that the caret stays.
    pub fn show(&self, shown: &str, selection: Option<&Span>) {
        let Some(area) = self.area.cast::<HtmlTextAreaElement>() else { return };
        let old = area.value();
        if old != shown {
            area.set_value(shown);
            if self.has_focus() {
                let caret = end_of_change(&old, shown);
                let _ = area.set_selection_range(caret, caret);
            }
        }
        if let Some(span) = selection {
            let _ = select(&area, shown, span);
        } else if !self.has_focus() && reveal_within(&self.backdrop, "mark").is_some() {
            copy_scroll(&self.backdrop, &self.area);
        }
        copy_scroll(&self.area, &self.backdrop);
    }

    /// Yew may pause between drawing the box and filling it, so the box is unlocked only once it is filled.
    pub fn lock(&self, is_locked: bool) {
        if let Some(area) = self.area.cast::<HtmlTextAreaElement>() {
            area.set_read_only(is_locked);
        }
    }

    pub fn view(&self, shown: &str, mark: Option<Span>, is_awaited: bool, typing: &Typing) -> Html {
        let sheet = self.clone();
        html! {
            <div class="sheet">
                <div class="backdrop" ref={&self.backdrop} aria-hidden="true">
                    if let Some(mark) = mark {
                        { &shown[..mark.start] }
                        <mark>{ &shown[mark.clone()] }</mark>
                        { &shown[mark.end..] }
                        { "\n" }
                    }
                </div>
                <textarea
                    id="editor"
                    ref={&self.area}
                    readonly=true
                    onkeydown={typing.on(Typing::key)}
                    oninput={typing.on(Typing::input)}
                    onpaste={typing.on(Typing::paste)}
                    oncopy={typing.on(Typing::copy)}
                    oncut={typing.on(Typing::cut)}
                    onscroll={move |_| copy_scroll(&sheet.area, &sheet.backdrop)}
                    spellcheck="false"
                    autocapitalize="off"
                    autocorrect="off"
                    placeholder={if is_awaited { "Opening…" } else { "Type, paste, or drop a file here" }}
                />
            </div>
        }
    }
}
