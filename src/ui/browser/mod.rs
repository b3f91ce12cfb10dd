//! What the page asks of the browser.

pub mod download;
pub mod focus;
pub mod frames;
pub mod picture;
pub mod scroll;

use web_sys::HtmlElement;
use yew::prelude::*;

/// Sets a CSS variable. The Content-Security-Policy allows this, and forbids a `style` attribute.
pub fn set_variable(node: &NodeRef, name: &str, value: &str) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.style().set_property(name, value);
    }
}

/// A seed that is short enough for a link.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// For a button whose place another takes at once, which the second tap of a double one must not press.
pub fn on_single_tap(on_tap: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if event.detail() <= 1 {
            on_tap.emit(());
        }
    })
}
