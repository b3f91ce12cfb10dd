//! The text box, over a copy of its text in which a span is marked.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::{file::with_line_feeds, part::WHOLE_UP_TO};
use crate::{fault::Span, ui::browser::scroll::reveal_within};

/// A paste, with what the box holds before and after its selection.
pub struct Paste {
    pub before: String,
    pub pasted: String,
    pub after: String,
}

impl Paste {
    /// `None` for an event without text.
    pub fn of(event: &Event) -> Option<Self> {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
        let area = event.target_unchecked_into::<HtmlTextAreaElement>();
        let units: Vec<u16> = area.value().encode_utf16().collect();
        Some(Self {
            before: String::from_utf16_lossy(units.get(..area.selection_start().ok()?? as usize)?),
            pasted: with_line_feeds(&pasted),
            after: String::from_utf16_lossy(units.get(area.selection_end().ok()?? as usize..)?),
        })
    }

    pub fn covers_the_box(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    /// Such a text must not pass through the box.
    pub fn is_long(&self) -> bool {
        self.pasted.len() > WHOLE_UP_TO
    }
}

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
        if area.value() != shown {
            area.set_value(shown);
        }
        if let Some(span) = selection {
            let _ = select(&area, shown, span);
        } else if !self.has_focus() && reveal_within(&self.backdrop, "mark").is_some() {
            copy_scroll(&self.backdrop, &self.area);
        }
        copy_scroll(&self.area, &self.backdrop);
    }

    pub fn view(
        &self,
        shown: &str,
        mark: Option<Span>,
        on_type: Callback<String>,
        onpaste: Callback<Event>,
    ) -> Html {
        let sheet = self.clone();
        let oninput =
            on_type.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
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
                    {oninput}
                    {onpaste}
                    onscroll={move |_| copy_scroll(&sheet.area, &sheet.backdrop)}
                    spellcheck="false"
                    autocapitalize="off"
                    autocorrect="off"
                    placeholder="Type, paste, or drop a file here"
                />
            </div>
        }
    }
}
