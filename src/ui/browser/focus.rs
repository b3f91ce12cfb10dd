//! The keyboard's place, which must never drop to the body.

use std::{cell::RefCell, iter, rc::Rc};

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};
use yew::prelude::*;

const FOCUSABLE: &str = ":is(a, button, input, select, summary, textarea, [tabindex]):not(:disabled)";

/// Moves the keyboard's place without scrolling, and says whether the element took it.
pub fn focus(element: &Element) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        let _ = element.focus_with_options(&options);
    }
    document().active_element().as_ref() == Some(element)
}

/// `chain` is the element that had the focus last, and then all that were around it.
fn rescue(chain: &[Element], main: &Element) {
    let [last, around @ ..] = chain else { return };
    let is_gone = !last.is_connected() || last.matches(FOCUSABLE) != Ok(true);
    let is_elsewhere =
        document().active_element().is_some_and(|now| now != *last && now.tag_name() != "BODY");
    if is_gone && !is_elsewhere {
        let left = around.iter().filter(|element| main.contains(Some(element)));
        left.chain([main]).any(focus);
    }
}

/// When the control that has the focus is removed or disabled, the nearest thing around it takes it.
#[hook]
pub fn use_focus_rescue(main: &NodeRef) {
    use_effect_with(main.clone(), |main| {
        let main = main.cast::<Element>().expect("the shell has drawn it");
        let app = main.parent_node().expect("it is on the page");
        let chain = Rc::new(RefCell::new(Vec::new()));
        let noted = chain.clone();
        let listener = EventListener::new(&app, "focusin", move |event| {
            noted.replace(
                iter::successors(event.target_dyn_into::<Element>(), |inner| inner.parent_element())
                    .collect(),
            );
        });
        let on_change = Closure::<dyn Fn()>::new(move || {
            // Moving the focus notes a new chain.
            let chain = chain.borrow().clone();
            rescue(&chain, &main);
        });
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attribute_filter(&js_sys::Array::of2(&"disabled".into(), &"tabindex".into()));
        let observer =
            MutationObserver::new(on_change.as_ref().unchecked_ref()).expect("every browser has one");
        let _ = observer.observe_with_options(&app, &changes);
        move || {
            observer.disconnect();
            drop((listener, on_change));
        }
    });
}
