//! Scrolling: to an element, and back to where the user was.

use gloo::{events::EventListener, timers::callback::Interval, utils::window};
use wasm_bindgen::JsValue;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// While a panel grows to its height, the old position is tried for this often, and so many times.
const RESTORE_EVERY_MS: u32 = 100;
const RESTORE_TRIES: u32 = 15;

/// Scrolls the page as little as will show the element.
pub fn reveal(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = node.cast::<Element>() {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls a box, and not the page, so that its first match of a selector shows. `None` without a match.
pub fn reveal_within(container: &NodeRef, selector: &str) -> Option<()> {
    let container = container.cast::<Element>()?;
    let inner = container.query_selector(selector).ok()??.get_bounding_client_rect();
    let outer = container.get_bounding_client_rect();
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        let below_middle = inner.top() - outer.top() - outer.height() / 2.0;
        container.set_scroll_top(container.scroll_top() + below_middle as i32);
    }
    Some(())
}

fn saved_position() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}

fn save_position() -> Result<(), JsValue> {
    window().history()?.replace_state(&window().scroll_y()?.into(), "")
}

fn is_on_link(event: &Event) -> bool {
    event.target_dyn_into::<Element>().and_then(|target| target.closest("a").ok()?).is_some()
}

fn restore(wanted: f64) -> Interval {
    window().scroll_to_with_x_and_y(0.0, wanted);
    let mut tries_left = RESTORE_TRIES;
    Interval::new(RESTORE_EVERY_MS, move || {
        if tries_left > 0 && window().scroll_y().is_ok_and(|now| now + 1.0 < wanted) {
            window().scroll_to_with_x_and_y(0.0, wanted);
            tries_left -= 1;
        } else {
            tries_left = 0;
        }
    })
}

/// Keeps the scroll position in each history entry. A panel has no height until its worker has
/// answered, which is too late for the browser to restore the position itself.
#[hook]
pub fn use_scroll_memory(panel: &str) {
    use_effect_with(panel.to_owned(), |_| {
        let restoring = restore(saved_position().unwrap_or(0.0));
        let clicks = EventListener::new(&window(), "click", |event| {
            if is_on_link(event) {
                let _ = save_position();
            }
        });
        let unloading = EventListener::new(&window(), "beforeunload", |_| _ = save_position());
        move || drop((restoring, clicks, unloading))
    });
}
